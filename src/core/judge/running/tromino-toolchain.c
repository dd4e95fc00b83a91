#include "core/judge/running/tromino-toolchain.h"

#include "core/base/tromino-i18n.h"
#include "core/base/tromino-patterns.h"
#include "core/os/tromino-system.h"
#include "core/os/tromino-tools.h"

/* What belongs to a tool in the folder above its `bin`. Not all of that folder: it may be ~/.local,
 * whose `share` has the user's passwords. */
#define TOOL_PARTS "^(bin|lib|lib64|libexec|include|pyvenv\\.cfg|\\w+-\\w+-linux-\\w+)$"

static char *
get_prefix (const char *tool)
{
  g_autofree char *bin = g_path_get_dirname (tool);

  return g_path_get_dirname (bin);
}

/* If the tool is in ~/bin, the folders beside that are the user's own. */
static void
add_parts_of_prefix (TrominoToolchain *self, const char *tool, const char *parts)
{
  g_autofree char *prefix = get_prefix (tool);
  g_autofree char *real_prefix = tromino_resolve_path (prefix);
  g_autofree char *home = tromino_resolve_path (g_get_home_dir ());
  g_autoptr (GDir) entries = g_str_equal (real_prefix, home) ? NULL : g_dir_open (prefix, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (g_regex_match_simple (parts, name, G_REGEX_RAW, 0))
      g_ptr_array_add (self->readable, g_build_filename (prefix, name, NULL));
}

/* A virtual environment's Python is a link, and needs the files at both of its ends. */
static void
add_place (TrominoToolchain *self, const char *place, const char *tool_name)
{
  g_autofree char *target = tromino_resolve_path (place);
  gboolean is_file = g_file_test (place, G_FILE_TEST_IS_REGULAR);

  g_ptr_array_add (self->readable, g_strdup (place));
  if (is_file) {
    add_parts_of_prefix (self, place, TOOL_PARTS);
    add_parts_of_prefix (self, target, TOOL_PARTS);
  }

  if (self->tool == NULL)
    self->tool = is_file ? g_strdup (place) : g_build_filename (place, "bin", tool_name, NULL);

  g_free (self->library);
  self->library = g_strdup (place);
}

/* The tool is the user's own, and sees nothing of a student's here. */
static char *
ask_where (const char *path, const char *question, GCancellable *cancellable)
{
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *line = g_strjoin (" ", quoted, question, NULL);
  g_autoptr (GBytes) answer = NULL;
  g_auto (GStrv) command = NULL;
  const char *text;
  gsize length;

  g_shell_parse_argv (line, NULL, &command, NULL);
  if ((answer = tromino_ask_tool ((const char *const *) command, cancellable)) == NULL)
    return NULL;

  text = g_bytes_get_data (answer, &length);
  return g_strdelimit (g_strndup (length > 0 ? text : "", length), "\r", '\n');
}

static TrominoToolchain *
try_tool (const TrominoSourceLanguage *language, const char *name, GCancellable *cancellable)
{
  g_autofree char *path = tromino_find_tool (name);
  g_autofree char *answer = path ? ask_where (path, language->where, cancellable) : NULL;
  g_autoptr (GPtrArray) places = answer ? tromino_text_find_all (answer, language->places) : NULL;
  TrominoToolchain *self;

  if (answer == NULL)
    return NULL;

  self = g_new0 (TrominoToolchain, 1);
  self->readable = g_ptr_array_new_with_free_func (g_free);

  /* A tool on Windows can print its path in an encoding that is not ours. */
  for (guint i = 0; i < places->len; i++)
    if (self->tool != NULL || g_file_test (places->pdata[i], G_FILE_TEST_EXISTS))
      add_place (self, places->pdata[i], name);

  /* Clang's answer has no path of its own, so the one on the PATH is used. */
  if (self->tool == NULL)
    add_place (self, path, name);

  /* Conda's Java has a folder of its own, but takes libraries from the environment's. */
  add_parts_of_prefix (self, path, "^lib$");
  return self;
}

/**
 * tromino_toolchain_find:
 *
 * Returns: (nullable): the first of the language's tools that is installed and answers
 */
TrominoToolchain *
tromino_toolchain_find (const TrominoSourceLanguage *language,
                        GCancellable *cancellable,
                        GError **error)
{
  TrominoToolchain *self = NULL;

  for (const char *const *name = language->tools; self == NULL && *name != NULL; name++)
    self = try_tool (language, *name, cancellable);

  if (self == NULL)
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS)
            /* Translators: %s is a compiler or an interpreter, such as gcc. */
            ? _ ("The Flatpak has no %s. Install Tromino from its source to test this program, or check what it prints")
            /* Translators: %s is a compiler or an interpreter, such as gcc. */
            : _ ("%s is not installed, so the program could not be tested; that is not the program’s fault"),
        language->tools[0]);

  return self;
}

/**
 * tromino_toolchain_free:
 *
 * Frees the paths, and @self.
 */
void
tromino_toolchain_free (TrominoToolchain *self)
{
  g_free (self->tool);
  g_free (self->library);
  g_ptr_array_unref (self->readable);
  g_free (self);
}
