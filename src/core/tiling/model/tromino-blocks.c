#include "core/tiling/model/tromino-blocks.h"

/* In logical pixels. */
#define MIN_BLOCK 6 /* anything smaller cannot show the borders of its tiles */
#define MIN_THICKNESS 96.0
#define LARGE_BLOCK 20

/* Only a board of 2^k squares a side has large L's that look like its tiles, so any other is shown
 * truly down to this size, if that takes no more squares than a full screen has blocks. */
#define MIN_SQUARE_OF_SMALL_BOARD 3
#define MAX_SMALL_BOARD 65536
#define MIN_SIDE_OF_SMALL_BOARD 16

/**
 * tromino_axis_get_start:
 *
 * Returns: the first square of @block, or the length for the block after the last
 */
gint64
tromino_axis_get_start (const TrominoAxis *self, gint64 block)
{
  gint64 start = 0, length = self->length;

  if (self->n_halvings == 0)
    return self->level > 0 ? MIN (block * ((gint64) 1 << self->level), length) : block;
  if (block >> self->n_halvings != 0)
    return length;

  for (int bit = self->n_halvings - 1; bit >= 0; bit--) {
    gint64 first = tromino_halve (length);

    start += block >> bit & 1 ? first : 0;
    length = block >> bit & 1 ? length - first : first;
  }

  return start;
}

/* The drawn row or column that holds the true @square. */
static gint64
find_block (const TrominoAxis *self, gint64 square)
{
  gint64 block = 0, length = self->length;

  if (self->n_halvings == 0)
    return square >> self->level;

  for (int i = 0; i < self->n_halvings; i++) {
    gint64 first = tromino_halve (length);

    block = block << 1 | (square >= first);
    length = block & 1 ? length - first : first;
    square -= block & 1 ? first : 0;
  }

  return block;
}

/**
 * tromino_axis_get_stride:
 *
 * Returns: the usual number of squares in a block; halved ones are within 3 of it
 */
double
tromino_axis_get_stride (const TrominoAxis *self)
{
  return self->n_halvings > 0 ? (double) self->length / ((gint64) 1 << self->n_halvings)
                              : (gint64) 1 << self->level;
}

static double
get_block_size (const TrominoAxis *self, double square_size)
{
  return tromino_axis_get_stride (self) * MAX (square_size, self->min_square);
}

static void
choose_level (TrominoAxis *self, double square_size)
{
  while (get_block_size (self, square_size) < MIN_BLOCK && self->length >> self->level > 1)
    self->level++;
}

/**
 * tromino_blocks_fit:
 * @square_size: in logical pixels
 * @max_halvings: how often the board is quartered throughout, or 0 for blocks of one size
 *
 * Returns: the smallest blocks that are plain to see
 */
TrominoBlocks
tromino_blocks_fit (gint64 height, gint64 width, double square_size, int max_halvings)
{
  gint64 thickness = MIN (height, width);
  gboolean is_power = height == width && (width & (width - 1)) == 0;
  gboolean is_small =
      !is_power && height * width <= MAX_SMALL_BOARD && thickness >= MIN_SIDE_OF_SMALL_BOARD;
  double min_square = is_small ? MIN_SQUARE_OF_SMALL_BOARD : MIN_BLOCK;
  TrominoBlocks self = { { height }, { width } };

  if (square_size >= min_square)
    return self;

  if (height != width)
    (height < width ? &self.rows : &self.columns)->min_square =
        MIN (min_square, MIN_THICKNESS / thickness);

  if (is_power || max_halvings == 0) {
    choose_level (&self.rows, square_size);
    choose_level (&self.columns, square_size);
    return self;
  }

  for (int n = max_halvings; n >= 1; n--) {
    self.rows.n_halvings = self.columns.n_halvings = n;
    if (MIN (get_block_size (&self.rows, square_size),
             get_block_size (&self.columns, square_size)) >= MIN_BLOCK)
      break;
  }

  self.are_large = MAX (get_block_size (&self.rows, square_size),
                        get_block_size (&self.columns, square_size)) > LARGE_BLOCK;
  return self;
}

/**
 * tromino_blocks_find:
 *
 * The drawn square that holds the true @square.
 */
TrominoSquare
tromino_blocks_find (const TrominoBlocks *self, TrominoSquare square)
{
  return (TrominoSquare){ find_block (&self->rows, square.row),
                          find_block (&self->columns, square.column) };
}

/**
 * tromino_blocks_cover:
 *
 * Returns: the blocks that @region touches
 */
TrominoRegion
tromino_blocks_cover (const TrominoBlocks *self, TrominoRegion region)
{
  TrominoSquare first = tromino_blocks_find (self, (TrominoSquare){ region.top, region.left });
  TrominoSquare last = tromino_blocks_find (
      self, (TrominoSquare){ region.top + region.height - 1, region.left + region.width - 1 });

  return (TrominoRegion){ first.row, first.column, last.row - first.row + 1,
                          last.column - first.column + 1 };
}
