#include "core/tiling/shape/tromino-shape.h"

/**
 * tromino_shape_from_board:
 * @self: (out): the same squares as @board
 *
 * Returns: %FALSE if @board is too large
 */
gboolean
tromino_shape_from_board (TrominoShape *self, const TrominoBoard *board)
{
  if (MAX (board->height, board->width) > TROMINO_MAX_SHAPE_SIDE)
    return FALSE;

  *self = (TrominoShape){ board->height, board->width };
  tromino_square_set_put (&self->missing, board->special, board->has_special);
  return TRUE;
}

/**
 * tromino_shape_to_board:
 * @board: (out): its size in any case
 *
 * Returns: whether at most one square is missing, so that @board says it all
 */
gboolean
tromino_shape_to_board (const TrominoShape *self, TrominoBoard *board)
{
  int n_missing = tromino_square_set_count (&self->missing);
  TrominoSquare first = TROMINO_BEFORE_FIRST;

  *board = (TrominoBoard){ self->height, self->width, n_missing == 1 };
  if (board->has_special && tromino_square_set_next (&self->missing, &first))
    board->special = first;

  return n_missing <= 1;
}

/**
 * tromino_shape_to_layout:
 *
 * Returns: (transfer full): a layout with no pieces, whose special squares are the missing ones
 */
TrominoLayout *
tromino_shape_to_layout (const TrominoShape *self)
{
  TrominoLayout *layout = tromino_layout_new (self->height, self->width);

  for (TrominoSquare square = TROMINO_BEFORE_FIRST;
       tromino_square_set_next (&self->missing, &square);)
    tromino_layout_set (layout, square, TROMINO_LAYOUT_SPECIAL);

  return layout;
}

/**
 * tromino_shape_equal:
 *
 * Returns: whether both have the same size and the same missing squares
 */
gboolean
tromino_shape_equal (const TrominoShape *a, const TrominoShape *b)
{
  return a->height == b->height && a->width == b->width &&
         tromino_square_set_equal (&a->missing, &b->missing);
}

/**
 * tromino_shape_get_squares:
 *
 * Returns: those that tiles must cover
 */
TrominoSquareSet
tromino_shape_get_squares (const TrominoShape *self)
{
  TrominoSquareSet squares = tromino_square_set_of_rectangle (self->height, self->width);

  tromino_square_set_remove (&squares, &self->missing);
  return squares;
}

/**
 * tromino_shape_resize:
 *
 * Returns: @self, cut or extended at the bottom and the right
 */
TrominoShape
tromino_shape_resize (const TrominoShape *self, int height, int width)
{
  TrominoShape resized = { height, width, tromino_square_set_of_rectangle (height, width) };

  tromino_square_set_keep (&resized.missing, &self->missing);
  return resized;
}
