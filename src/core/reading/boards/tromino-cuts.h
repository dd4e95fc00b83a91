/* Makes sure that a narrow grid is a whole board, and not the sound part of a damaged one. */

#pragma once

#include "core/reading/boards/tromino-blocks.h"

gboolean tromino_check_not_cut (const TrominoBlock *board,
                                const TrominoRows *rows,
                                const GArray *blocks,
                                GError **error);
