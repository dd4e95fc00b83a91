/* Reading a whole file for a command line, with a limit. */

#include "core/tromino-input.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

#define CHUNK_BYTES ((gsize) 64 * 1024)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)

static void
refuse_input (const char *path, GError **error)
{
  int failure = errno;
  g_autofree char *name = path ? g_filename_display_basename (path) : NULL;
  g_autofree char *quoted = path ? tromino_excerpt (name, -1) : NULL;

  if (path != NULL)
    /* Translators: a file's name, then the system's reason, such as "Permission denied". */
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure), _ ("Could not read “%s”: %s"),
                 quoted, g_strerror (failure));
  else
    /* Translators: %s is the system's reason. */
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
                 _ ("Could not read standard input: %s"), g_strerror (failure));
}

/**
 * tromino_input_check_size:
 * @max_size: whole megabytes
 *
 * Lets a text that is too large be refused before it is read.
 */
gboolean
tromino_input_check_size (guint64 size, gsize max_size, GError **error)
{
  if (size <= max_size)
    return TRUE;

  /* Translators: %d is 1 or 256. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
               _ ("This kind of text can be read up to %d MB"), (int) (max_size >> 20));
  return FALSE;
}

/**
 * tromino_input_read:
 * @path: a file, or "-" for standard input
 *
 * Returns: (transfer full): its contents
 */
GBytes *
tromino_input_read (const char *path, gsize max_size, GError **error)
{
  const char *name = g_str_equal (path, "-") ? NULL : path;
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autoptr (FILE) opened = name ? fopen (name, "rbe") : NULL;
  FILE *file = name ? opened : stdin;
  struct stat status;

  if (file == NULL || fstat (fileno (file), &status) != 0) {
    refuse_input (name, error);
    return NULL;
  }

  if (S_ISREG (status.st_mode) && !tromino_input_check_size (status.st_size, max_size, error))
    return NULL;

  while (!feof (file)) {
    guint8 chunk[CHUNK_BYTES];
    gsize length = fread (chunk, 1, sizeof chunk, file);

    if (ferror (file)) {
      refuse_input (name, error);
      return NULL;
    }
    if (!tromino_input_check_size (data->len + length, max_size, error))
      return NULL;

    g_byte_array_append (data, chunk, length);
  }

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}
