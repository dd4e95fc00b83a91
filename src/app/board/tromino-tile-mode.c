#include "app/board/tromino-tile-mode.h"

#include "core/tromino-i18n.h"

struct _TrominoTileMode {
  TrominoBoardMode parent_instance;
};

G_DEFINE_FINAL_TYPE (TrominoTileMode, tromino_tile_mode, TROMINO_TYPE_BOARD_MODE)

static void
show_board (TrominoBoardMode *mode)
{
  TrominoBoardModel *model = tromino_board_mode_get_model (mode);

  tromino_board_mode_show (mode, &(TrominoScene){ *tromino_board_model_get_board (model) });
}

static void
tromino_tile_mode_enter (TrominoBoardMode *mode)
{
  g_signal_connect_swapped (tromino_board_mode_get_model (mode), "board-changed",
                            G_CALLBACK (show_board), mode);
  tromino_board_mode_set_hint (mode, _ ("Click a square to make it the special one"));
  show_board (mode);
}

static void
tromino_tile_mode_class_init (TrominoTileModeClass *klass)
{
  TrominoBoardModeClass *mode_class = TROMINO_BOARD_MODE_CLASS (klass);

  mode_class->enter = tromino_tile_mode_enter;
  mode_class->edits_board = TRUE;
}

static void
tromino_tile_mode_init (TrominoTileMode *self)
{
}
