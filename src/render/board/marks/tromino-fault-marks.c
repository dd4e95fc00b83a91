#include "render/board/marks/tromino-fault-marks.h"

#include "render/board/marks/tromino-marks.h"

/* As a part of a square's side. */
#define OUTLINE_WIDTH 0.06

/* In logical pixels. */
#define MIN_OUTLINE_WIDTH 2.5
#define MIN_SQUARE_FOR_OUTLINE 12

/**
 * tromino_paint_fault_outline:
 * @square: a square of the board
 *
 * For the screen: outlines every part of the piece on @square, or just @square if it has no piece.
 */
void
tromino_paint_fault_outline (const TrominoPainter *painter, TrominoSquare square)
{
  const TrominoViewport *viewport = &painter->viewport;
  TrominoRegion around = tromino_region_grow (painter->shown, 1);
  TrominoTile tile;
  TrominoMetrics metrics = tromino_painter_get_metrics (painter);
  TrominoPaint paint = {
    .stroke = painter->palette->foreground,
    .stroke_width = MAX (viewport->scale * OUTLINE_WIDTH, MIN_OUTLINE_WIDTH * viewport->density),
  };
  g_autoptr (TrominoPath) path = tromino_path_new ();

  if (viewport->scale < MIN_SQUARE_FOR_OUTLINE * viewport->density) {
    tromino_paint_beacon (
        painter, tromino_rect_get_center (tromino_painter_get_block_rect (painter, square)),
        paint.stroke);
    return;
  }

  if (tromino_scene_find (painter->scene, square, &tile) < TROMINO_COVER_TILE) {
    tromino_path_add_rect (path, tromino_painter_get_block_rect (painter, square), metrics.radius);
  } else {
    for (gint64 i = 0; i < around.height * around.width; i++)
      tromino_painter_trace_piece (painter, path, &metrics, tile.number,
                                   tromino_region_get_square (&around, i));
  }

  tromino_canvas_draw_path (painter->canvas, path, &paint);
}
