#pragma once

#include "app/board/base/tromino-board-mode.h"
#include "app/board/check/tromino-checked-text.h"

/* The tilings from the user's own program, with the verdict on each and its faults. */
#define TROMINO_TYPE_CHECK_MODE (tromino_check_mode_get_type ())
G_DECLARE_FINAL_TYPE (TrominoCheckMode, tromino_check_mode, TROMINO, CHECK_MODE, TrominoBoardMode)

gboolean tromino_check_mode_is_empty (TrominoCheckMode *self);
void tromino_check_mode_take_result (TrominoCheckMode *self, TrominoCheckedText *checked);
