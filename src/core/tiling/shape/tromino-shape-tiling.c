#include "core/tiling/shape/tromino-shape-tiling.h"

#include "core/tiling/model/tromino-coloring.h"
#include "core/tiling/shape/tromino-search.h"

static void
append_piece (const TrominoTile *tile, gpointer pieces)
{
  g_array_append_vals (pieces, &tile->piece, 1);
}

/**
 * tromino_tiling_list_pieces:
 *
 * Returns: (transfer full) (element-type TrominoPiece): those in the corner that a shape can have
 */
GArray *
tromino_tiling_list_pieces (const TrominoTiling *self)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (TrominoPiece));
  TrominoRegion corner = { 0, 0, MIN (self->board.height, TROMINO_MAX_SHAPE_SIDE),
                           MIN (self->board.width, TROMINO_MAX_SHAPE_SIDE) };

  tromino_tiling_foreach_tile (self, &corner, append_piece, pieces);
  return pieces;
}

/* Returns a layout of those of @pieces that @earlier has too, in their colors. */
static TrominoLayout *
lay_out_kept (const TrominoShape *shape, const GArray *pieces, const TrominoTiling *earlier)
{
  TrominoLayout *layout = tromino_shape_to_layout (shape);
  TrominoSquareSet squares = tromino_shape_get_squares (shape);

  for (guint i = 0; earlier != NULL && i < pieces->len; i++) {
    const TrominoPiece *piece = &g_array_index (pieces, TrominoPiece, i);
    TrominoSquare elbow = tromino_piece_get_elbow (piece);
    TrominoTile tile;

    if (tromino_square_set_count_under (&squares, piece) == 3 &&
        tromino_tiling_find (earlier, elbow, &tile) == TROMINO_COVER_TILE &&
        tromino_piece_equal (&tile.piece, piece))
      tromino_layout_place_next (layout, piece, tile.color);
  }

  return layout;
}

/* Returns a layout of @pieces in their order, in which those of @earlier keep their colors. */
static TrominoLayout *
lay_out (const TrominoShape *shape, const GArray *pieces, const TrominoTiling *earlier)
{
  g_autoptr (TrominoLayout) colored = lay_out_kept (shape, pieces, earlier);
  TrominoLayout *ordered = tromino_shape_to_layout (shape);
  const TrominoPiece *piece = (const TrominoPiece *) pieces->data;
  guint n_kept = colored->pieces->len;

  for (guint i = 0; i < pieces->len; i++)
    if (tromino_layout_get (colored, tromino_piece_get_elbow (&piece[i])) == TROMINO_LAYOUT_EMPTY)
      tromino_layout_place_next (colored, &piece[i], 0);
  tromino_layout_color_added (colored, n_kept);

  for (guint i = 0; i < pieces->len; i++) {
    guint32 index = tromino_layout_get (colored, tromino_piece_get_elbow (&piece[i]));

    tromino_layout_place_next (ordered, &piece[i],
                               tromino_layout_get_piece (colored, index)->color);
  }

  return ordered;
}

/**
 * tromino_tiling_new_for_shape:
 * @earlier: (nullable): a tiling whose tiles are to stay, except near what has changed
 *
 * Searches for a tiling, unless the construction applies. That can take seconds.
 *
 * Returns: (transfer full): the tiling, or the bare board with its obstacle; %NULL if the search is
 *   cancelled or runs out of time
 */
TrominoTiling *
tromino_tiling_new_for_shape (const TrominoShape *shape,
                              const TrominoTiling *earlier,
                              TrominoProgress *progress,
                              GError **error)
{
  g_autoptr (GArray) preferred = earlier ? tromino_tiling_list_pieces (earlier) : NULL;
  TrominoSquareSet squares = tromino_shape_get_squares (shape);
  TrominoObstacle obstacle = { TROMINO_OBSTACLE_NONE };
  g_autoptr (TrominoLayout) layout = NULL;
  g_autoptr (GArray) pieces = NULL;
  g_autoptr (GError) failure = NULL;
  TrominoBoard board;

  if (earlier == NULL && tromino_shape_to_board (shape, &board))
    return tromino_tiling_new (&board);

  pieces = tromino_squares_cover (&squares, preferred, TROMINO_MAX_SEARCH_SECONDS, &obstacle,
                                  progress, &failure);
  if (pieces == NULL && obstacle.kind == TROMINO_OBSTACLE_NONE) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  layout = pieces ? lay_out (shape, pieces, earlier) : tromino_shape_to_layout (shape);
  return tromino_tiling_new_for_layout (layout, &obstacle);
}

/**
 * tromino_tiling_new_trimmed:
 * @earlier: (nullable): the tiling before a change
 *
 * Returns: (transfer full): @shape with those tiles of @earlier that still fit, to show meanwhile
 */
TrominoTiling *
tromino_tiling_new_trimmed (const TrominoTiling *earlier, const TrominoShape *shape)
{
  g_autoptr (GArray) pieces = earlier ? tromino_tiling_list_pieces (earlier) : NULL;
  g_autoptr (TrominoLayout) layout = lay_out_kept (shape, pieces, earlier);

  return tromino_tiling_new_for_layout (layout, NULL);
}
