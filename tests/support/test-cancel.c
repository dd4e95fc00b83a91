/* Cancels work at its first report of progress. The linker sends the work's question here, so no
 * second thread has to be quick enough. */

#include "test-cancel.h"

static TrominoProgress *watched;

gboolean __real_g_cancellable_is_cancelled (GCancellable *cancellable);
gboolean __wrap_g_cancellable_is_cancelled (GCancellable *cancellable);

gboolean
__wrap_g_cancellable_is_cancelled (GCancellable *cancellable)
{
  if (watched != NULL && tromino_progress_get_fraction (watched) > 0)
    g_cancellable_cancel (cancellable);

  return __real_g_cancellable_is_cancelled (cancellable);
}

/* Returns the progress to give to the work. */
TrominoProgress *
test_cancel_once_started (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  watched = tromino_progress_new (cancellable);
  return watched;
}

/* @error is what the work gave. */
void
test_assert_cancelled_early (const GError *error)
{
  g_autoptr (TrominoProgress) progress = g_steal_pointer (&watched);

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (tromino_progress_get_fraction (progress), <, 0.9);
}
