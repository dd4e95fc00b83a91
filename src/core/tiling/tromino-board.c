#include "core/tiling/tromino-board.h"

#include "core/text/tromino-number.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

gboolean
tromino_board_is_valid (const TrominoBoard *board)
{
  TrominoRegion whole;

  if (board->k < 0 || board->k > TROMINO_MAX_K)
    return FALSE;

  whole = tromino_board_get_region (board);
  return tromino_region_contains (&whole, board->special);
}

gboolean
tromino_board_equal (const TrominoBoard *a, const TrominoBoard *b)
{
  return a->k == b->k && tromino_square_equal (a->special, b->special);
}

/**
 * tromino_square_read:
 * @square: (out): the square, counted from 0
 * @side: the side of the board that it must be on
 * @first: the number that the user gives to the first row and column
 */
gboolean
tromino_square_read (TrominoSquare *square,
                     const char *row,
                     const char *column,
                     gint64 side,
                     int first,
                     GError **error)
{
  guint64 last = side - 1 + first;
  guint64 row_value, column_value;

  if (!tromino_number_read (row, _ ("Row"), first, last, &row_value, error) ||
      !tromino_number_read (column, _ ("Column"), first, last, &column_value, error))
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
tromino_board_read (TrominoBoard *board,
                    const char *k,
                    const char *row,
                    const char *column,
                    GError **error)
{
  guint64 k_value;

  if (!tromino_number_read (k, "k", 0, TROMINO_MAX_K, &k_value, error) ||
      !tromino_square_read (&board->special, row, column, (gint64) 1 << k_value, 0, error))
    return FALSE;

  board->k = k_value;
  return TRUE;
}

TrominoRegion
tromino_board_get_region (const TrominoBoard *board)
{
  TrominoSubBoard root = tromino_board_get_root (board);

  return tromino_sub_board_get_region (&root);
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
 * A smaller board is also @board seen in blocks: its tiles are the large L's that @board's tiles
 * group into.
 *
 * Returns: the board of side 2^@k whose special square has the same relative place
 */
TrominoBoard
tromino_board_resize (const TrominoBoard *board, int k)
{
  TrominoSquare special = { rescale (board->special.row, board->k, k),
                            rescale (board->special.column, board->k, k) };

  return (TrominoBoard){ k, special };
}

/**
 * tromino_board_find_tile:
 * @square: a square of @board
 * @tile: (out): the tile on it
 *
 * Takes O(k) steps.
 *
 * Returns: %FALSE for the special square
 */
gboolean
tromino_board_find_tile (const TrominoBoard *board, TrominoSquare square, TrominoTile *tile)
{
  TrominoSubBoard sub = tromino_board_get_root (board);

  if (tromino_square_equal (square, board->special))
    return FALSE;

  /* The tile that covers a square is the one that makes it a quadrant's taken square. */
  do {
    *tile = tromino_sub_board_get_tile (&sub);
    sub = tromino_sub_board_get_quadrant (&sub, tromino_sub_board_find_quadrant (&sub, square));
  } while (sub.k > 0 && !tromino_square_equal (sub.taken, square));

  return TRUE;
}

/**
 * tromino_board_get_number:
 *
 * Returns: the number of the tile on @square, or 0 for the special square
 */
guint64
tromino_board_get_number (const TrominoBoard *board, TrominoSquare square)
{
  TrominoTile tile;

  return tromino_board_find_tile (board, square, &tile) ? tile.number : 0;
}

/**
 * tromino_board_trace_calls:
 * @number: the number of a tile of @board
 * @calls: (out): room for k sub-boards
 *
 * Finds the call stack at the moment when a tile is placed, outermost call first.
 *
 * Returns: the number of calls
 */
int
tromino_board_trace_calls (const TrominoBoard *board, guint64 number, TrominoSubBoard *calls)
{
  int depth = 0;

  calls[0] = tromino_board_get_root (board);
  g_return_val_if_fail (number >= 1 && number <= tromino_count_tiles (board->k), 1);

  for (; calls[depth].k > 1 && calls[depth].number != number; depth++) {
    const TrominoSubBoard *sub = &calls[depth];
    TrominoCorner quadrant = (number - sub->number - 1) / tromino_count_tiles (sub->k - 1);

    calls[depth + 1] = tromino_sub_board_get_quadrant (sub, quadrant);
  }

  return depth + 1;
}

static void
visit (const TrominoSubBoard *sub,
       const TrominoRegion *region,
       TrominoTileFunc func,
       gpointer user_data)
{
  TrominoRegion own = tromino_sub_board_get_region (sub);
  TrominoRegion shared = tromino_region_intersect (&own, region);
  TrominoTile tile;

  if (tromino_region_is_empty (&shared))
    return;

  tile = tromino_sub_board_get_tile (sub);
  own = (TrominoRegion){ tile.piece.box.row, tile.piece.box.column, 2, 2 };
  shared = tromino_region_intersect (&own, region);
  if (!tromino_region_is_empty (&shared))
    func (&tile, user_data);

  for (int quadrant = 0; sub->k > 1 && quadrant < TROMINO_N_CORNERS; quadrant++) {
    TrominoSubBoard child = tromino_sub_board_get_quadrant (sub, quadrant);

    visit (&child, region, func, user_data);
  }
}

/**
 * tromino_board_foreach_tile:
 *
 * Calls @func, in the order of the recursion, for each tile whose 2 × 2 box meets @region. The
 * time goes with the size of @region, not of @board.
 */
void
tromino_board_foreach_tile (const TrominoBoard *board,
                            const TrominoRegion *region,
                            TrominoTileFunc func,
                            gpointer user_data)
{
  TrominoSubBoard root = tromino_board_get_root (board);

  if (board->k > 0)
    visit (&root, region, func, user_data);
}
