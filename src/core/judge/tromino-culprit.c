#include "core/judge/tromino-culprit.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/base/tromino-patterns.h"
#include "core/judge/running/tromino-build.h"

/* How the tools of all the languages say these things. */
#define MISSING_MODULE                                                                                     \
  "(?|No module named '([^']+)'|Cannot find module '([^.'][^']*)'|error: package ([\\w.]+) does not exist" \
  "|(?:cannot find package|no required module provides package) \"?([^\\s\";]+)"                           \
  "|: No such file or directory\\n.*#\\s*include\\s*<([^>]+)>)"
#define NO_DISPLAY "no display name|HeadlessException"
#define PYTHON_2_ERROR                                                                             \
  "Missing parentheses in call to 'print'|name '(raw_input|xrange)' is not defined"
#define PYTHON_3_CODE "\\bprint\\(.*\\b(end|sep) *=|\\bf[\"']"
#define ENDLESS_RECURSION "stack.overflow|RecursionError|StackOverflowError|Maximum call stack"
#define OVERRUN                                                                                    \
  "out of bounds|buffer-(over|under)flow|IndexError|IndexOutOfBounds|index out of range"
#define OVERFLOW "signed integer overflow"

/* A call that is on the stack this often is a recursive one. */
#define MIN_RECURSIVE_FRAMES 3

/* A sanitizer makes a program several times slower. */
#define SANITIZER_EXTRA_SECONDS 1

typedef struct {
  const TrominoSource *source;
  guint line;
} Place;

/**
 * tromino_find_excuse:
 * @complaints: (nullable): of the compiler, or of a run that crashed
 *
 * Returns: (nullable): a translated reason, if the program failed for what this computer lacks
 */
char *
tromino_find_excuse (const TrominoProgram *program, const char *complaints)
{
  g_autofree char *module = complaints ? tromino_text_find (complaints, MISSING_MODULE) : NULL;
  g_autofree char *quoted = module ? tromino_excerpt (module, -1) : NULL;

  if (module != NULL)
    /* Translators: %s is a library's module or header, such as numpy. */
    return g_strdup_printf (_ ("It needs “%s”, which is not installed and was not handed in"),
                            quoted);
  if (complaints == NULL)
    return NULL;
  if (tromino_text_has (complaints, NO_DISPLAY))
    return g_strdup (_ ("It opens a window. Only a program that prints its answer can be tested"));
  if (tromino_text_has (complaints, PYTHON_2_ERROR) &&
      !tromino_text_has (program->code, PYTHON_3_CODE))
    return g_strdup (
        _ ("It is Python 2, which is not installed for testing. Only Python 3 is run"));

  return NULL;
}

static const TrominoSource *
find_source (const TrominoProgram *program, const char *text_before)
{
  for (guint i = 0; i < program->sources->len; i++) {
    const TrominoSource *source = program->sources->pdata[i];
    g_autofree char *name = g_path_get_basename (source->name);
    g_autofree char *copy = g_path_get_basename (program->copies->pdata[i]);

    if (tromino_text_has_name (text_before, "(^|[ /\\\\(\"\\t])", name, "\\z") ||
        tromino_text_has_name (text_before, "\\(", copy, "\\z"))
      return source;
  }

  return NULL;
}

/* Returns the places in the student's own files that @trace names, the innermost first. */
static GArray *
list_places (const TrominoProgram *program, const char *trace)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (tromino_pattern_get ("^(.*?\\.[A-Za-z]++)(:|\", line )(\\d++)"), trace, 0,
                      &match);
       g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *before = g_match_info_fetch (match, 1);
    g_autofree char *between = g_match_info_fetch (match, 2);
    g_autofree char *number = g_match_info_fetch (match, 3);
    Place place = { find_source (program, before), g_ascii_strtoull (number, NULL, 10) };

    /* Python has the innermost last. */
    if (place.source != NULL)
      g_array_insert_val (places, *between == ':' ? places->len : 0, place);
  }

  return places;
}

/* Returns the call that is most often on the stack, if it is a recursive one. */
static const Place *
find_recursion (GArray *places)
{
  const Place *all = (Place *) places->data, *found = NULL;
  guint most = MIN_RECURSIVE_FRAMES - 1;

  for (guint i = 0; i < places->len; i++) {
    guint count = 0;

    for (guint j = i; j < places->len; j++)
      count += all[j].source == all[i].source && all[j].line == all[i].line;

    if (count > most && tromino_source_find_function_at (all[i].source, all[i].line) != NULL) {
      most = count;
      found = &all[i];
    }
  }

  return found;
}

/* Returns the name of the one array on @line, and as @size its declared one, such as "10 × 10". */
static char *
find_array (const TrominoProgram *program, const char *line, char **size)
{
  g_autoptr (GPtrArray) names = tromino_text_find_all (line, "\\b(\\w++)\\s*+\\[");
  g_autofree char *pattern = NULL, *bounds = NULL;
  g_autoptr (GRegex) declaration = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  for (guint i = 1; i < names->len; i++)
    if (!g_str_equal (names->pdata[i], names->pdata[0]))
      return NULL;
  if (names->len == 0 || !program->language->is_c_family)
    return NULL;

  pattern = g_strdup_printf (
      "\\b(?:int|long|short|char|unsigned|double|bool)\\b[^;(){}]*?\\b%s\\s*+\\[(\\w++(?:\\]\\[\\w++)*+)\\]",
      (char *) names->pdata[0]);
  declaration = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  if (!g_regex_match (declaration, program->code, 0, &match))
    return NULL;

  bounds = g_match_info_fetch (match, 1);
  *size = tromino_text_replace (bounds, "\\]\\[", " × ");
  return g_strdup (names->pdata[0]);
}

static char *
describe_place (const TrominoProgram *program,
                const Place *place,
                const char *file,
                const char *line,
                const char *complaints)
{
  g_autofree char *size = NULL;
  g_autofree char *array = find_array (program, line, &size);

  if (tromino_text_has (complaints, OVERRUN) && array != NULL)
    /* Translators: a line's number, a file's name, an array's name, and a size such as 10 × 10. */
    return g_strdup_printf (_ ("Line %u of %s reaches outside “%s”, an array of %s."), place->line,
                            file, array, size);
  if (tromino_text_has (complaints, OVERRUN))
    /* Translators: a line's number and a file's name. */
    return g_strdup_printf (_ ("Line %u of %s reaches outside an array."), place->line, file);
  if (tromino_text_has (complaints, OVERFLOW))
    /* Translators: a line's number and a file's name. */
    return g_strdup_printf (_ ("Line %u of %s overflows an integer."), place->line, file);

  /* Translators: a line's number and a file's name. */
  return g_strdup_printf (_ ("It fails at line %u of %s."), place->line, file);
}

/* The sanitizers report each fault and go on. An endless recursion explains all the others, and
 * an overrun explains an overflow. Returns the report on the one that explains most. */
static const char *
skip_to_chief_report (const char *complaints)
{
  static const char *const faults[] = { "^.*(" ENDLESS_RECURSION ")", "^.*(" OVERRUN ")" };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GMatchInfo) match = NULL;
    int start;

    if (g_regex_match (tromino_pattern_get (faults[i]), complaints, 0, &match) &&
        g_match_info_fetch_pos (match, 0, &start, NULL))
      return complaints + start;
  }

  return complaints;
}

static TrominoCulprit
read_complaints (const TrominoProgram *program, const char *complaints)
{
  g_autoptr (GArray) places = list_places (program, complaints);
  const Place *recursion =
      tromino_text_has (complaints, ENDLESS_RECURSION) ? find_recursion (places) : NULL;
  const Place *place = recursion ? recursion : (Place *) places->data;
  g_autofree char *name = NULL, *file = NULL, *line = NULL;

  if (places->len == 0)
    return (TrominoCulprit){ NULL };

  name = g_path_get_basename (place->source->name);
  file = tromino_make_printable (name);
  line = tromino_source_get_line (place->source, place->line);

  return (TrominoCulprit){
    /* Translators: a function's name, a line's number and a file's name. */
    recursion ? g_strdup_printf (
                    _ ("The recursion of “%s” never ends, or goes too deep: see line %u of %s."),
                    tromino_source_find_function_at (place->source, place->line), place->line, file)
              : describe_place (program, place, file, line, complaints),
    g_strdup_printf ("%u: %s", place->line, line)
  };
}

/**
 * tromino_find_culprit:
 * @program: if it is C or C++, it is built again with the sanitizers, and stays so
 * @outcome: of the case at @index, which @program failed
 *
 * Returns: the line that is to blame, if one shows
 */
TrominoCulprit
tromino_find_culprit (TrominoProgram *program,
                      const TrominoExam *exam,
                      guint index,
                      const TrominoOutcome *outcome)
{
  TrominoAllowance allowance = { MIN (exam->rules.time_limit, 1) + SANITIZER_EXTRA_SECONDS,
                                 TROMINO_MAX_PROGRAM_OUTPUT };
  g_autofree char *input = tromino_exam_write_input (exam, index);
  g_autofree char *complaints = NULL;
  g_auto (TrominoRun) run = { 0 };

  if (program->folder == NULL || !program->language->is_c_family)
    return read_complaints (program, outcome->complaints ? outcome->complaints : "");

  if (!tromino_build_with_sanitizers (program) ||
      !tromino_program_run (program, &run, &exam->rules.form, input, allowance, NULL))
    return (TrominoCulprit){ NULL };

  complaints = tromino_program_read_complaints (program, &run);
  return read_complaints (program, skip_to_chief_report (complaints));
}
