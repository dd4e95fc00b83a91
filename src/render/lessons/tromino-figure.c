#include "render/lessons/tromino-figure.h"

#include <math.h>

#define USUAL_MIN_SCALE 0.8

/* In ems. */
#define LINE_HEIGHT 1.6

/* A path, or else a text. */
typedef struct {
  TrominoPath *path;
  TrominoPaint paint;
  TrominoText text;
} Mark;

typedef struct {
  TrominoRect rect;
  guint64 value;
} Target;

static GArray *
get_marks (TrominoCanvas *canvas)
{
  return ((TrominoFigure *) ((char *) canvas - offsetof (TrominoFigure, canvas)))->marks;
}

static void
record_path (TrominoCanvas *canvas, const TrominoPath *path, const TrominoPaint *paint)
{
  Mark mark = { g_array_copy ((GArray *) path), *paint };

  g_array_append_val (get_marks (canvas), mark);
}

static void
record_text (TrominoCanvas *canvas, const TrominoText *text)
{
  Mark mark = { .text = *text };

  mark.text.text = g_strdup (text->text);
  g_array_append_val (get_marks (canvas), mark);
}

static void
clear_mark (gpointer data)
{
  Mark *mark = data;

  g_clear_pointer (&mark->path, tromino_path_free);
  g_free ((char *) mark->text.text);
}

static void
play_back (const TrominoPicture *picture, TrominoCanvas *canvas, const TrominoRect *area)
{
  const GArray *marks = ((const TrominoFigure *) picture)->marks;

  for (guint i = 0; i < marks->len; i++) {
    const Mark *mark = &g_array_index (marks, Mark, i);

    if (mark->path != NULL)
      tromino_canvas_draw_path (canvas, mark->path, &mark->paint);
    else
      tromino_canvas_draw_text (canvas, &mark->text);
  }
}

static void
free_picture (TrominoPicture *picture)
{
  tromino_figure_free ((TrominoFigure *) picture);
}

/**
 * tromino_figure_new:
 *
 * Returns: an empty figure, of just its margin
 */
TrominoFigure *
tromino_figure_new (const TrominoDiagramStyle *style)
{
  static const TrominoCanvasClass recorder = { record_path, record_text };
  TrominoFigure self = {
    { 2 * TROMINO_FIGURE_MARGIN, 2 * TROMINO_FIGURE_MARGIN, style->background, play_back,
      .free = free_picture },
    { &recorder },
    *style,
    .min_scale = USUAL_MIN_SCALE,
    .marks = g_array_new (FALSE, FALSE, sizeof (Mark)),
    .targets = g_array_new (FALSE, FALSE, sizeof (Target)),
  };

  g_array_set_clear_func (self.marks, clear_mark);
  return g_memdup2 (&self, sizeof self);
}

/**
 * tromino_figure_free:
 *
 * Frees the figure, and all that it has recorded.
 */
void
tromino_figure_free (TrominoFigure *self)
{
  g_array_unref (self->marks);
  g_array_unref (self->targets);
  g_free (self);
}

/**
 * tromino_figure_reach:
 *
 * Grows the figure so that a point is inside its margin.
 */
void
tromino_figure_reach (TrominoFigure *self, double right, double bottom)
{
  self->picture.width = MAX (self->picture.width, ceil (right) + TROMINO_FIGURE_MARGIN);
  self->picture.height = MAX (self->picture.height, ceil (bottom) + TROMINO_FIGURE_MARGIN);
}

/**
 * tromino_figure_add_line:
 * @text: its color and weight; zeros give plain text
 *
 * Adds words under all that the figure has, in as many lines as its width calls for.
 */
void
tromino_figure_add_line (TrominoFigure *self, TrominoText text, const char *format, ...)
{
  g_autofree char *words = NULL;
  g_auto (GStrv) lines = NULL;
  va_list arguments;

  va_start (arguments, format);
  words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  text.text = words;

  text.size = TROMINO_FIGURE_FONT;
  text.color = text.color ? text.color : self->style.foreground;
  text.align = TROMINO_ALIGN_LEFT;
  lines = tromino_text_wrap (&text, self->picture.width - 2 * TROMINO_FIGURE_MARGIN);

  for (GStrv line = lines; *line != NULL; line++) {
    double top = self->picture.height - TROMINO_FIGURE_MARGIN;

    text.text = *line;
    text.anchor = (TrominoPoint){ TROMINO_FIGURE_MARGIN, top + text.size * LINE_HEIGHT / 2 };
    tromino_canvas_draw_text (&self->canvas, &text);
    tromino_figure_reach (self, 0, top + text.size * LINE_HEIGHT);
  }
}

/**
 * tromino_figure_add_target:
 * @value: what a click in @rect chooses
 */
void
tromino_figure_add_target (TrominoFigure *self, TrominoRect rect, guint64 value)
{
  Target target = { rect, value };

  g_array_append_val (self->targets, target);
}

/**
 * tromino_figure_find_target:
 * @value: (out): that of the target at @point, if there is one
 */
gboolean
tromino_figure_find_target (const TrominoFigure *self, TrominoPoint point, guint64 *value)
{
  for (guint i = 0; i < self->targets->len; i++) {
    const Target *target = &g_array_index (self->targets, Target, i);
    double x = point.x - target->rect.x, y = point.y - target->rect.y;

    if (x >= 0 && y >= 0 && x < target->rect.width && y < target->rect.height) {
      *value = target->value;
      return TRUE;
    }
  }

  return FALSE;
}
