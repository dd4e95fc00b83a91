/* The stages of tromino_check(). Each fills in a report's layout, special square and faults. */

#pragma once

#include "core/text/tromino-block.h"
#include "core/text/tromino-tile-list.h"
#include "core/tiling/check/tromino-check.h"

TrominoReport *tromino_check_grid (const TrominoBlock *grid,
                                   const TrominoStyle *style,
                                   TrominoProgress *progress,
                                   GError **error);
TrominoReport *
tromino_check_list (const TrominoTileList *list, TrominoProgress *progress, GError **error);

gboolean
tromino_check_grid_is_whole (const TrominoBlock *grid, const TrominoReport *report, GError **error);
gboolean tromino_check_list_is_whole (const TrominoTileList *list,
                                      const TrominoReport *report,
                                      GError **error);
