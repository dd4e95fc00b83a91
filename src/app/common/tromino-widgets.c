#include "app/common/tromino-widgets.h"

#include "app/common/toolkit/tromino-compat.h"
#include "core/base/tromino-i18n.h"

/* Below this width, at the usual text size, there is no room for a panel beside the content. */
#define NARROW_WIDTH 680

/* gtk-xft-dpi counts in 1024ths. */
#define USUAL_DPI (96 * 1024.0)

#define ENTRY_KEY "tromino-stack-entry"

/**
 * tromino_stack_fill:
 * @entries: a static array
 *
 * Adds an empty #AdwBin for each entry.
 */
void
tromino_stack_fill (AdwViewStack *stack, const TrominoStackEntry *entries, gsize n_entries)
{
  for (gsize i = 0; i < n_entries; i++) {
    GtkWidget *holder = adw_bin_new ();

    g_object_set_data (G_OBJECT (holder), ENTRY_KEY, (gpointer) &entries[i]);
    tromino_compat_isolate_page (adw_view_stack_add_titled_with_icon (
        stack, holder, entries[i].name, _ (entries[i].title), entries[i].icon_name));
  }
}

/**
 * tromino_stack_get_type:
 *
 * Returns: the type of the widget that belongs in @holder
 */
GType
tromino_stack_get_type (AdwBin *holder)
{
  const TrominoStackEntry *entry = g_object_get_data (G_OBJECT (holder), ENTRY_KEY);

  return entry->get_type ();
}

/**
 * tromino_add_view_button:
 * @action: its state is the name of the view that is shown
 *
 * GtkStackSwitcher would be too wide for a phone, since it never shortens a title.
 *
 * Returns: (transfer none): a new button in @box, which shows the view called @name
 */
GtkWidget *
tromino_add_view_button (GtkBox *box, const char *title, const char *action, const char *name)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (title);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_set_css_classes (button, (const char *[]){ "flat", "toggle", NULL });
  gtk_widget_set_hexpand (button, TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (box, button);

  return button;
}

/**
 * tromino_get_text_scale:
 *
 * Returns: how much larger than usual the user wants text
 */
double
tromino_get_text_scale (GtkWidget *widget)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return dpi > 0 ? dpi / USUAL_DPI : 1;
}

/**
 * tromino_is_narrow:
 *
 * Returns: whether @width leaves no room for a panel beside the content, at the user's text size
 */
gboolean
tromino_is_narrow (GtkWidget *widget, int width)
{
  return width < NARROW_WIDTH * tromino_get_text_scale (widget);
}

/**
 * tromino_measure_minimum:
 *
 * Returns: the minimum that gtk_widget_measure() finds
 */
int
tromino_measure_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

/**
 * tromino_label_take_text:
 * @text: (transfer full) (nullable): plain text; without any, @label is hidden
 */
void
tromino_label_take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

/**
 * tromino_set_accessible_label:
 *
 * Sets the name by which a screen reader calls @accessible.
 */
void
tromino_set_accessible_label (gpointer accessible, const char *label)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/**
 * tromino_set_action_enabled:
 *
 * Enables or disables the #GSimpleAction called @name in @action_map.
 */
void
tromino_set_action_enabled (gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (action_map, name)),
                               enabled);
}

/**
 * tromino_row_pass_focus:
 *
 * The `focus` method of a row with one control, whose `grab_focus` goes to that control. The row
 * itself is then no stop of its own for the Tab key.
 */
gboolean
tromino_row_pass_focus (GtkWidget *row, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (row) == NULL && gtk_widget_grab_focus (row);
}

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

/**
 * tromino_animation_new:
 *
 * Returns: (transfer full): an animation that only redraws @widget, whose painter reads its value
 */
AdwAnimation *
tromino_animation_new (GtkWidget *widget, double from, double to, guint milliseconds)
{
  return adw_timed_animation_new (widget, from, to, milliseconds,
                                  adw_callback_animation_target_new (redraw, widget, NULL));
}

typedef struct {
  TrominoPointerFunc func;
  gpointer owner;
  graphene_point_t position;
} PointerWatch;

/* GTK repeats the last motion whenever the layout changes, so only a new position counts. */
static gboolean
pointer_event_seen (PointerWatch *self, GdkEvent *event)
{
  double x, y;

  if (gdk_event_get_position (event, &x, &y) &&
      !graphene_point_equal (&self->position, &GRAPHENE_POINT_INIT (x, y))) {
    self->position = GRAPHENE_POINT_INIT (x, y);
    self->func (self->owner, self->position);
  }

  return GDK_EVENT_PROPAGATE;
}

static void
free_pointer_watch (gpointer watch, GClosure *closure)
{
  g_free (watch);
}

/**
 * tromino_watch_pointer:
 * @owner: an object; @func is called only until that is disposed
 *
 * Calls @func whenever the pointer, or a touch, is at a new place in @window.
 */
void
tromino_watch_pointer (GtkWindow *window, TrominoPointerFunc func, gpointer owner)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  PointerWatch watch = { func, owner };
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (pointer_event_seen),
                                           g_memdup2 (&watch, sizeof watch), free_pointer_watch);

  g_object_watch_closure (owner, closure);
  g_signal_connect_closure (events, "event", closure, FALSE);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}
