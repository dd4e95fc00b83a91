#include "core/judge/tromino-outcome.h"

#include <string.h>

#include "core/check/tromino-check.h"
#include "core/check/tromino-report-text.h"
#include "core/judge/tromino-printed-count.h"
#include "core/judge/tromino-process.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

static const struct {
  const char *name;
  const char *title;
} grades[] = {
  /* Translators: these eight are the verdicts on a student's program. */
  [TROMINO_GRADE_SKIPPED] = { "skipped", N_ ("Skipped") },
  [TROMINO_GRADE_CORRECT] = { "correct", N_ ("Correct") },
  [TROMINO_GRADE_WRONG] = { "wrong", N_ ("Wrong answer") },
  [TROMINO_GRADE_UNREADABLE] = { "unreadable", N_ ("Unreadable") },
  [TROMINO_GRADE_CRASHED] = { "crashed", N_ ("Crashed") },
  [TROMINO_GRADE_TIMEOUT] = { "timeout", N_ ("Out of time") },
  [TROMINO_GRADE_NOT_BUILT] = { "not-built", N_ ("Did not build") },
  [TROMINO_GRADE_NOT_JUDGED] = { "not-judged", N_ ("Not tested") },
};

/* The word in a CSV, which is never translated. */
const char *
tromino_grade_get_name (TrominoGrade grade)
{
  return grades[grade].name;
}

/**
 * tromino_grade_get_title:
 *
 * Returns: a translated verdict such as "Wrong answer"
 */
const char *
tromino_grade_get_title (TrominoGrade grade)
{
  return _ (grades[grade].title);
}

static TrominoOutcome
grade_tiling (const TrominoExam *exam, const TrominoCase *test, GBytes *output)
{
  TrominoExpectation expected = { exam->rules.style, &(TrominoGivenBoard){ test->board } };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) reports = tromino_check (g_bytes_ref (output), &expected, NULL, &error);
  const TrominoReport *report =
      reports ? reports->pdata[tromino_reports_find_decisive (reports)] : NULL;

  if (report == NULL)
    return (TrominoOutcome){ TROMINO_GRADE_UNREADABLE, g_strdup (error->message) };
  if (report->verdict != TROMINO_VERDICT_WRONG)
    return (TrominoOutcome){ TROMINO_GRADE_CORRECT };

  return (TrominoOutcome){ TROMINO_GRADE_WRONG,
                           tromino_report_describe_cause (
                               report, tromino_exam_rules_get_first (&exam->rules)),
                           .is_cause_exact = report->mistake == TROMINO_MISTAKE_SHARED_COUNTER ||
                                             report->mistake == TROMINO_MISTAKE_QUADRANT_TEST };
}

/* "Press Enter to exit" finds no more input, and that is an error in Python and in Java. */
static gboolean
ran_out_of_input (const TrominoRun *run)
{
  return strstr (run->complaints, "EOFError") != NULL ||
         strstr (run->complaints, "NoSuchElementException") != NULL;
}

static char *
describe_endless (const TrominoExam *exam, const TrominoRun *run)
{
  if (run->ending == TROMINO_ENDING_FLOODED || g_bytes_get_size (run->output) > 0)
    return g_strdup (_ (
        "It printed something, but never ended. If it reads cases until a 0, end the input’s form with one, as in “\\n0”."));

  return g_strdup_printf (_ ("It did not end within %g s."), exam->rules.time_limit);
}

static char *
describe_crash (const TrominoRun *run)
{
  if (run->ending == TROMINO_ENDING_SIGNALED)
    /* Translators: %s is the system's name for a signal, such as "Segmentation fault". */
    return g_strdup_printf (_ ("It was stopped by a signal: %s."), g_strsignal (run->code));
  if (ran_out_of_input (run))
    return g_strdup (
        _ ("It wanted more input than it got. Does the input have the form that it reads?"));

  return g_strdup_printf (_ ("It ended with status %d."), run->code);
}

static TrominoOutcome
grade_run (const TrominoExam *exam,
           const TrominoCase *test,
           const TrominoRun *run,
           const TrominoProgram *program)
{
  TrominoOutcome outcome = { TROMINO_GRADE_CRASHED };
  gboolean has_failed = run->code != 0 && !program->has_void_main;

  if (run->ending == TROMINO_ENDING_TIMED_OUT || run->ending == TROMINO_ENDING_FLOODED)
    outcome = (TrominoOutcome){ TROMINO_GRADE_TIMEOUT, describe_endless (exam, run) };
  else if (run->ending == TROMINO_ENDING_EXITED && (!has_failed || ran_out_of_input (run)))
    outcome = test->answers ? tromino_grade_counts (test->answers, run->output)
                            : grade_tiling (exam, test, run->output);

  if (outcome.grade == TROMINO_GRADE_CRASHED ||
      (has_failed && run->ending == TROMINO_ENDING_EXITED &&
       outcome.grade == TROMINO_GRADE_UNREADABLE)) {
    g_free (outcome.cause);
    outcome = (TrominoOutcome){ TROMINO_GRADE_CRASHED, describe_crash (run), NULL,
                                tromino_program_restore_name (program, run->complaints) };
  }

  outcome.output = g_bytes_ref (run->output);
  return outcome;
}

/**
 * tromino_run_case:
 * @outcome: (out): with all of the output
 *
 * Runs @program on one case of @exam, in a folder of its own.
 *
 * Returns: %FALSE if it could not be run, or was cancelled
 */
gboolean
tromino_run_case (TrominoOutcome *outcome,
                  const TrominoExam *exam,
                  guint index,
                  const TrominoProgram *program,
                  TrominoProgress *progress,
                  GError **error)
{
  const TrominoCase *test = tromino_exam_get_case (exam, index);
  TrominoRunLimits limits = { exam->rules.time_limit, TROMINO_MAX_PROGRAM_MEMORY,
                              TROMINO_MAX_PROGRAM_OUTPUT };
  g_autoptr (TrominoScratch) folder = tromino_scratch_new (error);
  g_auto (TrominoRun) run = { 0 };

  if (folder == NULL || !tromino_run_command (&run, (const char *const *) program->command, folder,
                                              test->input, &limits, progress, error))
    return FALSE;

  *outcome = grade_run (exam, test, &run, program);
  return TRUE;
}

/**
 * tromino_outcome_clear:
 *
 * Frees the cause and what the program printed, but not @self.
 */
void
tromino_outcome_clear (TrominoOutcome *self)
{
  g_clear_pointer (&self->cause, g_free);
  g_clear_pointer (&self->output, g_bytes_unref);
  g_clear_pointer (&self->complaints, g_free);
}
