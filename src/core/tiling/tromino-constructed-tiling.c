/* The divide-and-conquer tiling. Zoomed out it is the same problem: its tiles group exactly into
 * the large L's of the smaller board whose squares are the blocks. */

#include "core/tiling/tromino-tiling-private.h"

typedef struct {
  TrominoTiling parent;

  TrominoSubBoard root;
} Constructed;

typedef struct {
  TrominoCells *cells;
  const TrominoInking *inking;
  TrominoStep step;
  guint8 links[TROMINO_N_CORNERS][TROMINO_N_CORNERS];
} Filler;

static TrominoCover
find (const TrominoTiling *self, TrominoSquare square, TrominoTile *tile)
{
  if (tromino_board_find_tile (&self->board, square, tile))
    return TROMINO_COVER_TILE;

  return self->board.has_special && tromino_square_equal (square, self->board.special)
             ? TROMINO_COVER_SPECIAL
             : TROMINO_COVER_NONE;
}

static void
foreach_tile (const TrominoTiling *self,
              const TrominoRegion *region,
              TrominoTileFunc func,
              gpointer user_data)
{
  tromino_sub_board_foreach_tile (self->root, region, func, user_data);
}

static void
foreach_loose_square (const TrominoTiling *self,
                      const TrominoRegion *region,
                      TrominoSquareFunc func,
                      gpointer user_data)
{
  if (self->board.has_special && tromino_region_contains (region, self->board.special))
    func (self->board.special, TROMINO_COVER_SPECIAL, NULL, user_data);
}

static void
fill_tile (const TrominoTile *tile, gpointer user_data)
{
  const Filler *filler = user_data;
  int ink;

  if (!tromino_step_has_placed (&filler->step, tile))
    return;

  ink = tromino_inking_find (filler->inking, tile);
  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoSquare square = tromino_piece_get_square (&tile->piece, corner);

    if (corner != tile->piece.missing && tromino_region_contains (&filler->cells->region, square))
      *tromino_cells_get (filler->cells, square) =
          (TrominoCell){ ink, filler->links[tile->piece.missing][corner] };
  }
}

static TrominoBoard
get_board_of_blocks (const TrominoTiling *self, const TrominoBlocks *blocks)
{
  TrominoRegion all = tromino_blocks_cover (blocks, self->root->region);

  return (TrominoBoard){ all.height, all.width, self->board.has_special,
                         tromino_blocks_find (blocks, self->board.special) };
}

/* The step of the board of blocks at which the same sub-boards have their center tiles. */
static TrominoStep
get_step_of_blocks (const TrominoTiling *self, const TrominoStep *step, const TrominoBlocks *blocks)
{
  TrominoBoard drawn = get_board_of_blocks (self, blocks);
  TrominoSubBoard calls[TROMINO_MAX_CALLS];
  TrominoPiece center;
  int n_calls;

  if (step->unit != TROMINO_STEP_TILES || step->count == 0 || drawn.width == 1)
    return *step;

  /* The innermost call that is larger than a block has the last large L. */
  n_calls = MIN (tromino_step_trace_calls (step, self->root, calls), tromino_board_get_k (&drawn));
  center = tromino_sub_board_get_tile (&calls[n_calls - 1], calls[n_calls - 1].number).piece;

  return (TrominoStep){ step->unit, tromino_board_get_number (
                                        &drawn, tromino_blocks_find (
                                                    blocks, tromino_piece_get_elbow (&center))) };
}

/* A large L has its color only where the true tiles that it stands for are all there. */
static void
mark_unfinished (const TrominoTiling *self,
                 TrominoCells *cells,
                 const TrominoStep *step,
                 const TrominoSubBoard *sub,
                 const TrominoBlocks *blocks)
{
  TrominoRegion own = tromino_blocks_cover (blocks, sub->region);
  TrominoRegion seen = tromino_region_intersect (&own, &cells->region);
  int n_levels = tromino_step_count_levels (step, sub, self->n_levels);
  TrominoSubBoard parts[TROMINO_N_CORNERS];

  if (n_levels == self->n_levels - sub->depth || tromino_region_is_empty (&seen))
    return;

  if (n_levels < 0 && own.width > 1) {
    for (int i = tromino_sub_board_get_parts (sub, parts) - 1; i >= 0; i--)
      mark_unfinished (self, cells, step, &parts[i], blocks);
    return;
  }

  for (gint64 row = seen.top; row < seen.top + seen.height; row++) {
    TrominoCell *cell = tromino_cells_get (cells, (TrominoSquare){ row, seen.left });

    for (gint64 i = 0; i < seen.width; i++)
      if (cell[i].ink >= TROMINO_INK_FIRST_TILE)
        cell[i].ink = TROMINO_INK_UNFINISHED;
  }
}

static void
fill_cells (const TrominoTiling *self,
            const TrominoInking *inking,
            const TrominoStep *step,
            const TrominoBlocks *blocks,
            TrominoCells *cells)
{
  TrominoBoard drawn = get_board_of_blocks (self, blocks);
  Filler filler = { cells, inking, *step };

  for (int missing = 0; missing < TROMINO_N_CORNERS; missing++)
    for (int corner = 0; corner < TROMINO_N_CORNERS; corner++)
      filler.links[missing][corner] = tromino_links_of_piece (missing, corner);

  if (tromino_blocks_are_squares (blocks)) {
    foreach_tile (self, &cells->region, fill_tile, &filler);
    return;
  }

  filler.step = get_step_of_blocks (self, step, blocks);
  tromino_board_foreach_tile (&drawn, &cells->region, fill_tile, &filler);
  mark_unfinished (self, cells, step, self->root, blocks);
}

/**
 * tromino_tiling_find_large_piece:
 * @piece: (out): in @blocks
 *
 * Returns: whether @square is part of a large L
 */
gboolean
tromino_tiling_find_large_piece (const TrominoTiling *self,
                                 const TrominoBlocks *blocks,
                                 TrominoSquare square,
                                 TrominoPiece *piece)
{
  TrominoBoard drawn;
  TrominoTile tile;

  if (self->root == NULL)
    return FALSE;

  drawn = get_board_of_blocks (self, blocks);
  if (!tromino_board_find_tile (&drawn, tromino_blocks_find (blocks, square), &tile))
    return FALSE;

  *piece = tile.piece;
  return TRUE;
}

/**
 * tromino_tiling_new:
 *
 * Returns: (transfer full): the divide-and-conquer tiling of @board, which is never stored
 */
TrominoTiling *
tromino_tiling_new (const TrominoBoard *board)
{
  static const TrominoTilingClass class = { find, foreach_tile, foreach_loose_square, fill_cells };
  Constructed *self = g_atomic_rc_box_new0 (Constructed);

  self->root = tromino_board_get_root (board);
  self->parent =
      (TrominoTiling){ &class, *board,      tromino_board_count_tiles (board),
                       3,      &self->root, tromino_sub_board_count_levels (&self->root) };

  return &self->parent;
}
