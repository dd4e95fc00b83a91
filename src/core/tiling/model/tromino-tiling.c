#include "core/tiling/model/tromino-tiling.h"

#include "core/tiling/model/tromino-coloring.h"

/* Up to here, tiles are colored so that neighbors differ. Beyond, colors show the construction. */
#define MAX_COLORED_SIDE 64

typedef struct {
  const guint8 *colors;
  TrominoTileFunc func;
  gpointer user_data;
} Recoloring;

static void
add_to_layout (const TrominoTile *tile, gpointer layout)
{
  tromino_layout_place_next (layout, &tile->piece, 0);
}

static guint8 *
color_apart (const TrominoBoard *board)
{
  g_autoptr (TrominoLayout) layout = tromino_layout_new (board->height, board->width);
  guint8 *colors = g_new (guint8, tromino_board_count_tiles (board));
  TrominoRegion whole = tromino_board_get_region (board);

  tromino_board_foreach_tile (board, &whole, add_to_layout, layout);
  tromino_layout_color (layout, NULL, NULL);
  for (guint i = 0; i < layout->pieces->len; i++)
    colors[i] = tromino_layout_get_piece (layout, i)->color;

  return colors;
}

/**
 * tromino_tiling_new:
 *
 * Returns: (transfer full): the divide-and-conquer tiling of @board, which is never stored; or the
 *   bare board, with its obstacle
 */
TrominoTiling *
tromino_tiling_new (const TrominoBoard *board)
{
  TrominoTiling *self = g_atomic_rc_box_new0 (TrominoTiling);
  gboolean is_power = tromino_board_get_k (board) >= 0;
  TrominoSubBoard root;

  self->board = *board;
  self->n_colors = is_power ? 3 : TROMINO_LAYOUT_N_COLORS;
  self->obstacle = tromino_board_find_obstacle (board);
  if (self->obstacle.kind != TROMINO_OBSTACLE_NONE)
    return self;

  root = tromino_board_get_root (board);
  self->root = g_memdup2 (&root, sizeof root);
  self->n_tiles = tromino_board_count_tiles (board);
  self->n_levels = tromino_sub_board_count_levels (&root);
  if (!is_power && MAX (board->height, board->width) <= MAX_COLORED_SIDE)
    self->colors = color_apart (board);

  return self;
}

/**
 * tromino_tiling_new_for_layout:
 * @layout: colored, and not to be changed from now on
 * @obstacle: (nullable): why its empty squares cannot be covered
 *
 * Takes linear time.
 *
 * Returns: (transfer full): the tiling
 */
TrominoTiling *
tromino_tiling_new_for_layout (TrominoLayout *layout, const TrominoObstacle *obstacle)
{
  TrominoTiling *self = g_atomic_rc_box_new0 (TrominoTiling);

  self->board = tromino_layout_get_board (layout);
  self->n_tiles = layout->pieces->len;
  self->n_colors = TROMINO_LAYOUT_N_COLORS;
  if (obstacle != NULL)
    self->obstacle = *obstacle;
  self->layout = tromino_layout_ref (layout);
  self->overview = tromino_overview_new (layout);

  return self;
}

/**
 * tromino_tiling_ref:
 *
 * Returns: (transfer full): @self. Any thread may call this
 */
TrominoTiling *
tromino_tiling_ref (TrominoTiling *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  TrominoTiling *self = data;

  g_free ((gpointer) self->root);
  g_free (self->colors);
  g_clear_pointer (&self->layout, tromino_layout_unref);
  g_clear_pointer (&self->overview, tromino_overview_free);
}

/**
 * tromino_tiling_unref:
 *
 * Drops a reference, on any thread.
 */
void
tromino_tiling_unref (TrominoTiling *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static TrominoCover
find_in_layout (const TrominoLayout *layout, TrominoSquare square, TrominoTile *tile)
{
  guint32 content = tromino_layout_get (layout, square);
  const TrominoLayoutPiece *piece;

  if (!tromino_layout_is_piece (content))
    return content == TROMINO_LAYOUT_SPECIAL ? TROMINO_COVER_SPECIAL : TROMINO_COVER_NONE;

  piece = tromino_layout_get_piece (layout, content);
  *tile = (TrominoTile){ .number = content + 1,
                         .color = piece->color,
                         .label = tromino_layout_get_label (layout, content) };

  return !piece->faulty && tromino_layout_find_tromino (layout, square, &tile->piece)
             ? TROMINO_COVER_TILE
             : TROMINO_COVER_FAULTY;
}

/**
 * tromino_tiling_find:
 * @tile: (out): the tile on @square, if there is one
 */
TrominoCover
tromino_tiling_find (const TrominoTiling *self, TrominoSquare square, TrominoTile *tile)
{
  if (self->layout != NULL)
    return find_in_layout (self->layout, square, tile);

  if (tromino_board_find_tile (&self->board, square, tile)) {
    tile->color = self->colors ? self->colors[tile->number - 1] : tile->color;
    return TROMINO_COVER_TILE;
  }

  return self->board.has_special && tromino_square_equal (square, self->board.special)
             ? TROMINO_COVER_SPECIAL
             : TROMINO_COVER_NONE;
}

static void
recolor (const TrominoTile *tile, gpointer user_data)
{
  const Recoloring *recoloring = user_data;
  TrominoTile colored = *tile;

  colored.color = recoloring->colors[tile->number - 1];
  recoloring->func (&colored, recoloring->user_data);
}

/**
 * tromino_tiling_foreach_tile:
 *
 * Calls @func for each L on @region, and perhaps for some beside it.
 */
void
tromino_tiling_foreach_tile (const TrominoTiling *self,
                             const TrominoRegion *region,
                             TrominoTileFunc func,
                             gpointer user_data)
{
  TrominoRegion elbows = tromino_region_grow (*region, 1);

  if (self->colors != NULL) {
    tromino_board_foreach_tile (&self->board, region, recolor,
                                &(Recoloring){ self->colors, func, user_data });
  } else if (self->layout == NULL) {
    tromino_board_foreach_tile (&self->board, region, func, user_data);
  } else {
    for (gint64 i = 0; i < elbows.height * elbows.width; i++) {
      TrominoSquare square = tromino_region_get_square (&elbows, i);
      TrominoTile tile;

      if (find_in_layout (self->layout, square, &tile) == TROMINO_COVER_TILE &&
          tromino_square_equal (square, tromino_piece_get_elbow (&tile.piece)))
        func (&tile, user_data);
    }
  }
}

/**
 * tromino_tiling_foreach_loose_square:
 *
 * Calls @func for each square of @region that is not part of an L.
 */
void
tromino_tiling_foreach_loose_square (const TrominoTiling *self,
                                     const TrominoRegion *region,
                                     TrominoSquareFunc func,
                                     gpointer user_data)
{
  /* The construction leaves only its special square. */
  TrominoRegion special = { self->board.special.row, self->board.special.column, 1, 1 };
  TrominoRegion loose = self->root ? tromino_region_intersect (region, &special) : *region;

  for (gint64 i = 0; i < loose.height * loose.width; i++) {
    TrominoSquare square = tromino_region_get_square (&loose, i);
    TrominoTile tile;
    TrominoCover cover = tromino_tiling_find (self, square, &tile);

    if (cover != TROMINO_COVER_TILE)
      func (square, cover, &tile, user_data);
  }
}
