#pragma once

#include "render/board/base/tromino-painter.h"

void tromino_paint_fault_outline (const TrominoPainter *painter, TrominoSquare square);
