#pragma once

#include "render/board/tromino-scene.h"
#include "render/export/tromino-format.h"
#include "render/export/tromino-picture.h"

/**
 * TrominoFraming:
 * @region: the squares to show, all on the board
 * @square_size: pixels to a square, or 0 for a size that suits
 */
typedef struct {
  TrominoRegion region;
  int square_size;
  gboolean transparent;
} TrominoFraming;

TrominoPicture *tromino_board_picture_new (const TrominoScene *scene,
                                           const TrominoFraming *framing,
                                           TrominoFormat format,
                                           GError **error);
