/* Makes sure that a narrow grid is a whole board, and not the sound part of a damaged one. */

#pragma once

#include "core/reading/boards/tromino-blocks.h"

const TrominoRow *tromino_find_cut (const TrominoBlock *board,
                                    const TrominoRow *first,
                                    const TrominoRow *end,
                                    const GPtrArray *names);
