#include "render/board/tromino-layers.h"

#include "render/board/marks/tromino-labels.h"
#include "render/board/marks/tromino-marks.h"
#include "render/board/marks/tromino-step-marks.h"
#include "render/board/pieces/tromino-raster.h"
#include "render/board/pieces/tromino-shapes.h"

/**
 * tromino_paint_board:
 *
 * Paints the pieces, their numbers and all marks. Only a canvas with pixels can be zoomed out.
 */
void
tromino_paint_board (const TrominoPainter *painter)
{
  TrominoRegion dirty = tromino_painter_get_dirty (painter, 0);
  gboolean zoomed_out = tromino_viewport_is_zoomed_out (&painter->viewport);
  TrominoShades shades;

  if (tromino_region_is_empty (&dirty))
    return;

  if (painter->canvas->pixels.data != NULL &&
      (zoomed_out || painter->viewport.scale <= TROMINO_MAX_RASTER_SQUARE)) {
    tromino_shades_init (&shades, painter->palette);
    tromino_paint_sprites (painter, &shades, &painter->canvas->pixels);
  } else {
    tromino_paint_shapes (painter, dirty);
  }

  tromino_paint_special_dots (painter);
  tromino_paint_step_marks (painter);
  if (painter->scene->look.numbers && !zoomed_out)
    tromino_paint_numbers (painter);
  if (!zoomed_out) {
    tromino_paint_unwritten_squares (painter);
    tromino_paint_forced_tiles (painter);
    tromino_paint_proof (painter);
  }
  tromino_paint_flags (painter);
}
