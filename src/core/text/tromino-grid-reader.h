#pragma once

#include "core/text/tromino-block.h"
#include "core/tromino-progress.h"

TrominoTable *tromino_grid_read (const GString *text,
                                 TrominoTable *first_cut,
                                 TrominoBlock *grid,
                                 TrominoProgress *progress,
                                 GError **error);
