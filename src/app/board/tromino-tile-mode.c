#include "app/board/tromino-tile-mode.h"

#include "app/board/tromino-board-text.h"
#include "app/common/tromino-compat.h"
#include "app/common/tromino-widgets.h"
#include "core/tromino-i18n.h"
#include "render/board/marks/tromino-marks.h"

struct _TrominoTileMode {
  TrominoBoardMode parent_instance;

  GtkLabel *lesson_label;
};

G_DEFINE_FINAL_TYPE (TrominoTileMode, tromino_tile_mode, TROMINO_TYPE_BOARD_MODE)

static void
show_board (TrominoTileMode *self)
{
  TrominoBoardMode *mode = TROMINO_BOARD_MODE (self);
  TrominoTiling *tiling = tromino_board_model_get_tiling (tromino_board_mode_get_model (mode));
  g_autofree char *lesson = tromino_describe_lesson (tiling);

  if (lesson != NULL && !g_str_equal (lesson, gtk_label_get_text (self->lesson_label)))
    tromino_compat_announce (GTK_WIDGET (tromino_board_mode_get_view (mode)), lesson);
  gtk_label_set_text (self->lesson_label, lesson ? lesson : "");
  gtk_widget_set_visible (GTK_WIDGET (self->lesson_label), lesson != NULL);

  tromino_board_mode_set_hint (mode, tiling->board.has_special
                                         ? _ ("Click a square to make it the special one")
                                         : _ ("This board has no special square"));
  tromino_board_mode_show (mode, &(TrominoScene){ tiling });
}

/* A key moves the special square by one drawn square, so that it is always seen to move. */
static void
arrow_pressed (TrominoBoardMode *mode, int down, int across, TrominoBoardView *view)
{
  TrominoBoardModel *model = tromino_board_mode_get_model (mode);
  const TrominoViewport *viewport = &tromino_board_view_get_camera (view)->viewport;
  TrominoBoard board = *tromino_board_model_get_board (model);
  TrominoPoint scales = tromino_viewport_get_scales (viewport);
  double pixels = tromino_viewport_get_block_size (viewport);

  board.special.row += down * MAX (llround (pixels / scales.y), 1);
  board.special.column += across * MAX (llround (pixels / scales.x), 1);
  if (!board.has_special || !tromino_board_is_valid (&board)) {
    gtk_widget_error_bell (GTK_WIDGET (view));
    return;
  }

  tromino_board_model_set_special (model, board.special);
  tromino_board_view_reveal (view, board.special);
}

static void
paint (TrominoTileMode *self, const TrominoPainter *painter)
{
  tromino_paint_forbidden_squares (painter);
}

static void
tromino_tile_mode_enter (TrominoBoardMode *mode)
{
  TrominoBoardView *view = tromino_board_mode_get_view (mode);

  g_signal_connect_swapped (view, "arrow-pressed", G_CALLBACK (arrow_pressed), mode);
  g_signal_connect_swapped (view, "paint", G_CALLBACK (paint), mode);
  g_signal_connect_swapped (tromino_board_mode_get_model (mode), "board-changed",
                            G_CALLBACK (show_board), mode);
  show_board (TROMINO_TILE_MODE (mode));
}

static void
tromino_tile_mode_class_init (TrominoTileModeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TrominoBoardModeClass *mode_class = TROMINO_BOARD_MODE_CLASS (klass);

  mode_class->enter = tromino_tile_mode_enter;
  mode_class->edits_board = TRUE;

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-tile-mode"));
  gtk_widget_class_bind_template_child (widget_class, TrominoTileMode, lesson_label);
}

static void
tromino_tile_mode_init (TrominoTileMode *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
