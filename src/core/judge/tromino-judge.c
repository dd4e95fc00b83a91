#include "core/judge/tromino-judge.h"

#include "core/judge/tromino-form-probe.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"
#include "core/tromino-parallel-for.h"

#define MAX_TIMEOUTS 3

/* Of all that a class prints, this much is kept to be looked at, and each first failure besides. */
#define KEPT_BYTES ((gsize) 256 * 1024 * 1024)
#define KEPT_BYTES_OF_A_FLOOD 4096

typedef struct {
  TrominoJudgement *judgement;
  TrominoProgress *progress;
  int n_done; /* atomic: cases, of all the programs */
} Class;

typedef struct {
  Class *class;
  TrominoResult *result;
  const TrominoProgram *program;

  GMutex lock; /* guards all below */
  guint n_timeouts;
  guint first_failure;
  gsize n_kept_bytes;
  GError *error;
} Session;

/**
 * tromino_judge_check_available:
 *
 * Returns: %FALSE in a Flatpak, which has no compilers and cannot reach those of the system
 */
gboolean
tromino_judge_check_available (GError **error)
{
  if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    return TRUE;

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      _ ("The Flatpak cannot run this computer’s programs. Install Tromino from its source to test them, or check what they print."));
  return FALSE;
}

/* What a user must be told before a folder is run. */
const char *
tromino_judge_describe_risk (void)
{
  return _ (
      "The programs run with your rights, and can read and change your files. This is not a sandbox: run only programs that you trust.");
}

static void
report_done (Class *class, int n_cases)
{
  double n_all = (double) class->judgement->n_programs * class->judgement->exam->cases->len;

  tromino_progress_report (class->progress,
                           (g_atomic_int_add (&class->n_done, n_cases) + n_cases) / n_all, NULL);
}

static void
record (Session *self, guint index, TrominoOutcome outcome)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gboolean is_first_failure = outcome.grade != TROMINO_GRADE_CORRECT && index < self->first_failure;
  gsize length = g_bytes_get_size (outcome.output);

  if (outcome.grade == TROMINO_GRADE_TIMEOUT) {
    g_autoptr (GBytes) all = outcome.output;

    length = MIN (length, KEPT_BYTES_OF_A_FLOOD);
    outcome.output = g_bytes_new (g_bytes_get_data (all, NULL), length);
    self->n_timeouts++;
  }

  if (is_first_failure)
    self->first_failure = index;
  if (is_first_failure ||
      self->n_kept_bytes + length <= KEPT_BYTES / self->class->judgement->n_programs)
    self->n_kept_bytes += length;
  else
    g_clear_pointer (&outcome.output, g_bytes_unref);

  self->result->outcomes[index] = outcome;
}

static gboolean
goes_on (Session *self, GError *error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (error != NULL && self->error == NULL)
    self->error = g_error_copy (error);

  return self->error == NULL && self->n_timeouts < MAX_TIMEOUTS;
}

static void
run_case (guint index, gpointer user_data)
{
  Session *self = user_data;
  g_autoptr (GError) error = NULL;
  TrominoOutcome outcome;

  if (goes_on (self, NULL) && tromino_run_case (&outcome, self->class->judgement->exam, index,
                                                self->program, self->class->progress, &error))
    record (self, index, outcome);

  goes_on (self, error);
  report_done (self->class, 1);
}

/* Cases that ran beside the third time-out are dropped, so that the result does not depend on how
 * many cores there are. */
static void
sum_up (TrominoResult *result, guint n_cases)
{
  guint n_timeouts = 0;

  result->grade = TROMINO_GRADE_CORRECT;
  for (guint i = 0; i < n_cases; i++) {
    TrominoOutcome *outcome = &result->outcomes[i];

    if (n_timeouts == MAX_TIMEOUTS) {
      tromino_outcome_clear (outcome);
      outcome->grade = TROMINO_GRADE_SKIPPED;
    }

    n_timeouts += outcome->grade == TROMINO_GRADE_TIMEOUT;
    result->n_passed += outcome->grade == TROMINO_GRADE_CORRECT;
    result->n_skipped += outcome->grade == TROMINO_GRADE_SKIPPED;
    if (outcome->grade != TROMINO_GRADE_CORRECT && result->failed_case < 0) {
      result->grade = outcome->grade;
      result->failed_case = i;
    }
  }
}

static gboolean
may_want_other_input (const TrominoResult *result, const TrominoExam *exam)
{
  return result->failed_case >= 0 && result->n_skipped == 0 && exam->rules.style == NULL &&
         exam->rules.count_style == NULL &&
         tromino_probe_covers_case (exam, tromino_exam_get_case (exam, result->failed_case));
}

static void
judge_program (guint index, gpointer user_data)
{
  Class *class = user_data;
  guint n_cases = class->judgement->exam->cases->len;
  TrominoResult *result = &class->judgement->results[index];
  Session self = { class, result, .first_failure = G_MAXUINT };
  g_autoptr (TrominoProgram) program =
      tromino_progress_check (class->progress, &self.error)
          ? tromino_program_build (result->path, class->progress, &self.error)
          : NULL;

  self.program = program;
  g_mutex_init (&self.lock);

  /* The cores are shared among the programs of a class, or else among the cases of the one. */
  if (program != NULL && program->command != NULL)
    tromino_parallel_for (run_case, &self, n_cases, class->judgement->n_programs == 1, NULL, NULL);
  else
    report_done (class, n_cases);

  if (self.error != NULL) {
    result->grade = TROMINO_GRADE_NOT_JUDGED;
    result->message = g_strdup (self.error->message);
  } else if (program != NULL && program->command == NULL) {
    result->grade = TROMINO_GRADE_NOT_BUILT;
    result->message = g_strdup (program->complaints);
  } else {
    sum_up (result, n_cases);
    if (may_want_other_input (result, class->judgement->exam))
      tromino_probe_input_form (class->judgement->exam, program, &result->wanted, class->progress);
  }

  g_mutex_clear (&self.lock);
  g_clear_error (&self.error);
}

/**
 * tromino_judge:
 * @paths: (element-type filename): at least one program
 *
 * Builds each program and runs it on every case. One that cannot be tested, because its compiler is
 * missing, does not stop the others. Any thread may call this.
 *
 * Returns: (nullable): the results, in the order of @paths
 */
TrominoJudgement *
tromino_judge (const TrominoExamRules *rules,
               GPtrArray *paths,
               TrominoProgress *progress,
               GError **error)
{
  g_autoptr (TrominoJudgement) self = g_atomic_rc_box_new0 (TrominoJudgement);
  Class class = { self, progress };

  if (!tromino_judge_check_available (error) ||
      (self->exam = tromino_exam_new (rules, progress, error)) == NULL)
    return NULL;

  for (guint i = 0; i < paths->len; i++)
    if (!tromino_check_is_program (paths->pdata[i], error))
      return NULL;

  self->n_programs = paths->len;
  self->results = g_new0 (TrominoResult, paths->len);
  for (guint i = 0; i < paths->len; i++)
    self->results[i] =
        (TrominoResult){ g_strdup (paths->pdata[i]),
                         g_new0 (TrominoOutcome, self->exam->cases->len), .failed_case = -1 };

  tromino_parallel_for (judge_program, &class, paths->len, TRUE, NULL, NULL);
  return tromino_progress_check (progress, error) ? g_steal_pointer (&self) : NULL;
}

/**
 * tromino_judgement_ref:
 *
 * Returns: (transfer full): @self. Any thread may call this
 */
TrominoJudgement *
tromino_judgement_ref (TrominoJudgement *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_judgement (gpointer data)
{
  TrominoJudgement *self = data;

  for (guint i = 0; i < self->n_programs; i++) {
    for (guint j = 0; j < self->exam->cases->len; j++)
      tromino_outcome_clear (&self->results[i].outcomes[j]);

    g_free (self->results[i].outcomes);
    g_free (self->results[i].path);
    g_free (self->results[i].message);
  }

  g_free (self->results);
  g_clear_pointer (&self->exam, tromino_exam_free);
}

/**
 * tromino_judgement_unref:
 *
 * Drops a reference, on any thread.
 */
void
tromino_judgement_unref (TrominoJudgement *self)
{
  g_atomic_rc_box_release_full (self, clear_judgement);
}
