/* A scene in words, for the status line and for screen readers. */

#pragma once

#include "render/board/tromino-scene.h"

char *tromino_describe_size (const TrominoScene *scene);
char *tromino_describe_board (const TrominoScene *scene);
char *tromino_describe_square (const TrominoScene *scene, TrominoSquare square);
char *tromino_describe_zoom (int level);
