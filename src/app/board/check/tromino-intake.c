#include "app/board/check/tromino-intake.h"

#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-input.h"
#include "core/tromino-limits.h"

#define PIECE_BYTES ((gsize) 256 * 1024)

/* How long the worker waits for a piece before it asks whether it is still wanted. */
#define PATIENCE (50 * G_TIME_SPAN_MILLISECOND)

/* The worker holds one reference, and the pending call on the main thread another. */
struct _TrominoIntake {
  GAsyncQueue *pieces; /* of GBytes; an empty one is the last */
  GCancellable *cancellable;
  gsize n_read;

  /* Set before the first piece is queued. */
  char *name;
  gsize n_expected;

  /* Set before the last piece is queued. */
  GError *error;
};

/* Returns it with both references. */
static TrominoIntake *
intake_new (void)
{
  TrominoIntake *self = g_atomic_rc_box_new0 (TrominoIntake);

  self->pieces = g_async_queue_new_full ((GDestroyNotify) g_bytes_unref);
  self->cancellable = g_cancellable_new ();

  return g_atomic_rc_box_acquire (self);
}

static void
intake_clear (gpointer data)
{
  TrominoIntake *self = data;

  g_async_queue_unref (self->pieces);
  g_object_unref (self->cancellable);
  g_clear_error (&self->error);
  g_free (self->name);
}

/* Ends the main thread's part. */
static void
finish (TrominoIntake *self, const GError *error)
{
  if (error != NULL && error->domain == TROMINO_ERROR)
    self->error = g_error_copy (error);
  else if (error != NULL && self->name != NULL)
    g_set_error (&self->error, error->domain, error->code,
                 /* Translators: a file's name, then the system's reason, such as "Permission
                  * denied". */
                 _ ("Could not read “%s”: %s"), self->name, error->message);
  else if (error != NULL)
    g_set_error_literal (&self->error, error->domain, error->code,
                         _ ("There is no text to paste. Copy your program’s output first."));

  g_async_queue_push (self->pieces, g_bytes_new (NULL, 0));
  g_atomic_rc_box_release_full (self, intake_clear);
}

static void read_stream (TrominoIntake *self, GInputStream *stream);

static void
piece_read (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  TrominoIntake *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) piece =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, &error);
  gsize length = piece ? g_bytes_get_size (piece) : 0;

  self->n_read += length;
  if (length == 0 || !tromino_input_check_size (self->n_read, TROMINO_MAX_CHECK_BYTES, &error) ||
      g_cancellable_set_error_if_cancelled (self->cancellable, &error)) {
    finish (self, error);
    return;
  }

  g_async_queue_push (self->pieces, g_steal_pointer (&piece));
  read_stream (self, G_INPUT_STREAM (stream));
}

/* At a priority below drawing, which a fast source would otherwise starve. */
static void
read_stream (TrominoIntake *self, GInputStream *stream)
{
  g_input_stream_read_bytes_async (stream, PIECE_BYTES, G_PRIORITY_DEFAULT_IDLE, self->cancellable,
                                   piece_read, self);
}

static void
file_opened (GObject *file, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read_finish (G_FILE (file), result, &error);

  if (stream != NULL)
    read_stream (self, G_INPUT_STREAM (stream));
  else
    finish (self, error);
}

static void
file_measured (GObject *file, GAsyncResult *result, gpointer user_data)
{
  TrominoIntake *self = user_data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, NULL);
  guint64 size = info ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
  g_autoptr (GError) error = NULL;

  if (!tromino_input_check_size (size, TROMINO_MAX_CHECK_BYTES, &error)) {
    finish (self, error);
    return;
  }

  self->n_expected = size;
  g_file_read_async (G_FILE (file), G_PRIORITY_DEFAULT, self->cancellable, file_opened, self);
}

static void
read_file (TrominoIntake *self, GFile *file)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);

  self->name = tromino_excerpt (name, -1);
  g_file_query_info_async (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE,
                           G_PRIORITY_DEFAULT, self->cancellable, file_measured, self);
}

static void
text_offered (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (stream != NULL)
    read_stream (self, stream);
  else
    finish (self, error);
}

static void
file_offered (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL && g_value_get_object (value) != NULL)
    read_file (self, g_value_get_object (value));
  else
    finish (self, error);
}

TrominoIntake *
tromino_intake_new_for_file (GFile *file)
{
  TrominoIntake *self = intake_new ();

  read_file (self, file);
  return self;
}

/**
 * tromino_intake_new_for_clipboard:
 *
 * Reads the clipboard's text, or the file that was copied to it.
 */
TrominoIntake *
tromino_intake_new_for_clipboard (GdkClipboard *clipboard)
{
  const char *text_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };
  TrominoIntake *self = intake_new ();

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE))
    gdk_clipboard_read_value_async (clipboard, G_TYPE_FILE, G_PRIORITY_DEFAULT, self->cancellable,
                                    file_offered, self);
  else
    gdk_clipboard_read_async (clipboard, text_types, G_PRIORITY_DEFAULT, self->cancellable,
                              text_offered, self);

  return self;
}

TrominoIntake *
tromino_intake_new_for_text (const char *text)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (g_strdup (text), -1, g_free);
  TrominoIntake *self = intake_new ();

  read_stream (self, stream);
  return self;
}

/**
 * tromino_intake_collect:
 *
 * Waits for all of the text. The main thread must not call it.
 */
GBytes *
tromino_intake_collect (TrominoIntake *self, TrominoProgress *progress, GError **error)
{
  g_autoptr (GByteArray) text = g_byte_array_new ();
  double fraction = 0;

  while (tromino_progress_report (progress, fraction, error)) {
    g_autoptr (GBytes) piece = g_async_queue_timeout_pop (self->pieces, PATIENCE);

    if (piece == NULL)
      continue;

    if (g_bytes_get_size (piece) == 0) {
      if (self->error == NULL)
        return g_byte_array_free_to_bytes (g_steal_pointer (&text));

      g_propagate_error (error, g_steal_pointer (&self->error));
      return NULL;
    }

    g_byte_array_append (text, g_bytes_get_data (piece, NULL), g_bytes_get_size (piece));
    if (self->n_expected > 0)
      fraction = (double) text->len / self->n_expected;
  }

  return NULL;
}

/**
 * tromino_intake_get_name:
 *
 * Returns: (nullable): once the text is collected, the name of the file that it came from
 */
const char *
tromino_intake_get_name (TrominoIntake *self)
{
  return self->name;
}

/**
 * tromino_intake_free:
 *
 * Also stops the reading.
 */
void
tromino_intake_free (TrominoIntake *self)
{
  g_cancellable_cancel (self->cancellable);
  g_atomic_rc_box_release_full (self, intake_clear);
}
