#include "core/judge/intake/tromino-class.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-input.h"
#include "core/base/tromino-limits.h"
#include "core/base/tromino-patterns.h"
#include "core/judge/sources/tromino-project.h"
#include "core/os/tromino-system.h"

/* No homework has more, so these are a class without looking at them. */
#define MAX_FILES_OF_ONE_PROGRAM 100

/* Moodle's mark in the name of one student's folder, or of each of her files. */
#define ONE_STUDENT "_assignsubmission_"
#define STUDENT_PREFIX "\\A(.*" ONE_STUDENT "[a-z]++_)[^/]++\\z"

/* Folders that a program has, and that no student is called. */
#define PART_OF_PROGRAM                                                                            \
  "(?i)/(src|sources?|inc|include|headers?|libs?|utils?|bin|obj|out|build|target|debug|release|x64|docs?|images?)\\z"

static GPtrArray *
create_rows (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) tromino_submission_free);
}

static gboolean
check_size (guint n_rows, TrominoProgress *progress, GError **error)
{
  if (n_rows <= TROMINO_MAX_SUBMISSIONS)
    return tromino_progress_check (progress, error);

  /* Translators: %d is 2000. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
               _ ("A class can have up to %d submissions"), TROMINO_MAX_SUBMISSIONS);
  return FALSE;
}

static TrominoSubmission *
add_row (GPtrArray *rows, const char *path)
{
  g_autofree char *name = tromino_use_slashes (tromino_decode_name (path, FALSE));

  g_ptr_array_add (rows, tromino_submission_new (name));
  return rows->pdata[rows->len - 1];
}

static char *
get_own_name (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return tromino_decode_name (name, FALSE);
}

/* Adds a row for a file that was named by itself. If it @is_alone among the named files of its
 * folder, the headers in that folder are taken to be the same student's. */
static void
add_file (GPtrArray *rows, const char *path, gboolean is_alone)
{
  TrominoSubmission *row = add_row (rows, path);
  g_autofree char *name = get_own_name (path);
  g_autofree char *target = tromino_resolve_path (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GPtrArray) beside =
      is_alone ? tromino_input_list_folder (folder, TROMINO_LIST_FILES, NULL) : NULL;

  tromino_submission_add_path (row, target, name + strspn (name, "."));
  tromino_submission_try_executable (row, path);

  for (guint i = 0; beside != NULL && row->files->len > 0 && i < beside->len; i++) {
    g_autoptr (TrominoSubmission) header = tromino_submission_new ("");
    g_autofree char *header_name = get_own_name (beside->pdata[i]);

    if (tromino_is_header_name (header_name))
      tromino_submission_add_path (header, beside->pdata[i], header_name);
    if (header->refusal == NULL)
      tromino_submission_absorb (row, header);
  }
}

/* Whether the rows could be one student's: nothing in them needs a row of its own. */
static gboolean
may_be_one_student (GPtrArray *class)
{
  guint n_containers = 0, n_executables = 0, n_files = 0;

  for (guint i = 0; i < class->len; i++) {
    const TrominoSubmission *row = class->pdata[i];

    if (row->refusal != NULL || tromino_text_has (row->name, ONE_STUDENT "[^/]*+\\z"))
      return FALSE;

    n_containers += row->is_container && !tromino_text_has (row->name, PART_OF_PROGRAM);
    n_executables += row->executable != NULL;
    n_files += row->files->len;
  }

  return n_containers <= 1 && n_executables <= (n_files > 0) && n_files <= MAX_FILES_OF_ONE_PROGRAM;
}

/* What was named has to be plainly one program. A folder that was only looked into, in case it
 * wrapped a class, is a student's own unless it has several. */
static gboolean
is_one_program (const TrominoSubmission *whole, gboolean was_looked_into)
{
  g_autoptr (GPtrArray) sources = tromino_submission_list_sources (whole);
  g_autoptr (GPtrArray) starts = tromino_project_list_starts (sources);
  g_autoptr (GPtrArray) needed = NULL;

  if (starts->len != 1 || was_looked_into)
    return was_looked_into && starts->len <= 1;

  needed = tromino_project_list_needed (sources, starts->pdata[0]);
  for (guint i = 0; i < sources->len; i++)
    if (((TrominoSource *) sources->pdata[i])->functions->len > 0 &&
        !g_ptr_array_find (needed, sources->pdata[i], NULL))
      return FALSE;

  return needed->len > 1;
}

/* Without folders, Moodle puts a student's name before each of her files. They are sorted. */
static void
join_files_of_moodle (GPtrArray *class)
{
  for (guint i = class->len; i-- > 0;) {
    TrominoSubmission *row = class->pdata[i], *before = i > 0 ? class->pdata[i - 1] : NULL;
    g_autofree char *prefix = tromino_text_find (row->name, STUDENT_PREFIX);

    for (guint j = 0; prefix != NULL && j < row->files->len; j++) {
      char **name = &g_array_index (row->files, TrominoSavedFile, j).name;
      g_autofree char *long_name = *name;

      *name = tromino_text_replace (long_name, "\\A[^/]*" ONE_STUDENT "[a-z]++_(?!/)", "");
    }

    if (prefix != NULL && before != NULL && g_str_has_prefix (before->name, prefix)) {
      tromino_submission_absorb (before, row);
      g_ptr_array_remove_index (class, i);
    }
  }
}

/* Takes @class, the rows of the folder or archive called @name. */
static void
add_class (GPtrArray *rows, GPtrArray *class, const char *name, gboolean was_looked_into)
{
  if (may_be_one_student (class)) {
    TrominoSubmission *whole = add_row (rows, name);

    for (guint i = 0; i < class->len; i++)
      tromino_submission_absorb (whole, class->pdata[i]);

    if (class->len == 0 || is_one_program (whole, was_looked_into)) {
      g_ptr_array_unref (class);
      return;
    }

    g_ptr_array_set_size (rows, rows->len - 1);
  }

  join_files_of_moodle (class);
  g_ptr_array_extend_and_steal (rows, class);
}

/* A list of names or the task may lie beside the folder that has the class. */
static gboolean
is_paperwork (const char *name)
{
  return !tromino_is_source_name (name) && !tromino_is_archive_name (name) &&
         tromino_text_has (name, "\\.\\w++\\z");
}

/* Returns the folders that all entries but paperwork are in, such as "Homework 1/", or "". */
static char *
find_wrapping (TrominoArchive *archive, TrominoProgress *progress)
{
  TrominoArchiveEntry entry;
  char *wrapping = NULL;

  while (tromino_progress_check (progress, NULL) && tromino_archive_next (archive, &entry, NULL)) {
    /* It ends before a student's own folder, and before a way out of the archive. */
    g_autofree char *folders =
        tromino_text_find (entry.name, "\\A((?:(?!\\.\\./|[^/]*" ONE_STUDENT ")[^/]++/)*+)");
    gsize length = 0;

    if (entry.is_folder || tromino_is_ignored_name (entry.name) ||
        (strchr (entry.name, '/') == NULL && is_paperwork (entry.name)))
      continue;
    if (wrapping == NULL)
      wrapping = g_strdup (folders);

    for (gsize i = 0; wrapping[i] != '\0' && wrapping[i] == folders[i]; i++)
      length = wrapping[i] == '/' ? i + 1 : length;
    wrapping[length] = '\0';
  }

  return wrapping ? wrapping : g_strdup ("");
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return tromino_compare_names ((*(TrominoSubmission *const *) a)->name,
                                (*(TrominoSubmission *const *) b)->name);
}

static gboolean
add_archive (GPtrArray *rows,
             const char *path,
             gboolean was_looked_into,
             TrominoProgress *progress,
             GError **error)
{
  g_autofree char *name = tromino_decode_name (path, FALSE);
  g_autoptr (TrominoArchive) archive = tromino_archive_new (name, path, NULL);
  g_autoptr (GHashTable) row_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) class = create_rows ();
  g_autofree char *wrapping = find_wrapping (archive, progress);
  GError *damage = NULL;
  TrominoArchiveEntry entry;

  tromino_archive_rewind (archive);
  while (tromino_archive_next (archive, &entry, &damage)) {
    const char *inside =
        entry.name + (g_str_has_prefix (entry.name, wrapping) ? strlen (wrapping) : 0);
    gsize length =
        tromino_text_has (inside, "\\A(/|\\.\\./)") ? strlen (inside) : strcspn (inside, "/");
    g_autofree char *row_name =
        g_strdup_printf ("%s/%.*s", name, (int) (inside - entry.name + length), entry.name);
    TrominoSubmission *row = g_hash_table_lookup (row_by_name, row_name);

    if (length == 0 || g_str_has_prefix (wrapping, entry.name) ||
        (row == NULL && tromino_is_ignored_name (entry.name)))
      continue;
    if (!check_size (rows->len + class->len + (row == NULL), progress, error))
      return FALSE;

    if (row == NULL) {
      row = add_row (class, row_name);
      g_hash_table_insert (row_by_name, row->name, row);
    }

    row->is_container |= inside[length] == '/' || tromino_is_archive_name (inside);
    entry.name = inside;
    tromino_submission_add_entry (row, archive, &entry);
  }

  g_ptr_array_sort (class, compare_rows);
  if (damage != NULL)
    add_row (class, name)->refusal = damage;

  add_class (rows, g_steal_pointer (&class), name, was_looked_into || *wrapping != '\0');
  return TRUE;
}

static gboolean
is_class (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR) ||
         (tromino_is_archive_name (path) && g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

/* Returns the one folder or archive among @paths, if all else is paperwork. */
static const char *
find_only_class (GPtrArray *paths)
{
  const char *found = NULL;

  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];

    if (!is_class (path) && is_paperwork (path))
      continue;
    if (found != NULL || !is_class (path) || g_file_test (path, G_FILE_TEST_IS_SYMLINK) ||
        tromino_text_has (path, ONE_STUDENT "[^/]*+\\z"))
      return NULL;
    found = path;
  }

  return found;
}

static gboolean
add_folder_or_archive (GPtrArray *rows,
                       const char *path,
                       gboolean was_looked_into,
                       TrominoProgress *progress,
                       GError **error)
{
  g_autoptr (GPtrArray) class = create_rows ();
  g_autoptr (GPtrArray) paths = NULL;
  const char *wrapping;

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    return add_archive (rows, path, was_looked_into, progress, error);

  paths = was_looked_into ? tromino_input_list_folder (path, TROMINO_LIST_EVERYTHING, error)
                          : tromino_input_list_files ((const char *[]){ path, NULL },
                                                      TROMINO_LIST_EVERYTHING, error);
  if (paths == NULL)
    return FALSE;

  for (guint i = paths->len; i-- > 0;)
    if (g_str_has_suffix (paths->pdata[i], "/__MACOSX"))
      g_ptr_array_remove_index (paths, i);

  wrapping = find_only_class (paths);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *name = get_own_name (paths->pdata[i]);
    TrominoSubmission *row;

    if (!check_size (rows->len + paths->len, progress, error))
      return FALSE;

    if (paths->pdata[i] == wrapping) {
      if (!add_folder_or_archive (class, wrapping, TRUE, progress, error))
        return FALSE;
      continue;
    }

    row = add_row (class, paths->pdata[i]);
    row->is_container = is_class (paths->pdata[i]);
    tromino_submission_add_path (row, paths->pdata[i], name);
    tromino_submission_try_executable (row, paths->pdata[i]);
  }

  add_class (rows, g_steal_pointer (&class), path, was_looked_into);
  return TRUE;
}

static char *
get_folder (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  return g_path_get_dirname (absolute);
}

/**
 * tromino_list_submissions:
 * @handed_in: files, folders and archives, up to a %NULL
 *
 * Returns: (element-type TrominoSubmission) (nullable): one for each file, and for each entry of a
 *   class that is not hidden, whatever it is
 */
GPtrArray *
tromino_list_submissions (const char *const *handed_in, TrominoProgress *progress, GError **error)
{
  g_autoptr (GHashTable) n_in_folder =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) rows = create_rows ();

  if (!check_size (g_strv_length ((GStrv) handed_in), progress, error))
    return NULL;

  for (const char *const *path = handed_in; *path != NULL; path++) {
    char *folder = get_folder (*path);

    g_hash_table_replace (
        n_in_folder, folder,
        GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (n_in_folder, folder)) + 1));
  }

  for (const char *const *path = handed_in; *path != NULL; path++) {
    g_autofree char *folder = get_folder (*path);

    if (!is_class (*path))
      add_file (rows, *path, GPOINTER_TO_INT (g_hash_table_lookup (n_in_folder, folder)) == 1);
    else if (!add_folder_or_archive (rows, *path, FALSE, progress, error))
      return NULL;
  }

  return g_steal_pointer (&rows);
}
