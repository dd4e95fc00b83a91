#include "app/judge/tromino-exam-form.h"

#include "app/common/tromino-number-field.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"

/* What is kept for each problem: the style's name, or else one of the first two choices; then the
 * pattern, from one, the largest size, the seconds, and the modulus or 0. */
#define STORED_TYPE "(ssbttt)"

/* The first choices of the form. The styles follow. */
enum {
  CHOICE_FOUND,
  CHOICE_CUSTOM,
  N_OWN_CHOICES
};

struct _TrominoExamForm {
  AdwExpanderRow parent_instance;

  AdwComboRow *style_row;
  GtkWidget *form_row;
  GtkWidget *from_one_row;
  GtkSwitch *from_one_switch;
  TrominoNumberField *size_field;
  TrominoNumberField *modulus_field;
  TrominoNumberField *seconds_field;

  TrominoExamRules rules; /* with no problem until the fields are filled in */
  gboolean is_valid;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TrominoExamForm, tromino_exam_form, ADW_TYPE_EXPANDER_ROW)

static gboolean
read_rules (TrominoExamForm *self)
{
  TrominoExamRules *rules = &self->rules;
  guint choice = adw_combo_row_get_selected (self->style_row);
  guint64 size = 0, seconds = 0;
  gboolean has_numbers = tromino_number_field_get_value (self->size_field, &size) &&
                         tromino_number_field_get_value (self->seconds_field, &seconds) &&
                         tromino_number_field_is_valid (self->modulus_field);

  *rules = (TrominoExamRules){ rules->problem, .up_to = size, .time_limit = seconds };
  tromino_number_field_get_value (self->modulus_field, &rules->modulus);
  if (choice == CHOICE_CUSTOM)
    rules->form =
        (TrominoForm){ g_intern_string (gtk_editable_get_text (GTK_EDITABLE (self->form_row))),
                       gtk_switch_get_active (self->from_one_switch) };
  else if (choice != CHOICE_FOUND)
    rules->problem->get_style (choice - N_OWN_CHOICES, &rules->form);

  gtk_widget_set_visible (self->form_row, choice == CHOICE_CUSTOM);
  gtk_widget_set_visible (self->from_one_row,
                          choice == CHOICE_CUSTOM && rules->problem->has_coordinates);

  return has_numbers;
}

static void
store (TrominoExamForm *self)
{
  const TrominoExamRules *rules = &self->rules;
  g_autoptr (GVariant) stored = g_settings_get_value (tromino_settings_get (), "exams");
  g_autoptr (GVariantDict) exams = g_variant_dict_new (stored);

  g_variant_dict_insert (exams, rules->problem->name, STORED_TYPE,
                         rules->form.name      ? rules->form.name
                         : rules->form.pattern ? "custom"
                                               : "found",
                         gtk_editable_get_text (GTK_EDITABLE (self->form_row)),
                         gtk_switch_get_active (self->from_one_switch), (guint64) rules->up_to,
                         (guint64) rules->time_limit, rules->modulus);
  g_settings_set_value (tromino_settings_get (), "exams", g_variant_dict_end (exams));
}

static void
update (TrominoExamForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *sample = NULL, *markup = NULL;

  if (self->rules.problem == NULL)
    return;

  self->is_valid = read_rules (self);
  if (!tromino_exam_rules_check (&self->rules, &error))
    self->is_valid = FALSE;
  else if (self->rules.form.pattern != NULL)
    sample = tromino_exam_rules_describe_sample (&self->rules);

  markup = g_markup_escape_text (error    ? error->message
                                 : sample ? sample
                                          : _ ("Each program’s own form is found"),
                                 -1);
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), markup);
  (error ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->form_row, "error");

  if (self->is_valid)
    store (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
tromino_exam_form_class_init (TrominoExamFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", TROMINO_TYPE_EXAM_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-exam-form"));
  gtk_widget_class_bind_template_child (widget_class, TrominoExamForm, style_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoExamForm, form_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoExamForm, from_one_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoExamForm, from_one_switch);
  gtk_widget_class_bind_template_child (widget_class, TrominoExamForm, size_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoExamForm, modulus_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoExamForm, seconds_field);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
tromino_exam_form_init (TrominoExamForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_exam_form_set_problem:
 *
 * Fills in what was last used for @problem, or else what is usual.
 */
void
tromino_exam_form_set_problem (TrominoExamForm *self, const TrominoProblem *problem)
{
  /* Translators: the form of the input is found by Tromino, or is typed by the user. */
  g_autoptr (GtkStringList) choices =
      gtk_string_list_new ((const char *[]){ _ ("Automatic"), _ ("Custom"), NULL });
  g_autoptr (GVariant) exams = g_settings_get_value (tromino_settings_get (), "exams");
  const char *name = "found", *pattern = problem->patterns[0];
  guint64 size = problem->usual_size, seconds = TROMINO_USUAL_TIME_LIMIT, modulus = 0;
  gboolean from_one = FALSE;
  guint choice;
  TrominoForm style;

  g_variant_lookup (exams, problem->name, "(&s&sbttt)", &name, &pattern, &from_one, &size, &seconds,
                    &modulus);
  choice = g_str_equal (name, "custom") ? CHOICE_CUSTOM : CHOICE_FOUND;
  for (guint i = 0; problem->get_style != NULL && problem->get_style (i, &style); i++) {
    gtk_string_list_append (choices, style.title);
    if (g_str_equal (name, style.name))
      choice = N_OWN_CHOICES + i;
  }

  adw_combo_row_set_model (self->style_row, G_LIST_MODEL (choices));
  adw_combo_row_set_selected (self->style_row, choice);
  gtk_editable_set_text (GTK_EDITABLE (self->form_row), pattern);
  gtk_switch_set_active (self->from_one_switch, from_one);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->size_field), _ (problem->size_title));
  tromino_number_field_set_range (self->size_field, 1, problem->max_size);
  tromino_number_field_set_value (self->size_field, size);
  tromino_number_field_set_range (self->seconds_field, 1, TROMINO_MAX_TIME_LIMIT);
  tromino_number_field_set_value (self->seconds_field, seconds);
  tromino_number_field_set_range (self->modulus_field, 1, G_MAXUINT64);
  gtk_widget_set_visible (GTK_WIDGET (self->modulus_field), problem->is_count);
  if (modulus > 0 && problem->is_count)
    tromino_number_field_set_value (self->modulus_field, modulus);

  self->rules.problem = problem;
  update (self);
}

/**
 * tromino_exam_form_get_rules:
 *
 * Returns: (nullable): the rules; %NULL while a field is wrong
 */
const TrominoExamRules *
tromino_exam_form_get_rules (TrominoExamForm *self)
{
  return self->is_valid ? &self->rules : NULL;
}
