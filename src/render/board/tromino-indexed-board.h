#pragma once

#include "render/board/base/tromino-painter.h"
#include "render/export/tromino-picture.h"

TrominoIndexedImage *tromino_indexed_board_new (const TrominoPicture *picture,
                                                const TrominoPainter *painter);
