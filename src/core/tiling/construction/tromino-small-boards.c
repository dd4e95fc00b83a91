/* The few boards that can be neither quartered nor trimmed: 5 × 5, 5 × 8, 5 × 9, 5 × 11, 7 × 7 and
 * their transposes. Each is solved by backtracking when it is first needed. */

#include "core/tiling/construction/tromino-small-boards.h"

#define MAX_SIDE 11
#define MAX_SQUARES 55

/* Bit n of @covered is the nth square in reading order. */
static gboolean
cover (const TrominoBoard *board, guint64 covered, TrominoPiece *pieces)
{
  TrominoRegion boxes = { 0, 0, board->height - 1, board->width - 1 };
  int first = 0;

  while (covered >> first & 1)
    first++;
  if (first == board->height * board->width)
    return TRUE;

  for (TrominoCorner missing = 0; missing < TROMINO_N_CORNERS; missing++) {
    int indent = missing == TROMINO_TOP_LEFT;
    guint64 shape = (3 << board->width | 3) ^ 1 << ((missing >> 1) * board->width + (missing & 1));
    guint64 squares = shape >> indent << first;

    *pieces = (TrominoPiece){ { first / board->width, first % board->width - indent }, missing };
    if (tromino_region_contains (&boxes, pieces->box) && (covered & squares) == 0 &&
        cover (board, covered | squares, pieces + 1))
      return TRUE;
  }

  return FALSE;
}

/**
 * tromino_small_board_solve:
 * @board: one of those boards, and one that can be tiled
 *
 * Returns: (transfer none): its tiles, in the reading order of their first squares
 */
const TrominoPiece *
tromino_small_board_solve (const TrominoBoard *board)
{
  static TrominoPiece *solutions[MAX_SIDE + 1][MAX_SIDE + 1][MAX_SQUARES];
  int special = board->special.row * board->width + board->special.column;
  TrominoPiece **solution;

  g_assert (MAX (board->height, board->width) <= MAX_SIDE &&
            board->height * board->width <= MAX_SQUARES);

  solution = &solutions[board->height][board->width][special];
  if (g_once_init_enter (solution)) {
    TrominoPiece *pieces = g_new (TrominoPiece, tromino_board_count_tiles (board) + 1);

    if (!cover (board, (guint64) board->has_special << special, pieces))
      g_assert_not_reached ();
    g_once_init_leave (solution, pieces);
  }

  return *solution;
}
