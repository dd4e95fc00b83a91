/* Exact answers about finishing a position. They can outlast a frame: ask on a worker thread. */

#pragma once

#include <gmp.h>

#include "core/tiling/puzzle/tromino-position.h"
#include "core/tromino-progress.h"

gboolean tromino_position_count_completions (const TrominoPosition *self,
                                             mpz_ptr count,
                                             TrominoProgress *progress,
                                             GError **error);
GArray *tromino_position_find_completion (const TrominoPosition *self,
                                          TrominoProgress *progress,
                                          GError **error);
gboolean tromino_position_find_hint (const TrominoPosition *self,
                                     TrominoPiece *hint,
                                     TrominoProgress *progress,
                                     GError **error);
gboolean tromino_position_finish (TrominoPosition *self, TrominoProgress *progress, GError **error);
