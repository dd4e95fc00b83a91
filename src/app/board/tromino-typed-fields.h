#pragma once

#include "app/board/base/tromino-board-model.h"
#include "app/board/base/tromino-board-view.h"

/* The board's size and its special square, as numbers to read and type. */
#define TROMINO_TYPE_TYPED_FIELDS (tromino_typed_fields_get_type ())
G_DECLARE_FINAL_TYPE (TrominoTypedFields, tromino_typed_fields, TROMINO, TYPED_FIELDS, GtkBox)

GtkWidget *tromino_typed_fields_new (TrominoBoardModel *model, TrominoBoardView *view);
void tromino_typed_fields_update (TrominoTypedFields *self, gboolean shows_special);
