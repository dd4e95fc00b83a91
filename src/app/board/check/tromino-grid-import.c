#include "app/board/check/tromino-grid-import.h"

#include "app/board/check/tromino-text-loader.h"
#include "app/common/toolkit/tromino-file-dialog.h"
#include "app/common/tromino-actions.h"
#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-worker-bar.h"
#include "core/base/tromino-i18n.h"
#include "core/reading/tromino-shape-text.h"

struct _TrominoGridImport {
  AdwBin parent_instance;

  TrominoBoardModel *model;
};

static guint checked_signal;

G_DEFINE_FINAL_TYPE (TrominoGridImport, tromino_grid_import, ADW_TYPE_BIN)

/* Checks the text, unless it draws a bare board. Then the result has no reports, and that shape for
 * its board. */
static gpointer
run_check (gpointer data, TrominoProgress *progress, GError **error)
{
  TrominoCheckedText *request = data;
  TrominoGivenBoard drawn = { .is_shape = TRUE };

  if (request->is_test_case || !tromino_shape_is_likely (request->text))
    return tromino_checked_text_run (request, progress, error);

  return tromino_shape_read (&drawn.shape, request->text, error)
             ? tromino_checked_text_new (request->text, NULL, &drawn)
             : NULL;
}

static void
check_done (gpointer self, gpointer result, const GError *error)
{
  g_autoptr (TrominoCheckedText) checked = result;
  g_autofree char *shape = NULL;

  if (error != NULL) {
    tromino_toast (self, error->message);
  } else if (checked->reports != NULL) {
    g_signal_emit (self, checked_signal, 0, &checked);
  } else {
    shape = tromino_shape_write (&checked->board.shape);
    gtk_widget_activate_action (self, "board.show-shape", "s", shape);
  }
}

/* The progress bar, which owns the worker, is built when it is first needed. */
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
text_loaded (gpointer user_data, GBytes *text, const char *name, const GError *error)
{
  TrominoGridImport *self = user_data;
  TrominoGivenBoard board;

  tromino_worker_stop (get_worker (ADW_BIN (self)));
  if (error != NULL)
    tromino_toast (self, error->message);
  else
    tromino_grid_import_check (
        self,
        tromino_checked_text_new (
            text, name, tromino_board_model_get_expected (self->model, &board) ? &board : NULL));
}

/* A pipe, or the program that owns the clipboard, may never answer. So reading can be cancelled
 * too. */
static TrominoTextRequest
start_loading (TrominoGridImport *self)
{
  return (TrominoTextRequest){ tromino_worker_wait (get_worker (ADW_BIN (self))), text_loaded,
                               self };
}

static void
paste_activated (gpointer self)
{
  tromino_load_clipboard (gtk_widget_get_clipboard (self), start_loading (self));
}

static void
file_chosen (GtkWidget *self, GFile *file, int kind, gpointer user_data)
{
  if (file != NULL)
    tromino_load_file (file, start_loading (TROMINO_GRID_IMPORT (self)));
  else
    tromino_toast (self, _ ("Nothing was opened. Choose a file on this computer."));
}

static void
open_activated (GtkWidget *self)
{
  tromino_file_dialog_open (self, file_chosen);
}

static void
open_file_activated (TrominoGridImport *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  tromino_load_file (file, start_loading (self));
}

static gboolean
dropped (TrominoGridImport *self, const GValue *value)
{
  g_autoptr (GBytes) text = NULL;

  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL) {
    tromino_load_file (g_value_get_object (value), start_loading (self));
    return TRUE;
  }

  if (!G_VALUE_HOLDS_STRING (value) || g_value_get_string (value) == NULL)
    return FALSE;

  text = g_bytes_new (g_value_get_string (value), strlen (g_value_get_string (value)));
  text_loaded (self, text, NULL, NULL);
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

  /* It passes the address of a TrominoCheckedText pointer, so that the handler can take that. */
  checked_signal = g_signal_new ("checked", TROMINO_TYPE_GRID_IMPORT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tromino_grid_import_init (TrominoGridImport *self)
{
}

/**
 * tromino_grid_import_check:
 * @request: (transfer full): a text that is already there
 */
void
tromino_grid_import_check (TrominoGridImport *self, TrominoCheckedText *request)
{
  static const TrominoJob job = { run_check, tromino_checked_text_free, tromino_checked_text_free,
                                  check_done };

  tromino_worker_start (get_worker (ADW_BIN (self)), &job, request, self);
}

/**
 * tromino_grid_import_bind:
 * @model: says which board is expected; it belongs to @page, and lives as long
 * @page: takes dropped files and text, and gets the actions `paste`, `open` and `open-file`
 */
void
tromino_grid_import_bind (TrominoGridImport *self, TrominoBoardModel *model, TrominoPage *page)
{
  static const TrominoAction actions[] = {
    { "paste", G_CALLBACK (paste_activated), "<Control>v" },
    { "open", G_CALLBACK (open_activated), "<Control>o" },
    { "open-file", G_CALLBACK (open_file_activated), .parameter_type = "s" },
    { NULL },
  };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };

  self->model = model;
  tromino_add_actions (tromino_page_get_actions (page), actions, self);
  tromino_add_action_keys (page, "board", actions);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (dropped), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (page), GTK_EVENT_CONTROLLER (target));
}
