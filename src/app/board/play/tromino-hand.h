#pragma once

#include "app/board/play/tromino-game.h"
#include "app/board/tromino-board-mode.h"

/**
 * TrominoHand:
 *
 * Turns the pointer, touch and keys on a mode's view into moves, and shows what they would do. It
 * lives while the mode is active.
 */
typedef struct _TrominoHand TrominoHand;

TrominoHand *tromino_hand_new (TrominoBoardMode *mode, TrominoGame *game);
void tromino_hand_free (TrominoHand *self);

void tromino_hand_turn (TrominoHand *self);
