#pragma once

#include "render/board/tromino-sprites.h"
#include "render/canvas/tromino-canvas.h"

/* Larger squares are few enough to draw as shapes, and their sprites would be large. */
#define TROMINO_MAX_RASTER_SQUARE 512

void tromino_raster_paint (const TrominoPixels *pixels,
                           const TrominoPatch *patch,
                           const TrominoViewport *viewport,
                           TrominoSprites *sprites);
