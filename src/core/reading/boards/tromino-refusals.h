/* Says why a text cannot be read, naming its form or the line. Each function returns FALSE if it
 * sets the error. */

#pragma once

#include "core/reading/rows/tromino-grid.h"

gboolean tromino_check_not_elided (const TrominoRows *rows, GError **error);
gboolean tromino_check_board_count (gsize n_boards, GError **error);
gboolean tromino_refuse_rows (const TrominoRows *rows, const TrominoRow *stray, GError **error);
gboolean tromino_refuse_cut (const TrominoRow *row, GError **error);
gboolean tromino_refuse_indexed (const TrominoRow *row, GError **error);
gboolean tromino_refuse_oblong (TrominoGrid grid, GError **error);
