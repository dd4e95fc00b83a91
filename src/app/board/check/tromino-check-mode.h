#pragma once

#include "app/board/check/tromino-grid-import.h"
#include "app/board/tromino-board-mode.h"

/* A tiling from the user's own program, with the verdict on it and its faults. */
#define TROMINO_TYPE_CHECK_MODE (tromino_check_mode_get_type ())
G_DECLARE_FINAL_TYPE (TrominoCheckMode, tromino_check_mode, TROMINO, CHECK_MODE, TrominoBoardMode)

void tromino_check_mode_take_report (TrominoCheckMode *self, TrominoImported *imported);
