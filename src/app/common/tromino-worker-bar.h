#pragma once

#include <adwaita.h>

#include "app/common/tromino-worker.h"

/**
 * TrominoWorkerBar:
 *
 * Progress and a Cancel button, visible while a worker's job is slow.
 */
#define TROMINO_TYPE_WORKER_BAR (tromino_worker_bar_get_type ())
G_DECLARE_FINAL_TYPE (TrominoWorkerBar, tromino_worker_bar, TROMINO, WORKER_BAR, GtkBox)

TrominoWorker *tromino_worker_bar_get_worker (TrominoWorkerBar *self);
void tromino_worker_bar_set_title (TrominoWorkerBar *self, const char *title);
