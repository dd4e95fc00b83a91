#include "core/judge/tromino-result-text.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/judge/tromino-abridge.h"

#define MAX_TIMED_SIZES 8

/* The name is the word in a CSV, which is never translated. */
static const struct {
  const char *name;
  const char *title;
} grades[] = {
  /* Translators: these nine are the verdicts on a student's program. */
  [TROMINO_GRADE_SKIPPED] = { "skipped", N_ ("Skipped") },
  [TROMINO_GRADE_CORRECT] = { "correct", N_ ("Correct") },
  [TROMINO_GRADE_WRONG] = { "wrong", N_ ("Wrong answer") },
  [TROMINO_GRADE_UNREADABLE] = { "unreadable", N_ ("Unreadable") },
  [TROMINO_GRADE_CRASHED] = { "crashed", N_ ("Crashed") },
  [TROMINO_GRADE_TIMEOUT] = { "timeout", N_ ("Out of time") },
  [TROMINO_GRADE_LIMITED] = { "limited", N_ ("Limited") },
  [TROMINO_GRADE_NOT_BUILT] = { "not-built", N_ ("Did not build") },
  [TROMINO_GRADE_NOT_JUDGED] = { "not-judged", N_ ("Not tested") },
};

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

/**
 * tromino_grade_get_name:
 *
 * Returns: the word for it in a CSV, such as "not-built"
 */
const char *
tromino_grade_get_name (TrominoGrade grade)
{
  return grades[grade].name;
}

/**
 * tromino_result_describe:
 *
 * Returns: the verdict, and how many cases passed
 */
char *
tromino_result_describe (const TrominoResult *self)
{
  if (self->grade >= TROMINO_GRADE_LIMITED)
    return g_strdup (tromino_grade_get_title (self->grade));

  /* Translators: a verdict such as "Wrong answer", how many cases passed, and how many there are.
   */
  return g_strdup_printf (_ ("%s: passed %u of %u cases"), tromino_grade_get_title (self->grade),
                          self->n_passed, self->exam->cases->len);
}

/**
 * tromino_results_summarize:
 * @results: (element-type TrominoResult):
 *
 * Returns: how many of them are correct
 */
char *
tromino_results_summarize (GPtrArray *results)
{
  guint n_correct = 0;

  for (guint i = 0; i < results->len; i++)
    n_correct += ((TrominoResult *) results->pdata[i])->grade == TROMINO_GRADE_CORRECT;

  /* Translators: two numbers of programs. */
  return g_strdup_printf (_ ("Correct: %u of %u"), n_correct, results->len);
}

/**
 * tromino_result_describe_form:
 *
 * Returns: (nullable): the form in which it was run, if it was
 */
char *
tromino_result_describe_form (const TrominoResult *self)
{
  return self->grade < TROMINO_GRADE_NOT_BUILT ? tromino_form_describe (&self->exam->rules.form)
                                               : NULL;
}

static char *
tell_form (const TrominoResult *self)
{
  g_autofree char *form = tromino_result_describe_form (self);

  if (form == NULL || !self->was_form_sought)
    return NULL;

  /* Translators: in these two, %s is a form such as "{k} {row} {col}, counting from 1". */
  return g_strdup_printf (self->fit == TROMINO_FORM_FIT_NONE && self->n_passed == 0
                              ? _ ("No form of the input brought an answer. This one was sent: %s")
                              : _ ("Its form: %s"),
                          form);
}

static char *
describe_wanted_form (const TrominoResult *self)
{
  g_autofree char *form = self->wanted.pattern ? tromino_form_describe (&self->wanted) : NULL;

  /* Translators: %s is a form such as "{k} {row} {col}, counting from 1". */
  return form ? g_strdup_printf (
                    _ ("It may be correct. It passes the smallest cases in another form: %s"), form)
              : NULL;
}

static char *
describe_limitation (const TrominoResult *self)
{
  const TrominoExamRules *rules = &self->exam->rules;

  if (rules->form.takes == TROMINO_TAKES_ALL || self->grade >= TROMINO_GRADE_NOT_BUILT)
    return NULL;

  if (rules->form.takes == TROMINO_TAKES_SQUARE)
    /* Translators: %s is a form such as "{k} {row} {col}". */
    return g_strdup_printf (
        _ ("It does not read the size, so only the board that it chose could be checked. To make it testable, read all of “%s”."),
        rules->problem->patterns[0]);

  /* Translators: in these two, %s is a form such as "{k} {row} {col}". */
  return g_strdup_printf (
      rules->form.takes == TROMINO_TAKES_SIZE
          ? _ ("It reads only the size, so only the cases that it chose could be checked. To make it testable, read all of “%s”.")
          : _ ("It reads no input, so only the case that it chose could be checked. To make it testable, read “%s”."),
      rules->problem->patterns[0]);
}

/* Right answers up to some size, and none in time from there on. */
static char *
describe_slowness (const TrominoResult *self)
{
  const TrominoExamRules *rules = &self->exam->rules;
  guint size = tromino_exam_get_case (self->exam, self->failed_case)->size;
  const TrominoOutcome *before = &self->outcomes[MAX (self->failed_case - 1, 0)];
  double slowest = 0;

  for (guint i = 0; i < self->timings->len; i++)
    slowest = MAX (slowest, g_array_index (self->timings, TrominoTiming, i).seconds);

  /* A program that never ends on one case was quick on all the others. */
  if (self->grade != TROMINO_GRADE_TIMEOUT || before->mark.grade != TROMINO_GRADE_CORRECT ||
      slowest < rules->time_limit / 8)
    return NULL;

  if (self->recursion == NULL || !rules->problem->is_count)
    /* Translators: n or k, a number, and seconds. */
    return g_strdup_printf (
        _ ("Its answers are right, but it is slow: from %s = %u on it needs more than %g s."),
        rules->problem->size_name, size, rules->time_limit);

  /* Translators: a function's name, n or k, a number, and seconds. */
  return g_strdup_printf (
      _ ("Its answers are right, but the recursion of “%s” is slow: from %s = %u on it needs more than %g s. Keep each result in a table."),
      self->recursion, rules->problem->size_name, size, rules->time_limit);
}

static char *
describe_outcome (const TrominoResult *self, guint index)
{
  const TrominoMark *mark = &self->outcomes[index].mark;
  g_autofree char *test = tromino_exam_describe_case (self->exam, index);

  if (!tromino_form_gives_size (&self->exam->rules.form))
    return g_strdup (mark->cause);

  /* Translators: a case such as "n = 7", then a sentence or a verdict on what was printed for it.
   */
  return g_strdup_printf (_ ("With %s: %s"), test,
                          mark->cause ? mark->cause : tromino_grade_get_title (mark->grade));
}

/* What the cases say together that none does alone. */
static char *
describe_overall (const TrominoResult *self)
{
  const TrominoProblem *problem = self->exam->rules.problem;
  char *pattern;

  if (self->failed_case < 0)
    return NULL;
  if ((pattern = describe_wanted_form (self)) != NULL ||
      (pattern = describe_slowness (self)) != NULL)
    return pattern;

  if (problem->describe_threshold != NULL && self->n_passed == (guint) self->failed_case &&
      self->n_skipped == 0 && self->grade != TROMINO_GRADE_UNREADABLE &&
      self->culprit.sentence == NULL &&
      (pattern = problem->describe_threshold (
           tromino_exam_get_case (self->exam, self->failed_case))) != NULL)
    return pattern;

  /* The smallest case often shows only a symptom of a bug that a larger one names. */
  for (guint i = self->failed_case; i < self->exam->cases->len; i++)
    if (self->outcomes[i].mark.names_the_bug)
      return i > (guint) self->failed_case ? describe_outcome (self, i) : NULL;

  return NULL;
}

static char *
describe_beyond (const TrominoResult *self)
{
  /* Translators: n or k, a number, then a sentence on what went wrong. */
  return self->beyond ? g_strdup_printf (_ ("Beyond the exam, it fails from %s = %u on. %s"),
                                         self->exam->rules.problem->size_name, self->right_to + 1,
                                         self->beyond)
                      : NULL;
}

static char *
describe_coverage (const TrominoResult *self)
{
  const char *name = self->exam->rules.problem->size_name;
  guint largest = tromino_exam_get_largest_size (self->exam);

  if (self->grade != TROMINO_GRADE_CORRECT)
    return NULL;
  if (self->right_to == largest || self->beyond != NULL)
    /* Translators: n or k, and a number. */
    return g_strdup_printf (_ ("Right to %s = %u."), name, largest);

  /* Translators: twice n or k and a number. */
  return g_strdup_printf (
      _ ("Right to %s = %u, and on a few cases beyond the exam, up to %s = %u."), name, largest,
      name, self->right_to);
}

/**
 * tromino_result_describe_cause:
 *
 * Returns: (nullable): what a teacher must not miss in a list of verdicts, on one line
 */
char *
tromino_result_describe_cause (const TrominoResult *self)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *joined = NULL;
  char *cause =
      self->culprit.sentence ? g_strdup (self->culprit.sentence) : describe_overall (self);

  if (self->message != NULL) {
    /* A compiler's first line with "error" or "Error" says most. */
    const char *error = strstr (self->message, "rror");
    const char *line = error ? error : self->message;

    while (line > self->message && line[-1] != '\n')
      line--;
    cause = g_strndup (line, strcspn (line, "\n"));
  } else if (cause == NULL) {
    cause = self->failed_case >= 0 ? describe_outcome (self, self->failed_case)
                                   : describe_limitation (self);
  }

  if (cause != NULL)
    g_ptr_array_add (sentences, cause);
  g_ptr_array_extend (sentences, self->notes, (GCopyFunc) (GCallback) g_strdup, NULL);

  joined = sentences->len > 0 ? g_strjoinv (" ", (GStrv) sentences->pdata) : NULL;
  return joined ? tromino_make_printable (joined) : NULL;
}

/**
 * tromino_result_has_timings:
 *
 * Returns: whether its times by size are worth showing, which they are not beside a wrong answer
 */
gboolean
tromino_result_has_timings (const TrominoResult *self)
{
  return self->timings->len > 1 && (self->failed_case < 0 || self->grade == TROMINO_GRADE_TIMEOUT);
}

/**
 * tromino_result_predict_seconds:
 * @self: with timings
 *
 * Returns: the time for @size on the curve of the problem's growth that runs from the program's
 *   quickest size to its largest
 */
double
tromino_result_predict_seconds (const TrominoResult *self, double size)
{
  const TrominoProblem *problem = self->exam->rules.problem;
  const TrominoTiming *timings = (TrominoTiming *) self->timings->data,
                      *last = &timings[self->timings->len - 1];
  double start_up = last->seconds;

  for (const TrominoTiming *timing = timings; timing < last; timing++)
    start_up = MIN (start_up, timing->seconds);

  return start_up +
         (last->seconds - start_up) * problem->get_work (size) / problem->get_work (last->size);
}

static char *
write_timings (const TrominoResult *self)
{
  const TrominoProblem *problem = self->exam->rules.problem;
  guint n_timings = self->timings->len, n_rows = MIN (n_timings, MAX_TIMED_SIZES);
  GString *table = g_string_new (NULL);

  g_string_append_printf (table, "%4s %9s    ~ %s", problem->size_name, "ms", problem->growth);
  for (guint row = 0; row < n_rows; row++) {
    TrominoTiming timing =
        g_array_index (self->timings, TrominoTiming, row * (n_timings - 1) / (n_rows - 1));

    g_string_append_printf (table, "\n%4u %9.1f %7.1f", timing.size, 1000 * timing.seconds,
                            1000 * tromino_result_predict_seconds (self, timing.size));
  }

  return g_string_free (table, FALSE);
}

static void
clear_paragraph (gpointer paragraph)
{
  g_free (((TrominoParagraph *) paragraph)->text);
}

/* Takes the paragraph's text, which may be NULL. */
static void
add (GArray *paragraphs, TrominoParagraph paragraph)
{
  if (paragraph.text != NULL)
    g_array_append_val (paragraphs, paragraph);
}

static void
add_case (GArray *paragraphs, const TrominoResult *self, guint index)
{
  const TrominoOutcome *outcome = &self->outcomes[index];
  TrominoAnswer answer = tromino_result_get_answer (self, index);
  gboolean is_explained = outcome->mark.grade == TROMINO_GRADE_WRONG && answer.output != NULL &&
                          answer.problem->explain != NULL;
  g_autofree char *input = tromino_exam_write_input (self->exam, index);
  g_autofree char *expected = answer.form->takes == TROMINO_TAKES_ALL
                                  ? answer.problem->write_answer (answer.test, answer.form)
                                  : NULL;
  g_autofree char *explanation = is_explained ? answer.problem->explain (&answer) : NULL;
  char *printed = tromino_abridge_output (answer.output);

  add (paragraphs, (TrominoParagraph){ NULL, describe_outcome (self, index) });
  add (paragraphs,
       (TrominoParagraph){ (int) index == self->failed_case ? _ ("Smallest failing input")
                                                            : _ ("Input"),
                           tromino_abridge_lines (input) });
  add (paragraphs, (TrominoParagraph){ _ ("Expected"), tromino_abridge_lines (expected) });
  add (paragraphs, (TrominoParagraph){ _ ("Printed"), printed || answer.output == NULL
                                                          ? printed
                                                          : g_strdup (_ ("(nothing)")) });
  add (paragraphs,
       (TrominoParagraph){ _ ("Error messages"), tromino_abridge_lines (outcome->complaints) });
  add (paragraphs,
       (TrominoParagraph){ NULL, explanation ? g_strdup (g_strchomp (explanation)) : NULL });
}

/**
 * tromino_result_tell:
 * @shown_case: the index of the case to show, usually the one that failed; or -1
 *
 * The command line, the window and the PDF all show this one report.
 *
 * Returns: (element-type TrominoParagraph): all that follows the verdict
 */
GArray *
tromino_result_tell (const TrominoResult *self, int shown_case)
{
  GArray *paragraphs = g_array_new (FALSE, FALSE, sizeof (TrominoParagraph));
  gboolean has_listing = self->message != NULL && strchr (self->message, '\n') != NULL;

  g_array_set_clear_func (paragraphs, clear_paragraph);
  add (paragraphs, (TrominoParagraph){ NULL, tell_form (self) });
  add (paragraphs, (TrominoParagraph){ NULL, describe_coverage (self) });
  add (paragraphs, (TrominoParagraph){ NULL, describe_beyond (self), TRUE });
  add (paragraphs, (TrominoParagraph){ NULL, describe_limitation (self), TRUE });
  add (paragraphs, (TrominoParagraph){ NULL, describe_overall (self), TRUE });
  for (guint i = 0; i < self->notes->len; i++)
    add (paragraphs, (TrominoParagraph){ NULL, g_strdup (self->notes->pdata[i]), TRUE });

  if (self->n_skipped > 0)
    add (paragraphs,
         (TrominoParagraph){
             NULL, g_strdup_printf (ngettext ("After three time-outs, %u case was skipped.",
                                              "After three time-outs, %u cases were skipped.",
                                              self->n_skipped),
                                    self->n_skipped) });

  add (paragraphs, (TrominoParagraph){ NULL, g_strdup (self->culprit.sentence), TRUE });
  add (paragraphs,
       (TrominoParagraph){ _ ("The line"), tromino_abridge_lines (self->culprit.line) });
  add (paragraphs, (TrominoParagraph){ has_listing ? _ ("Error messages") : NULL,
                                       has_listing ? tromino_abridge_lines (self->message)
                                                   : g_strdup (self->message) });

  if (shown_case >= 0)
    add_case (paragraphs, self, shown_case);
  if (tromino_result_has_timings (self))
    add (paragraphs,
         (TrominoParagraph){ _ ("CPU time by size, beside the growth that it should have"),
                             write_timings (self) });

  return paragraphs;
}
