/* Zoomed out, one drawn square stands for a block of true ones. Zeros mean the true squares. */

#pragma once

#include "core/tiling/tromino-geometry.h"

/**
 * TrominoAxis:
 * @length: in squares
 * @level: each block has 2^@level squares, but for the last
 */
typedef struct {
  gint64 length;
  int level;
} TrominoAxis;

typedef struct {
  TrominoAxis rows;
  TrominoAxis columns;
} TrominoBlocks;

/* The first square of @block. */
static inline gint64
tromino_axis_get_start (const TrominoAxis *self, gint64 block)
{
  return self->level > 0 ? MIN (block * ((gint64) 1 << self->level), self->length) : block;
}

static inline gint64
tromino_axis_find_block (const TrominoAxis *self, gint64 square)
{
  return square >> self->level;
}

/* The usual number of squares in a block. */
static inline double
tromino_axis_get_stride (const TrominoAxis *self)
{
  return (gint64) 1 << self->level;
}

static inline gboolean
tromino_blocks_are_squares (const TrominoBlocks *self)
{
  return self->rows.level == 0 && self->columns.level == 0;
}

static inline TrominoSquare
tromino_blocks_find (const TrominoBlocks *self, TrominoSquare square)
{
  return (TrominoSquare){ tromino_axis_find_block (&self->rows, square.row),
                          tromino_axis_find_block (&self->columns, square.column) };
}

/* The blocks that @region touches. */
static inline TrominoRegion
tromino_blocks_cover (const TrominoBlocks *self, TrominoRegion region)
{
  TrominoSquare first = tromino_blocks_find (self, (TrominoSquare){ region.top, region.left });
  TrominoSquare last = tromino_blocks_find (
      self, (TrominoSquare){ region.top + region.height - 1, region.left + region.width - 1 });

  return (TrominoRegion){ first.row, first.column, last.row - first.row + 1,
                          last.column - first.column + 1 };
}
