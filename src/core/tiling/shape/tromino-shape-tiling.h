#pragma once

#include "core/tiling/shape/tromino-shape.h"
#include "core/tiling/tromino-tiling.h"
#include "core/tromino-progress.h"

TrominoTiling *tromino_tiling_new_for_shape (const TrominoShape *shape,
                                             const TrominoTiling *earlier,
                                             TrominoProgress *progress,
                                             GError **error);
TrominoTiling *tromino_tiling_new_trimmed (const TrominoTiling *earlier, const TrominoShape *shape);
GArray *tromino_tiling_list_pieces (const TrominoTiling *self);
