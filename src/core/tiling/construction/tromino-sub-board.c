/* Finds the tiles of a sub-board. Its parts come from tromino-rules.c. */

#include "core/tiling/construction/tromino-sub-board.h"

#include "core/tiling/construction/tromino-small-boards.h"

/* Bricks and 2 × 2 sub-boards take the colors 0 and 1 in turn. */
#define CENTER_COLOR 2
#define FIRST_SEARCH_COLOR 3

static inline void
offer (const TrominoTile *tile,
       const TrominoRegion *region,
       TrominoTileFunc func,
       gpointer user_data)
{
  TrominoRegion box = tromino_piece_get_box (&tile->piece);

  if (tromino_region_meets (&box, region))
    func (tile, user_data);
}

static inline TrominoTile
get_center_tile (const TrominoSubBoard *self)
{
  return (TrominoTile){ tromino_sub_board_get_center (self), self->number, self->depth,
                        self->region.width > 2 ? CENTER_COLOR : self->shade };
}

/* For a field whose bricks all lie the same way. */
static void
visit_bricks (const TrominoSubBoard *self,
              const TrominoRegion *region,
              TrominoTileFunc func,
              gpointer user_data)
{
  const TrominoRegion *field = &self->region;
  TrominoRegion seen = tromino_region_intersect (field, region);
  int height = self->brick_height == 2 ? 2 : 3, width = 5 - height;
  gint64 first_column = (seen.left - field->left) / width;

  for (gint64 row = (seen.top - field->top) / height;
       field->top + row * height < seen.top + seen.height; row++) {
    for (gint64 column = first_column; field->left + column * width < seen.left + seen.width;
         column++) {
      TrominoSquare corner = { field->top + row * height, field->left + column * width };
      guint64 number = self->number + 2 * (row * (field->width / width) + column);
      TrominoPiece second = { { corner.row + height - 2, corner.column + width - 2 },
                              TROMINO_TOP_LEFT };

      offer (&(TrominoTile){ { corner, TROMINO_BOTTOM_RIGHT }, number, self->depth, 0 }, region,
             func, user_data);
      offer (&(TrominoTile){ second, number + 1, self->depth, 1 }, region, func, user_data);
    }
  }
}

static void
visit_solution (const TrominoSubBoard *self,
                const TrominoRegion *region,
                TrominoTileFunc func,
                gpointer user_data)
{
  TrominoBoard board = tromino_sub_board_get_board (self);
  const TrominoPiece *pieces = tromino_small_board_solve (&board);

  for (guint i = 0; i < tromino_board_count_tiles (&board); i++) {
    TrominoTile tile = { pieces[i], self->number + i, self->depth, FIRST_SEARCH_COLOR + i % 2 };

    tile.piece.box.row += self->region.top;
    tile.piece.box.column += self->region.left;
    offer (&tile, region, func, user_data);
  }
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
  TrominoTile center = get_center_tile (self);

  if (self->rule == TROMINO_RULE_QUARTER)
    offer (&center, region, func, user_data);
  else if (self->rule == TROMINO_RULE_SEARCH)
    visit_solution (self, region, func, user_data);
  else if (self->rule == TROMINO_RULE_BRICKS && tromino_sub_board_count_tiles (self) == 2)
    visit_bricks (self, region, func, user_data);
}

/* Most tiles of most boards lie in such a sub-board, so it gets by without making its parts. */
static void
visit_4_by_4 (const TrominoSubBoard *self,
              const TrominoRegion *region,
              TrominoTileFunc func,
              gpointer user_data)
{
  TrominoTile center = get_center_tile (self);

  offer (&center, region, func, user_data);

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

  if (self->brick_height != 0) {
    visit_bricks (self, region, func, user_data);
    return;
  }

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
    if (parts[i].number <= number && parts[i].rule != TROMINO_RULE_DONE)
      return tromino_sub_board_is_call (&parts[i])
                 ? 1 + tromino_sub_board_trace_calls (&parts[i], number, calls + 1)
                 : 1;

  return 1;
}

static void
keep_if_numbered (const TrominoTile *tile, gpointer wanted)
{
  if (tile->number == ((TrominoTile *) wanted)->number)
    *(TrominoTile *) wanted = *tile;
}

/**
 * tromino_sub_board_get_tile:
 * @number: the number of one of its tiles
 */
TrominoTile
tromino_sub_board_get_tile (const TrominoSubBoard *self, guint64 number)
{
  TrominoSubBoard parts[TROMINO_N_CORNERS];
  TrominoTile tile = { .number = number };

  for (int i = tromino_sub_board_get_parts (self, parts) - 1; i >= 0; i--)
    if (parts[i].number <= number && parts[i].rule != TROMINO_RULE_DONE)
      return tromino_sub_board_get_tile (&parts[i], number);

  tromino_sub_board_foreach_own_tile (self, &self->region, keep_if_numbered, &tile);
  return tile;
}

/**
 * tromino_board_foreach_tile:
 *
 * As tromino_sub_board_foreach_tile(). A board that cannot be tiled has no tiles.
 */
void
tromino_board_foreach_tile (const TrominoBoard *board,
                            const TrominoRegion *region,
                            TrominoTileFunc func,
                            gpointer user_data)
{
  TrominoRegion whole = tromino_board_get_region (board);
  TrominoSubBoard root;

  if (!tromino_board_can_be_tiled (board) || !tromino_region_meets (&whole, region))
    return;

  root = tromino_board_get_root (board);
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
