#include "app/board/play/tromino-outlook.h"

#include "core/tiling/puzzle/tromino-solver.h"

/**
 * tromino_outlook_new:
 * @count: whether to count the completions too
 *
 * Returns: (transfer full): the outlook of the current position, or %NULL if cancelled
 */
TrominoOutlook *
tromino_outlook_new (const TrominoHistory *history,
                     gboolean count,
                     TrominoProgress *progress,
                     GError **error)
{
  const TrominoPosition *position = tromino_history_get_current (history);
  g_autoptr (TrominoOutlook) self = g_new0 (TrominoOutlook, 1);

  mpz_init (self->ways);
  self->finished = *position;
  self->dead_end = !tromino_position_finish (&self->finished, progress, NULL);

  /* A search that was cancelled looks like a dead end. */
  if (!tromino_progress_check (progress, error))
    return NULL;

  if (self->dead_end) {
    if (!tromino_history_find_last_solvable (history, &self->last_solvable, progress, error))
      return NULL;
  } else if (!tromino_position_is_finished (position)) {
    if (!tromino_position_find_hint (position, &self->hint, progress, error) ||
        (count && !tromino_position_count_completions (position, self->ways, progress, error)))
      return NULL;
  }

  return g_steal_pointer (&self);
}

void
tromino_outlook_free (TrominoOutlook *self)
{
  mpz_clear (self->ways);
  g_free (self);
}
