#include "core/counting/tromino-parallel-sum.h"

#include "core/numbers/tromino-number.h"

typedef struct {
  TrominoTermFunc func;
  gpointer user_data;
  GMutex mutex;
  mpz_ptr sum;
} Summation;

static void
add_term (guint index, gpointer user_data)
{
  Summation *summation = user_data;
  g_auto (TrominoInteger) term;

  mpz_init (term);
  summation->func (index, term, summation->user_data);

  g_mutex_lock (&summation->mutex);
  mpz_add (summation->sum, summation->sum, term);
  g_mutex_unlock (&summation->mutex);
}

/**
 * tromino_parallel_sum:
 * @func: sets a term, which is 0 at first
 *
 * Like tromino_parallel_for(), for jobs whose results are added to @sum.
 */
gboolean
tromino_parallel_sum (TrominoTermFunc func,
                      gpointer user_data,
                      guint n_terms,
                      gboolean threaded,
                      mpz_ptr sum,
                      TrominoProgress *progress,
                      GError **error)
{
  Summation summation = { .func = func, .user_data = user_data, .sum = sum };
  gboolean finished;

  g_mutex_init (&summation.mutex);
  finished = tromino_parallel_for (add_term, &summation, n_terms, threaded, progress, error);
  g_mutex_clear (&summation.mutex);

  return finished;
}
