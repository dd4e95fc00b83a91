#pragma once

#include "app/common/tromino-page.h"

/* The Board tab: one view, and the modes that take turns at it. */
#define TROMINO_TYPE_BOARD_PAGE (tromino_board_page_get_type ())
G_DECLARE_FINAL_TYPE (TrominoBoardPage, tromino_board_page, TROMINO, BOARD_PAGE, TrominoPage)
