#pragma once

#include "core/tiling/model/tromino-obstacle.h"
#include "core/tiling/model/tromino-overview.h"

typedef enum {
  TROMINO_COVER_NONE,
  TROMINO_COVER_SPECIAL,
  TROMINO_COVER_TILE,
  TROMINO_COVER_FAULTY, /* part of a piece that is wrong, which has a number and a label */
} TrominoCover;

typedef void (*TrominoSquareFunc) (TrominoSquare square,
                                   TrominoCover cover,
                                   const TrominoTile *tile,
                                   gpointer user_data);

/**
 * TrominoTiling:
 * @board: its size, and the special square if there is one to point out
 * @n_colors: how many of the default colors its tiles may have
 * @obstacle: why the board cannot be tiled or finished, if that is known
 * @root: (nullable): the tree of a tiling that is constructed, and @n_levels its depth
 * @colors: (nullable): for each of its tiles, from 0, a color in place of the construction's own
 * @layout: (nullable): the squares of a tiling that is stored, and @overview their look from afar
 *
 * A board and what lies on it. With neither @root nor @layout the board is bare, because it cannot
 * be tiled. It is reference counted and never changes, so threads need no lock.
 */
typedef struct _TrominoTiling {
  TrominoBoard board;
  guint64 n_tiles;
  int n_colors;
  TrominoObstacle obstacle;

  const TrominoSubBoard *root;
  int n_levels;
  guint8 *colors;

  TrominoLayout *layout;
  TrominoOverview *overview;
} TrominoTiling;

TrominoTiling *tromino_tiling_new (const TrominoBoard *board);
TrominoTiling *tromino_tiling_new_for_layout (TrominoLayout *layout,
                                              const TrominoObstacle *obstacle);
TrominoTiling *tromino_tiling_ref (TrominoTiling *self);
void tromino_tiling_unref (TrominoTiling *self);

TrominoCover
tromino_tiling_find (const TrominoTiling *self, TrominoSquare square, TrominoTile *tile);
void tromino_tiling_foreach_tile (const TrominoTiling *self,
                                  const TrominoRegion *region,
                                  TrominoTileFunc func,
                                  gpointer user_data);
void tromino_tiling_foreach_loose_square (const TrominoTiling *self,
                                          const TrominoRegion *region,
                                          TrominoSquareFunc func,
                                          gpointer user_data);

TrominoBlocks tromino_tiling_choose_blocks (const TrominoTiling *self, double square_size);
TrominoInking tromino_tiling_get_inking (const TrominoTiling *self,
                                         TrominoScheme scheme,
                                         const TrominoBlocks *blocks);
TrominoCells tromino_tiling_get_cells (const TrominoTiling *self,
                                       TrominoScheme scheme,
                                       const TrominoStep *step,
                                       const TrominoBlocks *blocks,
                                       TrominoRegion region);
gboolean tromino_tiling_find_large_piece (const TrominoTiling *self,
                                          const TrominoBlocks *blocks,
                                          TrominoSquare square,
                                          TrominoPiece *piece);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoTiling, tromino_tiling_unref)
