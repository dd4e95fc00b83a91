#include "app/common/toolkit/tromino-quick-start.h"

/* The theme without rules that libadwaita selects, to put its own style sheet in GTK's place. */
#define EMPTY_THEME "Adwaita-empty"

/**
 * tromino_quick_start_open_display:
 *
 * Like gtk_init_check(), but GTK does not parse its own theme, which libadwaita would throw away
 * unused. That is a tenth of the start.
 */
gboolean
tromino_quick_start_open_display (void)
{
  gboolean is_open;

  if (g_getenv ("GTK_THEME") != NULL)
    return gtk_init_check ();

  /* The theme is parsed while the settings are made, so only the environment can come first.
   * libadwaita must not see the variable: it would take it for the user's choice. */
  g_setenv ("GTK_THEME", EMPTY_THEME, TRUE);
  is_open = gtk_init_check ();
  if (is_open)
    g_object_set (gtk_settings_get_default (), "gtk-theme-name", EMPTY_THEME, NULL);
  g_unsetenv ("GTK_THEME");

  return is_open;
}

/* GtkIconTheme locks itself, so that other threads can look icons up. */
static void
read_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, "tromino-board-symbolic"));
}

/**
 * tromino_quick_start_read_icon_theme:
 *
 * The first icon has to wait until the theme's index is read. This reads it on another thread,
 * while the window is built. Call it after libadwaita has added its icons, which resets the theme.
 */
void
tromino_quick_start_read_icon_theme (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_theme);
}
