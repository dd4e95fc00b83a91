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

  tromino_board_mode_show (mode, &(TrominoScene){ tromino_board_model_get_tiling (model) });
}

/* A key moves the special square by one drawn square, so that it is always seen to move. */
static void
arrow_pressed (TrominoBoardMode *mode, int down, int across, TrominoBoardView *view)
{
  TrominoBoardModel *model = tromino_board_mode_get_model (mode);
  TrominoBoard board = *tromino_board_model_get_board (model);
  const TrominoBlocks *blocks = &tromino_board_view_get_camera (view)->viewport.blocks;

  board.special.row += down * (gint64) tromino_axis_get_stride (&blocks->rows);
  board.special.column += across * (gint64) tromino_axis_get_stride (&blocks->columns);
  if (!tromino_board_is_valid (&board)) {
    gtk_widget_error_bell (GTK_WIDGET (view));
    return;
  }

  tromino_board_model_set_board (model, &board);
  tromino_board_view_reveal (view, board.special);
}

static void
tromino_tile_mode_enter (TrominoBoardMode *mode)
{
  g_signal_connect_swapped (tromino_board_mode_get_view (mode), "arrow-pressed",
                            G_CALLBACK (arrow_pressed), mode);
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
