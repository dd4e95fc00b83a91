#include "core/tiling/tromino-board.h"

#include "core/text/tromino-number.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

/**
 * tromino_board_get_k:
 *
 * Returns: k if the board has 2^k squares a side, and otherwise -1
 */
int
tromino_board_get_k (const TrominoBoard *self)
{
  int k = g_bit_storage (self->width) - 1;

  return self->height == self->width && self->width == (gint64) 1 << k ? k : -1;
}

gboolean
tromino_board_is_valid (const TrominoBoard *self)
{
  TrominoRegion whole = tromino_board_get_region (self);

  return MAX (self->height, self->width) <= TROMINO_MAX_SIDE &&
         tromino_region_contains (&whole, self->special);
}

gboolean
tromino_board_equal (const TrominoBoard *a, const TrominoBoard *b)
{
  return a->height == b->height && a->width == b->width && a->has_special == b->has_special &&
         tromino_square_equal (a->special, b->special);
}

/**
 * tromino_square_read:
 * @square: (out): the square, counted from 0
 * @board: the board that it must be on
 * @first: the number that the user gives to the first row and column
 */
gboolean
tromino_square_read (TrominoSquare *square,
                     const char *row,
                     const char *column,
                     const TrominoBoard *board,
                     int first,
                     GError **error)
{
  guint64 row_value, column_value;

  if (!tromino_number_read (row, _ ("Row"), first, board->height - 1 + first, &row_value, error) ||
      !tromino_number_read (column, _ ("Column"), first, board->width - 1 + first, &column_value,
                            error))
    return FALSE;

  *square = (TrominoSquare){ row_value - first, column_value - first };
  return TRUE;
}

/**
 * tromino_board_read:
 *
 * Reads a board from the three numbers that a user typed, counting from 0.
 */
gboolean
tromino_board_read (TrominoBoard *self,
                    const char *k,
                    const char *row,
                    const char *column,
                    GError **error)
{
  guint64 k_value;

  if (!tromino_number_read (k, "k", 0, TROMINO_MAX_K, &k_value, error))
    return FALSE;

  *self = tromino_board_of_k (k_value, (TrominoSquare){ 0 });
  return tromino_square_read (&self->special, row, column, self, 0, error);
}

static gint64
rescale (gint64 position, int from_k, int to_k)
{
  int growth = to_k - from_k;

  if (growth <= 0)
    return position >> -growth;

  /* Lean to the nearer edge, so that a corner stays a corner. */
  if (from_k > 0 && position >> (from_k - 1))
    return ((position + 1) << growth) - 1;

  return position << growth;
}

/**
 * tromino_board_resize:
 *
 * Returns: the board of side 2^@k whose special square has the same relative place
 */
TrominoBoard
tromino_board_resize (const TrominoBoard *self, int k)
{
  int own_k = tromino_board_get_k (self);

  return tromino_board_of_k (k, (TrominoSquare){ rescale (self->special.row, own_k, k),
                                                 rescale (self->special.column, own_k, k) });
}
