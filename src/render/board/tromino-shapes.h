#pragma once

#include "render/board/tromino-painter.h"

void tromino_paint_shapes (const TrominoPainter *painter, TrominoRegion region);
