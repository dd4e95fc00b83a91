#include "app/common/tromino-worker.h"

/* Work that ends within the first tick shows no progress at all. */
#define TICK_MILLISECONDS 200

/* Reference counted: the worker lets go of it when it stops, and the thread when that ends. */
typedef struct {
  const TrominoJob *job;
  gpointer input;
  gpointer owner;
  GCancellable *cancellable;
  TrominoProgress *progress;
  GApplication *application;
} Work;

struct _TrominoWorker {
  GObject parent_instance;

  Work *work; /* the only one whose result counts */
  guint tick_source;
  gboolean slow;
};

enum {
  CHANGED,
  CANCELLED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TrominoWorker, tromino_worker, G_TYPE_OBJECT)

static void
work_clear (gpointer data)
{
  Work *work = data;

  if (work->job->free_input != NULL)
    work->job->free_input (work->input);
  tromino_progress_free (work->progress);
  g_object_unref (work->cancellable);
}

static void
work_unref (gpointer work)
{
  g_atomic_rc_box_release_full (work, work_clear);
}

static void
run_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  GError *error = NULL;
  gpointer result = work->job->run (work->input, work->progress, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result ? work->job->free_result : NULL);
}

static void
forget_work (TrominoWorker *self)
{
  g_clear_pointer (&self->work, work_unref);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->slow = FALSE;
}

static void
work_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TrominoWorker) self = user_data;
  GTask *task = G_TASK (result);
  Work *work = g_task_get_task_data (task);

  if (work == self->work) {
    g_autoptr (GError) error = NULL;
    gpointer value = g_task_propagate_pointer (task, &error);

    forget_work (self);
    g_signal_emit (self, signals[CHANGED], 0);
    if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      g_signal_emit (self, signals[CANCELLED], 0);
    else
      work->job->done (work->owner, value, error);
  }

  if (work->application != NULL)
    g_application_release (work->application);
  g_clear_object (&work->application);
}

static gboolean
tick (gpointer user_data)
{
  TrominoWorker *self = user_data;

  self->slow = TRUE;
  g_signal_emit (self, signals[CHANGED], 0);

  return G_SOURCE_CONTINUE;
}

static void
tromino_worker_class_init (TrominoWorkerClass *klass)
{
  signals[CHANGED] = g_signal_new ("changed", TROMINO_TYPE_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[CANCELLED] = g_signal_new ("cancelled", TROMINO_TYPE_WORKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void
tromino_worker_init (TrominoWorker *self)
{
}

/**
 * tromino_worker_new:
 *
 * Returns: (transfer full): an idle worker
 */
TrominoWorker *
tromino_worker_new (void)
{
  return g_object_new (TROMINO_TYPE_WORKER, NULL);
}

static void
replace_work (TrominoWorker *self, const TrominoJob *job, gpointer input, gpointer owner)
{
  Work work = { job, input, owner, g_cancellable_new () };

  work.progress = tromino_progress_new (work.cancellable);
  tromino_worker_stop (self);
  self->work = g_atomic_rc_box_dup (sizeof work, &work);
  self->tick_source = g_timeout_add (TICK_MILLISECONDS, tick, self);
}

/**
 * tromino_worker_start:
 * @input: (transfer full): what the job needs, shared with nothing that can change
 * @owner: for the job's `done`
 */
void
tromino_worker_start (TrominoWorker *self, const TrominoJob *job, gpointer input, gpointer owner)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, work_done, g_object_ref (self));

  replace_work (self, job, input, owner);

  /* The program must not end while a thread still has a draft to take away. */
  if (g_set_object (&self->work->application, g_application_get_default ()))
    g_application_hold (self->work->application);

  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->work), work_unref);
  g_task_run_in_thread (task, run_work);

  g_signal_emit (self, signals[CHANGED], 0);
}

/**
 * tromino_worker_wait:
 *
 * Is busy, until it is stopped, with something that the main loop does, such as reading a pipe.
 *
 * Returns: (transfer none): what tells that work that it is no longer wanted
 */
GCancellable *
tromino_worker_wait (TrominoWorker *self)
{
  static const TrominoJob waiting = { 0 };

  replace_work (self, &waiting, NULL, NULL);
  g_signal_emit (self, signals[CHANGED], 0);

  return self->work->cancellable;
}

/**
 * tromino_worker_stop:
 *
 * Drops the current job, if there is one. Its thread ends soon after.
 */
void
tromino_worker_stop (TrominoWorker *self)
{
  if (self->work == NULL)
    return;

  g_cancellable_cancel (self->work->cancellable);
  forget_work (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/**
 * tromino_worker_cancel:
 *
 * Stops the current job because the user asked for that.
 */
void
tromino_worker_cancel (TrominoWorker *self)
{
  if (self->work == NULL)
    return;

  if (tromino_worker_get_job (self)->writes_files) {
    g_cancellable_cancel (self->work->cancellable);
    return;
  }

  tromino_worker_stop (self);
  g_signal_emit (self, signals[CANCELLED], 0);
}

/**
 * tromino_worker_get_job:
 *
 * Returns: (nullable): the job that is running
 */
const TrominoJob *
tromino_worker_get_job (TrominoWorker *self)
{
  return self->work ? self->work->job : NULL;
}

gboolean
tromino_worker_is_slow (TrominoWorker *self)
{
  return self->slow;
}

/**
 * tromino_worker_get_fraction:
 *
 * Returns: how far the current job is, from 0 to 1
 */
double
tromino_worker_get_fraction (TrominoWorker *self)
{
  return self->work ? tromino_progress_get_fraction (self->work->progress) : 0;
}
