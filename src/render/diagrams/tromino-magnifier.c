#include "render/diagrams/tromino-magnifier.h"

typedef struct {
  TrominoPicture parent;
  TrominoPicture *original;
  int factor;
} Magnified;

/* Passes what is drawn on to @target, larger. */
typedef struct {
  TrominoCanvas parent;
  TrominoCanvas *target;
  double factor;
} Lens;

static void
magnify_point (const Lens *lens, TrominoPoint *point)
{
  point->x *= lens->factor;
  point->y *= lens->factor;
}

static void
draw_path (TrominoCanvas *canvas, const TrominoPath *path, const TrominoPaint *paint)
{
  const Lens *lens = (Lens *) canvas;
  g_autoptr (TrominoPath) larger = tromino_path_new ();
  TrominoPaint thicker = *paint;

  for (guint i = 0; i < path->len; i++) {
    TrominoPathSegment segment = *tromino_path_get (path, i);

    magnify_point (lens, &segment.end);
    magnify_point (lens, &segment.controls[0]);
    magnify_point (lens, &segment.controls[1]);
    g_array_append_val (larger, segment);
  }

  thicker.stroke_width *= lens->factor;
  tromino_canvas_draw_path (lens->target, larger, &thicker);
}

static void
draw_text (TrominoCanvas *canvas, const TrominoText *text)
{
  const Lens *lens = (Lens *) canvas;
  TrominoText larger = *text;

  magnify_point (lens, &larger.anchor);
  larger.size *= lens->factor;
  tromino_canvas_draw_text (lens->target, &larger);
}

static void
draw (const TrominoPicture *picture, TrominoCanvas *canvas, const TrominoRect *area)
{
  static const TrominoCanvasClass class = { draw_path, draw_text };
  const Magnified *self = (const Magnified *) picture;
  Lens lens = { { &class }, canvas, self->factor };

  self->original->draw (self->original, &lens.parent,
                        &(TrominoRect){ area->x / lens.factor, area->y / lens.factor,
                                        area->width / lens.factor, area->height / lens.factor });
}

static void
magnified_free (TrominoPicture *picture)
{
  tromino_picture_free (((Magnified *) picture)->original);
  g_free (picture);
}

/**
 * tromino_picture_magnify:
 * @picture: (transfer full): a picture of paths and text, without clips or stamps
 *
 * Returns: (transfer full): the same picture, @factor times as wide and high
 */
TrominoPicture *
tromino_picture_magnify (TrominoPicture *picture, int factor)
{
  Magnified self = {
    { picture->width * factor, picture->height * factor, picture->background, draw,
      .free = magnified_free },
    picture,
    factor,
  };

  return g_memdup2 (&self, sizeof self);
}
