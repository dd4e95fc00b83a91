#include "app/partitions/tromino-partitions-page.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-switch-row.h"
#include "app/common/tromino-widgets.h"
#include "app/counting/tromino-stored-fields.h"
#include "app/partitions/tromino-table-view.h"
#include "core/base/tromino-i18n.h"
#include "core/partitions/tromino-part-limits.h"
#include "core/partitions/tromino-partitions-problem.h"
#include "core/partitions/tromino-partitions.h"
#include "render/partitions/tromino-partition-lessons.h"
#include "render/partitions/tromino-table-picture.h"
#include "render/partitions/tromino-young-diagram.h"

/* For a smaller n the table still shows this much of itself. */
#define MIN_TABLE_SIZE 4

struct _TrominoPartitionsPage {
  TrominoCountingPage parent_instance;

  AdwComboRow *kind_row;
  GtkWidget *more_limits;
  AdwExpanderRow *more_row;
  TrominoNumberField *min_part_field;
  TrominoNumberField *max_part_field;
  TrominoNumberField *min_parts_field;
  TrominoNumberField *max_parts_field;
  GtkWidget *table_box;
  TrominoTableView *table_view;
  GtkLabel *formula_label;
  GtkLabel *case_label;
};

G_DEFINE_FINAL_TYPE (TrominoPartitionsPage, tromino_partitions_page, TROMINO_TYPE_COUNTING_PAGE)

static gboolean
read_field (TrominoNumberField *field, guint *limit)
{
  guint64 value;

  if (tromino_number_field_get_value (field, &value))
    *limit = value;

  return tromino_number_field_is_valid (field);
}

/* Returns whether all their fields are valid. An empty field is no limit. */
static gboolean
read_more_limits (TrominoPartitionsPage *self, TrominoPartLimits *limits)
{
  gboolean valid;

  *limits = TROMINO_NO_PART_LIMITS;
  limits->distinct = g_settings_get_boolean (tromino_settings_get (), "partitions-distinct");
  limits->odd = g_settings_get_boolean (tromino_settings_get (), "partitions-odd");
  valid = read_field (self->min_part_field, &limits->min_part) &&
          read_field (self->max_part_field, &limits->max_part) &&
          read_field (self->min_parts_field, &limits->min_parts) &&
          read_field (self->max_parts_field, &limits->max_parts);
  limits->min_part = MAX (limits->min_part, 1);

  return valid;
}

static gboolean
tromino_partitions_page_add_limits (TrominoCountingPage *page, TrominoQuestion *question)
{
  TrominoPartLimits limits;
  gboolean valid = read_more_limits (TROMINO_PARTITIONS_PAGE (page), &limits);

  tromino_question_add_limits (question, &limits);
  return valid;
}

static char *
tromino_partitions_page_describe (const TrominoQuestion *question, const char *n, const char *m)
{
  g_autofree char *limits = NULL;

  if (question->kind == TROMINO_COUNT_PARTITIONS)
    /* Translators: %s is n. */
    return g_strdup_printf (_ ("Partitions of %s"), n);
  if (question->kind == TROMINO_COUNT_MAX_PART)
    /* Translators: n, then m. */
    return g_strdup_printf (_ ("Partitions of %s with no part above %s"), n, m);
  if (question->kind == TROMINO_COUNT_MAX_PARTS)
    /* Translators: n, then m. */
    return g_strdup_printf (_ ("Partitions of %s whose number of parts is at most %s"), n, m);
  if (question->kind == TROMINO_COUNT_EXACT_PARTS)
    /* Translators: n, then m. */
    return g_strdup_printf (_ ("Partitions of %s whose number of parts is exactly %s"), n, m);
  if (question->kind == TROMINO_COUNT_DISTINCT_PARTS)
    /* Translators: %s is n. */
    return g_strdup_printf (_ ("Partitions of %s into different parts"), n);
  if (question->kind == TROMINO_COUNT_ODD_PARTS)
    /* Translators: %s is n. */
    return g_strdup_printf (_ ("Partitions of %s into odd parts"), n);

  limits = tromino_part_limits_describe (&question->limits);
  /* Translators: n, then a list such as "Each part ≤ 5 · Number of parts = 8". */
  return g_strdup_printf (_ ("Partitions of %s (%s)"), n, limits);
}

/* Returns the cell that holds the answer, or row 0 if the table has none. */
static TrominoTableCell
find_cell (const TrominoQuestion *question, guint size)
{
  /* Swapping rows and columns turns "at most m parts" into "no part above m". */
  gboolean has_limit =
      question->kind == TROMINO_COUNT_MAX_PART || question->kind == TROMINO_COUNT_MAX_PARTS;

  if (question->n < 1 || question->n > size ||
      (has_limit ? question->parameter == 0 : question->kind != TROMINO_COUNT_PARTITIONS))
    return (TrominoTableCell){ 0 };

  return (TrominoTableCell){ question->n, has_limit && question->parameter <= size
                                              ? question->parameter
                                              : question->n };
}

static void
tromino_partitions_page_update (TrominoCountingPage *page,
                                const TrominoQuestion *question,
                                const char *answer)
{
  guint size = CLAMP (question->n, MIN_TABLE_SIZE, TROMINO_MAX_SHOWN_TABLE_SIZE);

  tromino_table_view_show (TROMINO_PARTITIONS_PAGE (page)->table_view, size,
                           find_cell (question, size));
}

static void
explain_cell (TrominoPartitionsPage *self, TrominoTableCell cell)
{
  g_autofree char *formula = tromino_table_cell_format_equation (cell);

  gtk_label_set_text (self->formula_label, formula);
  tromino_label_take_text (self->case_label, tromino_table_cell_describe (cell));
  if (gtk_widget_has_focus (GTK_WIDGET (self->table_view)))
    tromino_compat_announce (GTK_WIDGET (self), formula);
}

static void
cell_selected (TrominoPartitionsPage *self)
{
  TrominoTableCell cell = tromino_table_view_get_selected (self->table_view);
  g_autofree char *scope = NULL;

  if (cell.n > 0) {
    explain_cell (self, cell);
    return;
  }

  /* Translators: %d is 20. */
  scope = g_strdup_printf (
      _ ("It has q(n, m) for n and m from 1 to %d. Choose a cell to see where its value comes from."),
      TROMINO_MAX_SHOWN_TABLE_SIZE);
  gtk_label_set_text (self->formula_label, _ ("This count is not in the table"));
  gtk_label_set_text (self->case_label, scope);
}

static void
kind_changed (TrominoPartitionsPage *self)
{
  tromino_counting_page_set_kind (
      TROMINO_COUNTING_PAGE (self),
      &tromino_partition_kinds[adw_combo_row_get_selected (self->kind_row)]);
}

/* Different and odd parts were once stored as rules. They are limits, which go with any rule. */
static void
restore_rule (TrominoPartitionsPage *self)
{
  GSettings *settings = tromino_settings_get ();
  const TrominoCountKind *rule =
      &tromino_partition_kinds[g_settings_get_uint (settings, "partitions-rule")];

  if (rule == TROMINO_COUNT_DISTINCT_PARTS || rule == TROMINO_COUNT_ODD_PARTS) {
    g_settings_set_boolean (
        settings, rule == TROMINO_COUNT_ODD_PARTS ? "partitions-odd" : "partitions-distinct", TRUE);
    g_settings_reset (settings, "partitions-rule");
  }

  g_settings_bind (settings, "partitions-rule", self->kind_row, "selected",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->kind_row, "notify::selected", G_CALLBACK (kind_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
restore_more_limits (TrominoPartitionsPage *self)
{
  TrominoNumberField *fields[] = { self->min_part_field, self->max_part_field,
                                   self->min_parts_field, self->max_parts_field };
  g_autoptr (GtkSizeGroup) titles = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  TrominoPartLimits limits;

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    tromino_number_field_set_range (fields[i], 0, TROMINO_HUGE_PARAMETER);
    tromino_number_field_line_up (fields[i], titles);
  }

  tromino_stored_fields_bind ("partitions-limits", fields, G_N_ELEMENTS (fields));
  g_signal_connect_object (tromino_settings_get (), "changed::partitions-distinct",
                           G_CALLBACK (kind_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tromino_settings_get (), "changed::partitions-odd",
                           G_CALLBACK (kind_changed), self, G_CONNECT_SWAPPED);

  read_more_limits (self, &limits);
  adw_expander_row_set_expanded (self->more_row,
                                 !tromino_part_limits_equal (&limits, &TROMINO_NO_PART_LIMITS));
}

static void
tromino_partitions_page_class_init (TrominoPartitionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TROMINO_COUNTING_PAGE_CLASS (klass)->add_limits = tromino_partitions_page_add_limits;
  TROMINO_COUNTING_PAGE_CLASS (klass)->describe = tromino_partitions_page_describe;
  TROMINO_COUNTING_PAGE_CLASS (klass)->update = tromino_partitions_page_update;
  TROMINO_PAGE_CLASS (klass)->help = N_ (
      "A partition writes n as a sum of positive whole numbers, its parts, whose order does not matter. Its Young diagram has a row of squares for each part. In a long sum, 5×2 stands for five parts of 2.\n\n"
      "q(n, m) counts the partitions with no part above m. Either no part is m, or one can be taken away, so q(n, m) = q(n, m − 1) + q(n − m, m). All partitions together are p(n) = q(n, n).\n\n"
      "Swapping a diagram’s rows and columns turns “no part above m” into “at most m parts”, so those counts agree. So do those for different parts and for odd parts.");

  g_type_ensure (TROMINO_TYPE_SWITCH_ROW);
  g_type_ensure (TROMINO_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TROMINO_UI ("tromino-partitions-page"));
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, kind_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, more_limits);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, more_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, min_part_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, max_part_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, min_parts_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, max_parts_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, table_box);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, formula_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoPartitionsPage, case_label);
  gtk_widget_class_bind_template_callback (widget_class, cell_selected);
  gtk_widget_class_bind_template_callback (widget_class, kind_changed);
}

static void
tromino_partitions_page_init (TrominoPartitionsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  restore_rule (self);
  restore_more_limits (self);

  tromino_counting_page_set_up (
      TROMINO_COUNTING_PAGE (self),
      &(TrominoCountingSetup){
          .name = "partitions",
          /* Translators: the start of a file's name, without spaces. */
          .stem = _ ("partitions"),
          .problem = &tromino_partitions_problem,
          .kind = &tromino_partition_kinds[adw_combo_row_get_selected (self->kind_row)],
          /* Translators: the number that is written as a sum. */
          .n_title = _ ("Sum n"),
          /* Translators: on the size or the number of the parts. */
          .parameter_title = _ ("Limit m"),
          .first_row = GTK_WIDGET (self->kind_row),
          .cards = &tromino_partition_cards,
          .statement = _ (
              "Count the ways to write n as a sum, such as 6 = 3 + 2 + 1. Order does not matter."),
          .example = { 3, 2, 1 },
          .panel = self->more_limits,
          .detail_title = _ ("Table"),
          .detail = self->table_box,
          .create_lessons = tromino_partitions_create_lessons,
      });
}
