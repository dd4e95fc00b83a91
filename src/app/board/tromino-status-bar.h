#pragma once

#include "app/board/base/tromino-board-model.h"
#include "app/board/base/tromino-board-view.h"

/* Below the board: what the pointer is on or else the `hint`, the zoom, and its buttons. */
#define TROMINO_TYPE_STATUS_BAR (tromino_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (TrominoStatusBar, tromino_status_bar, TROMINO, STATUS_BAR, GtkBox)

void
tromino_status_bar_bind (TrominoStatusBar *self, TrominoBoardModel *model, TrominoBoardView *view);
void tromino_status_bar_arrange (TrominoStatusBar *self,
                                 gboolean narrow,
                                 gboolean has_panel,
                                 gboolean shows_size);
