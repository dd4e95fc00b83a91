#include "core/judge/tromino-sitting.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-parallel-for.h"
#include "core/judge/running/tromino-build.h"

#define MAX_TIMEOUTS 3
#define KEPT_BYTES_OF_A_FLOOD 4096
#define KEPT_BYTES_OF_A_FAILURE ((gsize) 1024 * 1024)

/* Beyond the exam nothing is worth waiting for. */
#define BEYOND_SECONDS 0.5

typedef struct {
  TrominoResult *result;
  const TrominoProgram *program;

  GMutex lock; /* guards all below */
  gsize n_bytes_left;
  guint n_timeouts;
  guint first_failure;
  GError *error;
} Sitting;

static void
record (Sitting *self, guint index, TrominoOutcome outcome)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gboolean is_first_failure =
      outcome.mark.grade != TROMINO_GRADE_CORRECT && index < self->first_failure;
  gsize length = g_bytes_get_size (outcome.output);

  if (outcome.mark.grade == TROMINO_GRADE_TIMEOUT) {
    g_autoptr (GBytes) all = outcome.output;

    length = MIN (length, KEPT_BYTES_OF_A_FLOOD);
    outcome.output = g_bytes_new (g_bytes_get_data (all, NULL), length);
    self->n_timeouts++;
  }

  if (is_first_failure)
    self->first_failure = index;

  length += outcome.complaints ? strlen (outcome.complaints) : 0;
  if (length <= self->n_bytes_left) {
    self->n_bytes_left -= length;
  } else if (!is_first_failure || length > KEPT_BYTES_OF_A_FAILURE) {
    g_clear_pointer (&outcome.output, g_bytes_unref);
    g_clear_pointer (&outcome.complaints, g_free);
  }

  self->result->outcomes[index] = outcome;
}

static gboolean
goes_on (Sitting *self, GError *error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (error != NULL && self->error == NULL)
    self->error = g_error_copy (error);

  return self->error == NULL && self->n_timeouts < MAX_TIMEOUTS;
}

static void
run_case (guint index, gpointer user_data)
{
  Sitting *self = user_data;
  g_autoptr (GError) error = NULL;
  TrominoOutcome outcome;

  if (goes_on (self, NULL) &&
      tromino_run_case (&outcome, self->result->exam, index, self->program, &error)) {
    g_autofree char *excuse = tromino_find_excuse (self->program, outcome.complaints);

    record (self, index, outcome);
    if (excuse != NULL)
      g_set_error_literal (&error, TROMINO_ERROR, TROMINO_ERROR_INVALID, excuse);
  }

  goes_on (self, error);
}

/* Cases that ran beside the third time-out are dropped, so that the result does not depend on how
 * many cores there are. */
static void
sum_up (TrominoResult *result)
{
  guint n_timeouts = 0;

  result->grade = TROMINO_GRADE_CORRECT;
  for (guint i = 0; i < result->exam->cases->len; i++) {
    TrominoOutcome *outcome = &result->outcomes[i];

    if (n_timeouts == MAX_TIMEOUTS) {
      tromino_outcome_clear (outcome);
      outcome->mark.grade = TROMINO_GRADE_SKIPPED;
    }

    n_timeouts += outcome->mark.grade == TROMINO_GRADE_TIMEOUT;
    result->n_passed += outcome->mark.grade == TROMINO_GRADE_CORRECT;
    result->n_skipped += outcome->mark.grade == TROMINO_GRADE_SKIPPED;
    if (outcome->mark.grade != TROMINO_GRADE_CORRECT && result->failed_case < 0) {
      result->grade = outcome->mark.grade;
      result->failed_case = i;
    }
  }
}

/* The mean of the cases that passed, for each size that has any. */
static void
add_timings (TrominoResult *result)
{
  const TrominoExam *exam = result->exam;
  double seconds = 0;
  guint n_passed = 0;

  for (guint i = 0; i < exam->cases->len; i++) {
    const TrominoCase *test = tromino_exam_get_case (exam, i);

    if (result->outcomes[i].mark.grade == TROMINO_GRADE_CORRECT) {
      seconds += result->outcomes[i].cpu_seconds;
      n_passed++;
    }

    if (n_passed > 0 && (i + 1 == exam->cases->len || test[1].size != test->size)) {
      g_array_append_vals (result->timings, &(TrominoTiming){ test->size, seconds / n_passed }, 1);
      seconds = n_passed = 0;
    }
  }
}

static gboolean
run_cases (TrominoResult *result, const TrominoProgram *program, TrominoSeat seat, GError **error)
{
  Sitting self = { result, program, .n_bytes_left = seat.n_kept_bytes, .first_failure = G_MAXUINT };
  const TrominoExam *exam = result->exam;

  result->outcomes = g_new0 (TrominoOutcome, exam->cases->len);
  g_mutex_init (&self.lock);
  tromino_parallel_for (run_case, &self, exam->cases->len, seat.has_all_cores, seat.progress, NULL);
  g_mutex_clear (&self.lock);

  if (self.error != NULL) {
    g_propagate_error (error, self.error);
    return FALSE;
  }

  sum_up (result);
  if (tromino_form_gives_size (&exam->rules.form))
    add_timings (result);

  return !g_cancellable_set_error_if_cancelled (program->workshop->cancellable, error);
}

/* Doubles the size until a case fails, and then halves the gap. A time-out there proves nothing. */
static void
look_beyond (TrominoResult *result, const TrominoProgram *program)
{
  TrominoExamRules rules = result->exam->rules;
  guint failing = 0, largest = rules.problem->beyond_size;

  rules.time_limit = MIN (rules.time_limit, BEYOND_SECONDS);
  while (failing > 0 ? result->right_to + 1 < failing : result->right_to < largest) {
    guint size =
        failing > 0 ? (result->right_to + failing) / 2 : MIN (2 * result->right_to, largest);
    g_autoptr (TrominoExam) exam = tromino_exam_new_of_size (&rules, size);
    g_auto (TrominoOutcome) outcome = { 0 };

    if (!tromino_run_case (&outcome, exam, 0, program, NULL) ||
        outcome.mark.grade == TROMINO_GRADE_TIMEOUT) {
      g_clear_pointer (&result->beyond, g_free);
      return;
    }

    if (outcome.mark.grade == TROMINO_GRADE_CORRECT) {
      result->right_to = size;
      g_array_append_vals (result->timings, &(TrominoTiming){ size, outcome.cpu_seconds }, 1);
    } else {
      failing = size;
      g_free (result->beyond);
      result->beyond = g_steal_pointer (&outcome.mark.cause);
    }
  }
}

/* A teacher's form stands, but she is told if the program would pass in another. */
static void
look_for_other_form (TrominoResult *result, const TrominoProgram *program)
{
  const TrominoExamRules *rules = &result->exam->rules;
  g_autoptr (TrominoExam) probes = tromino_exam_new_of_probes (rules);
  g_auto (TrominoOutcome) outcome = { 0 };
  TrominoForm form;

  if (tromino_run_case (&outcome, probes, 0, program, NULL) &&
      outcome.mark.grade != TROMINO_GRADE_CORRECT &&
      tromino_find_form (rules, program, &form) == TROMINO_FORM_FIT_PASSES)
    result->wanted = form;
}

static gboolean
look_for_cause (TrominoResult *result, TrominoProgram *program, GError **error)
{
  const TrominoOutcome *outcome = &result->outcomes[result->failed_case];

  if (result->n_passed == 0 && result->grade == TROMINO_GRADE_CRASHED &&
      !tromino_check_tools (program, error))
    return FALSE;

  /* Advice is not worth waiting again for a program that prints nothing and never ends. */
  if (!result->was_form_sought && result->exam->rules.form.style == NULL &&
      (result->grade != TROMINO_GRADE_TIMEOUT || g_bytes_get_size (outcome->output) > 0))
    look_for_other_form (result, program);
  if (result->wanted.pattern == NULL)
    result->culprit = tromino_find_culprit (program, result->exam, result->failed_case, outcome);

  return TRUE;
}

/**
 * tromino_sit_exam:
 * @result: a new one, which is filled in
 * @program: one that has built
 *
 * Returns: %FALSE if it cannot be judged, or was cancelled
 */
gboolean
tromino_sit_exam (TrominoResult *result, TrominoProgram *program, TrominoSeat seat, GError **error)
{
  TrominoForm form = result->exam->rules.form;

  result->recursion = g_strdup (program->recursion);
  result->was_form_sought = form.pattern == NULL;
  if (result->was_form_sought) {
    g_autoptr (TrominoExam) formless = result->exam;

    result->fit = tromino_find_form (&formless->rules, program, &form);
    result->exam = tromino_exam_new_in_form (formless, &form);
  }

  if (!run_cases (result, program, seat, error))
    return FALSE;
  if (result->failed_case >= 0)
    return look_for_cause (result, program, error);

  result->right_to = tromino_exam_get_largest_size (result->exam);
  if (form.takes != TROMINO_TAKES_ALL)
    result->grade = TROMINO_GRADE_LIMITED;
  else if (form.style == NULL && !form.is_list &&
           result->right_to >= result->exam->rules.problem->usual_size)
    look_beyond (result, program);

  return TRUE;
}
