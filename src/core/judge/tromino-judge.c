#include "core/judge/tromino-judge.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/base/tromino-parallel-for.h"
#include "core/judge/intake/tromino-class.h"
#include "core/judge/running/tromino-build.h"
#include "core/judge/sources/tromino-project.h"
#include "core/judge/tromino-sitting.h"
#include "core/os/tromino-process.h"

/* Of all that a class prints, this much may be kept to be looked at. */
#define KEPT_BYTES ((gsize) 256 * 1024 * 1024)

typedef struct {
  const TrominoJudging *judging;
  TrominoExam *exam;
  GPtrArray *submissions;
  GPtrArray *results;
  TrominoWorkshop *workshop;
  TrominoSeat seat;
  guint first_place;
  gsize folder_length; /* of what all the submissions' names start with */
} Class;

static TrominoResult *
refuse (Class *class, const TrominoSubmission *submission, TrominoGrade grade, const char *message)
{
  TrominoResult *result = tromino_result_new (submission->name, class->exam);

  result->grade = grade;
  result->message = tromino_make_printable (message);
  return result;
}

/* @program is NULL with @failure. */
static TrominoResult *
judge_program (Class *class,
               const TrominoSubmission *submission,
               TrominoProgram *program,
               const GError *failure)
{
  g_autofree char *excuse = program ? tromino_find_excuse (program, program->complaints) : NULL;
  g_autoptr (TrominoResult) result = tromino_result_new (submission->name, class->exam);
  g_autoptr (GError) error = NULL;

  if (program == NULL || excuse != NULL)
    return refuse (class, submission, TROMINO_GRADE_NOT_JUDGED, excuse ? excuse : failure->message);

  if (program->warning != NULL)
    g_ptr_array_add (result->notes, g_strdup (program->warning));

  if (program->complaints == NULL) {
    tromino_sit_exam (result, program, class->seat, &error);
  } else if (tromino_check_tools (program, &error)) {
    result->grade = TROMINO_GRADE_NOT_BUILT;
    result->message = g_strdup (program->complaints);
  }

  return error ? refuse (class, submission, TROMINO_GRADE_NOT_JUDGED, error->message)
               : g_steal_pointer (&result);
}

/* Orders a student's programs by the share of cases that they pass. One that could not be judged or
 * built counts for a little, since it may be the one that was meant for this problem. */
static double
rank (const TrominoResult *result)
{
  if (result->grade == TROMINO_GRADE_NOT_JUDGED)
    return 0.1;
  if (result->grade == TROMINO_GRADE_NOT_BUILT)
    return 0.05;

  return (double) result->n_passed / result->exam->cases->len -
         (result->grade == TROMINO_GRADE_LIMITED) * 0.5 + result->fit * 0.01;
}

/* A student may hand in two versions, or her programs for all three problems. The best one counts.
 */
static TrominoResult *
judge_best (Class *class,
            const TrominoSubmission *submission,
            GPtrArray *sources,
            GPtrArray *starts)
{
  TrominoResult *best = NULL;
  const TrominoSource *best_start = NULL;
  g_autofree char *name = NULL;

  for (guint i = 0; i < starts->len && (best == NULL || best->grade != TROMINO_GRADE_CORRECT);
       i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (TrominoProgram) program =
        tromino_build (class->workshop, sources, starts->pdata[i], &error);
    g_autoptr (TrominoResult) result = judge_program (class, submission, program, error);

    if (best == NULL || rank (result) > rank (best)) {
      g_clear_pointer (&best, tromino_result_unref);
      best = g_steal_pointer (&result);
      best_start = starts->pdata[i];
    }
  }

  if (best != NULL && starts->len > 1) {
    name = tromino_make_printable (best_start->name);
    /* Translators: a number from 2 to 8, then a file's name. */
    g_ptr_array_add (
        best->notes,
        g_strdup_printf (_ ("Programs handed in: %u. The verdict is that of the best, “%s”."),
                         starts->len, name));
  }

  return best;
}

static TrominoResult *
judge_sources (Class *class, const TrominoSubmission *submission)
{
  g_autoptr (GPtrArray) sources = tromino_submission_list_sources (submission);
  g_autoptr (GPtrArray) starts = tromino_project_list_starts (sources);
  g_autofree char *name = g_path_get_basename (submission->name);
  g_autofree char *quoted = tromino_excerpt (name, -1);
  g_autofree char *message = NULL;
  gboolean has_code = FALSE;

  if (starts->len > 0 && starts->len <= TROMINO_MAX_SUBMISSION_PROGRAMS)
    return judge_best (class, submission, sources, starts);

  for (guint i = 0; i < sources->len; i++)
    has_code |= !((TrominoSource *) sources->pdata[i])->is_header;

  if (starts->len == 0 && has_code)
    /* Translators: leave "main" as it is. */
    return refuse (class, submission, TROMINO_GRADE_NOT_BUILT, _ ("It has no “main” function."));

  /* Translators: %s is the name of a file or a folder, and %d is 8. */
  message =
      starts->len > 0
          ? g_strdup_printf (_ ("“%s” has more than %d programs; choose one of them"), quoted,
                             TROMINO_MAX_SUBMISSION_PROGRAMS)
          /* Translators: %s is the name of a file or a folder. */
          : g_strdup_printf (
                _ ("“%s” has no .c, .cpp, .py, .java, .go or .js source, and is not an executable for this system"),
                quoted);
  return refuse (class, submission, TROMINO_GRADE_NOT_JUDGED, message);
}

static TrominoResult *
judge_submission (Class *class, const TrominoSubmission *submission)
{
  g_autoptr (TrominoProgram) program = NULL;
  g_autoptr (GError) error = NULL;

  if (submission->refusal != NULL)
    return refuse (class, submission, TROMINO_GRADE_NOT_JUDGED, submission->refusal->message);
  if (class->workshop->is_confined && !tromino_can_confine ())
    return refuse (
        class, submission, TROMINO_GRADE_NOT_JUDGED,
        _ ("It was not run, because this system cannot confine programs. If you trust it with your files, add --unconfined"));
  if (submission->executable == NULL)
    return judge_sources (class, submission);

  if ((program = tromino_program_new (class->workshop, submission->interpreter, &error)) != NULL)
    program->executable = submission->executable;

  return judge_program (class, submission, program, error);
}

static void
judge_one (guint index, gpointer user_data)
{
  Class *class = user_data;
  TrominoResult *result = judge_submission (class, class->submissions->pdata[index]);

  result->place = class->first_place + index;
  result->short_name += class->folder_length;
  class->results->pdata[index] = result;
  if (class->judging->judged != NULL && !g_cancellable_is_cancelled (class->workshop->cancellable))
    class->judging->judged (result, class->results->len > 1 || class->judging->only != NULL,
                            class->judging->user_data);
}

static void
unref_if_judged (gpointer result)
{
  if (result != NULL)
    tromino_result_unref (result);
}

static gsize
measure_common_folder (GPtrArray *submissions)
{
  const char *first = ((TrominoSubmission *) submissions->pdata[0])->name;
  gsize length = MAX (strlen (first), 1) - 1;

  for (guint i = 0; i < submissions->len; i++)
    while (length > 0 &&
           (first[length - 1] != '/' ||
            strncmp (first, ((TrominoSubmission *) submissions->pdata[i])->name, length) != 0))
      length--;

  return length;
}

static gboolean
keep_only (GPtrArray *submissions, const char *name, guint *place, GError **error)
{
  for (guint i = submissions->len; name != NULL && i-- > 0;)
    if (!g_str_equal (((TrominoSubmission *) submissions->pdata[i])->name, name))
      g_ptr_array_remove_index (submissions, i);
    else
      *place = i;

  if (submissions->len == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("That submission is no longer there"));

  return submissions->len > 0;
}

/**
 * tromino_judge:
 *
 * A submission that cannot be tested gets a result that says why, and does not stop the others. Any
 * thread may call this.
 *
 * Returns: (element-type TrominoResult) (nullable): one for each submission, in their order
 */
GPtrArray *
tromino_judge (const TrominoJudging *judging, TrominoProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) results = g_ptr_array_new_with_free_func (unref_if_judged);
  g_autoptr (TrominoWorkshop) workshop = NULL;
  g_autoptr (GPtrArray) submissions = NULL;
  g_autoptr (TrominoExam) exam = NULL;
  TrominoSeat seat;
  guint first_place = 0;
  gsize folder_length;

  if ((exam = tromino_exam_new (&judging->rules, progress, error)) == NULL ||
      (submissions = tromino_list_submissions (judging->handed_in, progress, error)) == NULL)
    return NULL;

  folder_length = measure_common_folder (submissions);
  if (!keep_only (submissions, judging->only, &first_place, error) ||
      (workshop = tromino_workshop_new (!judging->is_unconfined, progress, error)) == NULL)
    return NULL;

  /* The cores and the progress are shared among the programs of a class, or the cases of the one.
   */
  seat =
      (TrominoSeat){ submissions->len == 1,
                     judging->keeps_outputs || submissions->len == 1 ? KEPT_BYTES / submissions->len
                                                                     : 0,
                     submissions->len == 1 ? progress : NULL };
  g_ptr_array_set_size (results, submissions->len);

  return tromino_parallel_for (judge_one,
                               &(Class){ judging, exam, submissions, results, workshop, seat,
                                         first_place, folder_length },
                               submissions->len, TRUE, progress, error)
             ? g_steal_pointer (&results)
             : NULL;
}
