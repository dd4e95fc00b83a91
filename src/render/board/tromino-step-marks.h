#pragma once

#include "render/board/tromino-painter.h"

void tromino_paint_step_marks (const TrominoPainter *painter);
