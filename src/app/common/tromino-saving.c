#include "app/common/tromino-saving.h"

#include "app/common/tromino-settings.h"
#include "app/common/tromino-shell.h"
#include "core/tromino-i18n.h"
#include "render/export/tromino-export.h"

typedef struct {
  TrominoPicturePathFunc picture_func;
  TrominoTextPathFunc text_func;
  TrominoFileKind kinds[TROMINO_N_FORMATS];
  TrominoFormat formats[TROMINO_N_FORMATS];
  int n_kinds;
  int first_kind;
} PathQuestion;

/* Has @save, or @write; goes to @path, or else to the clipboard as @mime_type. */
typedef struct {
  TrominoSaveFunc save;
  TrominoWriteFunc write;
  gpointer input;
  GDestroyNotify free_input;
  char *path;
  const char *mime_type;
} Delivery;

typedef struct {
  TrominoPicture *picture;
  TrominoFormat format;
} PictureInput;

/**
 * tromino_get_last_format:
 *
 * Returns: the format that the user chose last
 */
TrominoFormat
tromino_get_last_format (void)
{
  g_autofree char *extension = g_settings_get_string (tromino_settings_get (), "export-format");
  g_autofree char *name = g_strconcat (".", extension, NULL);
  TrominoFormat format = TROMINO_FORMAT_PNG;

  tromino_format_from_path (name, &format, NULL);
  return format;
}

/**
 * tromino_check_local:
 *
 * Returns: whether @file has a path; if not, the user has been told
 */
gboolean
tromino_check_local (GtkWidget *owner, GFile *file)
{
  if (g_file_peek_path (file) == NULL)
    tromino_shell_toast (tromino_shell_of (owner), _ ("Choose a folder on this computer"));

  return g_file_peek_path (file) != NULL;
}

static int
find_kind (const PathQuestion *question, const char *path)
{
  const char *dot = strrchr (path, '.');

  for (int i = 0; dot != NULL && i < question->n_kinds; i++)
    if (g_ascii_strcasecmp (dot + 1, question->kinds[i].extension) == 0)
      return i;

  return -1;
}

/* The dialog has asked about overwriting only for the name as it was typed, so this is a new one.
 */
static char *
make_unused_path (const char *stem, const char *extension)
{
  char *path = g_strconcat (stem, ".", extension, NULL);

  for (int copy = 2; g_file_test (path, G_FILE_TEST_EXISTS); copy++) {
    g_free (path);
    path = g_strdup_printf ("%s-%d.%s", stem, copy, extension);
  }

  return path;
}

static void
file_chosen (GtkWidget *owner, GFile *file, int filter_kind, gpointer user_data)
{
  const PathQuestion *question = user_data;
  const char *typed = g_file_peek_path (file);
  g_autofree char *stem = NULL;
  g_autofree char *path = NULL;
  int named_kind;

  if (!tromino_check_local (owner, file))
    return;

  if (question->text_func != NULL) {
    question->text_func (owner, typed);
    return;
  }

  /* The filter decides if the name has no extension, or still the suggested one. The portal gives
   * leave to write only the name as it was typed. */
  named_kind = find_kind (question, typed);
  if (tromino_file_is_from_portal (file) || named_kind == filter_kind ||
      (named_kind >= 0 && named_kind != question->first_kind)) {
    question->picture_func (owner, typed,
                            question->formats[named_kind >= 0 ? named_kind : filter_kind]);
    return;
  }

  stem = named_kind >= 0 ? g_strndup (typed, strrchr (typed, '.') - typed) : g_strdup (typed);
  path = make_unused_path (stem, question->kinds[filter_kind].extension);
  question->picture_func (owner, path, question->formats[filter_kind]);
}

/**
 * tromino_ask_picture_path:
 * @stem: the suggested name, without an extension
 * @formats: a TROMINO_FORMAT_BIT() for each format on offer
 *
 * Opens the save dialog. The name's extension or the chosen filter picks the format.
 */
void
tromino_ask_picture_path (GtkWidget *owner,
                          const char *stem,
                          guint formats,
                          TrominoFormat suggested,
                          TrominoPicturePathFunc func)
{
  PathQuestion *question = g_new0 (PathQuestion, 1);

  question->picture_func = func;
  for (TrominoFormat format = 0; format < TROMINO_N_FORMATS; format++) {
    if ((formats & TROMINO_FORMAT_BIT (format)) == 0)
      continue;
    if (format == suggested)
      question->first_kind = question->n_kinds;

    question->formats[question->n_kinds] = format;
    question->kinds[question->n_kinds++] = (TrominoFileKind){
      tromino_format_get_name (format),
      tromino_format_get_extension (format),
    };
  }

  tromino_compat_ask_save (owner, stem, question->kinds, question->n_kinds, question->first_kind,
                           file_chosen, question, g_free);
}

void
tromino_ask_text_path (GtkWidget *owner, const char *stem, TrominoTextPathFunc func)
{
  PathQuestion *question = g_new0 (PathQuestion, 1);

  question->text_func = func;
  tromino_compat_ask_save (owner, stem, &(TrominoFileKind){ _ ("Text"), "txt" }, 1, 0, file_chosen,
                           question, g_free);
}

static void
delivery_free (gpointer data)
{
  Delivery *delivery = data;

  delivery->free_input (delivery->input);
  g_free (delivery->path);
  g_free (delivery);
}

static gboolean
write_file (const Delivery *delivery, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoOutput) output = tromino_output_new_for_path (delivery->path, error);

  return output != NULL && delivery->write (delivery->input, output, progress, error) &&
         tromino_progress_check (progress, error) && tromino_output_commit (output, error);
}

static gpointer
run_save (gpointer input, TrominoProgress *progress, GError **error)
{
  const Delivery *delivery = input;
  gboolean saved = delivery->save
                       ? delivery->save (delivery->input, delivery->path, progress, error)
                       : write_file (delivery, progress, error);

  return saved ? g_filename_display_basename (delivery->path) : NULL;
}

static void
save_done (gpointer shell, gpointer result, const GError *error)
{
  g_autofree char *name = result;
  /* Translators: %s is a file's name. */
  g_autofree char *message = error ? NULL : g_strdup_printf (_ ("Saved “%s”"), name);

  tromino_shell_toast (shell, error ? error->message : message);
}

static gpointer
run_copy (gpointer input, TrominoProgress *progress, GError **error)
{
  const Delivery *delivery = input;
  g_autoptr (TrominoOutput) output = tromino_output_new_for_memory ();
  g_autoptr (GBytes) bytes = NULL;

  if (!delivery->write (delivery->input, output, progress, error))
    return NULL;

  if (delivery->mime_type == NULL)
    return gdk_content_provider_new_typed (G_TYPE_STRING, tromino_output_get_text (output));

  bytes = tromino_output_steal_bytes (output);
  return gdk_content_provider_new_for_bytes (delivery->mime_type, bytes);
}

static void
copy_done (gpointer shell, gpointer result, const GError *error)
{
  g_autoptr (GdkContentProvider) content = result;

  if (content != NULL)
    gdk_clipboard_set_content (gtk_widget_get_clipboard (shell), content);

  tromino_shell_toast (shell, error ? error->message : _ ("Copied"));
}

static void
deliver (GtkWidget *owner, Delivery delivery)
{
  static const TrominoJob save_job = { run_save, delivery_free, g_free, save_done };
  static const TrominoJob copy_job = { run_copy, delivery_free, g_object_unref, copy_done };

  tromino_shell_start (tromino_shell_of (owner), delivery.path ? &save_job : &copy_job,
                       g_memdup2 (&delivery, sizeof delivery));
}

/**
 * tromino_save:
 * @input: (transfer full): for @save, which makes the file or files itself
 */
void
tromino_save (GtkWidget *owner,
              const char *path,
              TrominoSaveFunc save,
              gpointer input,
              GDestroyNotify free_input)
{
  deliver (owner, (Delivery){ save, NULL, input, free_input, g_strdup (path) });
}

/**
 * tromino_save_text:
 * @input: (transfer full): for @write
 */
void
tromino_save_text (GtkWidget *owner,
                   const char *path,
                   TrominoWriteFunc write,
                   gpointer input,
                   GDestroyNotify free_input)
{
  deliver (owner, (Delivery){ NULL, write, input, free_input, g_strdup (path) });
}

/**
 * tromino_copy_text:
 * @input: (transfer full): for @write
 */
void
tromino_copy_text (GtkWidget *owner,
                   TrominoWriteFunc write,
                   gpointer input,
                   GDestroyNotify free_input)
{
  deliver (owner, (Delivery){ NULL, write, input, free_input });
}

static gboolean
write_picture (gpointer data, TrominoOutput *output, TrominoProgress *progress, GError **error)
{
  const PictureInput *input = data;

  return tromino_export_write (input->picture, input->format, output, progress, error);
}

static void
picture_input_free (gpointer data)
{
  PictureInput *input = data;

  tromino_picture_free (input->picture);
  g_free (input);
}

static void
deliver_picture (GtkWidget *owner, const char *path, PictureInput input)
{
  deliver (owner, (Delivery){ NULL, write_picture, g_memdup2 (&input, sizeof input),
                              picture_input_free, g_strdup (path), "image/png" });
}

/**
 * tromino_save_picture:
 * @picture: (transfer full): the picture
 */
void
tromino_save_picture (GtkWidget *owner,
                      const char *path,
                      TrominoPicture *picture,
                      TrominoFormat format)
{
  g_settings_set_string (tromino_settings_get (), "export-format",
                         tromino_format_get_extension (format));
  deliver_picture (owner, path, (PictureInput){ picture, format });
}

static gboolean
save_pdf (gpointer pages, const char *path, TrominoProgress *progress, GError **error)
{
  return tromino_pages_save (pages, TROMINO_FORMAT_PDF, path, progress, error);
}

/**
 * tromino_save_pages:
 * @pages: (transfer full): the pages of a PDF
 */
void
tromino_save_pages (GtkWidget *owner, const char *path, TrominoPages *pages)
{
  tromino_save (owner, path, save_pdf, pages, (GDestroyNotify) tromino_pages_free);
}

/**
 * tromino_copy_picture:
 * @picture: (transfer full): the picture
 */
void
tromino_copy_picture (GtkWidget *owner, TrominoPicture *picture)
{
  deliver_picture (owner, NULL, (PictureInput){ picture, TROMINO_FORMAT_PNG });
}
