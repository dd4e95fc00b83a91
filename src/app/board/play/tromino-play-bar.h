#pragma once

#include <gtk/gtk.h>

#include "app/board/play/tromino-game.h"

/* Below the board: how the game stands, and the buttons and shortcuts of the `play` actions. */
#define TROMINO_TYPE_PLAY_BAR (tromino_play_bar_get_type ())
G_DECLARE_FINAL_TYPE (TrominoPlayBar, tromino_play_bar, TROMINO, PLAY_BAR, GtkWidget)

void tromino_play_bar_show_state (TrominoPlayBar *self, TrominoGame *game);
void tromino_play_bar_show_held (TrominoPlayBar *self, TrominoGame *game);
