#pragma once

#include "app/board/base/tromino-board-model.h"
#include "app/board/base/tromino-board-view.h"

/* The board's sides and its special square, as numbers to read and type. */
#define TROMINO_TYPE_RECTANGLE_FIELDS (tromino_rectangle_fields_get_type ())
G_DECLARE_FINAL_TYPE (TrominoRectangleFields,
                      tromino_rectangle_fields,
                      TROMINO,
                      RECTANGLE_FIELDS,
                      GtkBox)

GtkWidget *tromino_rectangle_fields_new (TrominoBoardModel *model, TrominoBoardView *view);
void tromino_rectangle_fields_update (TrominoRectangleFields *self, gboolean shows_special);
