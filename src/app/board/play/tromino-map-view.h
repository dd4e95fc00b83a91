#pragma once

#include <adwaita.h>

#include "app/board/play/tromino-game.h"

/* What the player has found out about each special square of a board. A click plays that one. */
#define TROMINO_TYPE_MAP_VIEW (tromino_map_view_get_type ())
G_DECLARE_FINAL_TYPE (TrominoMapView, tromino_map_view, TROMINO, MAP_VIEW, GtkBox)

void tromino_map_view_follow (TrominoMapView *self, TrominoGame *game);
gboolean tromino_map_find_next (TrominoBoard *board, int side);
