/* The divide-and-conquer tiling. It is computed on demand and never stored. */

#pragma once

#include "core/tiling/tromino-geometry.h"

/**
 * TrominoBoard:
 *
 * A board of 2^k × 2^k squares, one of them special.
 */
typedef struct {
  int k;
  TrominoSquare special;
} TrominoBoard;

/**
 * TrominoTile:
 * @number: its place in the order of the recursion, from 1
 * @depth: the depth of the call that places it, from 0
 */
typedef struct {
  TrominoPiece piece;
  guint64 number;
  int depth;
} TrominoTile;

/**
 * TrominoSubBoard:
 * @origin: its top left square
 * @taken: the one square of it that is special, or covered by an earlier tile
 * @number: the number of the tile at its center; the rest of its tiles follow without a gap
 *
 * One call of the recursion.
 */
typedef struct {
  TrominoSquare origin;
  TrominoSquare taken;
  guint64 number;
  int k;
  int depth;
} TrominoSubBoard;

typedef void (*TrominoTileFunc) (const TrominoTile *tile, gpointer user_data);

/* (4^k - 1) / 3 */
static inline guint64
tromino_count_tiles (int k)
{
  return ((G_GUINT64_CONSTANT (1) << (2 * k)) - 1) / 3;
}

static inline gint64
tromino_board_get_side (const TrominoBoard *board)
{
  return (gint64) 1 << board->k;
}

static inline TrominoSubBoard
tromino_board_get_root (const TrominoBoard *board)
{
  return (TrominoSubBoard){ .taken = board->special, .number = 1, .k = board->k };
}

static inline TrominoRegion
tromino_sub_board_get_region (const TrominoSubBoard *sub)
{
  gint64 side = (gint64) 1 << sub->k;

  return (TrominoRegion){ sub->origin.row, sub->origin.column, side, side };
}

/* The quadrant that holds @square. This and the next two need k >= 1. */
static inline TrominoCorner
tromino_sub_board_find_quadrant (const TrominoSubBoard *sub, TrominoSquare square)
{
  return ((square.row >> (sub->k - 1)) & 1) << 1 | ((square.column >> (sub->k - 1)) & 1);
}

/* The tile at the center, on the three quadrants without the taken square. */
static inline TrominoTile
tromino_sub_board_get_tile (const TrominoSubBoard *sub)
{
  gint64 before_center = ((gint64) 1 << (sub->k - 1)) - 1;
  TrominoSquare box = { sub->origin.row + before_center, sub->origin.column + before_center };
  TrominoPiece piece = { box, tromino_sub_board_find_quadrant (sub, sub->taken) };

  return (TrominoTile){ piece, sub->number, sub->depth };
}

static inline TrominoSubBoard
tromino_sub_board_get_quadrant (const TrominoSubBoard *sub, TrominoCorner quadrant)
{
  gint64 half = (gint64) 1 << (sub->k - 1);
  TrominoPiece center = tromino_sub_board_get_tile (sub).piece;

  return (TrominoSubBoard){
    .origin = { sub->origin.row + (quadrant >> 1) * half,
                sub->origin.column + (quadrant & 1) * half },
    .taken = quadrant == center.missing ? sub->taken : tromino_piece_get_square (&center, quadrant),
    .number = sub->number + 1 + quadrant * tromino_count_tiles (sub->k - 1),
    .k = sub->k - 1,
    .depth = sub->depth + 1,
  };
}

gboolean tromino_board_is_valid (const TrominoBoard *board);
gboolean tromino_board_equal (const TrominoBoard *a, const TrominoBoard *b);
gboolean tromino_board_read (TrominoBoard *board,
                             const char *k,
                             const char *row,
                             const char *column,
                             GError **error);
gboolean tromino_square_read (TrominoSquare *square,
                              const char *row,
                              const char *column,
                              gint64 side,
                              int first,
                              GError **error);

TrominoRegion tromino_board_get_region (const TrominoBoard *board);
TrominoBoard tromino_board_resize (const TrominoBoard *board, int k);

gboolean
tromino_board_find_tile (const TrominoBoard *board, TrominoSquare square, TrominoTile *tile);
guint64 tromino_board_get_number (const TrominoBoard *board, TrominoSquare square);
int tromino_board_trace_calls (const TrominoBoard *board, guint64 number, TrominoSubBoard *calls);
void tromino_board_foreach_tile (const TrominoBoard *board,
                                 const TrominoRegion *region,
                                 TrominoTileFunc func,
                                 gpointer user_data);

/* One of three colors, 0 to 2, such that tiles that share an edge differ. */
static inline int
tromino_tile_get_color (const TrominoTile *tile, int k)
{
  if (tile->depth < k - 1)
    return 2;

  return ((tile->piece.box.row >> 1) + (tile->piece.box.column >> 1)) & 1;
}
