#include "core/judge/tromino-scratch.h"

#include <glib/gstdio.h>

/**
 * tromino_scratch_new:
 *
 * Returns: (nullable): the absolute path of a new, empty folder for temporary files
 */
TrominoScratch *
tromino_scratch_new (GError **error)
{
  g_autofree char *path = g_dir_make_tmp ("tromino-XXXXXX", error);

  return path ? g_canonicalize_filename (path, NULL) : NULL;
}

/* A link is removed and not followed. A folder may have been made read-only. */
static void
remove_tree (const char *path)
{
  GStatBuf status;

  if (g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode) && g_chmod (path, 0700) == 0) {
    g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

    for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
      g_autofree char *inside = g_build_filename (path, name, NULL);

      remove_tree (inside);
    }
  }

  g_remove (path);
}

/**
 * tromino_scratch_free:
 *
 * Deletes the folder with all that is in it.
 */
void
tromino_scratch_free (TrominoScratch *self)
{
  remove_tree (self);
  g_free (self);
}
