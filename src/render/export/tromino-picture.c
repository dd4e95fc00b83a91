#include "render/export/tromino-picture.h"

#include "render/canvas/tromino-cairo-canvas.h"

/* cairo's image surfaces end at 32,767 pixels. */
#define MAX_SURFACE_WIDTH 16384

/**
 * tromino_picture_free:
 *
 * Frees any kind of picture.
 */
void
tromino_picture_free (TrominoPicture *self)
{
  g_clear_pointer (&self->targets, g_array_unref);
  self->free (self);
}

/**
 * tromino_picture_draw:
 *
 * Draws the whole picture as shapes, with its background.
 */
void
tromino_picture_draw (const TrominoPicture *self, TrominoCanvas *canvas)
{
  TrominoRect whole = { 0, 0, self->width, self->height };

  tromino_canvas_draw_rect (canvas, whole, 0,
                            &(TrominoPaint){ .fill = self->background, .id = "background" });
  self->draw (self, canvas, &whole);
}

/**
 * tromino_picture_render:
 * @pixels: memory in %CAIRO_FORMAT_ARGB32, of any width
 *
 * Renders the part of the picture that @pixels covers.
 */
void
tromino_picture_render (const TrominoPicture *self, const TrominoPixels *pixels)
{
  tromino_pixels_clear (pixels, self->background);

  for (int done = 0; done < pixels->width; done += MAX_SURFACE_WIDTH) {
    TrominoPixels part = *pixels;
    g_autoptr (TrominoCanvas) canvas = NULL;

    part.data += done * sizeof (guint32);
    part.x += done;
    part.width = MIN (pixels->width - done, MAX_SURFACE_WIDTH);

    canvas = tromino_cairo_canvas_new_for_pixels (&part);
    self->draw (self, canvas, &(TrominoRect){ part.x, part.y, part.width, part.height });
  }
}

/**
 * tromino_picture_add_target:
 *
 * Makes a part of the picture answer to a click.
 */
void
tromino_picture_add_target (TrominoPicture *self, TrominoTarget target)
{
  if (self->targets == NULL)
    self->targets = g_array_new (FALSE, FALSE, sizeof target);

  g_array_append_val (self->targets, target);
}

/**
 * tromino_picture_find_target:
 *
 * Returns: (nullable): the target at @point
 */
const TrominoTarget *
tromino_picture_find_target (const TrominoPicture *self, TrominoPoint point)
{
  for (guint i = 0; self->targets != NULL && i < self->targets->len; i++) {
    const TrominoTarget *target = &g_array_index (self->targets, TrominoTarget, i);
    double x = point.x - target->rect.x, y = point.y - target->rect.y;

    if (x >= 0 && y >= 0 && x < target->rect.width && y < target->rect.height)
      return target;
  }

  return NULL;
}
