#include "app/lessons/tromino-playback-bar.h"

#include <math.h>

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "core/numbers/tromino-number-format.h"

/* The scrubber's arrow keys cross it in no more presses than this. */
#define SCRUBBER_PRESSES 500

#define MIN_FIELD_CHARS 3
#define MAX_FIELD_CHARS 21

/* In steps per second. */
static const struct {
  double rate;
  const char *label;
} speeds[] = {
  { 0.5, "½×" }, { 1, "1×" }, { 2, "2×" }, { 4, "4×" }, { 16, "16×" }, { 64, "64×" },
};

struct _TrominoPlaybackBar {
  GtkBox parent_instance;

  GtkLabel *sentence_label;
  GtkFlowBox *flow_box;
  GtkButton *play_button;
  GtkRange *scrubber;
  TrominoNumberField *step_field;
  GtkDropDown *speed_drop_down;

  GSimpleActionGroup *actions;
  guint64 step;
  guint64 last;
  guint play_source;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TrominoPlaybackBar, tromino_playback_bar, GTK_TYPE_BOX)

static void
update_controls (TrominoPlaybackBar *self)
{
  gtk_range_set_value (self->scrubber, self->step);
  tromino_number_field_set_value (self->step_field, self->step);
  gtk_button_set_icon_name (self->play_button, self->play_source ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");

  tromino_set_action_enabled (self->actions, "first", self->step > 0);
  tromino_set_action_enabled (self->actions, "back", self->step > 0);
  tromino_set_action_enabled (self->actions, "play", self->last > 0);
  tromino_set_action_enabled (self->actions, "forward", self->step < self->last);
  tromino_set_action_enabled (self->actions, "last", self->step < self->last);
}

static void
move_to (TrominoPlaybackBar *self, guint64 step)
{
  gboolean moved = step != self->step;

  self->step = step;
  if (step == self->last)
    g_clear_handle_id (&self->play_source, g_source_remove);

  update_controls (self);
  if (moved)
    g_signal_emit (self, changed_signal, 0);
}

static gboolean
play_step (gpointer user_data)
{
  TrominoPlaybackBar *self = user_data;

  move_to (self, self->step + 1);
  return G_SOURCE_CONTINUE;
}

/* Below the priority of drawing, so that a slow machine plays slower rather than unseen. */
static void
start_timer (TrominoPlaybackBar *self)
{
  double rate = speeds[gtk_drop_down_get_selected (self->speed_drop_down)].rate;

  g_clear_handle_id (&self->play_source, g_source_remove);
  self->play_source =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 1000 / rate, play_step, self, NULL);
}

static void
play_activated (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrominoPlaybackBar *self = user_data;

  if (self->play_source != 0 || !gtk_widget_get_mapped (GTK_WIDGET (self))) {
    tromino_playback_bar_pause (self);
  } else {
    start_timer (self);
    move_to (self, self->step < self->last ? self->step + 1 : 0);
  }
}

static void
first_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_playback_bar_set_step (self, 0);
}

static void
back_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_playback_bar_set_step (self, tromino_playback_bar_get_step (self) - 1);
}

static void
forward_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_playback_bar_set_step (self, tromino_playback_bar_get_step (self) + 1);
}

static void
last_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_playback_bar_set_step (self, G_MAXUINT64);
}

static gboolean
scrubbed (TrominoPlaybackBar *self, GtkScrollType scroll, double value)
{
  /* A double cannot say 384,307,168,202,282,325, so the end has to be meant rather than hit. */
  tromino_playback_bar_set_step (self, value >= self->last ? self->last
                                                           : (guint64) llround (MAX (value, 0)));
  return GDK_EVENT_STOP;
}

static void
step_typed (TrominoPlaybackBar *self)
{
  guint64 step;

  g_clear_handle_id (&self->play_source, g_source_remove);
  if (tromino_number_field_get_value (self->step_field, &step))
    move_to (self, step);
}

static void
speed_changed (TrominoPlaybackBar *self)
{
  g_settings_set_double (tromino_settings_get (), "step-speed",
                         speeds[gtk_drop_down_get_selected (self->speed_drop_down)].rate);
  if (self->play_source != 0)
    start_timer (self);
}

/* All bars play at one speed. */
static void
show_stored_speed (TrominoPlaybackBar *self)
{
  double stored = g_settings_get_double (tromino_settings_get (), "step-speed");
  guint selected = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (speeds[i].rate <= stored)
      selected = i;

  gtk_drop_down_set_selected (self->speed_drop_down, selected);
}

static void
fill_speeds (TrominoPlaybackBar *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    gtk_string_list_append (labels, speeds[i].label);

  gtk_drop_down_set_model (self->speed_drop_down, G_LIST_MODEL (labels));
  show_stored_speed (self);
  g_signal_connect (self, "map", G_CALLBACK (show_stored_speed), NULL);
  g_signal_connect_object (self->speed_drop_down, "notify::selected", G_CALLBACK (speed_changed),
                           self, G_CONNECT_SWAPPED);
}

static gboolean
activate_always (GtkWidget *widget, GVariant *arguments, gpointer action_name)
{
  gtk_widget_activate_action (widget, action_name, NULL);
  return GDK_EVENT_STOP;
}

/* Space is left to a control that has a use for it. A drop-down of the bar also opens with Enter,
 * and has the focus after every choice, just when the user wants to play. */
static gboolean
activate_unless_on_control (GtkWidget *widget, GVariant *arguments, gpointer action_name)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  gboolean is_free =
      focus == NULL || GTK_IS_SCALE (focus) ||
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus)) == GTK_ACCESSIBLE_ROLE_IMG ||
      (GTK_IS_DROP_DOWN (gtk_widget_get_parent (focus)) && gtk_widget_is_ancestor (focus, widget));

  return is_free && activate_always (widget, arguments, action_name);
}

/* The keys that move are left to a field, a slider and an open menu. */
static gboolean
activate_unless_editing (GtkWidget *widget, GVariant *arguments, gpointer action_name)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  gboolean is_free = focus == NULL || !(GTK_IS_TEXT (focus) || GTK_IS_SCALE (focus) ||
                                        GTK_IS_POPOVER (gtk_widget_get_native (focus)));

  return is_free && activate_always (widget, arguments, action_name);
}

/* They are caught before the focus sees them, so a presenter's clicker works wherever that is. */
static void
add_shortcuts (TrominoPlaybackBar *self)
{
  static const struct {
    const char *keys;
    GtkShortcutFunc func;
    const char *action_name;
  } shortcuts[] = {
    { "Page_Up|KP_Page_Up", activate_always, "playback.back" },
    { "Page_Down|KP_Page_Down", activate_always, "playback.forward" },
    { "space", activate_unless_on_control, "playback.play" },
    { "Left", activate_unless_editing, "playback.back" },
    { "Right", activate_unless_editing, "playback.forward" },
    { "Home", activate_unless_editing, "playback.first" },
    { "End", activate_unless_editing, "playback.last" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                          gtk_callback_action_new (shortcuts[i].func,
                                                   (gpointer) shortcuts[i].action_name, NULL)));

  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

/* Nothing plays unseen. */
static void
tromino_playback_bar_unmap (GtkWidget *widget)
{
  tromino_playback_bar_pause (TROMINO_PLAYBACK_BAR (widget));

  GTK_WIDGET_CLASS (tromino_playback_bar_parent_class)->unmap (widget);
}

static void
tromino_playback_bar_dispose (GObject *object)
{
  g_clear_handle_id (&TROMINO_PLAYBACK_BAR (object)->play_source, g_source_remove);
  g_clear_object (&TROMINO_PLAYBACK_BAR (object)->actions);

  G_OBJECT_CLASS (tromino_playback_bar_parent_class)->dispose (object);
}

static void
tromino_playback_bar_class_init (TrominoPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_playback_bar_dispose;
  widget_class->unmap = tromino_playback_bar_unmap;

  changed_signal = g_signal_new ("changed", TROMINO_TYPE_PLAYBACK_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TROMINO_TYPE_NUMBER_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-playback-bar"));
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, sentence_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, flow_box);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, step_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPlaybackBar, speed_drop_down);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, step_typed);
}

static void
tromino_playback_bar_init (TrominoPlaybackBar *self)
{
  static const GActionEntry actions[] = {
    { "first", first_activated },     { "back", back_activated }, { "play", play_activated },
    { "forward", forward_activated }, { "last", last_activated },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playback", G_ACTION_GROUP (self->actions));

  fill_speeds (self);
  add_shortcuts (self);
}

/**
 * tromino_playback_bar_add_controls:
 *
 * Puts the owner's own @controls after those of the bar.
 */
void
tromino_playback_bar_add_controls (TrominoPlaybackBar *self, GtkWidget *controls)
{
  gtk_flow_box_append (self->flow_box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE,
                                                     "hexpand", FALSE, "child", controls, NULL));
}

guint64
tromino_playback_bar_get_step (TrominoPlaybackBar *self)
{
  return self->step;
}

/**
 * tromino_playback_bar_set_step:
 *
 * Pauses, and goes to @step or as near as there is one.
 */
void
tromino_playback_bar_set_step (TrominoPlaybackBar *self, guint64 step)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  move_to (self, MIN (step, self->last));
}

/**
 * tromino_playback_bar_pause:
 *
 * Stops playing, and stays at the current step.
 */
void
tromino_playback_bar_pause (TrominoPlaybackBar *self)
{
  tromino_playback_bar_set_step (self, self->step);
}

/**
 * tromino_playback_bar_set_last:
 *
 * Another last step makes it another recursion, which starts from 0. It does not emit `changed`.
 */
void
tromino_playback_bar_set_last (TrominoPlaybackBar *self, guint64 last)
{
  g_autofree char *widest = tromino_number_format (last);
  double press = ceil ((double) last / SCRUBBER_PRESSES);

  if (last != self->last) {
    g_clear_handle_id (&self->play_source, g_source_remove);
    self->step = 0;
    self->last = last;
  }

  gtk_range_set_range (self->scrubber, 0, last);
  gtk_range_set_increments (self->scrubber, press, press);
  tromino_number_field_set_range (self->step_field, 0, last);
  g_object_set (self->step_field, "width-chars",
                (int) CLAMP (g_utf8_strlen (widest, -1), MIN_FIELD_CHARS, MAX_FIELD_CHARS), NULL);
  update_controls (self);
}

/**
 * tromino_playback_bar_set_sentence:
 *
 * Shows what the current step does. Screen readers hear it only while the bar is paused.
 */
void
tromino_playback_bar_set_sentence (TrominoPlaybackBar *self, const char *sentence)
{
  if (self->play_source == 0 && !g_str_equal (sentence, gtk_label_get_text (self->sentence_label)))
    tromino_compat_announce (GTK_WIDGET (self), sentence);

  gtk_label_set_text (self->sentence_label, sentence);
}

/**
 * tromino_playback_bar_is_playing:
 *
 * Returns: whether the steps advance by themselves
 */
gboolean
tromino_playback_bar_is_playing (TrominoPlaybackBar *self)
{
  return self->play_source != 0;
}
