#include "app/board/check/tromino-grid-import.h"

#include "app/board/check/tromino-intake.h"
#include "app/common/tromino-compat.h"
#include "app/common/tromino-shell.h"
#include "app/common/tromino-worker-bar.h"
#include "core/text/tromino-shape-text.h"
#include "core/tiling/check/tromino-check.h"
#include "core/tiling/tromino-coloring.h"
#include "core/tromino-i18n.h"

/* Where each stage ends, as a share of the time. */
#define COLLECTED 0.1
#define CHECKED 0.7

struct _TrominoGridImport {
  AdwBin parent_instance;
};

static guint imported_signal;

G_DEFINE_FINAL_TYPE (TrominoGridImport, tromino_grid_import, ADW_TYPE_BIN)

static void
imported_free (gpointer data)
{
  TrominoImported *imported = data;

  g_clear_pointer (&imported->report, tromino_report_free);
  g_clear_pointer (&imported->tiling, tromino_tiling_unref);
  g_free (imported->name);
  g_free (imported);
}

static TrominoImported *
import_shape (GBytes *text, GError **error)
{
  TrominoImported imported = { 0 };

  return tromino_shape_read (&imported.shape, text, error) ? g_memdup2 (&imported, sizeof imported)
                                                           : NULL;
}

static gpointer
run_check (gpointer intake, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoProgress) collecting = tromino_progress_new_part (progress, 0, COLLECTED);
  g_autoptr (TrominoProgress) checking = tromino_progress_new_part (progress, COLLECTED, CHECKED);
  g_autoptr (TrominoProgress) coloring = tromino_progress_new_part (progress, CHECKED, 1);
  g_autoptr (GBytes) text = tromino_intake_collect (intake, collecting, error);
  g_autoptr (TrominoReport) report = NULL;
  TrominoImported *imported;

  if (text == NULL)
    return NULL;
  if (tromino_shape_is_likely (text))
    return import_shape (text, error);

  report = tromino_check (text, NULL, checking, error);

  g_clear_pointer (&text, g_bytes_unref);
  if (report == NULL || !tromino_layout_color (report->layout, coloring, error))
    return NULL;

  imported = g_new0 (TrominoImported, 1);
  imported->tiling = tromino_tiling_new_for_layout (report->layout, NULL);
  imported->report = g_steal_pointer (&report);
  imported->name = g_strdup (tromino_intake_get_name (intake));

  return imported;
}

static void
check_done (gpointer self, gpointer imported, const GError *error)
{
  if (error != NULL) {
    tromino_shell_toast (tromino_shell_of (self), error->message);
    return;
  }

  g_signal_emit (self, imported_signal, 0, imported);
  imported_free (imported);
}

/* Its bar is built when it is first needed. */
static TrominoWorker *
get_worker (AdwBin *self)
{
  if (adw_bin_get_child (self) == NULL) {
    adw_bin_set_child (self, g_object_new (TROMINO_TYPE_WORKER_BAR, NULL));
    gtk_widget_add_css_class (adw_bin_get_child (self), "bottom-bar");
  }

  return tromino_worker_bar_get_worker (TROMINO_WORKER_BAR (adw_bin_get_child (self)));
}

static void
start (gpointer self, TrominoIntake *intake)
{
  static const TrominoJob job = { run_check, (GDestroyNotify) tromino_intake_free, imported_free,
                                  check_done };

  tromino_worker_start (get_worker (self), &job, intake, self);
}

static void
paste_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start (self, tromino_intake_new_for_clipboard (gtk_widget_get_clipboard (self)));
}

static void
file_chosen (GtkWidget *self, GFile *file, int kind, gpointer user_data)
{
  if (file != NULL)
    start (self, tromino_intake_new_for_file (file));
  else
    tromino_shell_toast (tromino_shell_of (self),
                         _ ("Nothing was opened. Choose a file on this computer."));
}

static void
open_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_compat_ask_open (self, file_chosen);
}

static void
open_file_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  start (self, tromino_intake_new_for_file (file));
}

static gboolean
dropped (TrominoGridImport *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    start (self, tromino_intake_new_for_file (g_value_get_object (value)));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    start (self, tromino_intake_new_for_text (g_value_get_string (value)));
  else
    return FALSE;

  return TRUE;
}

/* A closed window can be kept alive for a while, but has no use for a result. */
static void
tromino_grid_import_unrealize (GtkWidget *widget)
{
  if (adw_bin_get_child (ADW_BIN (widget)) != NULL)
    tromino_worker_stop (get_worker (ADW_BIN (widget)));

  GTK_WIDGET_CLASS (tromino_grid_import_parent_class)->unrealize (widget);
}

static void
tromino_grid_import_class_init (TrominoGridImportClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unrealize = tromino_grid_import_unrealize;

  imported_signal = g_signal_new ("imported", TROMINO_TYPE_GRID_IMPORT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tromino_grid_import_init (TrominoGridImport *self)
{
}

/**
 * tromino_grid_import_add_actions:
 *
 * Adds `paste`, `open` and `open-file`, which takes a URI.
 */
void
tromino_grid_import_add_actions (TrominoGridImport *self, GActionMap *map)
{
  static const GActionEntry actions[] = {
    { "paste", paste_activated },
    { "open", open_activated },
    { "open-file", open_file_activated, "s" },
  };

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
}

/**
 * tromino_grid_import_create_drop_target:
 *
 * Returns: (transfer full): a controller that takes files and text
 */
GtkEventController *
tromino_grid_import_create_drop_target (TrominoGridImport *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (dropped), self, G_CONNECT_SWAPPED);

  return GTK_EVENT_CONTROLLER (target);
}
