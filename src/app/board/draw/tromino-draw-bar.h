#pragma once

#include <adwaita.h>

#include "app/board/base/tromino-drawing.h"

/**
 * TrominoDrawBar:
 *
 * Says how the search for a drawing's tiling went, and has the actions on the drawing.
 */
#define TROMINO_TYPE_DRAW_BAR (tromino_draw_bar_get_type ())
G_DECLARE_FINAL_TYPE (TrominoDrawBar, tromino_draw_bar, TROMINO, DRAW_BAR, GtkBox)

GtkWidget *tromino_draw_bar_new (TrominoDrawing *drawing);
