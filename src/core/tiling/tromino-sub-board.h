/* The divide-and-conquer tiling, as a tree of sub-boards that is computed on demand. */

#pragma once

#include "core/tiling/tromino-board.h"

/* No chain of calls is longer. */
#define TROMINO_MAX_CALLS 40

/**
 * TrominoTile:
 * @number: from 1, in the order in which the tiles were placed
 * @depth: that of the call that places it, from 0
 * @color: an index into the default colors
 * @label: (nullable): what a user called it, if that is not just its number
 */
typedef struct {
  TrominoPiece piece;
  guint64 number;
  int depth;
  int color;
  const char *label;
} TrominoTile;

typedef void (*TrominoTileFunc) (const TrominoTile *tile, gpointer user_data);

/**
 * TrominoSubBoard:
 * @taken: the one square of it that is special, or covered by an earlier tile
 * @number: that of its first tile; the others follow without a gap
 * @shade: 0 or 1, alternating between quadrants that share an edge
 *
 * A node of the tree. It places some tiles itself, and leaves the rest to its parts.
 */
typedef struct {
  TrominoRegion region;
  TrominoSquare taken;
  guint64 number;
  int depth;
  int shade;
} TrominoSubBoard;

static inline guint64
tromino_sub_board_count_tiles (const TrominoSubBoard *self)
{
  return self->region.height * self->region.width / 3;
}

TrominoSubBoard tromino_board_get_root (const TrominoBoard *board);
int tromino_sub_board_get_parts (const TrominoSubBoard *self,
                                 TrominoSubBoard parts[TROMINO_N_CORNERS]);
TrominoSquare tromino_sub_board_get_cut (const TrominoSubBoard *self);
int tromino_sub_board_count_levels (const TrominoSubBoard *self);
guint64 tromino_sub_board_get_key (const TrominoSubBoard *self, int n_levels);

void tromino_sub_board_foreach_own_tile (const TrominoSubBoard *self,
                                         const TrominoRegion *region,
                                         TrominoTileFunc func,
                                         gpointer user_data);
void tromino_sub_board_foreach_tile (const TrominoSubBoard *self,
                                     const TrominoRegion *region,
                                     TrominoTileFunc func,
                                     gpointer user_data);
int
tromino_sub_board_trace_calls (const TrominoSubBoard *self, guint64 number, TrominoSubBoard *calls);
TrominoTile tromino_sub_board_get_tile (const TrominoSubBoard *self, guint64 number);

void tromino_board_foreach_tile (const TrominoBoard *board,
                                 const TrominoRegion *region,
                                 TrominoTileFunc func,
                                 gpointer user_data);
gboolean
tromino_board_find_tile (const TrominoBoard *board, TrominoSquare square, TrominoTile *tile);
guint64 tromino_board_get_number (const TrominoBoard *board, TrominoSquare square);
