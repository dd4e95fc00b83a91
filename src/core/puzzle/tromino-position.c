#include "core/puzzle/tromino-position.h"

#include "core/base/tromino-i18n.h"
#include "core/tiling/construction/tromino-sub-board.h"
#include "core/tiling/model/tromino-coloring.h"

/**
 * tromino_piece_count_shared_edges:
 *
 * Returns: along how many sides of squares the two pieces touch
 */
int
tromino_piece_count_shared_edges (const TrominoPiece *a, const TrominoPiece *b)
{
  int n_edges = 0;

  for (int i = 1; i <= 3; i++) {
    for (int j = 1; j <= 3; j++) {
      TrominoSquare own = tromino_piece_get_covered (a, i);
      TrominoSquare other = tromino_piece_get_covered (b, j);

      n_edges += ABS (own.row - other.row) + ABS (own.column - other.column) == 1;
    }
  }

  return n_edges;
}

/**
 * tromino_fit_describe:
 * @fit: why a piece does not fit
 *
 * Returns: a translated sentence
 */
const char *
tromino_fit_describe (TrominoFit fit)
{
  switch (fit) {
  case TROMINO_FIT_OFF_BOARD:
    return _ ("The tile would stick out of the board");
  case TROMINO_FIT_ON_SPECIAL:
    return _ ("The tile would cover the special square");
  case TROMINO_FIT_OVERLAP:
    return _ ("The tile would overlap another");
  default:
    g_return_val_if_reached (NULL);
  }
}

/**
 * tromino_position_init:
 * @self: (out): @shape without any piece
 * @shape: with up to %TROMINO_MAX_PUZZLE_SIDE squares a side
 */
void
tromino_position_init (TrominoPosition *self, const TrominoShape *shape)
{
  g_assert (MAX (shape->height, shape->width) <= TROMINO_MAX_PUZZLE_SIDE);

  *self = (TrominoPosition){ .shape = *shape };
}

/**
 * tromino_position_count_shared:
 *
 * Returns: how many pieces, from the first, have the same place and color in both
 */
int
tromino_position_count_shared (const TrominoPosition *a, const TrominoPosition *b)
{
  int n = 0;

  if (!tromino_shape_equal (&a->shape, &b->shape))
    return 0;

  while (n < MIN (a->n_pieces, b->n_pieces) && tromino_piece_equal (&a->pieces[n], &b->pieces[n]) &&
         a->colors[n] == b->colors[n])
    n++;

  return n;
}

/**
 * tromino_position_equal:
 *
 * Returns: whether both have the same board and the same pieces, in the same order and colors
 */
gboolean
tromino_position_equal (const TrominoPosition *a, const TrominoPosition *b)
{
  return tromino_shape_equal (&a->shape, &b->shape) && a->n_pieces == b->n_pieces &&
         tromino_position_count_shared (a, b) == a->n_pieces;
}

/**
 * tromino_position_find_piece:
 *
 * Returns: the index of the piece on @square, or -1
 */
int
tromino_position_find_piece (const TrominoPosition *self, TrominoSquare square)
{
  for (int i = 0; i < self->n_pieces; i++)
    if (tromino_piece_covers (&self->pieces[i], square))
      return i;

  return -1;
}

/**
 * tromino_position_check_fit:
 *
 * Returns: %TROMINO_FIT_OK, or the first reason why @piece cannot be placed
 */
TrominoFit
tromino_position_check_fit (const TrominoPosition *self, const TrominoPiece *piece)
{
  TrominoRegion boxes = { 0, 0, self->shape.height - 1, self->shape.width - 1 };

  if (!tromino_region_contains (&boxes, piece->box))
    return TROMINO_FIT_OFF_BOARD;

  if (tromino_square_set_count_under (&self->shape.missing, piece) > 0)
    return TROMINO_FIT_ON_SPECIAL;

  for (int n = 1; n <= 3; n++)
    if (tromino_position_find_piece (self, tromino_piece_get_covered (piece, n)) >= 0)
      return TROMINO_FIT_OVERLAP;

  return TROMINO_FIT_OK;
}

/**
 * tromino_corner_turn:
 *
 * Returns: the next corner, clockwise
 */
TrominoCorner
tromino_corner_turn (TrominoCorner corner)
{
  return (corner & 1) << 1 | (corner >> 1 ^ 1);
}

/* The piece whose square at @corner is @square. */
static TrominoPiece
hold_piece (TrominoSquare square, TrominoCorner corner, TrominoCorner missing)
{
  return (TrominoPiece){ { square.row - (corner >> 1), square.column - (corner & 1) }, missing };
}

/**
 * tromino_position_aim:
 * @missing: how the player holds the piece
 * @piece: (out): a piece that covers @square
 *
 * Finds what a player means by pointing at @square: the piece as it is held, with its elbow there.
 * If that does not fit, it slides to put an arm there, and only then turns clockwise.
 *
 * Returns: %TROMINO_FIT_OK, or if no piece fits on @square, why the first does not
 */
TrominoFit
tromino_position_aim (const TrominoPosition *self,
                      TrominoSquare square,
                      TrominoCorner missing,
                      TrominoPiece *piece)
{
  for (int turns = 0; turns < TROMINO_N_CORNERS; turns++) {
    for (int n = 3; n >= 1; n--) {
      *piece = hold_piece (square, missing ^ n, missing);
      if (tromino_position_check_fit (self, piece) == TROMINO_FIT_OK)
        return TROMINO_FIT_OK;
    }
    missing = tromino_corner_turn (missing);
  }

  *piece = hold_piece (square, tromino_corner_opposite (missing), missing);
  return tromino_position_check_fit (self, piece);
}

/**
 * tromino_position_place:
 *
 * Places @pieces in order and colors them. If one of them does not fit, nothing changes.
 *
 * Returns: %TROMINO_FIT_OK, or why a piece does not fit
 */
TrominoFit
tromino_position_place (TrominoPosition *self, const TrominoPiece *pieces, int n_pieces)
{
  g_autoptr (TrominoLayout) layout = NULL;
  TrominoPosition next = *self;

  for (int i = 0; i < n_pieces; i++) {
    TrominoFit fit = tromino_position_check_fit (&next, &pieces[i]);

    if (fit != TROMINO_FIT_OK)
      return fit;

    next.pieces[next.n_pieces++] = pieces[i];
  }

  layout = tromino_position_to_layout (&next);
  tromino_layout_color_added (layout, self->n_pieces);
  for (int i = 0; i < next.n_pieces; i++)
    next.colors[i] = tromino_layout_get_piece (layout, i)->color;

  *self = next;
  return TROMINO_FIT_OK;
}

/**
 * tromino_position_take_back:
 *
 * Removes the piece on @square. The others keep their order and their colors.
 *
 * Returns: whether there was one
 */
gboolean
tromino_position_take_back (TrominoPosition *self, TrominoSquare square)
{
  int index = tromino_position_find_piece (self, square);

  if (index < 0)
    return FALSE;

  self->n_pieces--;
  for (int i = index; i < self->n_pieces; i++) {
    self->pieces[i] = self->pieces[i + 1];
    self->colors[i] = self->colors[i + 1];
  }

  return TRUE;
}

/**
 * tromino_position_get_free:
 *
 * Returns: the squares that are still to be covered
 */
TrominoSquareSet
tromino_position_get_free (const TrominoPosition *self)
{
  TrominoSquareSet squares = tromino_shape_get_squares (&self->shape);

  for (int i = 0; i < self->n_pieces; i++)
    tromino_square_set_put_piece (&squares, &self->pieces[i], FALSE);

  return squares;
}

/**
 * tromino_position_is_finished:
 *
 * Returns: whether every square is covered
 */
gboolean
tromino_position_is_finished (const TrominoPosition *self)
{
  TrominoSquareSet squares = tromino_shape_get_squares (&self->shape);

  return tromino_square_set_count (&squares) == 3 * self->n_pieces;
}

/**
 * tromino_position_has_recursion:
 * @board: (out): what to give the recursion
 *
 * Returns: whether the recursion can tile the empty board
 */
gboolean
tromino_position_has_recursion (const TrominoPosition *self, TrominoBoard *board)
{
  return tromino_shape_to_board (&self->shape, board) && board->has_special &&
         tromino_board_can_be_tiled (board);
}

/**
 * tromino_position_is_recursive:
 *
 * Returns: whether every piece so far is a tile of the recursive tiling, in whatever order
 */
gboolean
tromino_position_is_recursive (const TrominoPosition *self)
{
  TrominoBoard board;
  TrominoTile tile;

  if (!tromino_position_has_recursion (self, &board))
    return FALSE;

  for (int i = 0; i < self->n_pieces; i++)
    if (!tromino_board_find_tile (&board, tromino_piece_get_elbow (&self->pieces[i]), &tile) ||
        !tromino_piece_equal (&tile.piece, &self->pieces[i]))
      return FALSE;

  return TRUE;
}

/**
 * tromino_position_to_layout:
 *
 * Returns: (transfer full): the same pieces at the same indexes, labeled from 1
 */
TrominoLayout *
tromino_position_to_layout (const TrominoPosition *self)
{
  TrominoLayout *layout = tromino_shape_to_layout (&self->shape);

  for (int i = 0; i < self->n_pieces; i++)
    tromino_layout_place_next (layout, &self->pieces[i], self->colors[i]);

  return layout;
}
