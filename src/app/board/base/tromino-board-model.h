#pragma once

#include <gio/gio.h>

#include "app/board/base/tromino-drawing.h"
#include "core/reading/tromino-board-words.h"
#include "render/board/base/tromino-scene.h"

/* How the user describes the board. */
typedef enum {
  TROMINO_BOARD_POWER,
  TROMINO_BOARD_RECTANGLE,
  TROMINO_BOARD_DRAWN,
} TrominoBoardKind;

/**
 * TrominoBoardModel:
 *
 * The user's board and the look of all boards, kept in the settings. It emits `board-changed` and
 * `look-changed`.
 */
#define TROMINO_TYPE_BOARD_MODEL (tromino_board_model_get_type ())
G_DECLARE_FINAL_TYPE (TrominoBoardModel, tromino_board_model, TROMINO, BOARD_MODEL, GObject)

const TrominoBoard *tromino_board_model_get_board (TrominoBoardModel *self);
TrominoTiling *tromino_board_model_get_tiling (TrominoBoardModel *self);
gboolean tromino_board_model_is_known (TrominoBoardModel *self, const TrominoTiling *tiling);
void tromino_board_model_set_secret (TrominoBoardModel *self, gboolean is_secret);
void tromino_board_model_set_board (TrominoBoardModel *self, const TrominoBoard *board);
void tromino_board_model_set_special (TrominoBoardModel *self, TrominoSquare special);
void tromino_board_model_set_size (TrominoBoardModel *self, gint64 height, gint64 width);
gboolean tromino_board_model_get_shape (TrominoBoardModel *self, TrominoShape *shape);
void tromino_board_model_set_shape (TrominoBoardModel *self, const TrominoShape *shape);
TrominoDrawing *tromino_board_model_get_drawing (TrominoBoardModel *self);
TrominoBoardKind tromino_board_model_get_kind (TrominoBoardModel *self);
void tromino_board_model_set_kind (TrominoBoardModel *self, TrominoBoardKind kind);
gboolean tromino_board_model_get_expected (TrominoBoardModel *self, TrominoGivenBoard *board);
void tromino_board_model_set_is_expected (TrominoBoardModel *self, gboolean is_expected);
void tromino_board_model_save (TrominoBoardModel *self);

const TrominoLook *tromino_board_model_get_look (TrominoBoardModel *self);
