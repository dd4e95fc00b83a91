#pragma once

#include "render/board/base/tromino-painter.h"
#include "render/board/pieces/tromino-sprites.h"

/* Larger squares are few enough to draw as shapes, and their sprites would be large. */
#define TROMINO_MAX_RASTER_SQUARE 512

void tromino_paint_sprites (const TrominoPainter *painter,
                            const TrominoShades *shades,
                            const TrominoPixels *pixels);
