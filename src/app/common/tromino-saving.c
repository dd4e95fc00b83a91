#include "app/common/tromino-saving.h"

#include "app/common/tromino-pending-copy.h"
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

/* Has @save, or @write; goes to @path, or else to the clipboard as @copy. */
typedef struct {
  TrominoSaveFunc save;
  TrominoWriteFunc write;
  gpointer input;
  GDestroyNotify free_input;
  char *path;
  TrominoPendingCopy *copy;
} Delivery;

typedef struct {
  TrominoPendingCopy *copy;
  GBytes *bytes;
} Copied;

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
 * @file: (nullable): what a dialog gave
 *
 * Returns: whether @file has a path; if not, the user has been told
 */
gboolean
tromino_check_local (GtkWidget *owner, GFile *file)
{
  if (file != NULL && g_file_peek_path (file) != NULL)
    return TRUE;

  tromino_shell_toast (tromino_shell_of (owner),
                       _ ("Nothing was saved. Choose a folder on this computer."));
  return FALSE;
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

/**
 * tromino_make_unused_path:
 *
 * Returns: @stem and @suffix joined, with "-2", "-3" and so on between them if that name is taken
 */
char *
tromino_make_unused_path (const char *stem, const char *suffix)
{
  char *path = g_strconcat (stem, suffix, NULL);

  for (int copy = 2; g_file_test (path, G_FILE_TEST_EXISTS); copy++) {
    g_free (path);
    path = g_strdup_printf ("%s-%d%s", stem, copy, suffix);
  }

  return path;
}

static void
refuse_name (GtkWidget *owner, const PathQuestion *question, const char *name)
{
  g_autoptr (GString) endings = g_string_new (NULL);
  g_autofree char *message = NULL;

  for (int i = 0; i < question->n_kinds; i++)
    g_string_append_printf (endings, "%s.%s", i > 0 ? ", " : "", question->kinds[i].extension);

  /* Translators: a file's name, then a list such as ".png, .svg". */
  message =
      g_strdup_printf (_ ("“%s” was not saved. These endings can be used: %s"), name, endings->str);
  tromino_shell_toast (tromino_shell_of (owner), message);
}

/* The portal gives leave to write only the name as it was typed. */
static void
save_through_portal (GtkWidget *owner,
                     const PathQuestion *question,
                     const char *typed,
                     int filter_kind)
{
  g_autofree char *name = g_filename_display_basename (typed);
  int kind = strchr (name, '.') ? find_kind (question, name) : filter_kind;

  if (kind >= 0)
    question->picture_func (owner, typed, question->formats[kind]);
  else
    refuse_name (owner, question, name);
}

/* The filter decides if the name has no known extension, or still the suggested one. */
static void
save_directly (GtkWidget *owner, const PathQuestion *question, const char *typed, int filter_kind)
{
  int named_kind = find_kind (question, typed);
  g_autofree char *suffix = g_strconcat (".", question->kinds[filter_kind].extension, NULL);
  g_autofree char *stem = NULL;
  g_autofree char *path = NULL;

  if (named_kind == filter_kind || (named_kind >= 0 && named_kind != question->first_kind)) {
    question->picture_func (owner, typed, question->formats[named_kind]);
    return;
  }

  /* The dialog has asked about overwriting only for the name as it was typed. */
  stem = named_kind >= 0 ? g_strndup (typed, strrchr (typed, '.') - typed) : g_strdup (typed);
  path = tromino_make_unused_path (stem, suffix);
  question->picture_func (owner, path, question->formats[filter_kind]);
}

static void
file_chosen (GtkWidget *owner, GFile *file, int filter_kind, gpointer user_data)
{
  const PathQuestion *question = user_data;

  if (!tromino_check_local (owner, file))
    return;

  if (question->text_func != NULL)
    question->text_func (owner, g_file_peek_path (file));
  else if (tromino_file_is_from_portal (file))
    save_through_portal (owner, question, g_file_peek_path (file), filter_kind);
  else
    save_directly (owner, question, g_file_peek_path (file), filter_kind);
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

  tromino_file_dialog_save (owner, stem, question->kinds, question->n_kinds, question->first_kind,
                            file_chosen, question, g_free);
}

/**
 * tromino_ask_text_path:
 * @kind: (nullable): without one, plain text
 */
void
tromino_ask_text_path (GtkWidget *owner,
                       const char *stem,
                       const TrominoFileKind *kind,
                       TrominoTextPathFunc func)
{
  PathQuestion *question = g_new0 (PathQuestion, 1);

  question->text_func = func;
  tromino_file_dialog_save (owner, stem, kind ? kind : &(TrominoFileKind){ _ ("Text"), "txt" }, 1,
                            0, file_chosen, question, g_free);
}

/* However the job has ended, no paste is left waiting. */
static void
release_copy (gpointer copy)
{
  tromino_pending_copy_settle (copy, NULL);
  g_object_unref (copy);
}

static void
delivery_free (gpointer data)
{
  Delivery *delivery = data;

  delivery->free_input (delivery->input);
  if (delivery->copy != NULL)
    g_idle_add_once (release_copy, delivery->copy); /* this may be another thread */
  g_free (delivery->path);
  g_free (delivery);
}

static gpointer
run_save (gpointer input, TrominoProgress *progress, GError **error)
{
  const Delivery *delivery = input;
  gboolean saved =
      delivery->save
          ? delivery->save (delivery->input, delivery->path, progress, error)
          : tromino_output_save (delivery->path, delivery->write, delivery->input, progress, error);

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

  if (!delivery->write (delivery->input, output, progress, error))
    return NULL;

  return g_memdup2 (&(Copied){ delivery->copy, tromino_output_steal_bytes (output) },
                    sizeof (Copied));
}

static void
copied_free (gpointer data)
{
  g_bytes_unref (((Copied *) data)->bytes);
  g_free (data);
}

static void
copy_done (gpointer shell, gpointer result, const GError *error)
{
  Copied *copied = result;

  if (error != NULL) {
    tromino_shell_toast (shell, error->message);
    return;
  }

  /* Something else may have been copied meanwhile. */
  if (gdk_clipboard_get_content (gtk_widget_get_clipboard (shell)) ==
      GDK_CONTENT_PROVIDER (copied->copy))
    tromino_shell_toast (shell, _ ("Copied"));

  tromino_pending_copy_settle (copied->copy, copied->bytes);
  copied_free (copied);
}

static void
start_save (GtkWidget *owner, const char *path, Delivery delivery)
{
  static const TrominoJob job = { run_save, delivery_free, g_free, save_done,
                                  .writes_files = TRUE };

  delivery.path = g_strdup (path);
  tromino_shell_start (tromino_shell_of (owner), &job, g_memdup2 (&delivery, sizeof delivery));
}

static void
start_copy (GtkWidget *owner, const char *const *mime_types, Delivery delivery)
{
  static const TrominoJob job = { run_copy, delivery_free, copied_free, copy_done };

  delivery.copy = tromino_pending_copy_new (mime_types);
  if (tromino_shell_start (tromino_shell_of (owner), &job, g_memdup2 (&delivery, sizeof delivery)))
    gdk_clipboard_set_content (gtk_widget_get_clipboard (owner),
                               GDK_CONTENT_PROVIDER (delivery.copy));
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
  start_save (owner, path, (Delivery){ save, NULL, input, free_input });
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
  start_save (owner, path, (Delivery){ NULL, write, input, free_input });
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
  static const char *const mime_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

  start_copy (owner, mime_types, (Delivery){ NULL, write, input, free_input });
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

static Delivery
wrap_picture (TrominoPicture *picture, TrominoFormat format)
{
  PictureInput input = { picture, format };

  return (Delivery){ NULL, write_picture, g_memdup2 (&input, sizeof input), picture_input_free };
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
  start_save (owner, path, wrap_picture (picture, format));
}

static gboolean
save_pdf (gpointer pages, const char *path, TrominoProgress *progress, GError **error)
{
  return tromino_pages_save (pages, TROMINO_FORMAT_PDF, path, progress, error);
}

static gboolean
save_gif (gpointer pages, const char *path, TrominoProgress *progress, GError **error)
{
  return tromino_pages_save (pages, TROMINO_FORMAT_GIF, path, progress, error);
}

/**
 * tromino_save_pages:
 * @pages: (transfer full): the pages
 * @format: PDF or GIF
 */
void
tromino_save_pages (GtkWidget *owner, const char *path, TrominoPages *pages, TrominoFormat format)
{
  tromino_save (owner, path, format == TROMINO_FORMAT_GIF ? save_gif : save_pdf, pages,
                (GDestroyNotify) tromino_pages_free);
}

/**
 * tromino_copy_picture:
 * @picture: (transfer full): the picture
 */
void
tromino_copy_picture (GtkWidget *owner, TrominoPicture *picture)
{
  static const char *const mime_types[] = { "image/png", NULL };

  start_copy (owner, mime_types, wrap_picture (picture, TROMINO_FORMAT_PNG));
}
