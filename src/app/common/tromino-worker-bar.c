#include "app/common/tromino-worker-bar.h"

#include "app/common/tromino-widgets.h"

struct _TrominoWorkerBar {
  GtkBox parent_instance;

  GtkProgressBar *progress_bar;
  TrominoWorker *worker;
};

G_DEFINE_FINAL_TYPE (TrominoWorkerBar, tromino_worker_bar, GTK_TYPE_BOX)

static void
worker_changed (TrominoWorkerBar *self)
{
  gtk_progress_bar_set_fraction (self->progress_bar, tromino_worker_get_fraction (self->worker));
  gtk_widget_set_visible (GTK_WIDGET (self), tromino_worker_is_slow (self->worker));
}

static void
cancel_clicked (TrominoWorkerBar *self)
{
  tromino_worker_cancel (self->worker);
}

static void
tromino_worker_bar_dispose (GObject *object)
{
  TrominoWorkerBar *self = TROMINO_WORKER_BAR (object);

  if (self->worker != NULL) {
    g_signal_handlers_disconnect_by_data (self->worker, self);
    tromino_worker_stop (self->worker);
  }
  g_clear_object (&self->worker);
  gtk_widget_dispose_template (GTK_WIDGET (self), TROMINO_TYPE_WORKER_BAR);

  G_OBJECT_CLASS (tromino_worker_bar_parent_class)->dispose (object);
}

static void
tromino_worker_bar_class_init (TrominoWorkerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_worker_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-worker-bar"));
  gtk_widget_class_bind_template_child (widget_class, TrominoWorkerBar, progress_bar);
  gtk_widget_class_bind_template_callback (widget_class, cancel_clicked);
}

static void
tromino_worker_bar_init (TrominoWorkerBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->worker = tromino_worker_new ();
  g_signal_connect_swapped (self->worker, "changed", G_CALLBACK (worker_changed), self);
}

/**
 * tromino_worker_bar_get_worker:
 *
 * Returns: (transfer none): the bar's own worker, which stops when the bar goes away
 */
TrominoWorker *
tromino_worker_bar_get_worker (TrominoWorkerBar *self)
{
  return self->worker;
}

/**
 * tromino_worker_bar_set_title:
 *
 * Says over the bar what the work is, for work that takes long enough to wonder.
 */
void
tromino_worker_bar_set_title (TrominoWorkerBar *self, const char *title)
{
  g_object_set (self->progress_bar, "text", title, "show-text", TRUE, NULL);
}
