/* What the judge knows of a problem. A problem knows nothing of programs or processes. */

#pragma once

#include <glib.h>

#define TROMINO_MAX_FIELDS 4
#define TROMINO_N_PROBES 3

/* How much of a case a program takes. It chooses the rest by itself. */
typedef enum {
  TROMINO_TAKES_ALL,
  TROMINO_TAKES_SIZE,
  TROMINO_TAKES_SQUARE,
  TROMINO_TAKES_NOTHING,
} TrominoTakes;

/**
 * TrominoForm:
 * @pattern: (nullable): a case, with the problem's fields and `\n` in it, such as "{k}\\n{row}
 * {col}"
 * @from_one: whether rows and columns count from 1
 * @from_bottom: whether rows count upward
 * @opening: (nullable): is sent before the case, and @closing after it
 * @is_in_arguments: whether the case is the program's arguments, and not its standard input
 * @input_file: (nullable): the file from which it reads, and @output_file the one that it writes
 * @is_list: whether it lists the things that it could have counted
 * @name: (nullable): that of a style, for `--style`; the members after it are a style's too
 * @title: translated
 * @min_size: with @max_size, the limits of the style's judge, or 0 where it has none
 * @style: the problem's own description of the style
 *
 * How a program takes a case and gives its answer. A style is the form of a course or an online
 * judge. Its strings are constant or interned, so a form is a plain value.
 */
typedef struct {
  const char *pattern;
  gboolean from_one;
  gboolean from_bottom;
  const char *opening;
  const char *closing;
  gboolean is_in_arguments;
  const char *input_file;
  const char *output_file;
  gboolean is_list;
  TrominoTakes takes;

  const char *name;
  const char *title;
  guint min_size;
  guint max_size;
  gconstpointer style;
} TrominoForm;

/**
 * TrominoCase:
 * @size: the k or n by which cases are ordered
 * @values: one for each of the problem's fields, whatever the form
 * @answers: (nullable): what must be printed, if there is only one right answer
 */
typedef struct {
  guint size;
  int values[TROMINO_MAX_FIELDS];
  GStrv answers;
} TrominoCase;

/**
 * TrominoGrade:
 * @TROMINO_GRADE_SKIPPED: the case was not run, because earlier ones took too long
 * @TROMINO_GRADE_LIMITED: the program takes no whole case, and all that it did print is right
 * @TROMINO_GRADE_NOT_JUDGED: the program could not be tested, through no fault of its own
 */
typedef enum {
  TROMINO_GRADE_SKIPPED,
  TROMINO_GRADE_CORRECT,
  TROMINO_GRADE_WRONG,
  TROMINO_GRADE_UNREADABLE,
  TROMINO_GRADE_CRASHED,
  TROMINO_GRADE_TIMEOUT,
  TROMINO_GRADE_LIMITED,
  TROMINO_GRADE_NOT_BUILT,
  TROMINO_GRADE_NOT_JUDGED,
} TrominoGrade;

/* A mark's closeness is at least this if the answer shows that the program read the case's size, or
 * all of the case. */
#define TROMINO_HEARD_SIZE 0.1
#define TROMINO_HEARD_ALL 0.8

/**
 * TrominoMark:
 * @cause: (nullable): one translated sentence on why it is not correct
 * @closeness: from 0 to 1, which is correct. It tells which form a wrong program meant
 * @names_the_bug: whether @cause is the very mistake in the program, and not only a symptom
 */
typedef struct {
  TrominoGrade grade;
  char *cause;
  double closeness;
  gboolean names_the_bug;
} TrominoMark;

/* A case's square on the map of all the cases of its size. The map stands for @side squares. */
typedef struct {
  int side;
  int row;
  int column;
} TrominoMapPlace;

typedef struct _TrominoProblem TrominoProblem;

/**
 * TrominoAnswer:
 * @code: the program's sources; it may be empty
 * @recursion: (nullable): the name of its recursive function
 *
 * What a program printed for a case.
 */
typedef struct {
  const TrominoProblem *problem;
  const TrominoCase *test;
  const TrominoForm *form;
  GBytes *output;
  const char *code;
  const char *recursion;
} TrominoAnswer;

/**
 * TrominoProblem:
 * @name: on the command line
 * @title: to be translated, like @size_title, which names the largest size of an exam
 * @size_name: "k" or "n"
 * @beyond_size: a correct program is tried up to this size, to learn where it ends
 * @is_count: whether its answer is a number, which can be a remainder and which, unlike a board,
 *   does not show what size the program took
 * @list_size: the largest size whose things a program can be asked to list, or 0
 * @growth: how a good program's time grows with the size, as a formula, which @get_work computes
 * @fields: what stands for each of a case's values in a pattern
 * @n_open_fields: how many of them a user's pattern has; only styles use the rest
 * @n_size_fields: how many of them, from the first, give the size; a pattern needs only one
 * @first_field_sign: (nullable): a regular expression for code that wants the first of those
 * @has_coordinates: whether the last two fields are a row and a column
 * @patterns: the orders in which programs read a case, the commonest first, up to a %NULL
 * @get_style: (nullable): fills in a style; returns %FALSE after the last
 * @add_cases: appends the cases of one size, the same every time
 * @add_probes: appends %TROMINO_N_PROBES small cases that tell all forms apart
 * @get_value: (nullable): returns what is sent for a field, if that depends on the form
 * @describe_case: returns its values with their names, translated
 * @mark: gives an answer its grade: correct, wrong or unreadable
 * @write_answer: returns a right answer
 * @explain: (nullable): returns more lines on an answer that was marked wrong
 * @read_board: (nullable): may return a picture of such an answer
 * @describe_threshold: (nullable): may return a hint for when nothing passes from a case's size on
 * @locate: (nullable): for a problem whose results are shown as maps
 */
struct _TrominoProblem {
  const char *name;
  const char *title;
  const char *size_title;
  const char *size_name;
  guint usual_size;
  guint beyond_size;
  guint max_size;
  gboolean is_count;
  guint list_size;
  const char *growth;
  double (*get_work) (double size);

  const char *fields[TROMINO_MAX_FIELDS + 1];
  guint n_open_fields;
  guint n_size_fields;
  const char *first_field_sign;
  gboolean has_coordinates;
  const char *const *patterns;
  gboolean (*get_style) (guint index, TrominoForm *form);

  void (*add_cases) (GArray *cases, const TrominoForm *form, guint size);
  void (*add_probes) (GArray *cases, const TrominoForm *form);
  int (*get_value) (const TrominoCase *test, const TrominoForm *form, int field);
  char *(*describe_case) (const TrominoCase *test, const TrominoForm *form);

  TrominoMark (*mark) (const TrominoAnswer *answer);
  char *(*write_answer) (const TrominoCase *test, const TrominoForm *form);
  char *(*explain) (const TrominoAnswer *answer);
  struct _TrominoTiling *(*read_board) (const TrominoAnswer *answer);
  char *(*describe_threshold) (const TrominoCase *test);
  TrominoMapPlace (*locate) (const TrominoCase *test);
};

/* Whether a program with this form is told the size. */
static inline gboolean
tromino_form_gives_size (const TrominoForm *self)
{
  return self->takes <= TROMINO_TAKES_SIZE;
}

GArray *tromino_cases_new (void);
char *tromino_form_describe (const TrominoForm *self);
