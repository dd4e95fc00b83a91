#pragma once

#include <adwaita.h>

/* A row with a switch for the boolean setting that its `key` property names. */
#define TROMINO_TYPE_SWITCH_ROW (tromino_switch_row_get_type ())
G_DECLARE_FINAL_TYPE (TrominoSwitchRow, tromino_switch_row, TROMINO, SWITCH_ROW, AdwActionRow)
