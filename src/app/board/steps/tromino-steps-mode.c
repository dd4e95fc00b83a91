#include "app/board/steps/tromino-steps-mode.h"

#include "app/board/steps/tromino-call-camera.h"
#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "app/lessons/tromino-playback-bar.h"
#include "app/lessons/tromino-slide-view.h"
#include "core/base/tromino-i18n.h"
#include "core/tiling/construction/tromino-line-trace.h"
#include "render/board/base/tromino-painter.h"
#include "render/board/tromino-board-lesson.h"
#include "render/board/tromino-board-slide.h"

#define LANDING_MILLISECONDS 260

/* How much larger a tile is when it starts to land. */
#define LANDING_HEIGHT 0.4

struct _TrominoStepsMode {
  TrominoBoardMode parent_instance;

  TrominoPlayback *playback; /* the bar and the slide view hold it */
  TrominoScene scene;        /* of its slide */
  AdwAnimation *landing;
};

G_DEFINE_FINAL_TYPE (TrominoStepsMode, tromino_steps_mode, TROMINO_TYPE_BOARD_MODE)

static TrominoBoardView *
get_view (TrominoStepsMode *self)
{
  return tromino_board_mode_get_view (TROMINO_BOARD_MODE (self));
}

static gboolean
is_following (void)
{
  return g_settings_get_boolean (tromino_settings_get (), "step-follow");
}

/* The board view stands beside the slide only where it adds something: a board too large for a
 * slide to show whole, or the freedom to zoom and pan. */
static void
arrange (TrominoStepsMode *self)
{
  const TrominoBoard *board = tromino_scene_get_board (&self->scene);
  gboolean is_needed = MAX (board->height, board->width) > TROMINO_MAX_SLIDE_SQUARES ||
                       !is_following () || !tromino_board_view_get_camera (get_view (self))->fitted;

  if (!is_needed && gtk_widget_is_focus (GTK_WIDGET (get_view (self))))
    gtk_widget_grab_focus (tromino_board_mode_get_aside (TROMINO_BOARD_MODE (self)));
  gtk_widget_set_visible (GTK_WIDGET (get_view (self)), is_needed);
}

/* Zooming in brings the board view out. It is put away only with a step, never while it is being
 * laid out. */
static void
view_changed (TrominoStepsMode *self)
{
  if (!tromino_board_view_get_camera (get_view (self))->fitted)
    gtk_widget_set_visible (GTK_WIDGET (get_view (self)), TRUE);
}

static gboolean
has_steps (TrominoStepsMode *self)
{
  return tromino_playback_get_story (self->playback)->len > 1 ||
         tromino_playback_get_slide (self->playback)->lesson->last > 0;
}

/* The board view has the slide's scene even while it is hidden, since the exports take it there. */
static void
slide_changed (TrominoStepsMode *self)
{
  guint64 n_placed = self->scene.step.count;

  if (!tromino_board_mode_is_active (TROMINO_BOARD_MODE (self)))
    return;

  self->scene = tromino_slide_get_scene (tromino_playback_get_slide (self->playback));
  tromino_board_mode_show (TROMINO_BOARD_MODE (self), &self->scene);
  tromino_board_mode_set_hint (TROMINO_BOARD_MODE (self),
                               has_steps (self) ? _ ("Space plays, and the arrow keys step") : "");
  arrange (self);

  adw_animation_reset (self->landing);
  if (!gtk_widget_get_mapped (GTK_WIDGET (get_view (self))))
    return;

  if (self->scene.step.count == n_placed + 1 && self->scene.step.unit == TROMINO_STEP_TILES &&
      !tromino_compat_reduces_motion (GTK_WIDGET (self)))
    adw_animation_play (self->landing);
  if (self->scene.frames_up > 0 || is_following ())
    tromino_board_view_show_call (get_view (self));
}

static void
open_story (TrominoStepsMode *self)
{
  TrominoBoardModel *model = tromino_board_mode_get_model (TROMINO_BOARD_MODE (self));

  tromino_playback_set_story (self->playback, tromino_board_create_lessons (&(TrominoScene){
                                                  tromino_board_model_get_tiling (model),
                                                  .look = *tromino_board_model_get_look (model) }));
}

static TrominoLesson *
find_lesson (TrominoStepsMode *self, TrominoStepUnit unit)
{
  return tromino_story_find_unit (tromino_playback_get_story (self->playback), unit);
}

/* Returns to the stored step, if its lesson is still as long. Otherwise, if the user last stepped
 * by levels or by lines, opens that lesson at its start. */
static void
restore_place (TrominoStepsMode *self)
{
  GSettings *settings = tromino_settings_get ();
  TrominoLesson *lesson =
      find_lesson (self, TROMINO_STEP_TILES + g_settings_get_uint (settings, "step-unit"));
  guint64 step, last;

  g_settings_get (settings, "step", "(tt)", &step, &last);
  if (lesson != NULL && lesson->last == last && step > 0)
    tromino_playback_go_to (self->playback, lesson, step);
  else if (lesson != NULL && lesson != find_lesson (self, TROMINO_STEP_TILES))
    tromino_playback_go_to (self->playback, lesson, 0);
}

static void
store_place (TrominoStepsMode *self)
{
  const TrominoSlide *slide = tromino_playback_get_slide (self->playback);
  TrominoStepUnit unit = MAX (self->scene.step.unit, TROMINO_STEP_TILES);

  g_settings_set_uint (tromino_settings_get (), "step-unit", unit - TROMINO_STEP_TILES);
  g_settings_set (tromino_settings_get (), "step", "(tt)",
                  slide->lesson == find_lesson (self, unit) ? slide->step : 0, slide->lesson->last);
}

/* The new tile's place is still empty, and the tile comes down onto it. */
static void
paint_landing (TrominoStepsMode *self, const TrominoPainter *painter)
{
  const TrominoPalette *palette = painter->palette;
  TrominoMetrics metrics = tromino_painter_get_metrics (painter);
  double height = adw_animation_get_value (self->landing);
  double growth = LANDING_HEIGHT * height;
  g_autoptr (TrominoPath) path = NULL;
  TrominoPoint center;
  TrominoTile tile;

  if (adw_animation_get_state (self->landing) != ADW_ANIMATION_PLAYING)
    return;

  tile = tromino_sub_board_get_tile (self->scene.tiling->root, self->scene.step.count);
  if (tromino_viewport_is_zoomed_out (&painter->viewport) ||
      !tromino_region_contains (&painter->shown, tile.piece.box))
    return;

  path = tromino_path_new ();
  tromino_outline_add_piece (path, &painter->viewport, &metrics, &tile.piece);
  tromino_canvas_draw_path (painter->canvas, path,
                            &(TrominoPaint){ tromino_color_with_alpha (
                                palette->inks[TROMINO_INK_EMPTY].fill, MIN (4 * height, 1)) });

  center = tromino_rect_get_center (
      tromino_viewport_get_rect (&painter->viewport, tromino_piece_get_box (&tile.piece)));
  tromino_path_scale (path, 1 + growth, (TrominoPoint){ -growth * center.x, -growth * center.y });
  tromino_canvas_draw_path (painter->canvas, path,
                            &(TrominoPaint){ tromino_color_with_alpha (
                                palette->inks[tromino_inking_find (&palette->inking, &tile)].fill,
                                MIN (1 - height, 4 * height)) });
}

static void
tromino_steps_mode_enter (TrominoBoardMode *mode)
{
  TrominoStepsMode *self = TROMINO_STEPS_MODE (mode);
  TrominoBoardModel *model = tromino_board_mode_get_model (mode);
  GtkWidget *view = GTK_WIDGET (get_view (self));

  self->landing = tromino_animation_new (view, 1, 0, LANDING_MILLISECONDS);

  g_signal_connect_swapped (model, "board-changed", G_CALLBACK (open_story), self);
  g_signal_connect_swapped (model, "look-changed", G_CALLBACK (open_story), self);
  g_signal_connect_swapped (view, "changed", G_CALLBACK (view_changed), self);
  g_signal_connect_swapped (view, "paint", G_CALLBACK (paint_landing), self);
  g_signal_connect_swapped (tromino_settings_get (), "changed::step-follow", G_CALLBACK (arrange),
                            self);

  g_object_set (self, "shows-fields", TRUE, NULL);
  gtk_widget_set_visible (tromino_board_mode_get_aside (mode), TRUE);
  open_story (self);
  restore_place (self);
}

static void
tromino_steps_mode_leave (TrominoBoardMode *mode)
{
  TrominoStepsMode *self = TROMINO_STEPS_MODE (mode);

  g_signal_handlers_disconnect_by_data (tromino_settings_get (), self);
  store_place (self);
  tromino_playback_pause (self->playback);
  gtk_widget_set_visible (GTK_WIDGET (get_view (self)), TRUE);
  gtk_widget_set_visible (tromino_board_mode_get_aside (mode), FALSE);
  adw_animation_reset (self->landing);
  g_clear_object (&self->landing);
}

static void
tromino_steps_mode_class_init (TrominoStepsModeClass *klass)
{
  TROMINO_BOARD_MODE_CLASS (klass)->enter = tromino_steps_mode_enter;
  TROMINO_BOARD_MODE_CLASS (klass)->leave = tromino_steps_mode_leave;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               TROMINO_UI ("tromino-steps-mode"));
}

static void
tromino_steps_mode_init (TrominoStepsMode *self)
{
  GSettings *settings = tromino_settings_get ();
  g_autoptr (TrominoPlayback) playback = g_object_new (TROMINO_TYPE_PLAYBACK, NULL);
  GtkWidget *slide_view = tromino_slide_view_new (playback);

  if (g_settings_get_boolean (settings, "step-by-levels")) {
    g_settings_set_uint (settings, "step-unit", TROMINO_STEP_LEVELS - TROMINO_STEP_TILES);
    g_settings_reset (settings, "step-by-levels");
  }

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (slide_view, FALSE);
  g_object_set (self, "aside", slide_view, "bar", tromino_playback_bar_new (playback, FALSE), NULL);

  self->playback = playback;
  g_signal_connect_object (playback, "changed", G_CALLBACK (slide_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "tile-chosen", G_CALLBACK (tromino_steps_mode_show_tile), self,
                           G_CONNECT_SWAPPED);
}

/**
 * tromino_steps_mode_show_tile:
 *
 * Goes to the step that places the tile with @number, by tiles unless the user goes by lines.
 */
void
tromino_steps_mode_show_tile (TrominoStepsMode *self, guint64 number)
{
  if (!tromino_board_mode_is_active (TROMINO_BOARD_MODE (self)) || self->scene.tiling->root == NULL)
    return;

  if (self->scene.step.unit == TROMINO_STEP_LINES)
    tromino_playback_go_to (self->playback, NULL,
                            tromino_line_find_tile (self->scene.tiling->root, number));
  else
    tromino_playback_go_to (self->playback, find_lesson (self, TROMINO_STEP_TILES), number);
}
