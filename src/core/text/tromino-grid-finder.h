#pragma once

#include "core/text/tromino-block.h"

gboolean
tromino_grid_find (TrominoTable *table, gboolean may_fold, TrominoBlock *grid, GError **error);
