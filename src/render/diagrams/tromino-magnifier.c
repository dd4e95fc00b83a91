#include "render/diagrams/tromino-magnifier.h"

typedef struct {
  TrominoPicture parent;
  TrominoPicture *original;
  double factor;
} Magnified;

/* Passes what is drawn on to @target, larger. */
typedef struct {
  TrominoCanvas parent;
  TrominoCanvas *target;
  TrominoPoint corner;
  double factor;
} Lens;

static void
draw_path (TrominoCanvas *canvas, const TrominoPath *path, const TrominoPaint *paint)
{
  const Lens *lens = (Lens *) canvas;
  g_autoptr (TrominoPath) larger = g_array_copy ((GArray *) path);
  TrominoPaint thicker = *paint;

  tromino_path_scale (larger, lens->factor, lens->corner);
  thicker.stroke_width *= lens->factor;
  tromino_canvas_draw_path (lens->target, larger, &thicker);
}

static void
draw_text (TrominoCanvas *canvas, const TrominoText *text)
{
  const Lens *lens = (Lens *) canvas;
  TrominoText larger = *text;

  larger.anchor = (TrominoPoint){ lens->corner.x + text->anchor.x * lens->factor,
                                  lens->corner.y + text->anchor.y * lens->factor };
  larger.size *= lens->factor;
  tromino_canvas_draw_text (lens->target, &larger);
}

static const TrominoCanvasClass lens_class = { draw_path, draw_text };

/**
 * tromino_picture_draw_magnified:
 * @picture: a picture of paths and text, without clips or stamps
 *
 * Draws all of it from @corner on, @factor times as large, without its background.
 */
void
tromino_picture_draw_magnified (const TrominoPicture *picture,
                                TrominoCanvas *canvas,
                                TrominoPoint corner,
                                double factor)
{
  Lens lens = { { &lens_class }, canvas, corner, factor };

  picture->draw (picture, &lens.parent, &(TrominoRect){ 0, 0, picture->width, picture->height });
}

static void
draw (const TrominoPicture *picture, TrominoCanvas *canvas, const TrominoRect *area)
{
  const Magnified *self = (const Magnified *) picture;
  Lens lens = { { &lens_class }, canvas, .factor = self->factor };

  self->original->draw (self->original, &lens.parent,
                        &(TrominoRect){ area->x / self->factor, area->y / self->factor,
                                        area->width / self->factor, area->height / self->factor });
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
tromino_picture_magnify (TrominoPicture *picture, double factor)
{
  Magnified self = {
    { picture->width * factor, picture->height * factor, picture->background, draw,
      .free = magnified_free },
    picture,
    factor,
  };

  return g_memdup2 (&self, sizeof self);
}
