#pragma once

#include "render/board/tromino-painter.h"

void tromino_paint_fault_outline (const TrominoPainter *painter, TrominoSquare square);
