#pragma once

#include "app/board/base/tromino-board-model.h"
#include "app/board/base/tromino-board-view.h"

/* The board's kind and size, and below them what else there is to type. */
#define TROMINO_TYPE_BOARD_FIELDS (tromino_board_fields_get_type ())
G_DECLARE_FINAL_TYPE (TrominoBoardFields, tromino_board_fields, TROMINO, BOARD_FIELDS, GtkBox)

void tromino_board_fields_bind (TrominoBoardFields *self,
                                TrominoBoardModel *model,
                                TrominoBoardView *view);
void tromino_board_fields_arrange (TrominoBoardFields *self, gboolean needs_typing);
