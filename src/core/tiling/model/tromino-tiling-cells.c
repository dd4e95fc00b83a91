/* What is drawn of a tiling at any zoom.
 *
 * Zoomed out, the constructed tiling is the same problem: its tiles group exactly into the large
 * L's of the smaller board whose squares are the blocks. A board that is thin, or has no special
 * square, has no large L's, and shows its fields of bricks instead. */

#include "core/tiling/model/tromino-tiling.h"

/* With fewer, the large L's would say too little. */
#define MIN_HALVINGS 2

typedef struct {
  TrominoCells *cells;
  const TrominoInking *inking;
  TrominoStep step;
  guint8 links[TROMINO_N_CORNERS][TROMINO_N_CORNERS];
} Filler;

/**
 * tromino_tiling_choose_blocks:
 * @square_size: in logical pixels
 *
 * Returns: the smallest blocks that are plain to see
 */
TrominoBlocks
tromino_tiling_choose_blocks (const TrominoTiling *self, double square_size)
{
  gint64 side = MIN (self->board.height, self->board.width);
  int n_halvings = 0;

  /* To this depth every sub-board is quartered. */
  if (self->root != NULL && self->board.has_special)
    for (; side >= TROMINO_ALWAYS_QUARTERED; side = tromino_halve (side))
      n_halvings++;

  return tromino_blocks_fit (self->board.height, self->board.width, square_size,
                             n_halvings >= MIN_HALVINGS ? n_halvings : 0);
}

/* The board whose tiles are the large L's; if there are none, one with no special square. */
static TrominoBoard
get_board_of_blocks (const TrominoTiling *self, const TrominoBlocks *blocks)
{
  TrominoRegion all = tromino_blocks_cover (blocks, tromino_board_get_region (&self->board));

  if (self->root == NULL ||
      (blocks->rows.n_halvings == 0 && tromino_board_get_k (&self->board) < 0))
    return (TrominoBoard){ 1, 1 };

  return (TrominoBoard){ all.height, all.width, TRUE,
                         tromino_blocks_find (blocks, self->board.special) };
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
  TrominoBoard drawn = get_board_of_blocks (self, blocks);
  TrominoTile tile;

  if (!tromino_board_find_tile (&drawn, tromino_blocks_find (blocks, square), &tile))
    return FALSE;

  *piece = tile.piece;
  return TRUE;
}

/**
 * tromino_tiling_get_inking:
 *
 * Returns: how to color what is drawn; zoomed out, that is a smaller board of large L's
 */
TrominoInking
tromino_tiling_get_inking (const TrominoTiling *self,
                           TrominoScheme scheme,
                           const TrominoBlocks *blocks)
{
  TrominoBoard drawn = get_board_of_blocks (self, blocks);

  if (self->root == NULL)
    return (TrominoInking){ scheme == TROMINO_SCHEME_DEPTH ? TROMINO_SCHEME_THREE : scheme,
                            self->n_tiles };

  if (drawn.has_special)
    return (TrominoInking){ scheme, tromino_board_count_tiles (&drawn),
                            tromino_board_get_k (&drawn) };

  return (TrominoInking){ scheme, self->n_tiles, self->n_levels };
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

/* The step of the board of blocks at which the same sub-boards have their center tiles. */
static TrominoStep
get_step_of_blocks (const TrominoTiling *self, const TrominoStep *step, const TrominoBlocks *blocks)
{
  TrominoBoard drawn = get_board_of_blocks (self, blocks);
  TrominoSubBoard calls[TROMINO_MAX_CALLS];
  TrominoPiece center;
  int n_calls;

  if (!tromino_step_counts_tiles (step) || step->count == 0 || drawn.width == 1)
    return *step;

  /* The innermost call that is larger than a block has the last large L. */
  n_calls = MIN (tromino_sub_board_trace_calls (self->root, step->count, calls),
                 tromino_board_get_k (&drawn));
  center = tromino_sub_board_get_center (&calls[n_calls - 1]);

  return (TrominoStep){
    TROMINO_STEP_TILES, tromino_board_get_number (
                            &drawn, tromino_blocks_find (blocks, tromino_piece_get_elbow (&center)))
  };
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
keep_first (const TrominoTile *tile, gpointer first)
{
  if (((TrominoTile *) first)->number == 0)
    *(TrominoTile *) first = *tile;
}

static guint8
find_block_links (const TrominoRegion *field, TrominoSquare block)
{
  guint8 links = 0;

  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      if (tromino_region_contains (field,
                                   (TrominoSquare){ block.row + down, block.column + across }))
        links |= tromino_link (down, across);

  return links;
}

/* Fills the blocks of a sub-board as one piece. Each has the ink of its first tile. */
static void
fill_field (const Filler *filler,
            const TrominoSubBoard *sub,
            const TrominoBlocks *blocks,
            int color)
{
  TrominoRegion field = tromino_blocks_cover (blocks, sub->region);
  TrominoRegion seen = tromino_region_intersect (&field, &filler->cells->region);
  TrominoRegion inner = tromino_region_grow (field, -1);
  gboolean is_even =
      !tromino_step_counts_tiles (&filler->step) && filler->inking->scheme != TROMINO_SCHEME_ORDER;
  TrominoTile tile = { 0 };

  for (gint64 i = 0; i < seen.height * seen.width; i++) {
    TrominoSquare block = tromino_region_get_square (&seen, i);

    if (i == 0 || !is_even) {
      TrominoRegion first = {
        MAX (tromino_axis_get_start (&blocks->rows, block.row), sub->region.top),
        MAX (tromino_axis_get_start (&blocks->columns, block.column), sub->region.left), 1, 1
      };

      tile.number = 0;
      tromino_sub_board_foreach_tile (sub, &first, keep_first, &tile);
      tile.color = color;
      tile.piece.missing = TROMINO_BOTTOM_RIGHT;
    }

    if (tile.number > 0 && tromino_step_has_placed (&filler->step, &tile))
      *tromino_cells_get (filler->cells, block) = (TrominoCell){
        tromino_inking_find (filler->inking, &tile),
        tromino_region_contains (&inner, block) ? G_MAXUINT8 : find_block_links (&field, block)
      };
  }
}

/* The small sub-boards between the fields go last, so that they are seen. */
static void
fill_fields (const Filler *filler,
             const TrominoSubBoard *sub,
             const TrominoBlocks *blocks,
             gboolean bricks)
{
  TrominoRegion own = tromino_blocks_cover (blocks, sub->region);
  TrominoSubBoard parts[TROMINO_N_CORNERS];
  int n_parts = sub->brick_height != 0 ? 0 : tromino_sub_board_get_parts (sub, parts);

  if (!tromino_region_meets (&own, &filler->cells->region))
    return;

  if (n_parts == 0 && bricks == (sub->brick_height != 0))
    fill_field (filler, sub, blocks, bricks ? sub->brick_height % 2 : 2);

  for (int i = 0; i < n_parts; i++)
    fill_fields (filler, &parts[i], blocks, bricks);
}

static void
fill_constructed (const TrominoTiling *self,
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
    tromino_tiling_foreach_tile (self, &cells->region, fill_tile, &filler);
  } else if (drawn.has_special) {
    filler.step = get_step_of_blocks (self, step, blocks);
    tromino_board_foreach_tile (&drawn, &cells->region, fill_tile, &filler);
    mark_unfinished (self, cells, step, self->root, blocks);
  } else {
    fill_fields (&filler, self->root, blocks, TRUE);
    fill_fields (&filler, self->root, blocks, FALSE);
  }
}

static guint8
find_links (const TrominoLayout *layout, TrominoSquare square)
{
  guint32 content = tromino_layout_get (layout, square);
  guint8 links = 0;

  for (int down = -1; down <= 1 && tromino_layout_is_piece (content); down++)
    for (int across = -1; across <= 1; across++)
      if (tromino_layout_get (
              layout, (TrominoSquare){ square.row + down, square.column + across }) == content)
        links |= tromino_link (down, across);

  return links;
}

static void
fill_stored (const TrominoTiling *self,
             const TrominoInking *inking,
             const TrominoBlocks *blocks,
             TrominoCells *cells)
{
  static const guint8 inks[] = {
    [TROMINO_COVER_NONE] = TROMINO_INK_EMPTY,
    [TROMINO_COVER_SPECIAL] = TROMINO_INK_SPECIAL,
    [TROMINO_COVER_FAULTY] = TROMINO_INK_FAULT,
  };
  int level = MAX (blocks->rows.level, blocks->columns.level);

  for (gint64 i = 0; i < cells->region.height * cells->region.width; i++) {
    TrominoSquare block = tromino_region_get_square (&cells->region, i);
    TrominoTile tile;
    TrominoCover cover;

    if (level > 0) {
      /* On a long board the blocks are thinner than those of the overview. */
      block = (TrominoSquare){ block.row >> (level - blocks->rows.level),
                               block.column >> (level - blocks->columns.level) };
      cells->at[i] = tromino_overview_get_cell (self->overview, inking, level, block);
      continue;
    }

    cover = tromino_tiling_find (self, block, &tile);
    cells->at[i] = (TrominoCell){ cover == TROMINO_COVER_TILE ? tromino_inking_find (inking, &tile)
                                                              : inks[cover],
                                  find_links (self->layout, block) };
  }
}

/* Zoomed out, a block goes by its first square. */
static void
mark_obstacle (const TrominoObstacle *obstacle, const TrominoBlocks *blocks, TrominoCells *cells)
{
  for (gint64 i = 0; i < cells->region.height * cells->region.width; i++) {
    TrominoSquare block = tromino_region_get_square (&cells->region, i);
    TrominoSquare first = { tromino_axis_get_start (&blocks->rows, block.row),
                            tromino_axis_get_start (&blocks->columns, block.column) };

    if (tromino_obstacle_marks (obstacle, first))
      cells->at[i] = (TrominoCell){ TROMINO_INK_MARKED };
  }
}

/**
 * tromino_tiling_get_cells:
 * @region: in @blocks, and on the board
 *
 * Returns: (transfer full): all that a painter of pixels needs to know of @region
 */
TrominoCells
tromino_tiling_get_cells (const TrominoTiling *self,
                          TrominoScheme scheme,
                          const TrominoStep *step,
                          const TrominoBlocks *blocks,
                          TrominoRegion region)
{
  TrominoCells cells = { region, g_new0 (TrominoCell, region.width * region.height) };
  TrominoInking inking = tromino_tiling_get_inking (self, scheme, blocks);
  TrominoSquare special = tromino_blocks_find (blocks, self->board.special);

  G_STATIC_ASSERT (TROMINO_INK_EMPTY == 0);
  if (self->layout != NULL)
    fill_stored (self, &inking, blocks, &cells);
  else if (self->root != NULL)
    fill_constructed (self, &inking, step, blocks, &cells);

  if (self->obstacle.kind != TROMINO_OBSTACLE_NONE)
    mark_obstacle (&self->obstacle, blocks, &cells);
  if (self->board.has_special && tromino_region_contains (&region, special))
    *tromino_cells_get (&cells, special) =
        (TrominoCell){ blocks->are_large ? TROMINO_INK_UNFINISHED : TROMINO_INK_SPECIAL };

  return cells;
}
