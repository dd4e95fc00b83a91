/* The stages from rows of squares to boards. */

#pragma once

#include "core/reading/boards/tromino-list-form.h"
#include "core/reading/tokens/tromino-grid-candidate.h"

gboolean tromino_find_lists (const TrominoTable *table,
                             const TrominoListForm *form,
                             const TrominoReadHint *hint,
                             GArray *boards,
                             GError **error);
gboolean tromino_find_grids (TrominoTable *table,
                             const TrominoReadHint *hint,
                             GArray *boards,
                             GError **error);
void tromino_mark_steps (GArray *boards, const TrominoVocabulary *vocabulary);
