#include "core/judge/sources/tromino-habits.h"

#include <string.h>

#include "core/base/tromino-patterns.h"

#define INCLUDE "^[ \\t]*+#[ \\t]*+include[ \\t]*+[\"<]([^\">\\n]++)[\">]"
#define FOREIGN_HEADERS                                                                              \
  "(?i)^(stdafx|pch|targetver|sdkddkver|framework|windows|winbase|conio|dos|io|direct|process|tchar" \
  "|bios|alloc|mem|iostream|iomanip|fstream)\\.h\\z"
#define HAS_HEADER(names) "(?i)#\\s*+include\\s*+[\"<](" names ")\\.h"

#define STDIO "#include <stdio.h>\n"
#define STRING "#include <string.h>\n"
#define STDLIB "#include <stdlib.h>\n"
#define NOTHING(name)                                                                              \
  {                                                                                                \
#name, "#define " #name "(...) ((void) 0)"                                                     \
  }
#define ALIAS(name, meaning)                                                                       \
  {                                                                                                \
#name, "#define " #name " " meaning, "\\b" #name "\\b"                                         \
  }

/* On Windows the headers declare such names, so they must come before the macro. */
#define PLAIN_CALL(name, meaning)                                                                  \
  {                                                                                                \
#name, STDIO "#define " #name " " meaning, "\\b" #name "\\b"                                   \
  }

/* Programs wait for a key with getch(). Escape also ends the loops that wait for a certain one. */
#define KEY(name)                                                                                  \
  {                                                                                                \
#name, "#define " #name "() 27"                                                                \
  }

static const char windows_header[] = STDIO
    "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
    "typedef void *HANDLE; typedef int BOOL; typedef unsigned UINT, DWORD; typedef short SHORT;\n"
    "typedef unsigned short WORD; typedef unsigned char BYTE; typedef long long LONGLONG;\n"
    "typedef struct { SHORT X, Y; } COORD; typedef struct { LONGLONG QuadPart; } LARGE_INTEGER;\n"
    "typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;\n"
    "typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; } CONSOLE_SCREEN_BUFFER_INFO;\n"
    "enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,\n"
    "  BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };\n"
    "#define TRUE 1\n#define FALSE 0\n#define GetStdHandle(which) ((HANDLE) 0)\n"
    "#define GetTickCount() (clock () / 1000)\n#define GetTickCount64 GetTickCount\n"
    "#define QueryPerformanceCounter(time) ((time)->QuadPart = clock ())\n"
    "#define QueryPerformanceFrequency(rate) ((rate)->QuadPart = CLOCKS_PER_SEC)";

/* A program gets only what it uses and does not define itself, so that no name of its own is taken.
 * Without a sign, the use is a call of the name. */
static const struct {
  const char *name;
  const char *definition;
  const char *sign;
} stand_ins[] = {
  { "", windows_header, HAS_HEADER ("windows") },
  { "", STDIO, HAS_HEADER ("stdafx|pch") },
  { "", "#include <iostream>\n#include <iomanip>\n#include <fstream>\nusing namespace std;",
    HAS_HEADER ("iostream|iomanip|fstream") },
  KEY (getch),
  KEY (_getch),
  KEY (getche),
  KEY (_getche),
  KEY (kbhit),
  KEY (_kbhit),
  NOTHING (clrscr),
  NOTHING (gotoxy),
  NOTHING (textcolor),
  NOTHING (textbackground),
  NOTHING (delay),
  NOTHING (Sleep),
  { "_sleep", STDLIB "#define _sleep(time) ((void) 0)" },
  NOTHING (Beep),
  NOTHING (randomize),
  NOTHING (SetConsoleTextAttribute),
  NOTHING (SetConsoleCursorPosition),
  NOTHING (SetConsoleCursorInfo),
  NOTHING (GetConsoleScreenBufferInfo),
  NOTHING (SetConsoleOutputCP),
  NOTHING (SetConsoleCP),
  NOTHING (SetConsoleTitle),
  NOTHING (SetConsoleTitleA),
  PLAIN_CALL (scanf_s, "scanf"),
  PLAIN_CALL (fscanf_s, "fscanf"),
  PLAIN_CALL (sscanf_s, "sscanf"),
  PLAIN_CALL (printf_s, "printf"),
  PLAIN_CALL (fprintf_s, "fprintf"),
  ALIAS (cprintf, "printf"),
  ALIAS (__int64, "long long"),
  ALIAS (_int64, "long long"),
  { "errno_t", STDLIB "#define errno_t int", "\\berrno_t\\b" },
  ALIAS (_tmain, "main"),
  ALIAS (_TCHAR, "char"),
  ALIAS (CLK_TCK, "CLOCKS_PER_SEC"),
  { "fopen_s", STDIO "#define fopen_s(file, ...) ((*(file) = fopen (__VA_ARGS__)) == 0)" },
  { "freopen_s", STDIO "#define freopen_s(file, ...) ((*(file) = freopen (__VA_ARGS__)) == 0)" },
  { "strcpy_s", STRING "#define strcpy_s(to, ...) strcpy (to, (__VA_ARGS__))" },
  { "strcat_s", STRING "#define strcat_s(to, ...) strcat (to, (__VA_ARGS__))" },
  { "sprintf_s", STDIO
    "#ifdef __cplusplus\ntemplate <class... T> int sprintf_s (char *to, size_t size, T... rest)"
    " { return snprintf (to, size, rest...); }\ntemplate <class... T> int sprintf_s (char *to, const char *format, T... rest)"
    " { return sprintf (to, format, rest...); }\n#else\n#define sprintf_s snprintf\n#endif" },
  { "random", STDLIB "#define random(limit) (rand () % (limit))", "\\brandom\\s*+\\(\\s*+\\w" },
  { "max", "#ifndef __cplusplus\n#define max(a, b) ((a) > (b) ? (a) : (b))\n#endif" },
  { "min", "#ifndef __cplusplus\n#define min(a, b) ((a) < (b) ? (a) : (b))\n#endif" },
};

/**
 * tromino_habits_write_header:
 * @sources: (element-type TrominoSource): those of one program
 *
 * Returns: what has to be included before each of them, which is often nothing
 */
char *
tromino_habits_write_header (GPtrArray *sources)
{
  GString *header = g_string_new ("#pragma GCC system_header\n");

  for (gsize i = 0; i < G_N_ELEMENTS (stand_ins); i++) {
    gboolean is_used = FALSE, is_defined = FALSE;

    for (guint j = 0; j < sources->len; j++) {
      const TrominoSource *source = sources->pdata[j];
      const char *name = stand_ins[i].name;

      if (strstr (source->code, name) == NULL)
        continue;

      is_used |= stand_ins[i].sign ? tromino_text_has (source->code, stand_ins[i].sign)
                                   : tromino_text_has_name (source->code, "\\b", name, "\\s*+\\(");
      is_defined |=
          *name != '\0' && !g_str_equal (name, "_tmain") &&
          (tromino_source_defines (source, name) ||
           tromino_text_has_name (source->code, "\\b(define|typedef\\b[^;]*)\\s", name, "\\b"));
    }

    if (is_used && !is_defined)
      g_string_append_printf (header, "%s\n", stand_ins[i].definition);
  }

  return g_string_free (header, FALSE);
}

/* On Windows, letter case does not matter, and the IDE knows the folder. */
static const TrominoSource *
find_included (const char *path, const TrominoSource *user, GPtrArray *sources)
{
  g_autofree char *wanted = g_path_get_basename (path);
  g_autofree char *user_folder = g_path_get_dirname (user->name);
  const TrominoSource *found = NULL;

  for (guint i = 0; i < sources->len; i++) {
    const TrominoSource *source = sources->pdata[i];
    g_autofree char *name = g_path_get_basename (source->name);
    g_autofree char *folder = g_path_get_dirname (source->name);

    if (source != user && g_ascii_strcasecmp (name, wanted) == 0 &&
        (found == NULL || g_str_equal (folder, user_folder)))
      found = source;
  }

  return found;
}

typedef struct {
  const TrominoSource *source;
  GPtrArray *sources;
} Rewriting;

static gboolean
rewrite_include (const GMatchInfo *match, GString *text, gpointer user_data)
{
  const Rewriting *rewriting = user_data;
  g_autofree char *line = g_match_info_fetch (match, 0);
  g_autofree char *path = g_strdelimit (g_match_info_fetch (match, 1), "\\", '/');
  g_autofree char *lower_path = strchr (path, '/') ? g_strdup (path) : g_ascii_strdown (path, -1);
  gboolean is_quoted = g_str_has_suffix (line, "\"");
  const TrominoSource *own =
      is_quoted ? find_included (path, rewriting->source, rewriting->sources) : NULL;

  if (own != NULL)
    g_string_append_printf (text, "#include \"%s\"", own->name);
  else if (!tromino_text_has (path, FOREIGN_HEADERS))
    g_string_append_printf (text, is_quoted ? "#include \"%s\"" : "#include <%s>", lower_path);

  return FALSE;
}

/**
 * tromino_habits_rewrite:
 * @sources: (element-type TrominoSource): those that @source may include
 *
 * Returns: the text of @source for gcc
 */
char *
tromino_habits_rewrite (const TrominoSource *source, GPtrArray *sources)
{
  g_autofree char *included =
      g_regex_replace_eval (tromino_pattern_get (INCLUDE), source->text, -1, 0, 0, rewrite_include,
                            &(Rewriting){ source, sources }, NULL);
  g_autofree char *formatted =
      tromino_text_replace (included, "(%[-+ #0-9.*]*+)I64(?=[diuxXo])", "\\1ll");

  if (tromino_source_language_is (source->language, ".c"))
    return g_steal_pointer (&formatted);

  return tromino_text_replace (formatted, "\\bvoid(?=\\s++(_t)?main\\s*+\\()", "int ");
}
