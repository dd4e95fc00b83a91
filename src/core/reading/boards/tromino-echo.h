/* The one place that decides which numbers are a program's input, echoed among its output. */

#pragma once

#include "core/reading/boards/tromino-found.h"
#include "core/reading/rows/tromino-grid.h"

/* A case has up to this many numbers, such as K ROW COL, unless it starts with a height and a
 * width. */
#define TROMINO_CASE_WIDTH 3

gboolean tromino_echo_is_case (const TrominoToken *numbers, int length, TrominoGrid grid);
gboolean tromino_echo_ends_case (const TrominoToken *number, TrominoGrid grid);
gboolean tromino_echo_is_row (const TrominoRow *row, const TrominoGrid *next);
gboolean tromino_echo_is_block (TrominoGrid block, const TrominoGrid *next);
gboolean tromino_echo_names_special (const TrominoToken *numbers, TrominoGrid grid);
gboolean tromino_echo_ends_input (const TrominoRow *row);
const TrominoRow *
tromino_echo_find_impostor (const TrominoRow *first, const TrominoRow *end, TrominoGrid next);
int tromino_echo_count_top_rows (TrominoGrid grid, const TrominoBoard *asked);
gboolean
tromino_echo_heads_list (const TrominoRow *row, const TrominoListedTile *rest, guint n_rest);
