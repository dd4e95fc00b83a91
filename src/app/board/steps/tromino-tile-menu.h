#pragma once

#include "app/board/tromino-board-page.h"

void tromino_tile_menu_attach (TrominoBoardPage *page);
