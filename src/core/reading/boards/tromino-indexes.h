/* Several small boards with row numbers can pass for one wrong board, or for a list of tiles. */

#pragma once

#include "core/reading/rows/tromino-rows.h"

void tromino_doubt_misread_indexes (const TrominoRows *rows, GArray *found);
