#include "app/common/toolkit/tromino-compat.h"

/* The most that a dialog takes; in a small window it takes less. */
#define DIALOG_WIDTH 520
#define DIALOG_HEIGHT 600

static void
add_shortcut (GtkWidget *dialog, const char *keys, const char *action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
  gtk_widget_add_controller (dialog, controller);
}

#if ADW_CHECK_VERSION(1, 5, 0)

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG

static gpointer
create_dialog (GtkWidget *window, GtkWidget *child)
{
  return g_object_new (ADW_TYPE_DIALOG, "child", child, "content-width", DIALOG_WIDTH, NULL);
}

/* In some versions of libadwaita the window's shortcuts work under a dialog, and can ask for a
 * second one. In the newest none of them does, so the dialog needs its own to close and to quit. */
static void
present_dialog (AdwApplicationWindow *window, gpointer dialog)
{
  AdwDialog *last = adw_application_window_get_visible_dialog (window);

  if (last != NULL)
    adw_dialog_close (last);

  add_shortcut (dialog, "<Control>w", "window.close");
  add_shortcut (dialog, "<Control>q", "app.quit");
  adw_dialog_present (dialog, GTK_WIDGET (window));
}

#else

#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW

static gpointer
create_dialog (GtkWidget *window, GtkWidget *child)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "content", child, NULL);
  int width = MIN (DIALOG_WIDTH, gtk_widget_get_width (window));
  int least_width, height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  gtk_window_set_default_size (GTK_WINDOW (dialog), width,
                               MIN (height, MIN (DIALOG_HEIGHT, gtk_widget_get_height (window))));

  return dialog;
}

static void
present_dialog (AdwApplicationWindow *window, gpointer dialog)
{
  add_shortcut (dialog, "Escape|<Control>w", "window.close");
  g_object_set (dialog, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE,
                "application", gtk_window_get_application (GTK_WINDOW (window)), NULL);
  gtk_window_present (dialog);
}

#endif

/**
 * tromino_compat_show_dialog:
 * @content: a widget that scrolls
 *
 * Shows @content under a header bar, until the user closes it.
 */
void
tromino_compat_show_dialog (AdwApplicationWindow *window, const char *title, GtkWidget *content)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();
  gpointer dialog;

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), content);

  dialog = create_dialog (GTK_WIDGET (window), box);
  g_object_set (dialog, "title", title, NULL);
  present_dialog (window, dialog);
}

/**
 * tromino_compat_show_about:
 * @first_property: properties of libadwaita's About dialog and their values, up to a %NULL
 */
void
tromino_compat_show_about (AdwApplicationWindow *window, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present_dialog (window, g_object_new_valist (ABOUT_TYPE, first_property, properties));
  va_end (properties);
}

/**
 * tromino_compat_create_keys_label:
 *
 * Returns: a widget that shows @accelerator as key caps
 */
GtkWidget *
tromino_compat_create_keys_label (const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerator);
#else
  /* GTK 4.18 deprecated this half a year before its successor came. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_shortcut_label_new (accelerator);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

/**
 * tromino_compat_get_density:
 *
 * Returns: device pixels to a logical pixel, fractional where the toolkit knows of that
 */
double
tromino_compat_get_density (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif

  return gtk_widget_get_scale_factor (widget);
}

/**
 * tromino_compat_announce:
 *
 * Has a screen reader say @text, where the toolkit can.
 */
void
tromino_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  if (gtk_widget_get_mapped (widget))
    gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

#if !GTK_CHECK_VERSION(4, 10, 0)
static void
maximize_once (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, maximize_once, NULL);
  gtk_window_maximize (window);
}
#endif

/**
 * tromino_compat_start_maximized:
 * @window: a window that has not been shown yet
 */
void
tromino_compat_start_maximized (GtkWindow *window)
{
  gtk_window_maximize (window);

#if !GTK_CHECK_VERSION(4, 10, 0)
  /* On X11, GTK 4.8 loses a request that is made before the window manager has the window. */
  g_signal_connect (window, "notify::is-active", G_CALLBACK (maximize_once), NULL);
#endif
}

/**
 * tromino_compat_reduces_motion:
 *
 * Returns: whether the user asks for less motion. Since GTK 4.22 that leaves animations switched on
 */
gboolean
tromino_compat_reduces_motion (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion;

  g_object_get (gtk_widget_get_settings (widget), "gtk-interface-reduced-motion", &motion, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE)
    return TRUE;
#endif

  return !adw_get_enable_animations (widget);
}

/**
 * tromino_compat_isolate_page:
 *
 * With libadwaita 1.9, a screen reader would find under each page those that follow it too.
 */
void
tromino_compat_isolate_page (AdwViewStackPage *page)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  gtk_accessible_set_accessible_parent (GTK_ACCESSIBLE (adw_view_stack_page_get_child (page)),
                                        GTK_ACCESSIBLE (page), NULL);
#endif
}
