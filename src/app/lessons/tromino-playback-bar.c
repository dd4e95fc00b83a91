#include "app/lessons/tromino-playback-bar.h"

#include <math.h>

#include "app/common/tromino-actions.h"
#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "app/lessons/tromino-playback-keys.h"
#include "core/base/tromino-i18n.h"
#include "core/numbers/tromino-number-format.h"
#include "render/lessons/tromino-deck.h"

/* The scrubber's arrow keys cross it in no more presses than this. */
#define SCRUBBER_PRESSES 500

#define MIN_FIELD_CHARS 3
#define MAX_FIELD_CHARS 21

/* In steps per second. */
static const struct {
  double rate;
  const char *label;
} speeds[] = {
  { 0.5, "½×" }, { 1, "1×" }, { 2, "2×" }, { 4, "4×" }, { 16, "16×" }, { 64, "64×" },
};

struct _TrominoPlaybackBar {
  GtkBox parent_instance;

  GtkButton *play_button;
  GtkRange *scrubber;
  TrominoNumberField *step_field;
  GtkDropDown *speed_drop_down;
  GtkDropDown *lesson_drop_down;
  GtkStringList *titles;
  GtkWidget *present_button;
  GtkWidget *leave_button;

  TrominoPlayback *playback; /* held as the `playback` action group */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (TrominoPlaybackBar, tromino_playback_bar, GTK_TYPE_BOX)

/* The list is replaced only if it differs, since it may be open. */
static void
show_titles (TrominoPlaybackBar *self, const GPtrArray *story)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->titles));
  g_autofree const char **titles = g_new0 (const char *, story->len + 1);
  gboolean is_same = n_old == story->len;

  for (guint i = 0; i < story->len; i++) {
    titles[i] = _ (((const TrominoLesson *) story->pdata[i])->class->title);
    is_same = is_same && g_str_equal (titles[i], gtk_string_list_get_string (self->titles, i));
  }

  if (!is_same)
    gtk_string_list_splice (self->titles, 0, n_old, titles);
}

static void
update (TrominoPlaybackBar *self)
{
  const TrominoSlide *slide = tromino_playback_get_slide (self->playback);
  GPtrArray *story = tromino_playback_get_story (self->playback);
  g_autofree char *widest = tromino_number_format (slide->lesson->last);
  double press = ceil ((double) slide->lesson->last / SCRUBBER_PRESSES);
  guint index;

  self->is_updating = TRUE;
  show_titles (self, story);
  g_ptr_array_find (story, slide->lesson, &index);
  gtk_drop_down_set_selected (self->lesson_drop_down, index);

  gtk_range_set_range (self->scrubber, 0, slide->lesson->last);
  gtk_range_set_increments (self->scrubber, press, press);
  gtk_range_set_value (self->scrubber, slide->step);
  tromino_number_field_set_range (self->step_field, 0, slide->lesson->last);
  tromino_number_field_set_value (self->step_field, slide->step);
  g_object_set (self->step_field, "width-chars",
                (int) CLAMP (g_utf8_strlen (widest, -1), MIN_FIELD_CHARS, MAX_FIELD_CHARS), NULL);
  gtk_button_set_icon_name (self->play_button, tromino_playback_is_playing (self->playback)
                                                   ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
  self->is_updating = FALSE;
}

static void
lesson_chosen (TrominoPlaybackBar *self)
{
  if (!self->is_updating)
    tromino_playback_go_to (self->playback,
                            tromino_playback_get_story (self->playback)
                                ->pdata[gtk_drop_down_get_selected (self->lesson_drop_down)],
                            0);
}

static gboolean
scrubbed (TrominoPlaybackBar *self, GtkScrollType scroll, double value)
{
  /* A double cannot hold the last step of a large board exactly, so the end is a case by itself. */
  tromino_playback_go_to (
      self->playback, NULL,
      value >= gtk_adjustment_get_upper (gtk_range_get_adjustment (self->scrubber))
          ? G_MAXUINT64
          : (guint64) llround (MAX (value, 0)));
  return GDK_EVENT_STOP;
}

static void
step_typed (TrominoPlaybackBar *self)
{
  guint64 step;

  if (tromino_number_field_get_value (self->step_field, &step))
    tromino_playback_go_to (self->playback, NULL, step);
}

/* Copies the slide's program or, if it has none, the first one in the story. */
static void
copy_code_activated (TrominoPlaybackBar *self)
{
  const TrominoSlide *current = tromino_playback_get_slide (self->playback);
  GPtrArray *story = tromino_playback_get_story (self->playback);
  const char *program = current ? current->place.program : NULL;

  for (guint i = 0; current != NULL && program == NULL && i < story->len; i++) {
    g_autoptr (TrominoSlide) slide = tromino_lesson_get_slide (story->pdata[i], 0, 0);

    program = slide->place.program;
  }

  if (program == NULL)
    tromino_toast (self, _ ("This lesson has no code"));
  else
    tromino_copy_string (
        GTK_WIDGET (self),
        tromino_example_get_text (program,
                                  g_settings_get_uint (tromino_settings_get (), "code-language")));
}

/* Saves the whole story or, in an extra lesson that the story skips, that lesson alone. */
static void
save_slides_activated (TrominoPlaybackBar *self)
{
  const TrominoSlide *slide = tromino_playback_get_slide (self->playback);
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, FALSE);
  g_autoptr (GError) error = NULL;
  TrominoPages *pages;

  if (slide == NULL)
    return;

  pages = tromino_deck_new (
      tromino_playback_get_story (self->playback),
      &(TrominoDeckOptions){ TROMINO_FORMAT_PDF, tromino_playback_get_look (&style),
                             slide->lesson->is_extra ? slide->lesson : NULL,
                             g_settings_get_boolean (tromino_settings_get (), "lesson-questions"),
                             g_settings_get_double (tromino_settings_get (), "step-speed") },
      &error);
  if (pages != NULL)
    /* Translators: a file's name. */
    tromino_save_slides (GTK_WIDGET (self), _ ("slides"), pages);
  else
    tromino_toast (self, error->message);
}

static GVariant *
speed_to_setting (const GValue *selected, const GVariantType *type, gpointer user_data)
{
  return g_variant_new_double (speeds[g_value_get_uint (selected)].rate);
}

/* A stored speed that is not in the list is shown as the next slower one. */
static gboolean
speed_from_setting (GValue *selected, GVariant *rate, gpointer user_data)
{
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (speeds[i].rate <= g_variant_get_double (rate))
      g_value_set_uint (selected, i);

  return TRUE;
}

static void
fill_speeds (TrominoPlaybackBar *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    gtk_string_list_append (labels, speeds[i].label);

  gtk_drop_down_set_model (self->speed_drop_down, G_LIST_MODEL (labels));
  g_settings_bind_with_mapping (tromino_settings_get (), "step-speed", self->speed_drop_down,
                                "selected", G_SETTINGS_BIND_DEFAULT, speed_from_setting,
                                speed_to_setting, NULL, NULL);
}

/* Nothing plays unseen. */
static void
tromino_playback_bar_unmap (GtkWidget *widget)
{
  tromino_playback_pause (TROMINO_PLAYBACK_BAR (widget)->playback);

  GTK_WIDGET_CLASS (tromino_playback_bar_parent_class)->unmap (widget);
}

static void
tromino_playback_bar_class_init (TrominoPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = tromino_playback_bar_unmap;

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-playback-bar"));
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, step_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, speed_drop_down);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, lesson_drop_down);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, titles);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, present_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, leave_button);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, step_typed);
}

static void
tromino_playback_bar_init (TrominoPlaybackBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_speeds (self);
  g_signal_connect_object (self->lesson_drop_down, "notify::selected", G_CALLBACK (lesson_chosen),
                           self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), tromino_playback_keys_new ());
}

/**
 * tromino_playback_bar_new:
 * @is_presenting: whether it lies over a slide that fills the screen. Then it neither copies nor
 *   saves, and has a button to leave by
 */
GtkWidget *
tromino_playback_bar_new (TrominoPlayback *playback, gboolean is_presenting)
{
  static const char *const keys[] = { "lesson-questions", "lesson-panel", "code-language" };
  static const TrominoAction exports[] = {
    { "copy-code", G_CALLBACK (copy_code_activated) },
    { "save-slides", G_CALLBACK (save_slides_activated) },
    { NULL },
  };
  TrominoPlaybackBar *self = g_object_new (TROMINO_TYPE_PLAYBACK_BAR, NULL);
  GActionMap *actions = tromino_install_actions (
      self, "stage", is_presenting ? (const TrominoAction[]){ { NULL } } : exports, self);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GAction) setting = g_settings_create_action (tromino_settings_get (), keys[i]);

    g_action_map_add_action (actions, setting);
  }

  gtk_widget_add_css_class (GTK_WIDGET (self), is_presenting ? "presenter-bar" : "bottom-bar");
  gtk_widget_set_visible (is_presenting ? self->leave_button : self->present_button, TRUE);

  self->playback = playback;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playback", G_ACTION_GROUP (playback));
  g_signal_connect_object (playback, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (tromino_playback_get_slide (playback) != NULL)
    update (self);

  return GTK_WIDGET (self);
}

TrominoPlayback *
tromino_playback_bar_get_playback (TrominoPlaybackBar *self)
{
  return self->playback;
}
