#include "core/tiling/tromino-sub-board.h"

#include "core/tromino-limits.h"

/* The smallest sub-boards take the colors 0 and 1 in turn, and every other tile takes this one. */
#define CENTER_COLOR 2

TrominoSubBoard
tromino_board_get_root (const TrominoBoard *board)
{
  return (TrominoSubBoard){ tromino_board_get_region (board), board->special, .number = 1 };
}

/**
 * tromino_sub_board_get_cut:
 *
 * Returns: the first square of the bottom right quadrant
 */
TrominoSquare
tromino_sub_board_get_cut (const TrominoSubBoard *self)
{
  return (TrominoSquare){ self->region.top + self->region.height / 2,
                          self->region.left + self->region.width / 2 };
}

/* It covers the three quadrants without the taken square. */
static inline TrominoTile
get_center_tile (const TrominoSubBoard *self)
{
  TrominoSquare cut = tromino_sub_board_get_cut (self);
  TrominoPiece piece = { { cut.row - 1, cut.column - 1 },
                         (self->taken.row >= cut.row) << 1 | (self->taken.column >= cut.column) };

  return (TrominoTile){ piece, self->number, self->depth,
                        self->region.width > 2 ? CENTER_COLOR : self->shade };
}

/**
 * tromino_sub_board_get_parts:
 * @parts: (out): in the order of their tiles
 *
 * Returns: how many there are; none if it places all its tiles itself
 */
int
tromino_sub_board_get_parts (const TrominoSubBoard *self, TrominoSubBoard parts[TROMINO_N_CORNERS])
{
  const TrominoRegion *whole = &self->region;
  TrominoPiece center = get_center_tile (self).piece;
  gint64 upper = center.box.row + 1 - whole->top;
  gint64 left = center.box.column + 1 - whole->left;
  guint64 number = self->number + 1;

  if (whole->width <= 2)
    return 0;

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    int down = corner >> 1, across = corner & 1;

    parts[corner] = (TrominoSubBoard){
      .region = { whole->top + down * upper, whole->left + across * left,
                  down ? whole->height - upper : upper, across ? whole->width - left : left },
      .taken = corner == center.missing ? self->taken : tromino_piece_get_square (&center, corner),
      .number = number,
      .depth = self->depth + 1,
      .shade = down ^ across,
    };
    number += tromino_sub_board_count_tiles (&parts[corner]);
  }

  return TROMINO_N_CORNERS;
}

/**
 * tromino_sub_board_count_levels:
 *
 * Returns: the length of its longest chain of calls that place tiles
 */
int
tromino_sub_board_count_levels (const TrominoSubBoard *self)
{
  return g_bit_storage (self->region.width) - 1;
}

/**
 * tromino_sub_board_get_key:
 * @self: at most %TROMINO_MAX_VECTOR_SQUARES a side
 * @n_levels: how many of its levels are placed
 *
 * Returns: a number that is equal for sub-boards that look alike, or 0 if it is one of a kind
 */
guint64
tromino_sub_board_get_key (const TrominoSubBoard *self, int n_levels)
{
  const TrominoRegion *region = &self->region;
  gint64 row = self->taken.row - region->top;
  gint64 column = self->taken.column - region->left;
  int k = g_bit_storage (region->width) - 1;

  if ((row != 0 && row != region->height - 1) || (column != 0 && column != region->width - 1))
    return 0;

  return (k * (TROMINO_MAX_K + 1) + n_levels) * TROMINO_N_CORNERS + ((row > 0) << 1 | (column > 0));
}

/**
 * tromino_sub_board_foreach_own_tile:
 *
 * As tromino_sub_board_foreach_tile(), but without the tiles of its parts.
 */
void
tromino_sub_board_foreach_own_tile (const TrominoSubBoard *self,
                                    const TrominoRegion *region,
                                    TrominoTileFunc func,
                                    gpointer user_data)
{
  TrominoTile tile = get_center_tile (self);
  TrominoRegion box = tromino_piece_get_box (&tile.piece);

  if (self->region.width > 1 && tromino_region_meets (&box, region))
    func (&tile, user_data);
}

/* Most tiles of most boards lie in such a sub-board, so it gets by without making its parts. */
static void
visit_4_by_4 (const TrominoSubBoard *self,
              const TrominoRegion *region,
              TrominoTileFunc func,
              gpointer user_data)
{
  TrominoTile center = get_center_tile (self);

  tromino_sub_board_foreach_own_tile (self, region, func, user_data);

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoRegion box = { self->region.top + (corner & 2), self->region.left + 2 * (corner & 1), 2,
                          2 };
    TrominoTile tile = { { { box.top, box.left }, tromino_corner_opposite (corner) },
                         self->number + 1 + corner,
                         self->depth + 1,
                         (corner >> 1) ^ (corner & 1) };

    if (corner == center.piece.missing)
      tile.piece.missing = (self->taken.row - box.top) << 1 | (self->taken.column - box.left);
    if (tromino_region_meets (&box, region))
      func (&tile, user_data);
  }
}

/**
 * tromino_sub_board_foreach_tile:
 *
 * Calls @func, in the order of their numbers, for each tile whose 2 × 2 box meets @region. The time
 * goes with the size of @region, not of the board.
 */
void
tromino_sub_board_foreach_tile (const TrominoSubBoard *self,
                                const TrominoRegion *region,
                                TrominoTileFunc func,
                                gpointer user_data)
{
  TrominoSubBoard parts[TROMINO_N_CORNERS];
  int n_parts;

  if (self->region.height == 4 && self->region.width == 4) {
    visit_4_by_4 (self, region, func, user_data);
    return;
  }

  tromino_sub_board_foreach_own_tile (self, region, func, user_data);

  n_parts = tromino_sub_board_get_parts (self, parts);

  for (int i = 0; i < n_parts; i++)
    if (tromino_region_meets (&parts[i].region, region))
      tromino_sub_board_foreach_tile (&parts[i], region, func, user_data);
}

/**
 * tromino_sub_board_trace_calls:
 * @number: the number of one of its tiles
 * @calls: (out): room for %TROMINO_MAX_CALLS sub-boards
 *
 * Finds the call stack at the moment when a tile is placed, outermost call first.
 *
 * Returns: the number of calls
 */
int
tromino_sub_board_trace_calls (const TrominoSubBoard *self, guint64 number, TrominoSubBoard *calls)
{
  TrominoSubBoard parts[TROMINO_N_CORNERS];

  calls[0] = *self;
  for (int i = tromino_sub_board_get_parts (self, parts) - 1; i >= 0; i--)
    if (parts[i].number <= number)
      return 1 + tromino_sub_board_trace_calls (&parts[i], number, calls + 1);

  return 1;
}

/**
 * tromino_sub_board_get_tile:
 * @number: the number of one of its tiles
 */
TrominoTile
tromino_sub_board_get_tile (const TrominoSubBoard *self, guint64 number)
{
  TrominoSubBoard calls[TROMINO_MAX_CALLS];

  return get_center_tile (&calls[tromino_sub_board_trace_calls (self, number, calls) - 1]);
}

void
tromino_board_foreach_tile (const TrominoBoard *board,
                            const TrominoRegion *region,
                            TrominoTileFunc func,
                            gpointer user_data)
{
  TrominoSubBoard root = tromino_board_get_root (board);

  tromino_sub_board_foreach_tile (&root, region, func, user_data);
}

typedef struct {
  TrominoSquare square;
  TrominoTile tile;
} Search;

static void
keep_if_covering (const TrominoTile *tile, gpointer user_data)
{
  Search *search = user_data;

  if (tromino_piece_covers (&tile->piece, search->square))
    search->tile = *tile;
}

/**
 * tromino_board_find_tile:
 * @tile: (out): the tile on @square
 *
 * Takes one walk down the tree.
 *
 * Returns: %FALSE if there is none, as on the special square
 */
gboolean
tromino_board_find_tile (const TrominoBoard *board, TrominoSquare square, TrominoTile *tile)
{
  Search search = { square };

  tromino_board_foreach_tile (board, &(TrominoRegion){ square.row, square.column, 1, 1 },
                              keep_if_covering, &search);
  *tile = search.tile;

  return tile->number > 0;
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
