#include "app/common/toolkit/tromino-workarounds.h"

#include <gtk/gtk.h>

#define TOOLTIP_WIDTH_CHARS 50

#define PUT_AWAY_KEY "tromino-put-away"

/* GTK 4.22 gives a screen reader no name for the items of a menu. */
static void
name_items_in (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
  gboolean is_item = role == GTK_ACCESSIBLE_ROLE_MENU_ITEM ||
                     role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
                     role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (is_item && GTK_IS_LABEL (child)) {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      gtk_label_get_text (GTK_LABEL (child)), -1);
      return;
    }

    name_items_in (child);
  }
}

static void
widen_label (GtkLabel *label)
{
  gtk_label_set_max_width_chars (label, TOOLTIP_WIDTH_CHARS);
}

/* GTK makes a tooltip as wide as that many Latin letters, which is too narrow for Chinese. */
static void
widen_labels_in (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget)) {
    g_signal_handlers_disconnect_by_func (widget, widen_label, NULL);
    g_signal_connect (widget, "notify::max-width-chars", G_CALLBACK (widen_label), NULL);
    widen_label (GTK_LABEL (widget));
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    widen_labels_in (child);
}

/* Newer versions of GTK tell a screen reader the tooltip of a button that has no text; 4.8 does
 * not. */
static void
name_by_tooltip (GtkWidget *button)
{
  if (gtk_widget_get_tooltip_text (button) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_widget_get_tooltip_text (button), -1);
}

/* GTK 4.8 names only the button inside, and reads the whole out as "GtkMenuButton". */
static void
name_by_label (GtkMenuButton *button)
{
  g_autofree char *name = NULL;

  if (pango_parse_markup (gtk_menu_button_get_label (button), -1, '_', NULL, &name, NULL, NULL))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
}

/* GTK 4.8 reads out what is put away too: a stack's other pages, or a folded row's contents. */
static void
hide_while_put_away (GtkWidget *widget)
{
  gboolean is_put_away = !gtk_widget_get_child_visible (widget);

  if (is_put_away == (g_object_get_data (G_OBJECT (widget), PUT_AWAY_KEY) != NULL))
    return;

  g_object_set_data (G_OBJECT (widget), PUT_AWAY_KEY, is_put_away ? widget : NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               is_put_away || !gtk_widget_get_visible (widget), -1);
}

static gboolean
widget_unmapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  hide_while_put_away (g_value_get_object (&values[0]));
  return TRUE;
}

static void
close_popover (gpointer popover)
{
  gtk_popover_popdown (popover);
  g_object_unref (popover);
}

static gboolean
widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (&values[0]);

  /* A button that is pressed by key opens its menu a moment later, even if it is hidden by then. */
  if (GTK_IS_POPOVER (widget) && !gtk_widget_get_mapped (gtk_widget_get_parent (widget)))
    g_idle_add_once (close_popover, g_object_ref (widget));

  hide_while_put_away (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    hide_while_put_away (child);

  /* GTK 4.8 reads such a button twice, as "_Paste Paste". Its label names it well enough. */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_label (widget) != NULL &&
      gtk_button_get_use_underline (widget))
    gtk_accessible_reset_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);

  if (GTK_IS_POPOVER_MENU (widget))
    name_items_in (widget);
  else if (g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
    widen_labels_in (widget);
  else if (GTK_IS_MENU_BUTTON (widget) && gtk_menu_button_get_label (widget) != NULL)
    name_by_label (widget);
  else if (GTK_IS_MENU_BUTTON (widget) ||
           (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (widget) != NULL))
    name_by_tooltip (widget);

  return TRUE;
}

/* On X11, GTK 4.8 makes up motion events for a popover that has closed under the pointer, for as
 * long as the pointer stays where it was. They take hovering and clicks away from what is there
 * now. So a popover hears of events only while it is on the screen. */
static void
listen_while_mapped (GdkSurface *surface, GParamSpec *pspec, GtkPopover *popover)
{
  GSignalMatchType match = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;
  guint event = g_signal_lookup ("event", GDK_TYPE_SURFACE);

  if (gdk_surface_get_mapped (surface))
    g_signal_handlers_unblock_matched (surface, match, event, 0, NULL, NULL, popover);
  else
    g_signal_handlers_block_matched (surface, match, event, 0, NULL, NULL, popover);
}

/* GTK 4.8 scrolls a panel toward the item of its menu that has the focus. */
static void
hold_still_while_mapped (GdkSurface *surface, GParamSpec *pspec, GtkViewport *viewport)
{
  gtk_viewport_set_scroll_to_focus (viewport, !gdk_surface_get_mapped (surface));
}

static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget)) {
    GdkSurface *surface = gtk_native_get_surface (widget);
    GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

    if (viewport != NULL && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (viewport)))
      g_signal_connect_object (surface, "notify::mapped", G_CALLBACK (hold_still_while_mapped),
                               viewport, 0);
    g_signal_connect_object (surface, "notify::mapped", G_CALLBACK (listen_while_mapped), widget,
                             0);
    listen_while_mapped (surface, NULL, widget);
  }

  return TRUE;
}

static void
restore_default (gpointer application)
{
  g_application_set_default (application);
}

/**
 * tromino_workarounds_install:
 *
 * Call this once, before the first window is made.
 */
void
tromino_workarounds_install (GApplication *application)
{
  /* GTK names what it tells screen readers after the default application's path on the session
   * bus. Without a bus there is no path, and GTK 4.8 crashes. If there is no default application
   * when the first window opens, it makes up a name. */
  if (g_application_get_dbus_connection (application) == NULL) {
    g_application_set_default (NULL);
    g_idle_add_once (restore_default, application);
  }

  /* A signal exists only once its class does. */
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, widget_mapped, NULL,
                              NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, widget_unmapped, NULL,
                              NULL);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
}
