/* Says why a text cannot be read, naming its form or the line. Each function that takes an error
 * returns FALSE if it sets it. */

#pragma once

#include "core/reading/tokens/tromino-grid-candidate.h"

gboolean tromino_check_not_elided (const TrominoTable *table, GError **error);
gboolean tromino_check_board_count (gsize n_boards, GError **error);
gboolean tromino_refuse_text (const TrominoTable *table, GError **error);
gboolean tromino_refuse_row (const TrominoTable *table, guint index, GError **error);
gboolean tromino_refuse_oblong (const TrominoCandidate *grid, GError **error);
