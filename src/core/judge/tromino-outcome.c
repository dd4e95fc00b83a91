#include "core/judge/tromino-outcome.h"

#include <string.h>

#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/base/tromino-patterns.h"

/* A program that has printed this much when it is stopped is printing in a loop. */
#define ENDLESS_BYTES ((gsize) 16 * 1024)

/* With `void main`, the exit status is whatever a register held, and so shows no failure. */
#define VOID_MAIN "\\bvoid\\s++(_t)?main\\b"

/* How C++, Python, Java, Go and Node say that memory was refused. */
#define OUT_OF_MEMORY "bad_alloc|MemoryError|out of memory"

/* "Press Enter to exit" finds no more input, and that is an error in Python and in Java. */
#define OUT_OF_INPUT "EOFError|NoSuchElementException"

static char *
describe_timeout (const TrominoExam *exam, const TrominoAnswer *answer, const TrominoRun *run)
{
  TrominoMark so_far = { TROMINO_GRADE_UNREADABLE };
  gsize n_printed = g_bytes_get_size (run->output);

  if (run->ending == TROMINO_ENDING_FLOODED && n_printed < TROMINO_MAX_PROGRAM_OUTPUT / 2)
    /* Translators: %d is 32. */
    return g_strdup_printf (_ ("It wrote more than %d MB to files or to standard error."),
                            (int) (TROMINO_MAX_PROGRAM_OUTPUT >> 20));
  if (run->ending == TROMINO_ENDING_IDLE)
    return g_strdup (_ ("It slept or waited for far longer than the time limit."));

  if (n_printed < ENDLESS_BYTES) {
    so_far = exam->rules.problem->mark (answer);
    g_free (so_far.cause);
  }

  if (n_printed >= ENDLESS_BYTES || so_far.grade == TROMINO_GRADE_CORRECT)
    return g_strdup (
        _ ("It printed something, but never ended. Does it wait for a closing case, such as a 0?"));

  return g_strdup_printf (_ ("It did not end within %g s of CPU time."), exam->rules.time_limit);
}

static char *
describe_crash (const TrominoRun *run, const char *complaints)
{
  if (run->ending == TROMINO_ENDING_OUT_OF_MEMORY || tromino_text_has (complaints, OUT_OF_MEMORY))
    /* Translators: %d is 1. */
    return g_strdup_printf (_ ("It ran out of memory; the limit is %d GB."),
                            (int) (TROMINO_MAX_PROGRAM_MEMORY >> 30));
  if (run->ending == TROMINO_ENDING_CROWDED)
    /* Translators: the numbers are 64 and 6000. */
    return g_strdup_printf (_ ("It had more than %d processes or %d threads at once."),
                            TROMINO_MAX_PROGRAM_PROCESSES, TROMINO_MAX_THREADS);
  if (run->ending == TROMINO_ENDING_SIGNALED)
    /* Translators: %s is the system's name for a signal, such as "Segmentation fault". */
    return g_strdup_printf (_ ("It was stopped by a signal: %s."),
                            tromino_describe_signal (run->code));
  if (tromino_text_has (complaints, OUT_OF_INPUT))
    return g_strdup (
        _ ("It wanted more input than it got. Does the input have the form that it reads?"));

  return g_strdup_printf (_ ("It ended with status %d."), run->code);
}

static TrominoOutcome
grade_run (const TrominoExam *exam,
           const TrominoAnswer *answer,
           const TrominoRun *run,
           const TrominoProgram *program)
{
  g_autofree char *complaints = tromino_program_read_complaints (program, run);
  gboolean has_failed =
      run->code != 0 && !(program->folder != NULL && program->language->is_c_family &&
                          tromino_text_has (program->code, VOID_MAIN));

  if (run->ending == TROMINO_ENDING_OUT_OF_TIME || run->ending == TROMINO_ENDING_IDLE ||
      run->ending == TROMINO_ENDING_FLOODED)
    return (TrominoOutcome){ { TROMINO_GRADE_TIMEOUT, describe_timeout (exam, answer, run) } };

  if (run->ending == TROMINO_ENDING_EXITED &&
      (!has_failed || tromino_text_has (complaints, OUT_OF_INPUT))) {
    TrominoMark mark = exam->rules.problem->mark (answer);

    /* One that ran out of input before it answered has crashed. */
    if (!has_failed || mark.grade != TROMINO_GRADE_UNREADABLE)
      return (TrominoOutcome){ mark };
    g_free (mark.cause);
  }

  return (TrominoOutcome){ { TROMINO_GRADE_CRASHED, describe_crash (run, complaints) },
                           .complaints = g_strdup (complaints) };
}

/**
 * tromino_grade_run:
 *
 * Returns: the outcome of @run as an answer to one case of @exam, with all of its output
 */
TrominoOutcome
tromino_grade_run (const TrominoExam *exam,
                   guint index,
                   const TrominoProgram *program,
                   const TrominoRun *run)
{
  TrominoAnswer answer = { exam->rules.problem, tromino_exam_get_case (exam, index),
                           &exam->rules.form,   run->output,
                           program->code,       program->recursion };
  TrominoOutcome outcome = grade_run (exam, &answer, run, program);

  outcome.output = g_bytes_ref (run->output);
  outcome.cpu_seconds = run->cpu_seconds;
  return outcome;
}

/**
 * tromino_run_case:
 * @outcome: (out): with all of the output
 *
 * Runs @program on one case of @exam, and grades it.
 *
 * Returns: %FALSE if it could not be run, or was cancelled
 */
gboolean
tromino_run_case (TrominoOutcome *outcome,
                  const TrominoExam *exam,
                  guint index,
                  const TrominoProgram *program,
                  GError **error)
{
  g_autofree char *input = tromino_exam_write_input (exam, index);
  g_auto (TrominoRun) run = { 0 };

  if (!tromino_program_run (
          program, &run, &exam->rules.form, input,
          (TrominoAllowance){ exam->rules.time_limit, TROMINO_MAX_PROGRAM_OUTPUT }, error))
    return FALSE;

  *outcome = tromino_grade_run (exam, index, program, &run);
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
  g_clear_pointer (&self->mark.cause, g_free);
  g_clear_pointer (&self->output, g_bytes_unref);
  g_clear_pointer (&self->complaints, g_free);
}
