#include "render/board/base/tromino-painter.h"

/* In logical pixels: what stands for a square inside a large block. */
#define MARKER_SIZE 8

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

  touched = tromino_region_grow (touched, margin);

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
  double size = tromino_viewport_get_block_size (&self->viewport);

  if (self->canvas->pixels.data != NULL)
    return tromino_metrics_for_pixels (size, self->palette->outlined);

  return tromino_metrics_for_vectors (size, self->palette->outlined);
}

/**
 * tromino_painter_get_block_rect:
 *
 * Returns: the drawn square that holds the true @square, less its gap; if blocks are large, a
 *   small square at its true place
 */
TrominoRect
tromino_painter_get_block_rect (const TrominoPainter *self, TrominoSquare square)
{
  TrominoMetrics metrics = tromino_painter_get_metrics (self);

  TrominoPoint center =
      tromino_rect_get_center (tromino_viewport_get_square_rect (&self->viewport, square));
  double size = MARKER_SIZE * self->viewport.density;

  if (self->viewport.blocks.are_large)
    return (TrominoRect){ center.x - size / 2, center.y - size / 2, size, size };

  return tromino_outline_get_square_rect (&self->viewport, &metrics,
                                          tromino_blocks_find (&self->viewport.blocks, square));
}

typedef struct {
  const TrominoTiling *tiling;
  TrominoRegion bounds;
  guint64 number;
} Piece;

static gboolean
is_in_piece (TrominoSquare square, gconstpointer user_data)
{
  const Piece *piece = user_data;
  TrominoTile tile;

  return tromino_region_contains (&piece->bounds, square) &&
         tromino_tiling_find (piece->tiling, square, &tile) >= TROMINO_COVER_TILE &&
         tile.number == piece->number;
}

/**
 * tromino_painter_trace_piece:
 * @number: of a piece of any shape
 *
 * Calls tromino_outline_add_from() if @start is one of the piece's squares.
 */
void
tromino_painter_trace_piece (const TrominoPainter *self,
                             TrominoPath *path,
                             const TrominoMetrics *metrics,
                             guint64 number,
                             TrominoSquare start)
{
  /* One square more than is shown, so that a piece that goes on is not rounded off. */
  Piece piece = { self->scene->tiling, tromino_region_grow (self->shown, 1), number };

  if (is_in_piece (start, &piece))
    tromino_outline_add_from (path, &self->viewport, metrics, start, is_in_piece, &piece);
}
