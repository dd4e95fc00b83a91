#pragma once

#include "render/board/base/tromino-painter.h"

void tromino_paint_step_marks (const TrominoPainter *painter);
void tromino_paint_unwritten_squares (const TrominoPainter *painter);
void tromino_paint_call (const TrominoPainter *painter, const TrominoSubBoard *sub);
