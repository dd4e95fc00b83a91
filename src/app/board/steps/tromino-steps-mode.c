#include "app/board/steps/tromino-steps-mode.h"

#include "app/board/steps/tromino-call-stack.h"
#include "app/board/steps/tromino-playback-bar.h"
#include "app/board/steps/tromino-slides-export.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-switch-row.h"
#include "app/common/tromino-widgets.h"
#include "core/tromino-i18n.h"
#include "render/board/base/tromino-painter.h"

#define FADE_MILLISECONDS 200

/* The view stays put while squares are this large, in logical pixels, or while the sub-board takes
 * this part of it. */
#define PLAIN_SQUARE 14
#define PLAIN_PART 0.6

/* A small sub-board is shown inside one of this size, so that the view seldom has to move. */
#define SURROUNDINGS_SIDE 16

struct _TrominoStepsMode {
  TrominoBoardMode parent_instance;

  TrominoPlaybackBar *playback_bar;
  TrominoCallStack *call_stack;

  TrominoScene scene; /* it borrows the model's tiling while the mode is active */
  AdwAnimation *fade;
};

G_DEFINE_FINAL_TYPE (TrominoStepsMode, tromino_steps_mode, TROMINO_TYPE_BOARD_MODE)

static TrominoBoardView *
get_view (TrominoStepsMode *self)
{
  return tromino_board_mode_get_view (TROMINO_BOARD_MODE (self));
}

static void
show_scene (TrominoStepsMode *self)
{
  TrominoBoardMode *mode = TROMINO_BOARD_MODE (self);
  g_autofree char *sentence = tromino_scene_describe (&self->scene);

  self->scene.look = *tromino_board_model_get_look (tromino_board_mode_get_model (mode));
  tromino_playback_bar_set_sentence (self->playback_bar,
                                     sentence ? sentence : tromino_step_describe_lack ());
  tromino_call_stack_show (self->call_stack, &self->scene);
  tromino_board_mode_show (mode, &self->scene);
}

static gboolean
is_plain_to_see (const TrominoCamera *camera, TrominoRegion region)
{
  const TrominoViewport *viewport = &camera->viewport;

  return tromino_camera_shows (camera, region) &&
         (viewport->scale >= PLAIN_SQUARE * viewport->density ||
          MAX (region.width, region.height) * viewport->scale >=
              PLAIN_PART * MIN (camera->width, camera->height));
}

static void
bring_call_into_view (TrominoStepsMode *self)
{
  TrominoSubBoard calls[TROMINO_MAX_CALLS] = { { tromino_scene_get_region (&self->scene) } };
  int n_calls = tromino_scene_trace_calls (&self->scene, calls);
  int depth = MAX (n_calls - 1 - self->scene.frames_up, 0);

  TrominoRegion region = calls[depth].region;

  /* A strip of bricks can be a billion squares long, so there the view follows the tile. */
  if (n_calls > 0 && self->scene.frames_up == 0 && self->scene.step.unit == TROMINO_STEP_TILES &&
      calls[depth].rule != TROMINO_RULE_QUARTER &&
      MAX (region.height, region.width) > 2 * SURROUNDINGS_SIDE) {
    TrominoPiece piece = tromino_sub_board_get_tile (&calls[depth], self->scene.step.count).piece;
    TrominoRegion around =
        tromino_region_grow (tromino_piece_get_box (&piece), SURROUNDINGS_SIDE / 2);

    region = tromino_piece_get_box (&piece);
    calls[depth].region = tromino_region_intersect (&around, &calls[0].region);
    calls[0] = calls[depth];
    depth = 0;
  }

  /* A flight that is under way may be about to lose it. */
  if (!tromino_board_view_is_flying (get_view (self)) &&
      is_plain_to_see (tromino_board_view_get_camera (get_view (self)), region))
    return;

  while (depth > 0 &&
         MAX (calls[depth].region.height, calls[depth].region.width) < SURROUNDINGS_SIDE &&
         MAX (calls[depth - 1].region.height, calls[depth - 1].region.width) <
             4 * SURROUNDINGS_SIDE)
    depth--;

  tromino_board_view_fly_to (get_view (self), calls[depth].region);
}

static void
step_changed (TrominoStepsMode *self)
{
  guint64 count = tromino_playback_bar_get_step (self->playback_bar);
  gboolean is_next = count == self->scene.step.count + 1;

  if (!tromino_board_mode_is_active (TROMINO_BOARD_MODE (self)))
    return;

  self->scene.step.count = count;
  self->scene.frames_up = 0;
  show_scene (self);

  adw_animation_reset (self->fade);
  if (is_next && self->scene.step.unit == TROMINO_STEP_TILES)
    adw_animation_play (self->fade);

  if (g_settings_get_boolean (tromino_settings_get (), "step-follow"))
    bring_call_into_view (self);
}

static void
frame_chosen (TrominoStepsMode *self, int frames_up)
{
  if (!tromino_board_mode_is_active (TROMINO_BOARD_MODE (self)))
    return;

  self->scene.frames_up = frames_up;
  show_scene (self);
  bring_call_into_view (self);
}

static void
arrow_pressed (TrominoStepsMode *self, int down, int across)
{
  gtk_widget_activate_action (GTK_WIDGET (self->playback_bar),
                              down + across > 0 ? "playback.forward" : "playback.back", NULL);
}

static guint64
get_last_step (TrominoStepsMode *self)
{
  return tromino_step_get_last (self->scene.step.unit, self->scene.tiling->root);
}

static void
recursion_changed (TrominoStepsMode *self)
{
  TrominoScene *scene = &self->scene;
  gboolean by_levels = g_settings_get_boolean (tromino_settings_get (), "step-by-levels");

  scene->tiling =
      tromino_board_model_get_tiling (tromino_board_mode_get_model (TROMINO_BOARD_MODE (self)));
  scene->step.unit = by_levels ? TROMINO_STEP_LEVELS : TROMINO_STEP_TILES;
  if (scene->tiling->root == NULL)
    scene->step.unit = TROMINO_STEP_NONE;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "steps.export", scene->tiling->root != NULL);
  tromino_playback_bar_set_last (self->playback_bar, get_last_step (self));
  scene->step.count = tromino_playback_bar_get_step (self->playback_bar);
  scene->frames_up = 0;

  adw_animation_reset (self->fade);
  show_scene (self);
}

/* The new tile comes out from under the color of an empty square. */
static void
paint_fade (TrominoStepsMode *self, const TrominoPainter *painter)
{
  TrominoMetrics metrics = tromino_painter_get_metrics (painter);
  g_autoptr (TrominoPath) path = NULL;
  TrominoPiece piece;
  TrominoColor veil;

  if (adw_animation_get_state (self->fade) != ADW_ANIMATION_PLAYING)
    return;

  piece = tromino_sub_board_get_tile (self->scene.tiling->root, self->scene.step.count).piece;
  if (tromino_viewport_is_zoomed_out (&painter->viewport) ||
      !tromino_region_contains (&painter->shown, piece.box))
    return;

  path = tromino_path_new ();
  veil = tromino_color_with_alpha (painter->palette->inks[TROMINO_INK_EMPTY].fill,
                                   adw_animation_get_value (self->fade));
  tromino_outline_add_piece (path, &painter->viewport, &metrics, &piece);
  tromino_canvas_draw_path (painter->canvas, path, &(TrominoPaint){ veil });
}

static void
export_activated (GtkWidget *widget, const char *name, GVariant *extension)
{
  TrominoFormat format;

  if (tromino_format_from_path (g_variant_get_string (extension, NULL), &format, NULL))
    tromino_export_slides (get_view (TROMINO_STEPS_MODE (widget)), format);
}

static void
tromino_steps_mode_enter (TrominoBoardMode *mode)
{
  TrominoStepsMode *self = TROMINO_STEPS_MODE (mode);
  TrominoBoardModel *model = tromino_board_mode_get_model (mode);
  GtkWidget *view = GTK_WIDGET (get_view (self));
  guint64 stored_step, stored_last;

  self->fade = tromino_animation_new (view, 1, 0, FADE_MILLISECONDS);

  g_signal_connect_swapped (model, "board-changed", G_CALLBACK (recursion_changed), self);
  g_signal_connect_swapped (model, "look-changed", G_CALLBACK (show_scene), self);
  g_signal_connect_swapped (view, "arrow-pressed", G_CALLBACK (arrow_pressed), self);
  g_signal_connect_swapped (view, "paint", G_CALLBACK (paint_fade), self);
  g_signal_connect_swapped (tromino_settings_get (), "changed::step-by-levels",
                            G_CALLBACK (recursion_changed), self);

  tromino_board_mode_set_hint (mode, _ ("Space plays, and the arrow keys step"));
  recursion_changed (self);

  g_settings_get (tromino_settings_get (), "step", "(tt)", &stored_step, &stored_last);
  if (stored_last == get_last_step (self))
    tromino_playback_bar_set_step (self->playback_bar, stored_step);
}

static void
tromino_steps_mode_leave (TrominoBoardMode *mode)
{
  TrominoStepsMode *self = TROMINO_STEPS_MODE (mode);

  g_signal_handlers_disconnect_by_data (tromino_settings_get (), self);
  g_settings_set (tromino_settings_get (), "step", "(tt)", self->scene.step.count,
                  get_last_step (self));
  tromino_playback_bar_pause (self->playback_bar);
  adw_animation_reset (self->fade);
  g_clear_object (&self->fade);
}

static void
tromino_steps_mode_class_init (TrominoStepsModeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TrominoBoardModeClass *mode_class = TROMINO_BOARD_MODE_CLASS (klass);

  mode_class->enter = tromino_steps_mode_enter;
  mode_class->leave = tromino_steps_mode_leave;
  mode_class->edits_board = TRUE;

  gtk_widget_class_install_action (widget_class, "steps.export", "s", export_activated);

  g_type_ensure (TROMINO_TYPE_CALL_STACK);
  g_type_ensure (TROMINO_TYPE_PLAYBACK_BAR);
  g_type_ensure (TROMINO_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-steps-mode"));
  gtk_widget_class_bind_template_child (widget_class, TrominoStepsMode, playback_bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepsMode, call_stack);
  gtk_widget_class_bind_template_callback (widget_class, step_changed);
  gtk_widget_class_bind_template_callback (widget_class, frame_chosen);
}

static void
tromino_steps_mode_init (TrominoStepsMode *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_steps_mode_show_tile:
 *
 * Goes to the step that places the tile with @number. The mode must be active.
 */
void
tromino_steps_mode_show_tile (TrominoStepsMode *self, guint64 number)
{
  g_settings_set_boolean (tromino_settings_get (), "step-by-levels", FALSE);
  recursion_changed (self);
  tromino_playback_bar_set_step (self->playback_bar, number);
}
