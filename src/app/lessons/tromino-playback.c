#include "app/lessons/tromino-playback.h"

#include "app/common/tromino-actions.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-i18n.h"

struct _TrominoPlayback {
  GSimpleActionGroup parent_instance;

  GPtrArray *story;
  TrominoSlide *slide; /* NULL until there is a story */
  guint play_source;

  GHashTable *answered; /* the questions that have counted, as "lesson step" */
  guint n_right;
};

static guint changed_signal, tile_chosen_signal;

G_DEFINE_FINAL_TYPE (TrominoPlayback, tromino_playback, G_TYPE_SIMPLE_ACTION_GROUP)

/* Returns the lesson that the story tells next, or before if @direction is -1, or else NULL. */
static TrominoLesson *
find_neighbor (TrominoPlayback *self, int direction)
{
  guint index;

  g_ptr_array_find (self->story, self->slide->lesson, &index);
  for (index += direction; index < self->story->len; index += direction)
    if (!((TrominoLesson *) self->story->pdata[index])->is_extra)
      return self->story->pdata[index];

  return NULL;
}

static gboolean
is_lesson_over (const TrominoSlide *slide)
{
  return slide->step == slide->lesson->last && slide->choices == NULL;
}

static void
update_actions (TrominoPlayback *self)
{
  gboolean can_go_back = self->slide && (self->slide->step > 0 || find_neighbor (self, -1));
  gboolean can_go_on = self->slide && (!is_lesson_over (self->slide) || find_neighbor (self, 1));

  tromino_set_action_enabled (self, "first", can_go_back);
  tromino_set_action_enabled (self, "back", can_go_back);
  tromino_set_action_enabled (self, "play", can_go_back || can_go_on);
  tromino_set_action_enabled (self, "forward", can_go_on);
  tromino_set_action_enabled (self, "last", can_go_on);
  tromino_set_action_enabled (self, "choose", self->slide && self->slide->choices);
}

/* Takes @slide. Playing stops at a question, and at the end of a lesson. */
static void
show (TrominoPlayback *self, TrominoSlide *slide)
{
  guint n_answered = g_hash_table_size (self->answered);

  g_clear_pointer (&self->slide, tromino_slide_free);
  self->slide = slide;
  if (slide->choices != NULL || is_lesson_over (slide))
    g_clear_handle_id (&self->play_source, g_source_remove);

  if (n_answered > 0 && find_neighbor (self, 1) == NULL && slide->remark == NULL)
    /* Translators: how many answers were right, and how many were given. */
    slide->remark = g_strdup_printf (_ ("Score: %u of %u"), self->n_right, n_answered);

  update_actions (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
advance (TrominoPlayback *self)
{
  const TrominoSlide *slide = self->slide;
  TrominoSlide *question = NULL;

  if (slide->choices != NULL) {
    show (self, tromino_slide_answer (slide, -1));
  } else if (is_lesson_over (slide)) {
    TrominoLesson *next = find_neighbor (self, 1);

    show (self, tromino_lesson_get_slide (next ? next : self->story->pdata[0], 0, 0));
  } else {
    if (g_settings_get_boolean (tromino_settings_get (), "lesson-questions"))
      question = tromino_lesson_get_question (slide->lesson, slide->step + 1);
    show (self, question ? question : tromino_lesson_get_slide (slide->lesson, slide->step + 1, 0));
  }
}

static gboolean
play_step (gpointer self)
{
  advance (self);
  return G_SOURCE_CONTINUE;
}

/* Below the priority of drawing, so that a slow machine plays slower rather than unseen. */
static void
start_timer (TrominoPlayback *self)
{
  double rate = g_settings_get_double (tromino_settings_get (), "step-speed");

  g_clear_handle_id (&self->play_source, g_source_remove);
  self->play_source =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 1000 / rate, play_step, self, NULL);
}

static void
speed_changed (TrominoPlayback *self)
{
  if (self->play_source != 0)
    start_timer (self);
}

static void
play_activated (TrominoPlayback *self)
{
  if (self->play_source != 0) {
    tromino_playback_pause (self);
  } else {
    start_timer (self);
    advance (self);
  }
}

static void
forward_activated (TrominoPlayback *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  advance (self);
}

static void
back_activated (TrominoPlayback *self)
{
  if (self->slide->step > 0)
    tromino_playback_go_to (self, NULL, self->slide->step - 1);
  else
    tromino_playback_go_to (self, find_neighbor (self, -1), G_MAXUINT64);
}

/* Goes to the start of the lesson or, if already there, of the story. */
static void
first_activated (TrominoPlayback *self)
{
  tromino_playback_go_to (self, self->slide->step > 0 ? NULL : self->story->pdata[0], 0);
}

/* Goes to the end of the lesson or, if already there, of the story. */
static void
last_activated (TrominoPlayback *self)
{
  tromino_playback_go_to (
      self, is_lesson_over (self->slide) ? self->story->pdata[self->story->len - 1] : NULL,
      G_MAXUINT64);
}

/* Only the first answer to a question counts. */
static void
choose_activated (TrominoPlayback *self, GVariant *parameter)
{
  const TrominoSlide *question = self->slide;
  int choice = g_variant_get_int32 (parameter);

  if (choice < 0 || choice >= (int) g_strv_length (question->choices))
    return;

  if (g_hash_table_add (
          self->answered,
          g_strdup_printf ("%s %" G_GUINT64_FORMAT, question->lesson->class->name, question->step)))
    self->n_right += choice == question->right_choice;

  show (self, tromino_slide_answer (question, choice));
}

static void
clear_score (TrominoPlayback *self)
{
  g_hash_table_remove_all (self->answered);
  self->n_right = 0;
}

static void
questions_toggled (TrominoPlayback *self)
{
  clear_score (self);
  if (self->slide != NULL)
    tromino_playback_go_to (self, NULL, self->slide->step - (self->slide->choices != NULL));
}

static void
tromino_playback_finalize (GObject *object)
{
  TrominoPlayback *self = TROMINO_PLAYBACK (object);

  g_clear_handle_id (&self->play_source, g_source_remove);
  g_clear_pointer (&self->slide, tromino_slide_free);
  g_clear_pointer (&self->story, g_ptr_array_unref);
  g_hash_table_unref (self->answered);

  G_OBJECT_CLASS (tromino_playback_parent_class)->finalize (object);
}

static void
tromino_playback_class_init (TrominoPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tromino_playback_finalize;

  changed_signal = g_signal_new ("changed", TROMINO_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  tile_chosen_signal = g_signal_new ("tile-chosen", TROMINO_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
}

/* Sets `lesson-panel` from the older keys `step-panes`, which lists the most wanted pane first, and
 * `lesson-code`. */
static void
migrate_panel (GSettings *settings)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, "step-panes");
  g_auto (GStrv) panes = g_settings_get_strv (settings, "step-panes");

  if (chosen == NULL && !g_settings_get_boolean (settings, "lesson-code"))
    return;

  g_settings_set_uint (settings, "lesson-panel",
                       *panes == NULL                  ? TROMINO_PANEL_NONE
                       : g_str_equal (*panes, "tree")  ? TROMINO_PANEL_TREE
                       : g_str_equal (*panes, "stack") ? TROMINO_PANEL_STACK
                                                       : TROMINO_PANEL_CODE);
  g_settings_reset (settings, "step-panes");
  g_settings_reset (settings, "lesson-code");
}

static void
tromino_playback_init (TrominoPlayback *self)
{
  static const TrominoAction actions[] = {
    { "first", G_CALLBACK (first_activated) },
    { "back", G_CALLBACK (back_activated) },
    { "play", G_CALLBACK (play_activated) },
    { "forward", G_CALLBACK (forward_activated) },
    { "last", G_CALLBACK (last_activated) },
    { "choose", G_CALLBACK (choose_activated), .parameter_type = "i" },
    { NULL },
  };

  self->answered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  migrate_panel (tromino_settings_get ());
  tromino_add_actions (self, actions, self);
  update_actions (self);

  g_signal_connect_object (tromino_settings_get (), "changed::step-speed",
                           G_CALLBACK (speed_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tromino_settings_get (), "changed::lesson-questions",
                           G_CALLBACK (questions_toggled), self, G_CONNECT_SWAPPED);
}

/**
 * tromino_playback_set_story:
 * @story: (transfer full) (element-type TrominoLesson)
 *
 * Opens @story at its start. After another, it stays with the lesson of the same name, and at the
 * same step if that is as long, as when the special square has moved.
 */
void
tromino_playback_set_story (TrominoPlayback *self, GPtrArray *story)
{
  const TrominoSlide *old = self->slide;
  TrominoLesson *same = old ? tromino_story_find (story, old->lesson->class->name) : NULL;

  g_clear_pointer (&self->story, g_ptr_array_unref);
  self->story = story;
  clear_score (self);
  tromino_playback_go_to (
      self, same ? same : story->pdata[0],
      same && same->last == old->lesson->last ? old->step - (old->choices != NULL) : 0);
}

GPtrArray *
tromino_playback_get_story (TrominoPlayback *self)
{
  return self->story;
}

const TrominoSlide *
tromino_playback_get_slide (TrominoPlayback *self)
{
  return self->slide;
}

/**
 * tromino_playback_get_look:
 *
 * Returns: @style, with the panel and the language that the user has chosen for all slides
 */
TrominoSlideLook
tromino_playback_get_look (const TrominoDiagramStyle *style)
{
  GSettings *settings = tromino_settings_get ();
  g_autoptr (GVariant) choice = g_settings_get_user_value (settings, "lesson-panel");

  /* In a small window the picture has all the room, until the user asks for more. */
  return (TrominoSlideLook){ *style, g_settings_get_uint (settings, "code-language"),
                             g_settings_get_uint (settings, "lesson-panel"), choice != NULL };
}

/**
 * tromino_playback_go_to:
 * @lesson: (nullable): one of the story, or %NULL for the current one
 *
 * Pauses, and goes to @step or as near as there is one.
 */
void
tromino_playback_go_to (TrominoPlayback *self, TrominoLesson *lesson, guint64 step)
{
  /* Assistive tools can reach the controls of a bar that has never been on view. */
  if (lesson == NULL && self->slide == NULL)
    return;

  lesson = lesson ? lesson : self->slide->lesson;
  g_clear_handle_id (&self->play_source, g_source_remove);
  show (self, tromino_lesson_get_slide (lesson, MIN (step, lesson->last), 0));
}

/**
 * tromino_playback_follow_target:
 * @target: of the current slide
 *
 * Does what a click on it means. While a question is open, only its choices count.
 */
void
tromino_playback_follow_target (TrominoPlayback *self, const TrominoTarget *target)
{
  if (target->kind == TROMINO_TARGET_CHOICE)
    g_action_group_activate_action (G_ACTION_GROUP (self), "choose",
                                    g_variant_new_int32 ((int) target->value));
  else if (self->slide->choices != NULL)
    return;
  else if (target->kind == TROMINO_TARGET_TILE)
    g_signal_emit (self, tile_chosen_signal, 0, target->value);
  else if (target->kind == TROMINO_TARGET_CALLER)
    show (self,
          tromino_lesson_get_slide (self->slide->lesson, self->slide->step, (int) target->value));
  else
    tromino_playback_go_to (self, NULL, target->value);
}

/**
 * tromino_playback_pause:
 *
 * Stops the steps from advancing by themselves.
 */
void
tromino_playback_pause (TrominoPlayback *self)
{
  if (self->play_source == 0)
    return;

  g_clear_handle_id (&self->play_source, g_source_remove);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
tromino_playback_is_playing (TrominoPlayback *self)
{
  return self->play_source != 0;
}
