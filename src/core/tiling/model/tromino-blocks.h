/* Zoomed out, one drawn square stands for a block of true ones. Zeros mean the true squares. */

#pragma once

#include "core/tiling/base/tromino-geometry.h"

/**
 * TrominoAxis:
 * @length: in squares
 * @level: each block has 2^@level squares, but for the last
 * @n_halvings: or else, the blocks are what tromino_halve() leaves after this many rounds
 * @min_square: in logical pixels; it keeps a long board from thinning to a line
 */
typedef struct {
  gint64 length;
  int level;
  int n_halvings;
  double min_square;
} TrominoAxis;

/**
 * TrominoBlocks:
 * @are_large: whether a block is too large on screen to stand for the special square
 */
typedef struct {
  TrominoAxis rows;
  TrominoAxis columns;
  gboolean are_large;
} TrominoBlocks;

gint64 tromino_axis_get_start (const TrominoAxis *self, gint64 block);
double tromino_axis_get_stride (const TrominoAxis *self);

TrominoBlocks
tromino_blocks_fit (gint64 height, gint64 width, double square_size, int max_halvings);
TrominoSquare tromino_blocks_find (const TrominoBlocks *self, TrominoSquare square);
TrominoRegion tromino_blocks_cover (const TrominoBlocks *self, TrominoRegion region);

/* Whether each drawn square is one true square. */
static inline gboolean
tromino_blocks_are_squares (const TrominoBlocks *self)
{
  return (self->rows.level | self->columns.level | self->rows.n_halvings) == 0;
}
