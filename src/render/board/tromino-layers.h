/* The one way to paint a board, for the screen and for every export. */

#pragma once

#include "render/board/base/tromino-painter.h"

void tromino_paint_board (const TrominoPainter *painter);
