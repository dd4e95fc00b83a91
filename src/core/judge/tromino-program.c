#include "core/judge/tromino-program.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/judge/tromino-java.h"
#include "core/judge/tromino-process.h"
#include "core/reading/tromino-decoder.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-input.h"
#include "core/tromino-limits.h"

#define BYTE_ORDER_MARK 0xfeff

static const TrominoRunLimits build_limits = { 120, (guint64) 4 << 30, (gsize) 16 << 20 };

/**
 * Language:
 * @extensions: each with a dot before it and a space after
 * @build: a command whose first word lists the tools that will do, parted by `|`. In it and in
 * @run, NAME is the source's copy, BUILT the folder of that, HOME the source's own folder, and MAIN
 * the class to run
 */
typedef struct {
  const char *extensions;
  const char *build;
  const char *run;
} Language;

static const Language languages[] = {
  { ".c ", "gcc|cc|clang -O2 -iquote HOME -o program -x c ./NAME -lm", "BUILT/program" },
  { ".cpp .cc .cxx ", "g++|c++|clang++ -O2 -iquote HOME -o program -x c++ ./NAME",
    "BUILT/program" },
  { ".py ", "python3|python -m py_compile ./NAME", "python3|python -B BUILT/NAME" },
  { ".java ", "javac -encoding UTF-8 -J-Xmx512m -d . ./NAME",
    "java -Xms16m -Xmx512m -Xss16m -XX:+UseSerialGC -XX:-UsePerfData -cp BUILT MAIN" },
  { ".go ", "go build -o program ./NAME", "BUILT/program" },
  { ".js ", "node|nodejs --check ./NAME", "node|nodejs BUILT/NAME" },
};

static const Language *
find_language (const char *path)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *extension = g_strconcat (dot ? dot : "?", " ", NULL);
  g_autofree char *lower = g_ascii_strdown (extension, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (strstr (languages[i].extensions, lower) != NULL && strchr (lower, ' ')[1] == '\0')
      return &languages[i];

  return NULL;
}

/**
 * tromino_is_program:
 *
 * On a memory stick every file is marked executable, so the first bytes must say so too.
 *
 * Returns: whether @path is a source file in a known language, or an executable
 */
gboolean
tromino_is_program (const char *path)
{
  char start[5] = "";
  FILE *file;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  if (find_language (path) != NULL)
    return TRUE;
  if (!g_file_test (path, G_FILE_TEST_IS_EXECUTABLE) || (file = fopen (path, "rbe")) == NULL)
    return FALSE;

  start[fread (start, 1, sizeof start - 1, file)] = '\0';
  fclose (file);

  return g_str_has_prefix (start, "#!") || g_str_equal (start, "\177ELF");
}

/**
 * tromino_check_is_program:
 *
 * Returns: whether @path can be built or run; if not, @error says what can
 */
gboolean
tromino_check_is_program (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *quoted = tromino_excerpt (name, -1);

  if (tromino_is_program (path))
    return TRUE;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    /* Translators: a file's name, then the system's reason, such as "Permission denied". */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("Could not read “%s”: %s"), quoted,
                 g_strerror (ENOENT));
  else
    g_set_error (
        error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
        /* Translators: %s is a file's name. */
        _ ("“%s” is neither an executable for this system nor a .c, .cpp, .py, .java, .go or .js file"),
        quoted);

  return FALSE;
}

typedef struct {
  char *name;
  char *home;
  char *main_class;
} Names;

static void
names_clear (Names *names)
{
  g_free (names->name);
  g_free (names->home);
  g_free (names->main_class);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Names, names_clear)

static char *
find_tool (const char *choices, GError **error)
{
  g_auto (GStrv) tools = g_strsplit (choices, "|", -1);

  for (int i = 0; tools[i] != NULL; i++) {
    g_autofree char *path = g_find_program_in_path (tools[i]);

    if (path != NULL)
      return g_canonicalize_filename (path, NULL);
  }

  /* Translators: %s is a compiler or an interpreter, such as gcc. */
  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
      _ ("%s is not installed, so the program could not be tested; that is not the program’s fault"),
      tools[0]);
  return NULL;
}

/* The words are parted before any name is put in, so a name is always one argument. */
static GStrv
write_command (const char *pattern, const char *built, const Names *names, GError **error)
{
  g_auto (GStrv) words = g_strsplit (pattern, " ", -1);

  for (int i = 0; words[i] != NULL; i++) {
    g_autofree char *word = words[i];
    const char *rest = g_str_has_prefix (word, "BUILT") ? word + strlen ("BUILT") : word;

    if (g_str_equal (word, "HOME") || g_str_equal (word, "MAIN"))
      words[i] = g_strdup (*word == 'H' ? names->home : names->main_class);
    else if (g_str_has_suffix (word, "/NAME"))
      words[i] = g_build_filename (rest == word ? "." : built, names->name, NULL);
    else if (rest != word)
      words[i] = g_strconcat (built, rest, NULL);
    else if ((words[i] = i == 0 ? find_tool (word, error) : g_strdup (word)) == NULL)
      words[i] = g_strdup ("");

    if (*words[i] == '\0')
      return NULL;
  }

  return g_steal_pointer (&words);
}

/* Students save GBK and byte order marks, which javac, Go and Python refuse. A Python file that
 * declares its encoding is left in it. */
static gboolean
copy_source (TrominoProgram *self,
             const char *path,
             const Language *language,
             Names *names,
             GError **error)
{
  g_autoptr (GBytes) bytes = tromino_input_read (path, TROMINO_MAX_SOURCE_BYTES, error);
  g_autofree char *decoded = NULL, *valid = NULL, *copy = NULL;
  const char *text;
  gsize length;

  if (bytes == NULL)
    return FALSE;

  decoded = tromino_decode (g_bytes_ref (bytes), &length);
  valid = g_utf8_make_valid (decoded, length);
  text = g_utf8_get_char (valid) == BYTE_ORDER_MARK ? g_utf8_next_char (valid) : valid;
  length = strlen (text);

  self->has_void_main = g_str_equal (language->extensions, ".c ") &&
                        g_regex_match_simple ("\\bvoid\\s+main\\b", text, 0, 0);
  if (g_str_equal (language->extensions, ".java "))
    tromino_java_find_names (text, &names->name, &names->main_class);
  else
    names->name = g_strdup_printf ("main%.*s", (int) strcspn (language->extensions, " "),
                                   language->extensions);

  if (g_str_equal (language->extensions, ".py ") &&
      g_regex_match_simple ("^(.*\\n)?#.*coding[:=]", text, 0, 0))
    text = g_bytes_get_data (bytes, &length);

  copy = g_build_filename (self->folder, names->name, NULL);
  return g_file_set_contents_full (copy, text, length, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static gboolean
compile (TrominoProgram *self,
         const char *path,
         const Language *language,
         TrominoProgress *progress,
         GError **error)
{
  g_auto (Names) names = { .home = g_path_get_dirname (path) };
  g_auto (GStrv) build = NULL;
  g_auto (TrominoRun) run = { 0 };

  if ((self->folder = tromino_scratch_new (error)) == NULL ||
      !copy_source (self, path, language, &names, error) ||
      (build = write_command (language->build, self->folder, &names, error)) == NULL ||
      (self->command = write_command (language->run, self->folder, &names, error)) == NULL ||
      !tromino_run_command (&run, (const char *const *) build, self->folder, "", &build_limits,
                            progress, error))
    return FALSE;

  self->source_name = g_filename_display_basename (path);
  self->copy_name = g_steal_pointer (&names.name);
  if (run.ending != TROMINO_ENDING_EXITED || run.code != 0) {
    g_clear_pointer (&self->command, g_strfreev);
    self->complaints = tromino_program_restore_name (self, run.complaints);
  }

  return TRUE;
}

/**
 * tromino_program_build:
 * @path: one that tromino_is_program(). Nothing is written beside it
 *
 * Returns: (nullable): the program, also if it has errors; %NULL if its tools are missing or it
 *   cannot be read
 */
TrominoProgram *
tromino_program_build (const char *path, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoProgram) self = g_new0 (TrominoProgram, 1);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  const Language *language = find_language (path);

  if (language == NULL)
    self->command = g_strdupv ((char *[]){ absolute, NULL });
  else if (!compile (self, absolute, language, progress, error))
    return NULL;

  return g_steal_pointer (&self);
}

/**
 * tromino_program_restore_name:
 * @complaints: from the compiler, or from the program as it crashed
 *
 * Returns: @complaints, with the user's file named wherever they give the path of its copy
 */
char *
tromino_program_restore_name (const TrominoProgram *self, const char *complaints)
{
  GString *text = g_string_new (complaints);

  if (self->copy_name != NULL) {
    g_autofree char *absolute = g_build_filename (self->folder, self->copy_name, NULL);
    g_autofree char *relative = g_build_filename (".", self->copy_name, NULL);

    g_string_replace (text, absolute, self->source_name, 0);
    g_string_replace (text, relative, self->source_name, 0);
  }

  return g_string_free (text, FALSE);
}

/**
 * tromino_program_free:
 *
 * Deletes the folder that the program was built in.
 */
void
tromino_program_free (TrominoProgram *self)
{
  g_clear_pointer (&self->folder, tromino_scratch_free);
  g_free (self->source_name);
  g_free (self->copy_name);
  g_strfreev (self->command);
  g_free (self->complaints);
  g_free (self);
}
