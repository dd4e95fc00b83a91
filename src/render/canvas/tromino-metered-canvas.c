/* Gives any drawing progress and Cancel, by standing between its painter and its canvas. Working
 * out the shapes is quick, and writing them is what takes the time. So a first pass only counts
 * them, and the second knows how far it is. */

#include "render/canvas/tromino-metered-canvas.h"

typedef struct {
  TrominoCanvas parent;

  TrominoCanvas *target; /* NULL while counting */
  TrominoProgress *progress;
  guint64 n_done;
  guint64 n_shapes;
} MeteredCanvas;

/* Returns the canvas to pass a shape on to, or NULL if it is to be dropped. */
static TrominoCanvas *
advance (TrominoCanvas *canvas)
{
  MeteredCanvas *self = (MeteredCanvas *) canvas;

  if (self->target == NULL)
    self->n_shapes++;
  if (self->target == NULL || !tromino_progress_check (self->progress, NULL))
    return NULL;

  tromino_progress_report (self->progress, (double) self->n_done++ / self->n_shapes, NULL);
  return self->target;
}

static TrominoCanvas *
get_target (TrominoCanvas *canvas)
{
  return ((MeteredCanvas *) canvas)->target;
}

static void
draw_path (TrominoCanvas *canvas, const TrominoPath *path, const TrominoPaint *paint)
{
  if ((canvas = advance (canvas)) != NULL)
    canvas->class->draw_path (canvas, path, paint);
}

static void
draw_text (TrominoCanvas *canvas, const TrominoText *text)
{
  if ((canvas = advance (canvas)) != NULL)
    canvas->class->draw_text (canvas, text);
}

static void
place_stamp (TrominoCanvas *canvas, guint64 stamp, TrominoPoint origin)
{
  if ((canvas = advance (canvas)) != NULL)
    canvas->class->place_stamp (canvas, stamp, origin);
}

/* Clips and stamps come in pairs, so they are passed on even after a cancellation. */

static void
push_clip (TrominoCanvas *canvas, const TrominoRect *rect)
{
  if ((canvas = get_target (canvas)) != NULL)
    canvas->class->push_clip (canvas, rect);
}

static void
pop_clip (TrominoCanvas *canvas)
{
  if ((canvas = get_target (canvas)) != NULL)
    canvas->class->pop_clip (canvas);
}

static void
begin_stamp (TrominoCanvas *canvas, guint64 stamp, const TrominoRect *extents)
{
  if ((canvas = get_target (canvas)) != NULL)
    canvas->class->begin_stamp (canvas, stamp, extents);
}

static void
end_stamp (TrominoCanvas *canvas)
{
  if ((canvas = get_target (canvas)) != NULL)
    canvas->class->end_stamp (canvas);
}

/**
 * tromino_canvas_draw_metered:
 * @canvas: of a vector format
 * @draw: is called twice, and must draw the same each time
 *
 * Returns: %FALSE if it was cancelled, and so has left shapes out
 */
gboolean
tromino_canvas_draw_metered (TrominoCanvas *canvas,
                             TrominoDrawFunc draw,
                             gconstpointer data,
                             TrominoProgress *progress,
                             GError **error)
{
  TrominoCanvasClass class = {
    draw_path, draw_text,   push_clip, pop_clip, canvas->class->begin_stamp ? begin_stamp : NULL,
    end_stamp, place_stamp,
  };
  MeteredCanvas self = { .parent.class = &class, .progress = progress };

  draw (data, &self.parent);
  self.target = canvas;
  draw (data, &self.parent);

  return tromino_progress_check (progress, error);
}
