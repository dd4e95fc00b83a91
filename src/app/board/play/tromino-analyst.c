#include "app/board/play/tromino-analyst.h"

#include "app/common/tromino-worker.h"

/* Enough to count the ways on an empty 16 × 16 board. */
#define SETTLE_MILLISECONDS 150

typedef struct {
  TrominoHistory *history;
  TrominoPosition solution;
  gboolean count;
} Request;

struct _TrominoAnalyst {
  GObject parent_instance;

  TrominoWorker *worker;
  TrominoPositionAnalysis *analysis;
  TrominoPosition solution; /* the last that was found, which the next search starts from */
  guint settle_source;
};

static guint settled_signal;

G_DEFINE_FINAL_TYPE (TrominoAnalyst, tromino_analyst, G_TYPE_OBJECT)

static void
settle (gpointer user_data)
{
  TrominoAnalyst *self = user_data;

  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_signal_emit (self, settled_signal, 0);
}

static void
request_free (gpointer data)
{
  tromino_history_free (((Request *) data)->history);
  g_free (data);
}

static gpointer
find_analysis (gpointer input, TrominoProgress *progress, GError **error)
{
  const Request *request = input;

  return tromino_position_analysis_new (request->history,
                                        request->solution.n_pieces > 0 ? &request->solution : NULL,
                                        request->count, progress, error);
}

static void
analysis_found (gpointer owner, gpointer analysis, const GError *error)
{
  TrominoAnalyst *self = owner;

  self->analysis = analysis;
  if (self->analysis != NULL && self->analysis->can_finish)
    self->solution = self->analysis->finished;
  settle (self);
}

static void
tromino_analyst_dispose (GObject *object)
{
  TrominoAnalyst *self = TROMINO_ANALYST (object);

  if (self->worker != NULL)
    tromino_worker_stop (self->worker);
  g_clear_object (&self->worker);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_clear_pointer (&self->analysis, tromino_position_analysis_free);

  G_OBJECT_CLASS (tromino_analyst_parent_class)->dispose (object);
}

static void
tromino_analyst_class_init (TrominoAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tromino_analyst_dispose;

  settled_signal = g_signal_new ("settled", TROMINO_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tromino_analyst_init (TrominoAnalyst *self)
{
  self->worker = tromino_worker_new ();
}

/**
 * tromino_analyst_start:
 * @count: whether to count the ways to finish too
 *
 * Drops the last analysis, and starts on the current position of @history.
 */
void
tromino_analyst_start (TrominoAnalyst *self, const TrominoHistory *history, gboolean count)
{
  static const TrominoJob job = { find_analysis, request_free,
                                  (GDestroyNotify) tromino_position_analysis_free, analysis_found };
  Request request = { tromino_history_copy (history), self->solution, count };

  g_clear_pointer (&self->analysis, tromino_position_analysis_free);
  tromino_worker_start (self->worker, &job, g_memdup2 (&request, sizeof request), self);

  if (self->settle_source == 0)
    self->settle_source = g_timeout_add_once (SETTLE_MILLISECONDS, settle, self);
}

/**
 * tromino_analyst_get_analysis:
 *
 * Returns: (nullable): the analysis that was last started, once it is there
 */
const TrominoPositionAnalysis *
tromino_analyst_get_analysis (TrominoAnalyst *self)
{
  return self->analysis;
}

/**
 * tromino_analyst_is_settling:
 *
 * Returns: whether `settled` has yet to be emitted since the last start
 */
gboolean
tromino_analyst_is_settling (TrominoAnalyst *self)
{
  return self->settle_source != 0;
}
