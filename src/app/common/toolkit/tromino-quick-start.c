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
load_first_icon (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_object_unref (gtk_icon_theme_lookup_icon (theme, "tromino-board-symbolic", NULL, 16, 1,
                                              GTK_TEXT_DIR_LTR, GTK_ICON_LOOKUP_PRELOAD));
  g_task_return_boolean (task, TRUE);
}

/**
 * tromino_quick_start_load_icons:
 *
 * The first icon has to wait for the theme's index and for the SVG library. This loads both on
 * another thread, while the window is built. Call it after libadwaita has added its icons.
 */
void
tromino_quick_start_load_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_first_icon);
}
