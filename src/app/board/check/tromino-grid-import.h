#pragma once

#include "app/board/tromino-board-page.h"

void tromino_grid_import_attach (TrominoBoardPage *page);
