#include "app/board/play/tromino-position-analysis.h"

#include "core/tiling/puzzle/tromino-completion.h"
#include "core/tiling/shape/tromino-tiling-count.h"

/**
 * tromino_position_analysis_new:
 * @earlier: (nullable): how an earlier position was finished
 * @count: whether to count the completions too, which the free squares must allow
 *
 * Returns: (transfer full): the analysis of the current position, or %NULL if cancelled
 */
TrominoPositionAnalysis *
tromino_position_analysis_new (const TrominoHistory *history,
                               const TrominoPosition *earlier,
                               gboolean count,
                               TrominoProgress *progress,
                               GError **error)
{
  const TrominoPosition *position = tromino_history_get_current (history);
  g_autoptr (TrominoPositionAnalysis) self = g_new0 (TrominoPositionAnalysis, 1);

  TrominoSquareSet squares = tromino_position_get_free (position);

  mpz_init (self->ways);
  self->finished = *position;
  self->can_finish =
      tromino_position_finish (&self->finished, earlier, &self->obstacle, progress, NULL);

  /* If that runs out of time, what it has found by then will do. */
  if (tromino_position_analysis_is_dead_end (self))
    tromino_history_find_last_solvable (history, &self->last_solvable, progress, NULL);

  if (self->can_finish && !tromino_position_is_finished (position)) {
    self->hint = tromino_position_choose_hint (position, &self->finished);
    if (count)
      tromino_squares_count_tilings (&squares, self->ways, progress, NULL);
  }

  return tromino_progress_check (progress, error) ? g_steal_pointer (&self) : NULL;
}

/**
 * tromino_position_analysis_free:
 *
 * Frees the analysis, and its count.
 */
void
tromino_position_analysis_free (TrominoPositionAnalysis *self)
{
  mpz_clear (self->ways);
  g_free (self);
}
