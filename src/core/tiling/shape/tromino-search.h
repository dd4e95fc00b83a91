#pragma once

#include "core/tiling/tromino-obstacle.h"
#include "core/tromino-progress.h"

GArray *tromino_squares_cover (const TrominoSquareSet *squares,
                               const GArray *preferred,
                               int max_seconds,
                               TrominoObstacle *obstacle,
                               TrominoProgress *progress,
                               GError **error);
