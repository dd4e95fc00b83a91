/* What the two kinds of tiling provide. Only the core includes this. */

#pragma once

#include "core/tiling/tromino-tiling.h"

/**
 * TrominoTilingClass:
 * @fill_cells: finds the cells empty, and need not mark the special square
 */
struct _TrominoTilingClass {
  TrominoCover (*find) (const TrominoTiling *self, TrominoSquare square, TrominoTile *tile);
  void (*foreach_tile) (const TrominoTiling *self,
                        const TrominoRegion *region,
                        TrominoTileFunc func,
                        gpointer user_data);
  void (*foreach_loose_square) (const TrominoTiling *self,
                                const TrominoRegion *region,
                                TrominoSquareFunc func,
                                gpointer user_data);
  void (*fill_cells) (const TrominoTiling *self,
                      const TrominoInking *inking,
                      const TrominoStep *step,
                      const TrominoBlocks *blocks,
                      TrominoCells *cells);
  GDestroyNotify clear;
};

const TrominoLayout *tromino_tiling_get_layout (const TrominoTiling *self);
int tromino_tiling_count_halvings (const TrominoTiling *self);
TrominoBoard tromino_tiling_get_board_of_blocks (const TrominoTiling *self,
                                                 const TrominoBlocks *blocks);
