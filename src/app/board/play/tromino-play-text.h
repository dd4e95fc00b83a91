/* The game in words, for the bar, the status line and screen readers. */

#pragma once

#include "app/board/play/tromino-game.h"
#include "app/board/play/tromino-play-marks.h"

char *tromino_describe_game (TrominoGame *game);
char *tromino_explain_game (TrominoGame *game);
char *tromino_describe_marks (const TrominoScene *scene, const TrominoPlayMarks *marks);
