#pragma once

#include "render/board/base/tromino-painter.h"

void tromino_paint_shapes (const TrominoPainter *painter, TrominoRegion region);
