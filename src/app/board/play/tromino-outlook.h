/* What can become of a position, worked out in one go on a worker thread. */

#pragma once

#include <gmp.h>

#include "core/tiling/puzzle/tromino-history.h"

/**
 * TrominoOutlook:
 * @ways: how many completions there are, or 0 if they were not counted
 * @hint: unless the position is a dead end or finished
 * @finished: one completion, unless the position is a dead end
 * @last_solvable: at a dead end, as from tromino_history_find_last_solvable()
 */
typedef struct {
  gboolean dead_end;
  mpz_t ways;
  TrominoPiece hint;
  TrominoPosition finished;
  int last_solvable;
} TrominoOutlook;

TrominoOutlook *tromino_outlook_new (const TrominoHistory *history,
                                     gboolean count,
                                     TrominoProgress *progress,
                                     GError **error);
void tromino_outlook_free (TrominoOutlook *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoOutlook, tromino_outlook_free)
