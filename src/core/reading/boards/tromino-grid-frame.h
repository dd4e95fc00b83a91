#pragma once

#include "core/reading/tokens/tromino-grid-candidate.h"

gboolean tromino_cells_are_headings (const TrominoVocabulary *vocabulary,
                                     const TrominoToken *cells,
                                     guint count);
gboolean tromino_cells_have_pair (const TrominoToken *cells, guint count);
gboolean tromino_cells_are_decoration (const TrominoVocabulary *vocabulary,
                                       const TrominoToken *cells,
                                       guint count);
void tromino_strip_frame (TrominoCandidate *grid);
