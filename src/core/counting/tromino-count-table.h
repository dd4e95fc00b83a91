/* The counts of a question for every n from 0 to its own. */

#pragma once

#include "core/counting/tromino-question.h"
#include "core/tromino-output.h"

gboolean
tromino_count_table_check (const TrominoQuestion *question, gboolean has_modulus, GError **error);
gboolean tromino_count_table_write (const TrominoQuestion *question,
                                    mpz_srcptr modulus,
                                    TrominoOutput *output,
                                    TrominoProgress *progress,
                                    GError **error);
