#pragma once

#include "render/canvas/tromino-canvas.h"

TrominoCanvas *tromino_cairo_canvas_new (cairo_t *cr);
TrominoCanvas *tromino_cairo_canvas_new_for_pixels (const TrominoPixels *pixels);

void tromino_pixels_clear (const TrominoPixels *pixels, TrominoColor color);
