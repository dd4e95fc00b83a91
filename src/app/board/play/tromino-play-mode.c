#include "app/board/play/tromino-play-mode.h"

#include "app/board/play/tromino-hand.h"
#include "app/board/play/tromino-play-bar.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-switch-row.h"
#include "app/common/tromino-widgets.h"

struct _TrominoPlayMode {
  TrominoBoardMode parent_instance;

  TrominoPlayBar *bar;
  TrominoNumberField *k_field;

  GActionMap *actions;
  TrominoGame *game;
  TrominoHand *hand; /* while the mode is active */
};

G_DEFINE_FINAL_TYPE (TrominoPlayMode, tromino_play_mode, TROMINO_TYPE_BOARD_MODE)

/* These cannot wait until a move is shown, or a quick key would be lost. */
static void
update_history_actions (TrominoPlayMode *self)
{
  const TrominoHistory *history = tromino_game_get_history (self->game);

  tromino_set_action_enabled (self->actions, "undo", tromino_history_can_undo (history));
  tromino_set_action_enabled (self->actions, "redo", tromino_history_can_redo (history));
}

static void
update_actions (TrominoPlayMode *self)
{
  const TrominoPosition *position = tromino_game_get_position (self->game);
  const TrominoOutlook *outlook = tromino_game_get_outlook (self->game);
  gboolean picking = tromino_game_is_picking (self->game);
  gboolean open = !picking && !tromino_position_is_finished (position);
  gboolean stuck = outlook != NULL && outlook->dead_end;

  tromino_set_action_enabled (self->actions, "restart", position->n_pieces > 0);
  tromino_set_action_enabled (self->actions, "turn", open);
  tromino_set_action_enabled (self->actions, "hint", open && !stuck);
  tromino_set_action_enabled (self->actions, "finish", open && !stuck);
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, "pick")),
                             g_variant_new_boolean (picking));
}

static void
show_game (TrominoPlayMode *self)
{
  const TrominoPosition *position = tromino_game_get_position (self->game);
  g_autoptr (TrominoLayout) layout = tromino_position_to_layout (position);

  g_auto (TrominoScene) scene = { 0 };

  if (!tromino_game_has_begun (self->game))
    tromino_layout_set (layout, position->board.special, TROMINO_LAYOUT_EMPTY);

  scene.tiling = tromino_tiling_new_for_layout (layout);
  tromino_board_mode_show (TROMINO_BOARD_MODE (self), &scene);
  tromino_number_field_set_value (self->k_field, tromino_board_get_k (&position->board));
  tromino_play_bar_show_state (self->bar, self->game);
  update_actions (self);
}

static void
k_changed (TrominoPlayMode *self)
{
  guint64 k;

  if (tromino_number_field_get_value (self->k_field, &k))
    tromino_game_set_k (self->game, k);
}

/* For actions after which play goes on, and whose button may be gone or disabled by then. */
static TrominoGame *
return_to_board (TrominoPlayMode *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (tromino_board_mode_get_view (TROMINO_BOARD_MODE (self))));
  return self->game;
}

static void
turn_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (tromino_board_mode_is_active (self))
    tromino_hand_turn (TROMINO_PLAY_MODE (self)->hand);
}

static void
undo_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_game_undo (TROMINO_PLAY_MODE (self)->game);
}

static void
redo_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_game_redo (TROMINO_PLAY_MODE (self)->game);
}

static void
hint_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_game_hint (TROMINO_PLAY_MODE (self)->game);
}

static void
go_back_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_game_go_back (return_to_board (self));
}

static void
restart_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_game_restart (return_to_board (self));
}

static void
finish_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_game_finish (return_to_board (self));
}

static void
pick_toggled (GSimpleAction *action, GVariant *state, gpointer self)
{
  tromino_game_set_picking (return_to_board (self), g_variant_get_boolean (state));
}

static void
tromino_play_mode_enter (TrominoBoardMode *mode)
{
  TrominoPlayMode *self = TROMINO_PLAY_MODE (mode);

  show_game (self);
  self->hand = tromino_hand_new (mode, self->game);
}

static void
tromino_play_mode_leave (TrominoBoardMode *mode)
{
  g_clear_pointer (&TROMINO_PLAY_MODE (mode)->hand, tromino_hand_free);
}

static void
tromino_play_mode_dispose (GObject *object)
{
  TrominoPlayMode *self = TROMINO_PLAY_MODE (object);

  g_clear_object (&self->game);
  g_clear_object (&self->actions);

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

  g_type_ensure (TROMINO_TYPE_NUMBER_FIELD);
  g_type_ensure (TROMINO_TYPE_PLAY_BAR);
  g_type_ensure (TROMINO_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-play-mode"));
  gtk_widget_class_bind_template_child (widget_class, TrominoPlayMode, bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlayMode, k_field);
  gtk_widget_class_bind_template_callback (widget_class, k_changed);
}

static void
tromino_play_mode_init (TrominoPlayMode *self)
{
  static const GActionEntry entries[] = {
    { "turn", turn_activated },       { "undo", undo_activated },
    { "redo", redo_activated },       { "hint", hint_activated },
    { "go-back", go_back_activated }, { "restart", restart_activated },
    { "finish", finish_activated },   { "pick", NULL, NULL, "false", pick_toggled },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  tromino_number_field_set_range (self->k_field, 1, TROMINO_MAX_PUZZLE_K);

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", G_ACTION_GROUP (self->actions));
  gtk_widget_insert_action_group (GTK_WIDGET (self->bar), "play", G_ACTION_GROUP (self->actions));

  self->game = g_object_new (TROMINO_TYPE_GAME, NULL);
  g_signal_connect_swapped (self->game, "moved", G_CALLBACK (update_history_actions), self);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (show_game), self);
  g_signal_connect_swapped (self->game, "turned", G_CALLBACK (tromino_play_bar_show_held),
                            self->bar);
  tromino_play_bar_show_held (self->bar, self->game);
  update_history_actions (self);
}
