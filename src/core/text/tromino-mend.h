/* Puts together the rows of a grid that was broken up in print. Each function returns a new table
 * that holds just the grid, or NULL if the rows are not broken in its way. */

#pragma once

#include "core/text/tromino-table.h"

TrominoTable *tromino_mend_column_blocks (TrominoTable *table);
TrominoTable *tromino_mend_wrapped_lines (TrominoTable *table);
TrominoTable *tromino_mend_blank_end (TrominoTable *table);
