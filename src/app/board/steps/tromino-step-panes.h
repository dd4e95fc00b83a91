#pragma once

#include <adwaita.h>

#include "render/board/base/tromino-scene.h"

/**
 * TrominoStepPanes:
 *
 * What stands beside the board in Steps: the code, the recursion tree and the call stack, or as
 * many of those that the user chose last as there is room for.
 *
 * Signals:
 * - `frame-chosen` (int frames_up): a call of the stack
 * - `tile-chosen` (guint64 number): a call of the tree, by its tile
 */
#define TROMINO_TYPE_STEP_PANES (tromino_step_panes_get_type ())
G_DECLARE_FINAL_TYPE (TrominoStepPanes, tromino_step_panes, TROMINO, STEP_PANES, GtkBox)

GtkWidget *tromino_step_panes_get_switcher (TrominoStepPanes *self);
void tromino_step_panes_show (TrominoStepPanes *self, const TrominoScene *scene);
void tromino_step_panes_check_room (TrominoStepPanes *self);
