#include "app/lessons/tromino-lesson-view.h"

#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "app/lessons/tromino-code-pane.h"
#include "app/lessons/tromino-figure-view.h"
#include "app/lessons/tromino-playback-bar.h"
#include "core/tromino-i18n.h"

struct _TrominoLessonView {
  GtkBox parent_instance;

  GtkWidget *figure_scroller;
  TrominoFigureView *lesson_figure;
  TrominoCodePane *code_pane;
  TrominoPlaybackBar *playback_bar;
  GtkWidget *controls;
  GtkDropDown *lesson_drop_down;
  GtkToggleButton *code_button;

  const TrominoLesson *const *lessons;
  const TrominoLesson *lesson; /* NULL until the question has been on view */
  TrominoQuestion question;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (TrominoLessonView, tromino_lesson_view, GTK_TYPE_BOX)

static TrominoFigure *
draw_step (gpointer owner, const TrominoDiagramStyle *style)
{
  TrominoLessonView *self = owner;

  return self->lesson->draw (&self->question, tromino_playback_bar_get_step (self->playback_bar),
                             style);
}

static void
show_step (TrominoLessonView *self)
{
  g_autofree char *sentence = NULL;
  TrominoCodePlace place;

  if (self->lesson == NULL)
    return;

  sentence = self->lesson->describe (&self->question,
                                     tromino_playback_bar_get_step (self->playback_bar), &place);
  tromino_playback_bar_set_sentence (self->playback_bar, sentence);
  tromino_code_pane_show (self->code_pane, &place);
  tromino_figure_view_show (self->lesson_figure, draw_step, self);
}

static void
step_chosen (TrominoLessonView *self, guint64 step)
{
  tromino_playback_bar_set_step (self->playback_bar, step);
}

/* A lesson opens finished, since an empty picture says nothing. Play starts from the beginning. */
static void
open_lesson (TrominoLessonView *self)
{
  const TrominoLesson *lesson = self->lessons[gtk_drop_down_get_selected (self->lesson_drop_down)];
  guint last = lesson->get_last (&self->question);

  self->lesson = NULL;
  tromino_playback_bar_set_last (self->playback_bar, last);
  tromino_playback_bar_set_step (self->playback_bar, last);
  self->lesson = lesson;
  show_step (self);
}

static void
arrange (TrominoLessonView *self)
{
  gboolean has_code = gtk_toggle_button_get_active (self->code_button);

  gtk_widget_set_visible (GTK_WIDGET (self->code_pane), has_code);
  gtk_widget_set_visible (self->figure_scroller, !(has_code && self->is_narrow));
}

static void
tromino_lesson_view_map (GtkWidget *widget)
{
  if (TROMINO_LESSON_VIEW (widget)->lesson == NULL)
    open_lesson (TROMINO_LESSON_VIEW (widget));

  GTK_WIDGET_CLASS (tromino_lesson_view_parent_class)->map (widget);
}

static gboolean
tromino_lesson_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TROMINO_LESSON_VIEW (widget)->lesson_figure));
}

static void
tromino_lesson_view_class_init (TrominoLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tromino_lesson_view_grab_focus;

  widget_class->map = tromino_lesson_view_map;

  g_type_ensure (TROMINO_TYPE_CODE_PANE);
  g_type_ensure (TROMINO_TYPE_FIGURE_VIEW);
  g_type_ensure (TROMINO_TYPE_PLAYBACK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-lesson-view"));
  gtk_widget_class_bind_template_child (widget_class, TrominoLessonView, figure_scroller);
  gtk_widget_class_bind_template_child (widget_class, TrominoLessonView, lesson_figure);
  gtk_widget_class_bind_template_child (widget_class, TrominoLessonView, code_pane);
  gtk_widget_class_bind_template_child (widget_class, TrominoLessonView, playback_bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoLessonView, controls);
  gtk_widget_class_bind_template_child (widget_class, TrominoLessonView, lesson_drop_down);
  gtk_widget_class_bind_template_child (widget_class, TrominoLessonView, code_button);
  gtk_widget_class_bind_template_callback (widget_class, step_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_step);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
}

static void
tromino_lesson_view_init (TrominoLessonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tromino_playback_bar_add_controls (self->playback_bar, self->controls);
  g_settings_bind (tromino_settings_get (), "lesson-code", self->code_button, "active",
                   G_SETTINGS_BIND_DEFAULT);
  arrange (self);
}

/**
 * tromino_lesson_view_set_lessons:
 * @lessons: a static list that ends in %NULL
 *
 * Call this once, before the view is shown.
 */
void
tromino_lesson_view_set_lessons (TrominoLessonView *self, const TrominoLesson *const *lessons)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->lessons = lessons;
  for (int i = 0; lessons[i] != NULL; i++)
    gtk_string_list_append (titles, _ (lessons[i]->title));

  gtk_drop_down_set_model (self->lesson_drop_down, G_LIST_MODEL (titles));
  gtk_widget_set_visible (GTK_WIDGET (self->lesson_drop_down), lessons[1] != NULL);
  g_signal_connect_object (self->lesson_drop_down, "notify::selected", G_CALLBACK (open_lesson),
                           self, G_CONNECT_SWAPPED);
}

/**
 * tromino_lesson_view_set_question:
 *
 * Starts the lesson again for @question, as soon as it is on view.
 */
void
tromino_lesson_view_set_question (TrominoLessonView *self, const TrominoQuestion *question)
{
  self->question = *question;
  self->lesson = NULL;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    open_lesson (self);
}

/**
 * tromino_lesson_view_set_narrow:
 * @is_narrow: whether the code takes the picture's place, instead of standing beside it
 */
void
tromino_lesson_view_set_narrow (TrominoLessonView *self, gboolean is_narrow)
{
  self->is_narrow = is_narrow;
  arrange (self);
}
