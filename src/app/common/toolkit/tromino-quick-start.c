#include "app/common/toolkit/tromino-quick-start.h"

/* The theme without rules that libadwaita selects, to put its own style sheet in GTK's place. */
#define EMPTY_THEME "Adwaita-empty"

static gboolean has_set_theme;

/**
 * tromino_quick_start_skip_theme:
 *
 * Keeps GTK from parsing its own theme, which libadwaita would throw away unused. That is a tenth
 * of the start. GTK parses it while its settings are made, so only the environment can come first.
 * Call this before there are threads.
 */
void
tromino_quick_start_skip_theme (void)
{
  has_set_theme = g_getenv ("GTK_THEME") == NULL && g_setenv ("GTK_THEME", EMPTY_THEME, TRUE);
}

/**
 * tromino_quick_start_open_display:
 *
 * As gtk_init_check(). It then takes back tromino_quick_start_skip_theme()'s variable, which
 * libadwaita would take for the user's choice.
 */
gboolean
tromino_quick_start_open_display (void)
{
  if (!gtk_init_check ())
    return FALSE;

  if (has_set_theme) {
    g_object_set (gtk_settings_get_default (), "gtk-theme-name", EMPTY_THEME, NULL);
    g_unsetenv ("GTK_THEME");
  }

  return TRUE;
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
