#pragma once

#include <adwaita.h>

#include "render/board/base/tromino-scene.h"

/**
 * TrominoCallStack:
 *
 * The calls of a step, with the textbook's arguments. It emits `frame-chosen` (int frames_up).
 */
#define TROMINO_TYPE_CALL_STACK (tromino_call_stack_get_type ())
G_DECLARE_FINAL_TYPE (TrominoCallStack, tromino_call_stack, TROMINO, CALL_STACK, GtkBox)

void tromino_call_stack_show (TrominoCallStack *self, const TrominoScene *scene);
