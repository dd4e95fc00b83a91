#include "app/common/toolkit/tromino-file-dialog.h"

#include "core/base/tromino-i18n.h"

/* An open file dialog, and who is waiting for it. */
typedef struct {
  GtkWidget *owner;
  GCancellable *cancellable;
  int kind;
  gboolean wants_folder;
  TrominoFileFunc func;
  gpointer user_data;
  GDestroyNotify free_user_data;
} Request;

/* Where the user last saved or opened something. */
static GFile *last_folder;

static Request *
request_new (GtkWidget *owner,
             TrominoFileFunc func,
             gpointer user_data,
             GDestroyNotify free_user_data)
{
  Request *request = g_new0 (Request, 1);

  request->owner = g_object_ref (owner);
  request->cancellable = g_cancellable_new ();
  request->func = func;
  request->user_data = user_data;
  request->free_user_data = free_user_data;
  g_signal_connect_object (gtk_widget_get_root (owner), "unrealize",
                           G_CALLBACK (g_cancellable_cancel), request->cancellable,
                           G_CONNECT_SWAPPED);

  return request;
}

/* The portal hands over a stand-in for the file, whose folder means nothing to the user. */
static void
remember_folder (GFile *file)
{
  g_clear_object (&last_folder);
  if (file != NULL && g_file_is_native (file) && !tromino_file_is_from_portal (file))
    last_folder = g_file_get_parent (file);
}

static void
request_answer (Request *request, GFile *file, gboolean cancelled)
{
  if (!cancelled && !g_cancellable_is_cancelled (request->cancellable)) {
    remember_folder (file);
    request->func (request->owner, file, request->kind, request->user_data);
  }

  if (request->free_user_data != NULL)
    request->free_user_data (request->user_data);
  g_object_unref (request->cancellable);
  g_object_unref (request->owner);
  g_free (request);
}

static GtkWindow *
get_parent (const Request *request)
{
  return GTK_WINDOW (gtk_widget_get_root (request->owner));
}

static const char *
get_title (const Request *request, const char *name_to_save)
{
  if (request->wants_folder)
    return _ ("Choose a Folder");

  return name_to_save ? _ ("Save") : _ ("Open");
}

#if GTK_CHECK_VERSION(4, 10, 0)

/* This dialog does not say which filter was chosen, so it gets a single one, and the name's
 * extension alone picks the kind. */
static void
set_filter (GtkFileDialog *dialog, const TrominoFileKind *kinds, int n_kinds)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  for (int i = 0; i < n_kinds; i++) {
    g_string_append_printf (name, "%s%s (.%s)", i > 0 ? ", " : "", kinds[i].name,
                            kinds[i].extension);
    gtk_file_filter_add_suffix (filter, kinds[i].extension);
  }
  gtk_file_filter_set_name (filter, name->str);
  g_list_store_append (filters, filter);
  gtk_file_dialog_set_filters (dialog, G_LIST_MODEL (filters));
}

static void
dialog_answered (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  Request *request = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;

  if (request->wants_folder)
    file = gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, &error);
  else if (gtk_file_dialog_get_initial_name (GTK_FILE_DIALOG (dialog)) != NULL)
    file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);
  else
    file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  request_answer (request, file,
                  g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED));
}

static void
show_dialog (Request *request, const char *name_to_save, const TrominoFileKind *kinds, int n_kinds)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_initial_folder (dialog, last_folder);
  gtk_file_dialog_set_title (dialog, get_title (request, name_to_save));

  if (request->wants_folder) {
    gtk_file_dialog_select_folder (dialog, get_parent (request), request->cancellable,
                                   dialog_answered, request);
  } else if (name_to_save == NULL) {
    gtk_file_dialog_open (dialog, get_parent (request), request->cancellable, dialog_answered,
                          request);
  } else {
    set_filter (dialog, kinds, n_kinds);
    gtk_file_dialog_set_initial_name (dialog, name_to_save);
    gtk_file_dialog_save (dialog, get_parent (request), request->cancellable, dialog_answered,
                          request);
  }
}

#else

static void
dialog_answered (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  GtkFileFilter *chosen = gtk_file_chooser_get_filter (chooser);
  g_autoptr (GListModel) filters = gtk_file_chooser_get_filters (chooser);

  /* The portal returns a copy of the filter, so only the names can be compared. */
  for (guint i = 0; chosen && i < g_list_model_get_n_items (filters); i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

    if (g_strcmp0 (gtk_file_filter_get_name (filter), gtk_file_filter_get_name (chosen)) == 0)
      request->kind = i;
  }

  g_signal_handlers_disconnect_by_data (request->cancellable, chooser);
  request_answer (request, file, response != GTK_RESPONSE_ACCEPT);
  g_object_unref (chooser);
}

static void
dismiss_dialog (GtkNativeDialog *dialog)
{
  gtk_native_dialog_hide (dialog);
  g_signal_emit_by_name (dialog, "response", GTK_RESPONSE_CANCEL);
}

static void
show_dialog (Request *request, const char *name_to_save, const TrominoFileKind *kinds, int n_kinds)
{
  GtkFileChooserAction action =
      name_to_save ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      get_title (request, name_to_save), get_parent (request),
      request->wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : action, NULL, NULL));

  for (int i = 0; i < n_kinds; i++) {
    g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

    gtk_file_filter_set_name (filter, kinds[i].name);
    gtk_file_filter_add_suffix (filter, kinds[i].extension);
    gtk_file_chooser_add_filter (chooser, filter);
    if (i == request->kind)
      gtk_file_chooser_set_filter (chooser, filter);
  }

  if (last_folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, last_folder, NULL);
  if (name_to_save != NULL)
    gtk_file_chooser_set_current_name (chooser, name_to_save);

  g_signal_connect (chooser, "response", G_CALLBACK (dialog_answered), request);
  g_signal_connect_swapped (request->cancellable, "cancelled", G_CALLBACK (dismiss_dialog),
                            chooser);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

/**
 * tromino_file_is_from_portal:
 *
 * Returns: whether @file is the only one in its folder that the app may write
 */
gboolean
tromino_file_is_from_portal (GFile *file)
{
  g_autoptr (GFile) documents = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);

  return g_file_has_prefix (file, documents) || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/**
 * tromino_file_dialog_save:
 * @stem: the suggested name, without an extension
 * @first_kind: the index of the kind to suggest
 */
void
tromino_file_dialog_save (GtkWidget *owner,
                          const char *stem,
                          const TrominoFileKind *kinds,
                          int n_kinds,
                          int first_kind,
                          TrominoFileFunc func,
                          gpointer user_data,
                          GDestroyNotify free_user_data)
{
  Request *request = request_new (owner, func, user_data, free_user_data);
  g_autofree char *name = g_strconcat (stem, ".", kinds[first_kind].extension, NULL);

  request->kind = first_kind;
  show_dialog (request, name, kinds, n_kinds);
}

/**
 * tromino_file_dialog_open:
 *
 * Asks for an existing file, over the window of @owner.
 */
void
tromino_file_dialog_open (GtkWidget *owner, TrominoFileFunc func)
{
  show_dialog (request_new (owner, func, NULL, NULL), NULL, NULL, 0);
}

/**
 * tromino_file_dialog_select_folder:
 *
 * Asks for a folder, over the window of @owner.
 */
void
tromino_file_dialog_select_folder (GtkWidget *owner,
                                   TrominoFileFunc func,
                                   gpointer user_data,
                                   GDestroyNotify free_user_data)
{
  Request *request = request_new (owner, func, user_data, free_user_data);

  request->wants_folder = TRUE;
  show_dialog (request, NULL, NULL, 0);
}
