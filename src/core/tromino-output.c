#include "core/tromino-output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/tromino-i18n.h"

#define BUFFER_BYTES ((gsize) 64 * 1024)

struct _TrominoOutput {
  GString *buffer;
  gboolean in_memory;
  int fd;
  int failure; /* an errno value */

  char *path;       /* NULL for standard output */
  char *draft_path; /* where the bytes go until the commit; NULL for a device or a pipe */
};

static TrominoOutput *
output_new (int fd)
{
  TrominoOutput *self = g_new0 (TrominoOutput, 1);

  self->buffer = g_string_new (NULL);
  self->fd = fd;

  return self;
}

static void
note_failure (TrominoOutput *self, gboolean failed)
{
  if (failed && self->failure == 0)
    self->failure = errno;
}

/* g_file_replace() would not do: it writes a new file under its final name, and overwrites in
 * place when the folder is read-only. */
static void
open_draft (TrominoOutput *self, const GStatBuf *existing)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *draft_path = g_build_filename (folder, ".tromino-XXXXXX", NULL);

  self->fd = g_mkstemp_full (draft_path, O_WRONLY | O_CLOEXEC, 0666);
  if (self->fd < 0)
    return;

  self->draft_path = g_steal_pointer (&draft_path);

  /* Best effort: not every file system has permissions. */
  if (existing != NULL)
    fchmod (self->fd, existing->st_mode & 0777);
}

/**
 * tromino_output_new_for_path:
 *
 * Starts to write the file at @path, or the one it links to.
 *
 * Returns: (nullable): the output
 */
TrominoOutput *
tromino_output_new_for_path (const char *path, GError **error)
{
  g_autoptr (TrominoOutput) self = output_new (-1);
  GStatBuf status;

  self->path = g_strdup (path);

  if (g_stat (path, &status) != 0) {
    if (errno == ENOENT)
      open_draft (self, NULL);
  } else if (!S_ISREG (status.st_mode)) {
    self->fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  } else if (g_access (path, W_OK) == 0) {
    char *target = realpath (path, NULL);

    if (target != NULL) {
      g_free (self->path);
      self->path = target;
    }
    open_draft (self, &status);
  }

  note_failure (self, self->fd < 0);

  return tromino_output_check (self, error) ? g_steal_pointer (&self) : NULL;
}

TrominoOutput *
tromino_output_new_for_stdout (void)
{
  return output_new (STDOUT_FILENO);
}

TrominoOutput *
tromino_output_new_for_memory (void)
{
  TrominoOutput *self = output_new (-1);

  self->in_memory = TRUE;

  return self;
}

void
tromino_output_free (TrominoOutput *self)
{
  if (self->path != NULL && self->fd >= 0)
    close (self->fd);
  if (self->draft_path != NULL)
    g_unlink (self->draft_path);

  g_string_free (self->buffer, TRUE);
  g_free (self->path);
  g_free (self->draft_path);
  g_free (self);
}

static void
write_through (TrominoOutput *self, const char *data, gsize length)
{
  while (length > 0 && self->failure == 0) {
    gssize written = write (self->fd, data, length);

    note_failure (self, written < 0 && errno != EINTR);
    if (written > 0) {
      data += written;
      length -= written;
    }
  }
}

void
tromino_output_write (TrominoOutput *self, const void *data, gsize length)
{
  if (!self->in_memory && self->buffer->len + length > BUFFER_BYTES)
    tromino_output_flush (self, NULL);

  if (!self->in_memory && length > BUFFER_BYTES)
    write_through (self, data, length);
  else
    g_string_append_len (self->buffer, data, length);
}

void
tromino_output_print (TrominoOutput *self, const char *text)
{
  tromino_output_write (self, text, strlen (text));
}

/**
 * tromino_output_printf:
 *
 * Not for fractions: `%f` follows the locale, and files must not.
 */
void
tromino_output_printf (TrominoOutput *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  tromino_output_print (self, text);
}

/**
 * tromino_output_check:
 *
 * Returns: %FALSE if a write has failed
 */
gboolean
tromino_output_check (TrominoOutput *self, GError **error)
{
  GIOErrorEnum code;

  if (self->failure == 0)
    return TRUE;

  code = g_io_error_from_errno (self->failure);
  if (self->path != NULL) {
    g_autofree char *name = g_filename_display_basename (self->path);

    /* Translators: a file's name, then the system's reason, such as "No space left on device". */
    g_set_error (error, G_IO_ERROR, code, _ ("Could not write “%s”: %s"), name,
                 g_strerror (self->failure));
  } else {
    /* Translators: %s is the system's reason, such as "Broken pipe". */
    g_set_error (error, G_IO_ERROR, code, _ ("Could not write to standard output: %s"),
                 g_strerror (self->failure));
  }

  return FALSE;
}

gboolean
tromino_output_flush (TrominoOutput *self, GError **error)
{
  if (!self->in_memory) {
    write_through (self, self->buffer->str, self->buffer->len);
    g_string_truncate (self->buffer, 0);
  }

  return tromino_output_check (self, error);
}

/**
 * tromino_output_close:
 *
 * Finishes writing, but does not yet give a file its name. Lets many files be committed together.
 */
gboolean
tromino_output_close (TrominoOutput *self, GError **error)
{
  tromino_output_flush (self, NULL);

  if (self->path != NULL && self->fd >= 0) {
    /* The old contents are about to go, so the new ones must be on disk first. */
    if (self->draft_path != NULL && g_file_test (self->path, G_FILE_TEST_EXISTS))
      note_failure (self, g_fsync (self->fd) != 0 && errno != EINVAL);

    note_failure (self, close (self->fd) != 0);
    self->fd = -1;
  }

  return tromino_output_check (self, error);
}

/**
 * tromino_output_commit:
 *
 * Finishes writing, and puts a file in its place in one step.
 */
gboolean
tromino_output_commit (TrominoOutput *self, GError **error)
{
  if (tromino_output_close (self, NULL) && self->draft_path != NULL) {
    note_failure (self, g_rename (self->draft_path, self->path) != 0);
    if (self->failure == 0)
      g_clear_pointer (&self->draft_path, g_free);
  }

  return tromino_output_check (self, error);
}

/**
 * tromino_output_get_text:
 *
 * Returns: (transfer none): what has been written to memory
 */
const char *
tromino_output_get_text (TrominoOutput *self)
{
  g_return_val_if_fail (self->in_memory, NULL);

  return self->buffer->str;
}

/**
 * tromino_output_steal_bytes:
 *
 * Returns: (transfer full): what has been written to memory, which is then empty again
 */
GBytes *
tromino_output_steal_bytes (TrominoOutput *self)
{
  GBytes *bytes;

  g_return_val_if_fail (self->in_memory, NULL);

  bytes = g_string_free_to_bytes (self->buffer);
  self->buffer = g_string_new (NULL);

  return bytes;
}
