#pragma once

#include "core/tromino-progress.h"
#include "render/canvas/tromino-canvas.h"

typedef void (*TrominoDrawFunc) (gconstpointer data, TrominoCanvas *canvas);

gboolean tromino_canvas_draw_metered (TrominoCanvas *canvas,
                                      TrominoDrawFunc draw,
                                      gconstpointer data,
                                      TrominoProgress *progress,
                                      GError **error);
