#include "render/board/tromino-painter.h"

#include "render/board/tromino-labels.h"
#include "render/board/tromino-marks.h"
#include "render/board/tromino-raster.h"
#include "render/board/tromino-shapes.h"
#include "render/board/tromino-step-marks.h"

/**
 * tromino_painter_get_dirty:
 * @margin: how many squares to add on each side, for what reaches beyond its own
 *
 * Returns: the shown squares that need painting now
 */
TrominoRegion
tromino_painter_get_dirty (const TrominoPainter *self, int margin)
{
  TrominoRegion touched = tromino_viewport_get_region (&self->viewport, &self->area);

  touched = (TrominoRegion){ touched.top - margin, touched.left - margin,
                             touched.height + 2 * margin, touched.width + 2 * margin };

  return tromino_region_intersect (&touched, &self->shown);
}

/**
 * tromino_painter_get_metrics:
 *
 * Returns: the metrics of the drawn pieces
 */
TrominoMetrics
tromino_painter_get_metrics (const TrominoPainter *self)
{
  double size = tromino_viewport_of_blocks (&self->viewport).scale;

  if (self->canvas->pixels.data != NULL)
    return tromino_metrics_for_pixels (size, self->palette->outlined);

  return tromino_metrics_for_vectors (size, self->palette->outlined);
}

/**
 * tromino_painter_get_block_rect:
 *
 * Returns: the drawn square that holds the true @square, less its gap
 */
TrominoRect
tromino_painter_get_block_rect (const TrominoPainter *self, TrominoSquare square)
{
  TrominoViewport blocks = tromino_viewport_of_blocks (&self->viewport);
  TrominoMetrics metrics = tromino_painter_get_metrics (self);
  TrominoSquare block = tromino_viewport_get_block (&self->viewport, square);

  return tromino_outline_get_square_rect (&blocks, &metrics, block);
}

static void
paint_pixels (const TrominoPainter *self, TrominoRegion dirty)
{
  TrominoViewport blocks = tromino_viewport_of_blocks (&self->viewport);
  g_auto (TrominoSprites) sprites;
  g_auto (TrominoPatch) patch;
  TrominoShades shades;

  tromino_shades_init (&shades, self->palette);
  tromino_sprites_init (&sprites, &shades, blocks.scale, self->palette->outlined);
  tromino_patch_init (&patch, self->scene, self->palette, self->viewport.level,
                      tromino_viewport_get_blocks (&self->viewport, dirty));

  tromino_raster_paint (&self->canvas->pixels, &patch, &blocks, &sprites);
}

/**
 * tromino_painter_paint:
 *
 * Paints the pieces, their numbers and all marks. Only a canvas with pixels can be zoomed out.
 */
void
tromino_painter_paint (const TrominoPainter *self)
{
  TrominoRegion dirty = tromino_painter_get_dirty (self, 0);

  if (tromino_region_is_empty (&dirty))
    return;

  if (self->canvas->pixels.data != NULL &&
      (self->viewport.level > 0 || self->viewport.scale <= TROMINO_MAX_RASTER_SQUARE))
    paint_pixels (self, dirty);
  else
    tromino_paint_shapes (self, dirty);

  tromino_paint_special_dots (self);
  tromino_paint_step_marks (self);
  if (self->scene->look.numbers && self->viewport.level == 0)
    tromino_paint_numbers (self);
  tromino_paint_flags (self);
}
