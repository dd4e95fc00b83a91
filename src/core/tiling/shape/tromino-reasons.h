#pragma once

#include "core/tiling/model/tromino-obstacle.h"

gboolean tromino_squares_find_reason (const TrominoSquareSet *squares, TrominoObstacle *reason);
gboolean tromino_squares_find_no_fit (const TrominoSquareSet *squares, TrominoSquare *square);
TrominoSquareSet tromino_squares_place_forced (const TrominoSquareSet *squares);
TrominoSquareSet tromino_squares_find_doors (const TrominoSquareSet *squares);
