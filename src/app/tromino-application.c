#include "app/tromino-application.h"

#include <glib-unix.h>
#include <signal.h>

#include "app/tromino-window.h"
#include "core/text/tromino-number.h"
#include "core/tiling/tromino-board.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

#define EXIT_BAD_USAGE 2
#define KEEP_GOING (-1)

static const int quit_signals[] = { SIGINT, SIGTERM, SIGHUP };

struct _TrominoApplication {
  AdwApplication parent_instance;

  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (TrominoApplication, tromino_application, ADW_TYPE_APPLICATION)

/* There is one window, so that the stored board and puzzle have one owner. */
static TrominoWindow *
ensure_window (TrominoApplication *self)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link; link = link->next)
    if (TROMINO_IS_WINDOW (link->data))
      return link->data;

  return tromino_window_new (GTK_APPLICATION (self));
}

/* Not g_application_quit(): work that is cancelled must have time to take its drafts away. */
static gboolean
close_windows (gpointer application)
{
  GtkWindow *window;

  while ((window = gtk_application_get_active_window (application)) != NULL)
    gtk_window_destroy (window);

  return G_SOURCE_CONTINUE;
}

static void
quit_activated (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  close_windows (user_data);
}

static void
show_board_activated (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrominoWindow *window = ensure_window (user_data);

  tromino_window_show_page (window, "board");
  gtk_widget_activate_action_variant (GTK_WIDGET (window), "board.show", parameter);
  gtk_window_present (GTK_WINDOW (window));
}

static gboolean
read_board_option (const char *text, TrominoBoard *board, GError **error)
{
  g_auto (GStrv) numbers = tromino_number_split (text);

  if (g_strv_length (numbers) == 3)
    return tromino_board_read (board, numbers[0], numbers[1], numbers[2], error);

  g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                       _ ("--board takes three numbers: K,ROW,COL"));
  return FALSE;
}

static int
tromino_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  const char *text;
  TrominoBoard board;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("tromino %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }

  if (!g_variant_dict_lookup (options, "board", "^&ay", &text))
    return KEEP_GOING;

  if (!read_board_option (text, &board, &error) ||
      !g_application_register (application, NULL, &error)) {
    g_printerr ("tromino: %s\n", error->message);
    return EXIT_BAD_USAGE;
  }

  g_action_group_activate_action (
      G_ACTION_GROUP (application), "show-board",
      g_variant_new ("(iii)", board.k, (int) board.special.row, (int) board.special.column));
  return KEEP_GOING;
}

static void
tromino_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", quit_activated },
    { "show-board", show_board_activated, "(iii)" },
  };
  TrominoApplication *self = TROMINO_APPLICATION (application);

  G_APPLICATION_CLASS (tromino_application_parent_class)->startup (application);

  g_set_application_name (_ ("Tromino"));
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], close_windows, self);
}

static void
tromino_application_shutdown (GApplication *application)
{
  TrominoApplication *self = TROMINO_APPLICATION (application);

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (tromino_application_parent_class)->shutdown (application);
}

static void
tromino_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (TROMINO_APPLICATION (application))));
}

static void
tromino_application_class_init (TrominoApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = tromino_application_handle_local_options;
  application_class->startup = tromino_application_startup;
  application_class->shutdown = tromino_application_shutdown;
  application_class->activate = tromino_application_activate;
}

static void
tromino_application_init (TrominoApplication *self)
{
  static const GOptionEntry options[] = {
    { "board", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      N_ ("Show the board with 2^K squares a side and its special square at ROW, COL"),
      "K,ROW,COL" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { NULL },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

TrominoApplication *
tromino_application_new (void)
{
  return g_object_new (TROMINO_TYPE_APPLICATION, "application-id", APP_ID, NULL);
}
