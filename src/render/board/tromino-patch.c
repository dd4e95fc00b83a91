#include "render/board/tromino-patch.h"

typedef struct {
  TrominoPatch *patch;
  const TrominoPalette *palette;
  int k; /* of the board that is drawn, which has blocks for squares when zoomed out */
  TrominoStep step;
  guint8 links[TROMINO_N_CORNERS][TROMINO_N_CORNERS];
} Filler;

static TrominoCell *
get_cell (const TrominoPatch *self, TrominoSquare square)
{
  return &self->cells[(square.row - self->region.top) * self->region.width + square.column -
                      self->region.left];
}

static void
fill_tile (const TrominoTile *tile, gpointer user_data)
{
  const Filler *filler = user_data;
  int ink;

  if (!tromino_step_has_placed (&filler->step, tile))
    return;

  ink = tromino_palette_find_tile_ink (filler->palette, tile, filler->k);
  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoSquare square = tromino_piece_get_square (&tile->piece, corner);

    if (corner != tile->piece.missing && tromino_region_contains (&filler->patch->region, square))
      *get_cell (filler->patch, square) =
          (TrominoCell){ ink, filler->links[tile->piece.missing][corner] };
  }
}

/* The step of the board of blocks at which the same sub-boards have their center tiles. */
static TrominoStep
get_step_of_blocks (const TrominoScene *scene, int level)
{
  TrominoSubBoard sub = tromino_board_get_root (&scene->board);
  TrominoStep step = { TROMINO_STEP_TILES, 0 };

  if (scene->step.unit != TROMINO_STEP_TILES || scene->step.count == 0)
    return scene->step;

  while (sub.k > level) {
    TrominoCorner quadrant;

    step.count++;
    if (sub.number == scene->step.count)
      break;

    quadrant = (scene->step.count - sub.number - 1) / tromino_count_tiles (sub.k - 1);
    step.count += quadrant * tromino_count_tiles (sub.k - 1 - level);
    sub = tromino_sub_board_get_quadrant (&sub, quadrant);
  }

  return step;
}

/* A large L has its color only where the true tiles that it stands for are all there. */
static void
mark_unfinished (TrominoPatch *self, const TrominoStep *step, const TrominoSubBoard *sub, int level)
{
  gint64 side = (gint64) 1 << (sub->k - level);
  TrominoRegion blocks = { sub->origin.row >> level, sub->origin.column >> level, side, side };
  int n_levels = tromino_step_count_levels (step, sub);

  blocks = tromino_region_intersect (&blocks, &self->region);
  if (n_levels == sub->k || tromino_region_is_empty (&blocks))
    return;

  if (n_levels < 0 && sub->k > level) {
    for (int quadrant = 0; quadrant < TROMINO_N_CORNERS; quadrant++) {
      TrominoSubBoard child = tromino_sub_board_get_quadrant (sub, quadrant);

      mark_unfinished (self, step, &child, level);
    }
    return;
  }

  for (gint64 row = blocks.top; row < blocks.top + blocks.height; row++) {
    TrominoCell *cells = get_cell (self, (TrominoSquare){ row, blocks.left });

    for (gint64 i = 0; i < blocks.width; i++)
      if (cells[i].ink >= TROMINO_INK_FIRST_TILE)
        cells[i].ink = TROMINO_INK_UNFINISHED;
  }
}

static void
fill_from_board (TrominoPatch *self,
                 const TrominoScene *scene,
                 const TrominoPalette *palette,
                 int level)
{
  TrominoBoard drawn = tromino_board_resize (&scene->board, scene->board.k - level);
  TrominoSubBoard root = tromino_board_get_root (&scene->board);
  Filler filler = { self, palette, drawn.k, get_step_of_blocks (scene, level) };

  for (int missing = 0; missing < TROMINO_N_CORNERS; missing++)
    for (int corner = 0; corner < TROMINO_N_CORNERS; corner++)
      filler.links[missing][corner] = tromino_links_of_piece (missing, corner);

  tromino_board_foreach_tile (&drawn, &self->region, fill_tile, &filler);
  if (level > 0)
    mark_unfinished (self, &scene->step, &root, level);
}

static guint8
find_links (const TrominoLayout *layout, TrominoSquare square)
{
  guint32 content = tromino_layout_get (layout, square);
  guint8 links = 0;

  if (!tromino_layout_is_piece (content))
    return 0;

  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      if (tromino_layout_get (
              layout, (TrominoSquare){ square.row + down, square.column + across }) == content)
        links |= tromino_link (down, across);

  return links;
}

/* An explicit layout has no large L's, so a block shows its first square. */
static void
fill_from_layout (TrominoPatch *self,
                  const TrominoLayout *layout,
                  const TrominoPalette *palette,
                  int level)
{
  const TrominoRegion *region = &self->region;
  TrominoCell *cell = self->cells;

  for (gint64 row = region->top; row < region->top + region->height; row++) {
    for (gint64 column = region->left; column < region->left + region->width; column++, cell++) {
      TrominoSquare square = { row << level, column << level };

      cell->ink = tromino_palette_find_layout_ink (palette, layout, square);
      cell->links = level == 0 ? find_links (layout, square) : G_MAXUINT8;
    }
  }
}

/**
 * tromino_patch_init:
 * @level: a drawn square stands for 2^@level × 2^@level true ones
 * @region: drawn squares of the board
 */
void
tromino_patch_init (TrominoPatch *self,
                    const TrominoScene *scene,
                    const TrominoPalette *palette,
                    int level,
                    TrominoRegion region)
{
  TrominoSquare special = { scene->board.special.row >> level,
                            scene->board.special.column >> level };

  G_STATIC_ASSERT (TROMINO_INK_EMPTY == 0);
  self->region = region;
  self->cells = g_new0 (TrominoCell, region.width * region.height);

  if (scene->layout != NULL)
    fill_from_layout (self, scene->layout, palette, level);
  else
    fill_from_board (self, scene, palette, level);

  if (tromino_scene_has_special (scene) && tromino_region_contains (&region, special))
    *get_cell (self, special) = (TrominoCell){ TROMINO_INK_SPECIAL };
}

void
tromino_patch_clear (TrominoPatch *self)
{
  g_clear_pointer (&self->cells, g_free);
}
