/* Accounts for the rows that are part of no grid. */

#pragma once

#include "core/reading/tokens/tromino-grid-candidate.h"

gboolean tromino_is_beside_the_point (const TrominoCandidate *candidate,
                                      const TrominoCandidate *previous,
                                      const TrominoCandidate *next);
gint64 tromino_find_unexplained_row (const TrominoTable *table,
                                     guint first,
                                     guint end,
                                     const TrominoCandidate *previous,
                                     const TrominoCandidate *next);
