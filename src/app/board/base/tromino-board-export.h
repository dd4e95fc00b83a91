/* Saving and copying what a board view shows. */

#pragma once

#include "app/board/base/tromino-board-view.h"
#include "render/board/tromino-board-picture.h"

void tromino_board_export_describe (TrominoBoardView *view,
                                    TrominoScene *scene,
                                    TrominoFraming *framing);
char *tromino_board_export_get_stem (TrominoBoardView *view);

void tromino_board_export_picture (TrominoBoardView *view);
void tromino_board_copy_picture (TrominoBoardView *view);
void tromino_board_save_numbers (TrominoBoardView *view);
void tromino_board_copy_numbers (TrominoBoardView *view);
