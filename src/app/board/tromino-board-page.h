#pragma once

#include "app/board/tromino-board-mode.h"
#include "app/common/tromino-page.h"

/* The Board tab: one view, and the modes that take turns at it. */
#define TROMINO_TYPE_BOARD_PAGE (tromino_board_page_get_type ())
G_DECLARE_FINAL_TYPE (TrominoBoardPage, tromino_board_page, TROMINO, BOARD_PAGE, TrominoPage)

TrominoBoardView *tromino_board_page_get_view (TrominoBoardPage *self);
TrominoBoardMode *tromino_board_page_get_mode (TrominoBoardPage *self, const char *name);
void tromino_board_page_set_mode (TrominoBoardPage *self, const char *name);
