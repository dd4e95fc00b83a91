#include "core/tiling/model/tromino-square-set.h"

#include <string.h>

#define N_ROWS TROMINO_MAX_SHAPE_SIDE

/**
 * tromino_square_set_of_rectangle:
 *
 * Returns: all the squares of a board of that size
 */
TrominoSquareSet
tromino_square_set_of_rectangle (int height, int width)
{
  TrominoSquareSet self = { 0 };

  for (int row = 0; row < height; row++)
    self.rows[row] = G_MAXUINT64 >> (TROMINO_MAX_SHAPE_SIDE - width);

  return self;
}

/**
 * tromino_square_set_count:
 *
 * Returns: how many squares it has
 */
int
tromino_square_set_count (const TrominoSquareSet *self)
{
  int count = 0;

  for (int row = 0; row < N_ROWS; row++)
    if (self->rows[row] != 0)
      count += __builtin_popcountll (self->rows[row]);

  return count;
}

/**
 * tromino_square_set_equal:
 *
 * Returns: whether both have the same squares
 */
gboolean
tromino_square_set_equal (const TrominoSquareSet *a, const TrominoSquareSet *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

/**
 * tromino_square_set_next:
 * @square: (inout): %TROMINO_BEFORE_FIRST, or any square
 *
 * Moves @square on to the next of the set, in reading order.
 *
 * Returns: %FALSE if there is none
 */
gboolean
tromino_square_set_next (const TrominoSquareSet *self, TrominoSquare *square)
{
  guint64 later = square->column < 0 ? G_MAXUINT64 : (G_MAXUINT64 - 1) << square->column;

  for (gint64 row = square->row; row < N_ROWS; row++, later = G_MAXUINT64) {
    if ((self->rows[row] & later) != 0) {
      *square = (TrominoSquare){ row, __builtin_ctzll (self->rows[row] & later) };
      return TRUE;
    }
  }

  return FALSE;
}

/**
 * tromino_square_set_get_bounds:
 *
 * Returns: the smallest rectangle around the set
 */
TrominoRegion
tromino_square_set_get_bounds (const TrominoSquareSet *self)
{
  TrominoRegion bounds = { 0 };
  guint64 columns = 0;

  for (int row = 0; row < N_ROWS; row++) {
    if (self->rows[row] == 0)
      continue;

    if (columns == 0)
      bounds.top = row;
    columns |= self->rows[row];
    bounds.height = row + 1 - bounds.top;
    bounds.left = __builtin_ctzll (columns);
    bounds.width = TROMINO_MAX_SHAPE_SIDE - __builtin_clzll (columns) - bounds.left;
  }

  return bounds;
}

/**
 * tromino_square_set_remove:
 *
 * Makes @self the difference of the two.
 */
void
tromino_square_set_remove (TrominoSquareSet *self, const TrominoSquareSet *other)
{
  for (int row = 0; row < N_ROWS; row++)
    self->rows[row] &= ~other->rows[row];
}

/**
 * tromino_square_set_keep:
 *
 * Makes @self the intersection of the two.
 */
void
tromino_square_set_keep (TrominoSquareSet *self, const TrominoSquareSet *other)
{
  for (int row = 0; row < N_ROWS; row++)
    self->rows[row] &= other->rows[row];
}

/**
 * tromino_square_set_spread:
 *
 * Adds the squares of @within that share an edge with the set.
 *
 * Returns: whether any of them is new
 */
gboolean
tromino_square_set_spread (TrominoSquareSet *self, const TrominoSquareSet *within)
{
  guint64 above = 0, added = 0;

  for (int row = 0; row < N_ROWS; row++) {
    guint64 own = self->rows[row], below = row + 1 < N_ROWS ? self->rows[row + 1] : 0;

    self->rows[row] |= (above | below | own << 1 | own >> 1) & within->rows[row];
    added |= self->rows[row] ^ own;
    above = own;
  }

  return added != 0;
}

/**
 * tromino_square_set_take_part:
 * @part: (out): the first square, and all that are joined to it by edges
 *
 * Removes a connected part. No piece can lie on two of them.
 *
 * Returns: %FALSE if the set is empty
 */
gboolean
tromino_square_set_take_part (TrominoSquareSet *self, TrominoSquareSet *part)
{
  TrominoSquare first = TROMINO_BEFORE_FIRST;

  if (!tromino_square_set_next (self, &first))
    return FALSE;

  *part = (TrominoSquareSet){ 0 };
  tromino_square_set_put (part, first, TRUE);
  while (tromino_square_set_spread (part, self))
    continue;

  tromino_square_set_remove (self, part);
  return TRUE;
}

/**
 * tromino_square_set_put_piece:
 *
 * Adds or removes the three squares of @piece.
 */
void
tromino_square_set_put_piece (TrominoSquareSet *self, const TrominoPiece *piece, gboolean present)
{
  for (int n = 1; n <= 3; n++)
    tromino_square_set_put (self, tromino_piece_get_covered (piece, n), present);
}

/**
 * tromino_square_set_count_under:
 *
 * Returns: how many squares of the set @piece covers; 3 if it fits
 */
int
tromino_square_set_count_under (const TrominoSquareSet *self, const TrominoPiece *piece)
{
  int count = 0;

  for (int n = 1; n <= 3; n++)
    count += tromino_square_set_has (self, tromino_piece_get_covered (piece, n));

  return count;
}

/**
 * tromino_square_set_list_fits:
 * @fits: (out): room for %TROMINO_MAX_FITS pieces
 *
 * Lists the pieces that cover @square and lie wholly on the set.
 *
 * Returns: how many there are
 */
int
tromino_square_set_list_fits (const TrominoSquareSet *self,
                              TrominoSquare square,
                              TrominoPiece *fits)
{
  int n_fits = 0;

  for (int own = 0; own < TROMINO_N_CORNERS; own++) {
    for (int n = 1; n <= 3; n++) {
      TrominoPiece piece = { { square.row - (own >> 1), square.column - (own & 1) }, own ^ n };

      if (tromino_square_set_count_under (self, &piece) == 3)
        fits[n_fits++] = piece;
    }
  }

  return n_fits;
}
