
#include "cli/tromino-cli-commands.h"
#include "cli/tromino-cli-progress.h"
#include "cli/tromino-cli-report.h"
#include "core/check/tromino-check.h"
#include "core/judge/tromino-program.h"
#include "core/judge/tromino-result-text.h"
#include "core/numbers/tromino-number.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-input.h"
#include "core/tromino-limits.h"

static const char *const problem_names[TROMINO_N_PROBLEMS] = { "tile", "partitions", "fillbar" };

static char *style_name;
static char *form;
static gboolean from_one;
static char *up_to;
static char *time_limit;
static gboolean as_csv;

static const GOptionEntry options[] = {
  { "style", 0, 0, G_OPTION_ARG_FILENAME, &style_name,
    N_ ("The format of a course or an online judge"), "STYLE" },
  { "input", 0, 0, G_OPTION_ARG_FILENAME, &form,
    N_ ("The input’s form, with {k}, {size}, {row}, {col}, {n} and \\n"), "TEMPLATE" },
  { "from-one", 0, 0, G_OPTION_ARG_NONE, &from_one,
    N_ ("Count the input’s rows and columns from 1"), NULL },
  { "up-to", 0, 0, G_OPTION_ARG_FILENAME, &up_to, N_ ("The largest k or n"), "N" },
  { "time-limit", 0, 0, G_OPTION_ARG_FILENAME, &time_limit, N_ ("How long each case may take"),
    "SECONDS" },
  { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv,
    N_ ("Print a table for a spreadsheet, with a row for each file"), NULL },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_time_limit (double *seconds, GError **error)
{
  char *end = NULL;

  *seconds = time_limit ? g_ascii_strtod (g_strdelimit (time_limit, ",", '.'), &end)
                        : TROMINO_USUAL_TIME_LIMIT;
  if ((end == NULL || *end == '\0') && *seconds > 0 && *seconds <= TROMINO_MAX_TIME_LIMIT)
    return TRUE;

  /* Translators: %d is 600. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               _ ("--time-limit takes a number of seconds, such as 2 or 0.5, up to %d"),
               TROMINO_MAX_TIME_LIMIT);
  return FALSE;
}

static gboolean
read_style (TrominoExamRules *rules, GError **error)
{
  const char *chosen = "--style";

  if (form != NULL || from_one || rules->problem == TROMINO_PROBLEM_FILL_BAR)
    return tromino_cli_choose_option (&chosen,
                                      form       ? "--input"
                                      : from_one ? "--from-one"
                                                 : "fillbar",
                                      error);
  if (rules->problem == TROMINO_PROBLEM_TILE)
    return (rules->style = tromino_style_find (style_name, error)) != NULL;

  return (rules->count_style = tromino_count_style_find (style_name, error)) != NULL;
}

static gboolean
read_rules (TrominoExamRules *rules, GError **error)
{
  guint64 size = tromino_problem_get_usual_size (rules->problem);

  if (up_to != NULL &&
      !tromino_number_read (up_to, "--up-to", 1, tromino_problem_get_max_size (rules->problem),
                            &size, error))
    return FALSE;

  rules->up_to = size;
  return read_time_limit (&rules->time_limit, error) &&
         (style_name == NULL || read_style (rules, error));
}

/* Takes @text, which may be NULL. */
static void
print_block (TrominoOutput *output, const char *heading, char *text)
{
  g_auto (GStrv) lines = g_strsplit (text ? text : "", "\n", -1);

  if (text != NULL)
    tromino_cli_print_line (output, "\n", g_strdup (heading));
  for (int i = 0; lines[i] != NULL; i++)
    tromino_cli_print_line (output, "  ", g_strdup (lines[i]));

  g_free (text);
}

static void
print_failure (TrominoOutput *output,
               const TrominoExam *exam,
               const TrominoCase *test,
               const TrominoOutcome *outcome)
{
  TrominoExpectation expected = { exam->rules.style, &(TrominoGivenBoard){ test->board } };
  char *printed = tromino_abridge_output (outcome->output);
  g_autoptr (GPtrArray) reports = NULL;

  print_block (output, _ ("Smallest failing input"), tromino_abridge_lines (test->input));
  print_block (output, _ ("Expected"), tromino_case_write_expected (test, exam));
  print_block (output, _ ("Printed"), printed ? printed : g_strdup (_ ("(nothing)")));
  print_block (output, _ ("Error messages"), tromino_abridge_lines (outcome->complaints));
  tromino_output_print (output, "\n");

  if (outcome->grade == TROMINO_GRADE_WRONG && test->answers == NULL)
    reports = tromino_check (g_bytes_ref (outcome->output), &expected, NULL, NULL);

  if (reports != NULL)
    tromino_cli_print_reports (output, reports, tromino_exam_rules_get_first (&exam->rules));
  else
    tromino_cli_print_line (output, "", g_strdup (outcome->cause));
}

static void
print_result (TrominoOutput *output, const TrominoExam *exam, const TrominoResult *result)
{
  tromino_cli_print_line (output, "", tromino_result_describe (result, exam));
  tromino_cli_print_line (output, "", tromino_result_describe_pattern (result, exam));

  if (result->grade == TROMINO_GRADE_NOT_BUILT)
    print_block (output, _ ("Error messages"), tromino_abridge_lines (result->message));
  else if (result->failed_case >= 0)
    print_failure (output, exam, tromino_exam_get_case (exam, result->failed_case),
                   &result->outcomes[result->failed_case]);
}

static int
measure_on_terminal (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iszerowidth (g_utf8_get_char (text))
                 ? 0
                 : 1 + g_unichar_iswide (g_utf8_get_char (text));

  return width;
}

static void
print_table (TrominoOutput *output, const TrominoJudgement *judgement)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  int name_width = 0, grade_width = 0;

  for (guint i = 0; i < judgement->n_programs; i++) {
    g_ptr_array_add (names, tromino_make_printable (judgement->results[i].path));
    name_width = MAX (name_width, measure_on_terminal (names->pdata[i]));
    grade_width = MAX (grade_width,
                       measure_on_terminal (tromino_grade_get_title (judgement->results[i].grade)));
  }

  for (guint i = 0; i < judgement->n_programs; i++) {
    const TrominoResult *result = &judgement->results[i];
    const char *grade = tromino_grade_get_title (result->grade);

    tromino_cli_print_line (
        output, "",
        g_strchomp (g_strdup_printf (
            "%s%*s  %s%*s  %4u/%u  %s", (char *) names->pdata[i],
            name_width - measure_on_terminal (names->pdata[i]), "", grade,
            grade_width - measure_on_terminal (grade), "", result->n_passed,
            judgement->exam->cases->len,
            result->failed_case >= 0
                ? tromino_exam_get_case (judgement->exam, result->failed_case)->title
                : "")));
    tromino_cli_print_line (output, "  ", tromino_result_describe_wanted_input (result));
  }
}

static TrominoStatus
get_status (const TrominoJudgement *judgement, GError **error)
{
  TrominoStatus status = TROMINO_STATUS_DONE;

  for (const TrominoResult *result = judgement->results;
       result < judgement->results + judgement->n_programs; result++) {
    if (result->grade == TROMINO_GRADE_NOT_JUDGED) {
      g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID, "%s: %s", result->path,
                   result->message);
      return TROMINO_STATUS_FAILED;
    }

    if (result->grade != TROMINO_GRADE_CORRECT)
      status = TROMINO_STATUS_WRONG;
  }

  return status;
}

static TrominoJudgement *
judge (const TrominoExamRules *rules, GPtrArray *paths, GError **error)
{
  g_autoptr (TrominoMeter) meter = NULL;

  tromino_cli_cancel_on_interrupt ();
  meter = tromino_meter_new ();

  return tromino_judge (rules, paths, tromino_meter_get_progress (meter), error);
}

static TrominoStatus
run (GStrv arguments, TrominoOutput *output, GError **error)
{
  TrominoExamRules rules = { .form = form, .from_one = from_one };
  g_autoptr (TrominoJudgement) judgement = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  gboolean has_folder = FALSE;

  while (rules.problem < TROMINO_N_PROBLEMS &&
         g_strcmp0 (arguments[0], problem_names[rules.problem]) != 0)
    rules.problem++;
  if (rules.problem == TROMINO_N_PROBLEMS || arguments[1] == NULL)
    return tromino_command_refuse_arguments (&tromino_command_judge, error);

  if (!tromino_judge_check_available (error) || !read_rules (&rules, error) ||
      (paths = tromino_input_list_files ((const char *const *) arguments + 1, tromino_is_program,
                                         error)) == NULL)
    return TROMINO_STATUS_FAILED;

  for (int i = 1; arguments[i] != NULL; i++)
    has_folder |= g_file_test (arguments[i], G_FILE_TEST_IS_DIR);
  if (has_folder)
    g_printerr ("%s\n", tromino_judge_describe_risk ());

  judgement = judge (&rules, paths, error);
  if (judgement == NULL)
    return TROMINO_STATUS_FAILED;

  if (as_csv)
    tromino_judgement_write_csv (judgement, output, NULL, NULL);
  else if (has_folder || paths->len > 1)
    print_table (output, judgement);
  else if (judgement->results->grade != TROMINO_GRADE_NOT_JUDGED)
    print_result (output, judgement->exam, judgement->results);

  return get_status (judgement, error);
}

const TrominoCommand tromino_command_judge = {
  .name = "judge",
  .usage = "tile|partitions|fillbar PROGRAM…",
  .summary = N_ ("Run a program on many cases, and show the smallest that it fails"),
  .details =
      N_ ("A PROGRAM is an executable, a .c, .cpp, .py, .java, .go or .js file, or a folder\n"
          "of them. It runs with your rights: this is not a sandbox.\n"
          "The status is 0 if all pass, 1 if one fails, and 2 if they cannot be tested.\n"
          "\n"
          "Examples:\n"
          "  tromino-cli judge tile board.c\n"
          "  tromino-cli judge tile board.py --input '{size}\\n{row} {col}' --from-one\n"
          "  tromino-cli judge partitions homework --csv"),
  .options = options,
  .run = run,
};
