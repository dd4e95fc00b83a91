#include "app/common/tromino-number-field.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/numbers/tromino-number-format.h"
#include "core/numbers/tromino-number.h"

/* In bytes. Laying out a longer text would make the window stall. */
#define MAX_TEXT_LENGTH 10000

struct _TrominoNumberField {
  AdwPreferencesRow parent_instance;

  GtkLabel *title_label;
  GtkEntry *entry;
  GtkLabel *error_label;

  guint64 min;
  mpz_t max;
  gboolean has_max;
  mpz_t value;
  gboolean has_value;
  gboolean setting_text;
  gboolean refused_text; /* whether the last edit was too long to take */
};

enum {
  PROP_BUTTONS = 1,
  PROP_PLACEHOLDER,
  PROP_WIDTH_CHARS,
  N_PROPS,
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TrominoNumberField, tromino_number_field, ADW_TYPE_PREFERENCES_ROW)

static gboolean
read_text (TrominoNumberField *self, const char *text, mpz_ptr value, GError **error)
{
  return tromino_number_read_big (text, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)),
                                  self->min, self->has_max ? self->max : NULL, value, error);
}

static void
show_error (TrominoNumberField *self, const char *message)
{
  gtk_label_set_text (self->error_label, message ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), message != NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
                               message ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
  if (message != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self->entry), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->entry), "error");
}

static void
validate (TrominoNumberField *self)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  gboolean left_out = *text == '\0' && gtk_entry_get_placeholder_text (self->entry) != NULL;
  g_autoptr (GError) error = NULL;

  g_autofree char *limit = self->refused_text ? tromino_number_format (MAX_TEXT_LENGTH) : NULL;

  if (self->refused_text)
    /* Translators: %s is 10,000. */
    g_set_error (&error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
                 _ ("That text is too long; a field takes up to %s digits"), limit);

  self->has_value = error == NULL && !left_out && read_text (self, text, self->value, &error);
  show_error (self, error ? error->message : NULL);
}

static void
text_changed (TrominoNumberField *self)
{
  if (self->setting_text)
    return;

  validate (self);
  if (!tromino_number_field_is_valid (self))
    tromino_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->error_label));

  g_signal_emit (self, changed_signal, 0);
}

/* GTK's own max-length would keep the start of the text, which is another number. */
static void
text_inserted (TrominoNumberField *self,
               const char *text,
               int length,
               int *position,
               GtkEditable *editable)
{
  gsize added = length < 0 ? strlen (text) : (gsize) length;

  self->refused_text =
      !self->setting_text && strlen (gtk_editable_get_text (editable)) + added > MAX_TEXT_LENGTH;
  if (self->refused_text) {
    g_signal_stop_emission_by_name (editable, "insert-text");
    text_changed (self);
  }
}

static void
text_deleted (TrominoNumberField *self)
{
  self->refused_text = FALSE;
}

/* Steps from the last value that could be read. */
static void
step_activated (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  TrominoNumberField *self = TROMINO_NUMBER_FIELD (widget);
  g_auto (TrominoInteger) next;
  g_auto (TrominoInteger) min;

  mpz_init_set_si (next, g_variant_get_int32 (parameter));
  mpz_add (next, next, self->value);
  mpz_init (min);
  tromino_integer_set_u64 (min, self->min);

  if (mpz_cmp (next, min) < 0 || (self->has_max && mpz_cmp (next, self->max) > 0)) {
    gtk_widget_error_bell (widget);
    return;
  }

  tromino_number_field_set_big_value (self, next);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_button (TrominoNumberField *self, const char *icon_name, const char *label, int step)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_NONE, NULL);

  /* As in a spin button, the keyboard and a screen reader have the up and down keys instead. */
  gtk_widget_set_focusable (button, FALSE);
  gtk_widget_set_tooltip_text (button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "field.step");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", step);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->entry))), button);
}

static void
tromino_number_field_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  TrominoNumberField *self = TROMINO_NUMBER_FIELD (object);

  switch (id) {
  case PROP_BUTTONS:
    if (g_value_get_boolean (value)) {
      add_button (self, "list-remove-symbolic", _ ("Decrease"), -1);
      add_button (self, "list-add-symbolic", _ ("Increase"), 1);
    }
    break;
  case PROP_PLACEHOLDER:
    gtk_entry_set_placeholder_text (self->entry, g_value_get_string (value));
    break;
  case PROP_WIDTH_CHARS:
    /* A short number sits in the middle, where GTK also need not clip it. */
    gtk_editable_set_alignment (GTK_EDITABLE (self->entry), 0.5);
    gtk_editable_set_width_chars (GTK_EDITABLE (self->entry), g_value_get_int (value));
    gtk_editable_set_max_width_chars (GTK_EDITABLE (self->entry), g_value_get_int (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static gboolean
tromino_number_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TROMINO_NUMBER_FIELD (widget)->entry));
}

static void
tromino_number_field_finalize (GObject *object)
{
  TrominoNumberField *self = TROMINO_NUMBER_FIELD (object);

  mpz_clears (self->max, self->value, NULL);

  G_OBJECT_CLASS (tromino_number_field_parent_class)->finalize (object);
}

static void
tromino_number_field_class_init (TrominoNumberFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *props[N_PROPS] = {
    [PROP_BUTTONS] = g_param_spec_boolean ("buttons", NULL, NULL, FALSE, flags),
    [PROP_PLACEHOLDER] = g_param_spec_string ("placeholder", NULL, NULL, NULL, flags),
    [PROP_WIDTH_CHARS] = g_param_spec_int ("width-chars", NULL, NULL, 1, G_MAXINT, 1, flags),
  };

  object_class->set_property = tromino_number_field_set_property;
  object_class->finalize = tromino_number_field_finalize;
  widget_class->grab_focus = tromino_number_field_grab_focus;
  widget_class->focus = tromino_row_pass_focus;

  for (int id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, props[id]);
  changed_signal = g_signal_new ("changed", TROMINO_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-number-field"));
  gtk_widget_class_bind_template_child (widget_class, TrominoNumberField, title_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoNumberField, entry);
  gtk_widget_class_bind_template_child (widget_class, TrominoNumberField, error_label);
  gtk_widget_class_bind_template_callback (widget_class, text_changed);

  gtk_widget_class_install_action (widget_class, "field.step", "i", step_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "field.step", "i", 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "field.step", "i", -1);
}

static void
tromino_number_field_init (TrominoNumberField *self)
{
  GtkEditable *text;

  mpz_inits (self->max, self->value, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));

  text = gtk_editable_get_delegate (GTK_EDITABLE (self->entry));
  g_signal_connect_swapped (text, "insert-text", G_CALLBACK (text_inserted), self);
  g_signal_connect_swapped (text, "delete-text", G_CALLBACK (text_deleted), self);

  /* From right to left, 10^9 would be shown as 9^10. */
  gtk_widget_set_direction (GTK_WIDGET (text), GTK_TEXT_DIR_LTR);
}

/**
 * tromino_number_field_line_up:
 * @titles: a horizontal group that the fields of one list share
 *
 * Starts the entry after the longest of @titles, and gives it the rest of the row.
 */
void
tromino_number_field_line_up (TrominoNumberField *self, GtkSizeGroup *titles)
{
  GtkEditable *entry = GTK_EDITABLE (self->entry);

  gtk_size_group_add_widget (titles, GTK_WIDGET (self->title_label));
  gtk_label_set_wrap (self->title_label, FALSE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->title_label), FALSE);
  gtk_widget_set_hexpand (GTK_WIDGET (entry), TRUE);
  gtk_editable_set_max_width_chars (entry, gtk_editable_get_width_chars (entry));
}

/**
 * tromino_number_field_set_big_range:
 * @max: (nullable): the largest value, if there is one
 *
 * Sets what is accepted, and reads the text again without emitting `changed`.
 */
void
tromino_number_field_set_big_range (TrominoNumberField *self, guint64 min, mpz_srcptr max)
{
  self->min = min;
  self->has_max = max != NULL;
  if (max != NULL)
    mpz_set (self->max, max);

  validate (self);
}

/**
 * tromino_number_field_set_range:
 *
 * As tromino_number_field_set_big_range(), for a @max that fits 64 bits.
 */
void
tromino_number_field_set_range (TrominoNumberField *self, guint64 min, guint64 max)
{
  g_auto (TrominoInteger) big;

  mpz_init (big);
  tromino_integer_set_u64 (big, max);
  tromino_number_field_set_big_range (self, min, big);
}

/**
 * tromino_number_field_set_big_value:
 *
 * Shows @value without emitting `changed`. Text that already says it stays as the user typed it.
 */
void
tromino_number_field_set_big_value (TrominoNumberField *self, mpz_srcptr value)
{
  g_autofree char *text = NULL;

  if (self->has_value && mpz_cmp (self->value, value) == 0)
    return;

  text = tromino_number_format_big (value);
  self->setting_text = TRUE;
  self->refused_text = FALSE;
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  self->setting_text = FALSE;

  validate (self);
}

/**
 * tromino_number_field_set_value:
 *
 * As tromino_number_field_set_big_value(), for a @value that fits 64 bits.
 */
void
tromino_number_field_set_value (TrominoNumberField *self, guint64 value)
{
  g_auto (TrominoInteger) big;

  mpz_init (big);
  tromino_integer_set_u64 (big, value);
  tromino_number_field_set_big_value (self, big);
}

/**
 * tromino_number_field_is_valid:
 *
 * Returns: whether it has a number, or is optional and empty
 */
gboolean
tromino_number_field_is_valid (TrominoNumberField *self)
{
  return !gtk_widget_get_visible (GTK_WIDGET (self->error_label));
}

/**
 * tromino_number_field_get_big_value:
 *
 * Returns: (transfer none) (nullable): the number, if it has one
 */
mpz_srcptr
tromino_number_field_get_big_value (TrominoNumberField *self)
{
  return self->has_value ? self->value : NULL;
}

/**
 * tromino_number_field_get_value:
 * @value: (out): left alone if there is no number
 *
 * For a field whose range fits 64 bits.
 *
 * Returns: whether it has a number
 */
gboolean
tromino_number_field_get_value (TrominoNumberField *self, guint64 *value)
{
  if (self->has_value)
    *value = tromino_integer_get_u64 (self->value);

  return self->has_value;
}
