#pragma once

#include "render/board/tromino-board-picture.h"
#include "render/export/tromino-pages.h"

TrominoPages *tromino_slides_new (const TrominoScene *scene,
                                  const TrominoFraming *framing,
                                  TrominoFormat format,
                                  GError **error);
TrominoPages *
tromino_single_slide_new (const TrominoScene *scene, const TrominoFraming *framing, GError **error);
