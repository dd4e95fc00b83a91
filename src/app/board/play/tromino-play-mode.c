#include "app/board/play/tromino-play-mode.h"

#include "app/board/play/tromino-map-view.h"
#include "app/board/play/tromino-play-bar.h"
#include "app/board/play/tromino-play-input.h"
#include "app/board/play/tromino-play-marks.h"
#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-actions.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-split-view.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-i18n.h"
#include "core/puzzle/tromino-square-map.h"

#define CELEBRATION_MILLISECONDS 1100

struct _TrominoPlayMode {
  TrominoBoardMode parent_instance;

  TrominoPlayBar *bar;
  TrominoMapView *map_view;
  GtkWidget *count_row;
  TrominoNumberField *seed_field;
  GMenu *levels_menu;

  GActionMap *actions;
  TrominoGame *game;

  /* While the mode is active. */
  TrominoPlayInput *input;
  AdwAnimation *celebration;
  gboolean was_finished;
};

G_DEFINE_FINAL_TYPE (TrominoPlayMode, tromino_play_mode, TROMINO_TYPE_BOARD_MODE)

/* Called at the move itself, which is shown only a moment later. Otherwise Ctrl+Z right after the
 * first move would find Undo still disabled. */
static void
update_history_actions (TrominoPlayMode *self)
{
  const TrominoHistory *history = tromino_game_get_history (self->game);

  tromino_set_action_enabled (self->actions, "undo", tromino_history_can_go (history, -1));
  tromino_set_action_enabled (self->actions, "redo", tromino_history_can_go (history, 1));
}

static void
update_actions (TrominoPlayMode *self)
{
  const TrominoPosition *position = tromino_game_get_position (self->game);
  const TrominoPositionAnalysis *analysis = tromino_game_get_verdict (self->game);
  gboolean open = !tromino_position_is_finished (position);
  gboolean stuck = analysis != NULL && !analysis->can_finish;

  tromino_set_action_enabled (self->actions, "restart", position->n_pieces > 0);
  tromino_set_action_enabled (self->actions, "turn", open);
  tromino_set_action_enabled (self->actions, "hint", open && !stuck);
  tromino_set_action_enabled (self->actions, "finish", open && !stuck);
}

/* A puzzle shows its seed. The fields for the size and the special square show instead when the
 * game is on the board of the Tiling mode, or when that board has to be made smaller to be
 * played. */
static void
update_fields (TrominoPlayMode *self)
{
  TrominoLevel level;
  guint32 seed;
  gboolean is_puzzle = tromino_game_get_puzzle (self->game, &level, &seed);
  /* Translators: %s is a kind of puzzle, such as "Easy". The puzzle's number follows. */
  g_autofree char *title = g_strdup_printf (_ ("%s (number)"), tromino_level_get_title (level));

  gtk_widget_set_visible (GTK_WIDGET (self->seed_field), is_puzzle);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->seed_field), title);
  tromino_number_field_set_value (self->seed_field, seed);
  g_object_set (self, "shows-fields",
                !is_puzzle && !tromino_game_has_left_offered_board (self->game), NULL);
}

static void
update_celebration (TrominoPlayMode *self)
{
  gboolean finished = tromino_position_is_finished (tromino_game_get_position (self->game));

  if (self->celebration != NULL && finished != self->was_finished &&
      !tromino_compat_reduces_motion (GTK_WIDGET (self)))
    (finished ? adw_animation_play : adw_animation_reset) (self->celebration);

  self->was_finished = finished;
}

static void
show_game (TrominoPlayMode *self)
{
  const TrominoPositionAnalysis *analysis = tromino_game_get_verdict (self->game);
  g_autoptr (TrominoLayout) layout =
      tromino_position_to_layout (tromino_game_get_position (self->game));
  g_auto (TrominoScene) scene = { tromino_tiling_new_for_layout (
      layout, analysis ? &analysis->obstacle : NULL) };

  tromino_board_mode_show (TROMINO_BOARD_MODE (self), &scene);
  tromino_play_bar_show_state (self->bar, self->game);
  tromino_map_view_follow (self->map_view, self->game);
  update_fields (self);
  update_celebration (self);
  update_actions (self);
}

static void
paint (TrominoPlayMode *self, const TrominoPainter *painter)
{
  if (adw_animation_get_state (self->celebration) == ADW_ANIMATION_PLAYING)
    tromino_paint_celebration (painter, tromino_game_get_position (self->game),
                               adw_animation_get_value (self->celebration));
}

static void
seed_changed (TrominoPlayMode *self)
{
  TrominoLevel level;
  guint32 before;
  guint64 seed;

  tromino_game_get_puzzle (self->game, &level, &before);
  if (tromino_number_field_get_value (self->seed_field, &seed))
    tromino_game_make_puzzle (self->game, level, seed);
}

static void
offer_board (TrominoPlayMode *self, gboolean insist)
{
  TrominoBoardModel *model = tromino_board_mode_get_model (TROMINO_BOARD_MODE (self));
  TrominoShape shape;

  tromino_game_offer_board (self->game,
                            tromino_board_model_get_shape (model, &shape) ? &shape : NULL, insist);
}

/* Even if the new board starts no new game, the notice and the fields may have changed. */
static void
own_board_changed (TrominoPlayMode *self)
{
  offer_board (self, FALSE);
  if (!tromino_game_is_settling (self->game))
    show_game (self);
}

/* Gives the focus back to the board, as the button that was pressed may be about to go. */
static TrominoGame *
return_to_board (TrominoPlayMode *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (tromino_board_mode_get_view (TROMINO_BOARD_MODE (self))));
  return self->game;
}

/* For a choice in the panel, after which a narrow window's board needs the room. */
static TrominoGame *
leave_panel (TrominoPlayMode *self)
{
  tromino_split_view_uncover (GTK_WIDGET (self));
  return return_to_board (self);
}

static void
turn_activated (TrominoPlayMode *self)
{
  if (self->input != NULL)
    tromino_play_input_turn (self->input);
}

static void
go_back_activated (TrominoPlayMode *self)
{
  tromino_game_go_back (return_to_board (self));
}

static void
restart_activated (TrominoPlayMode *self)
{
  tromino_game_restart (leave_panel (self));
}

static void
finish_activated (TrominoPlayMode *self)
{
  tromino_game_finish (leave_panel (self));
}

static void
ask_activated (TrominoPlayMode *self)
{
  tromino_game_ask (return_to_board (self));
}

static void
answer_activated (TrominoPlayMode *self, GVariant *is_possible)
{
  if (tromino_game_is_question (self->game))
    tromino_game_answer (return_to_board (self), g_variant_get_boolean (is_possible)
                                                     ? TROMINO_GUESS_POSSIBLE
                                                     : TROMINO_GUESS_IMPOSSIBLE);
}

static void
map_activated (TrominoPlayMode *self, GVariant *side)
{
  TrominoBoard board;

  tromino_map_find_next (&board, g_variant_get_int32 (side));
  tromino_game_set_board (return_to_board (self), &board);
  tromino_split_view_rewind (GTK_WIDGET (self));
}

static void
new_activated (TrominoPlayMode *self, GVariant *level)
{
  tromino_game_make_puzzle (leave_panel (self), g_variant_get_int32 (level),
                            g_random_int_range (1, TROMINO_SHORT_SEEDS));
}

/* The next open square of a map. Otherwise the next seed, not a random one, so that a class that
 * starts on one puzzle stays together. */
static void
next_activated (TrominoPlayMode *self)
{
  TrominoGame *game = return_to_board (self);
  TrominoLevel level;
  TrominoBoard board;
  guint32 seed;

  if (tromino_shape_is_mapped (&tromino_game_get_position (game)->shape, &board) &&
      tromino_map_find_next (&board, board.width)) {
    tromino_game_set_board (game, &board);
    return;
  }

  tromino_game_get_puzzle (game, &level, &seed);
  tromino_game_make_puzzle (game, level, seed + 1);
}

static void
own_board_activated (TrominoPlayMode *self)
{
  leave_panel (self);
  offer_board (self, TRUE);
  show_game (self);
}

static void
tromino_play_mode_enter (TrominoBoardMode *mode)
{
  TrominoPlayMode *self = TROMINO_PLAY_MODE (mode);
  GtkWidget *view = GTK_WIDGET (tromino_board_mode_get_view (mode));

  tromino_board_model_set_secret (tromino_board_mode_get_model (mode), TRUE);
  offer_board (self, FALSE);
  show_game (self);

  self->input = tromino_play_input_new (mode, self->game);
  self->celebration = tromino_animation_new (view, 0, 1, CELEBRATION_MILLISECONDS);
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->celebration), ADW_LINEAR);
  g_signal_connect_swapped (view, "paint", G_CALLBACK (paint), self);
  g_signal_connect_swapped (tromino_board_mode_get_model (mode), "board-changed",
                            G_CALLBACK (own_board_changed), self);
}

static void
tromino_play_mode_leave (TrominoBoardMode *mode)
{
  TrominoPlayMode *self = TROMINO_PLAY_MODE (mode);

  tromino_board_model_set_secret (tromino_board_mode_get_model (mode), FALSE);
  adw_animation_reset (self->celebration);
  g_clear_object (&self->celebration);
  g_clear_pointer (&self->input, tromino_play_input_free);
}

static void
tromino_play_mode_dispose (GObject *object)
{
  g_clear_object (&TROMINO_PLAY_MODE (object)->game);

  G_OBJECT_CLASS (tromino_play_mode_parent_class)->dispose (object);
}

static void
tromino_play_mode_class_init (TrominoPlayModeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TrominoBoardModeClass *mode_class = TROMINO_BOARD_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_play_mode_dispose;
  mode_class->enter = tromino_play_mode_enter;
  mode_class->leave = tromino_play_mode_leave;

  g_type_ensure (TROMINO_TYPE_MAP_VIEW);
  g_type_ensure (TROMINO_TYPE_PLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-play-mode"));
  gtk_widget_class_bind_template_child (widget_class, TrominoPlayMode, bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlayMode, map_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlayMode, count_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlayMode, seed_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlayMode, levels_menu);
  gtk_widget_class_bind_template_callback (widget_class, seed_changed);
}

static void
tromino_play_mode_init (TrominoPlayMode *self)
{
  static const TrominoAction actions[] = {
    { "turn", G_CALLBACK (turn_activated), "r" },
    { "go-back", G_CALLBACK (go_back_activated) },
    { "restart", G_CALLBACK (restart_activated) },
    { "finish", G_CALLBACK (finish_activated) },
    { "ask", G_CALLBACK (ask_activated) },
    { "answer", G_CALLBACK (answer_activated), .parameter_type = "b" },
    { "map", G_CALLBACK (map_activated), .parameter_type = "i" },
    { "new", G_CALLBACK (new_activated), .parameter_type = "i" },
    { "next", G_CALLBACK (next_activated) },
    { "own-board", G_CALLBACK (own_board_activated) },
    { NULL },
  };
  static const TrominoAction game_actions[] = {
    { "undo", G_CALLBACK (tromino_game_undo), "<Control>z" },
    { "redo", G_CALLBACK (tromino_game_redo), "<Shift><Control>z|<Control>y" },
    { "hint", G_CALLBACK (tromino_game_hint), "h" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  tromino_number_field_set_range (self->seed_field, 0, G_MAXUINT32);
  g_settings_bind (tromino_settings_get (), "puzzle-tells", self->count_row, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);

  for (int level = 0; level < TROMINO_N_LEVELS; level++) {
    g_autofree char *action = g_strdup_printf ("play.new(%d)", level);

    g_menu_append (self->levels_menu, tromino_level_get_title (level), action);
  }

  /* The keys belong to the bar, which stays on view when the panel is folded away. */
  self->game = g_object_new (TROMINO_TYPE_GAME, NULL);
  self->actions = tromino_install_actions (self->bar, "play", actions, self);
  tromino_add_actions (self->actions, game_actions, self->game);
  tromino_add_action_keys (self->bar, "play", game_actions);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", G_ACTION_GROUP (self->actions));

  g_signal_connect_swapped (self->game, "moved", G_CALLBACK (update_history_actions), self);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (show_game), self);
  g_signal_connect_swapped (self->game, "turned", G_CALLBACK (tromino_play_bar_show_held),
                            self->bar);
  tromino_play_bar_show_held (self->bar, self->game);
  update_history_actions (self);
}
