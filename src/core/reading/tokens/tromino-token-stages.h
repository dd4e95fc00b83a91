/* The stages from text to rows of squares, in their order. Each is a file of its own. */

#pragma once

#include "core/reading/tokens/tromino-token-table.h"
#include "core/tromino-progress.h"

TrominoTable *tromino_tokenize (const char *text, TrominoProgress *progress, GError **error);
gboolean tromino_cut_fixed_columns (TrominoTable *table,
                                    const char *text,
                                    TrominoProgress *progress,
                                    GError **error);
void tromino_set_words_aside (TrominoTable *table);
void tromino_rejoin_rows (TrominoTable *table);
