/* What can become of a position, worked out in one go on a worker thread. */

#pragma once

#include <gmp.h>

#include "core/tiling/puzzle/tromino-history.h"
#include "core/tiling/tromino-obstacle.h"

/**
 * TrominoPositionAnalysis:
 * @can_finish: unless the position is a dead end, or the search ran out of time
 * @finished: one completion, if it @can_finish
 * @ways: how many completions there are, or 0 if they were not counted
 * @obstacle: why the position is a dead end, if it is one
 * @last_solvable: at a dead end, as from tromino_history_find_last_solvable()
 */
typedef struct {
  gboolean can_finish;
  TrominoPosition finished;
  TrominoPiece hint;
  mpz_t ways;
  TrominoObstacle obstacle;
  int last_solvable;
} TrominoPositionAnalysis;

TrominoPositionAnalysis *tromino_position_analysis_new (const TrominoHistory *history,
                                                        const TrominoPosition *earlier,
                                                        gboolean count,
                                                        TrominoProgress *progress,
                                                        GError **error);
void tromino_position_analysis_free (TrominoPositionAnalysis *self);

/* @self may be NULL, while it is not known. */
static inline gboolean
tromino_position_analysis_is_dead_end (const TrominoPositionAnalysis *self)
{
  return self != NULL && self->obstacle.kind != TROMINO_OBSTACLE_NONE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoPositionAnalysis, tromino_position_analysis_free)
