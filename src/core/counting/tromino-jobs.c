#include "core/counting/tromino-jobs.h"

#include <mpfr.h>

#include "core/text/tromino-number.h"

typedef struct {
  TrominoJobFunc func;
  gpointer user_data;
  guint n_jobs;
  TrominoProgress *progress;

  int n_started;
  GMutex mutex;
  guint n_finished;
} Queue;

typedef struct {
  TrominoTermFunc func;
  gpointer user_data;
  GMutex mutex;
  mpz_ptr sum;
} Summation;

static void
work (Queue *queue)
{
  while (tromino_progress_check (queue->progress, NULL)) {
    guint index = g_atomic_int_add (&queue->n_started, 1);

    if (index >= queue->n_jobs)
      return;

    queue->func (index, queue->user_data);

    /* The lock keeps the fraction from going backward. */
    g_mutex_lock (&queue->mutex);
    tromino_progress_report (queue->progress, (double) ++queue->n_finished / queue->n_jobs, NULL);
    g_mutex_unlock (&queue->mutex);
  }
}

static gpointer
work_in_thread (gpointer queue)
{
  work (queue);
  mpfr_free_cache2 (MPFR_FREE_LOCAL_CACHE);

  return NULL;
}

/**
 * tromino_jobs_run:
 * @threaded: whether there is enough work to pay for threads
 *
 * Calls @func for each index below @n_jobs, starting them in order, and waits for them all. Once
 * the work is cancelled no job is started, and one that is running may give up.
 */
gboolean
tromino_jobs_run (TrominoJobFunc func,
                  gpointer user_data,
                  guint n_jobs,
                  gboolean threaded,
                  TrominoProgress *progress,
                  GError **error)
{
  Queue queue = { func, user_data, n_jobs, progress };
  guint n_workers = threaded ? MIN (g_get_num_processors (), n_jobs) : 1;
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  g_mutex_init (&queue.mutex);

  for (guint i = 1; i < n_workers; i++) {
    /* If the system refuses a thread, the others do its share. */
    GThread *thread = g_thread_try_new ("counting", work_in_thread, &queue, NULL);

    if (thread != NULL)
      g_ptr_array_add (threads, thread);
  }

  work (&queue);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);

  g_mutex_clear (&queue.mutex);

  return tromino_progress_check (progress, error);
}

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
 * tromino_jobs_add_terms:
 * @func: sets a term, which is 0 at first
 *
 * Like tromino_jobs_run(), for jobs whose results are added to @sum.
 */
gboolean
tromino_jobs_add_terms (TrominoTermFunc func,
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
  finished = tromino_jobs_run (add_term, &summation, n_terms, threaded, progress, error);
  g_mutex_clear (&summation.mutex);

  return finished;
}
