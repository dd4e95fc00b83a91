#include "core/judge/tromino-form-probe.h"

/* As students write them, the commonest first. */
static const char *const tile_forms[] = {
  "{k} {row} {col}",      "{k}\\n{row} {col}",   "{size} {row} {col}",
  "{size}\\n{row} {col}", "{k}\\n{row}\\n{col}", "{size}\\n{row}\\n{col}",
  "{row} {col} {size}",   "{row} {col} {k}",     NULL,
};
static const char *const partition_forms[] = { "{n}", "{n} {n}", "{n}\\n{n}", "1\\n{n}", NULL };
static const char *const fill_bar_forms[] = { "{n} {k}", "{n}\\n{k}", "{k} {n}", "{k}\\n{n}",
                                              NULL };

/* Each size is large enough to tell the forms apart, and quick. */
static const struct {
  const char *const *forms;
  guint up_to;
} probes[TROMINO_N_PROBLEMS] = {
  [TROMINO_PROBLEM_TILE] = { tile_forms, 2 },
  [TROMINO_PROBLEM_PARTITIONS] = { partition_forms, 8 },
  [TROMINO_PROBLEM_FILL_BAR] = { fill_bar_forms, 4 },
};

/* Returns the grade of the first case that fails. The last cases tell most, so they come first. */
static TrominoGrade
try_rules (const TrominoExamRules *rules, const TrominoProgram *program, TrominoProgress *progress)
{
  g_autoptr (TrominoExam) exam = tromino_exam_new (rules, NULL, NULL);
  TrominoOutcome outcome = { TROMINO_GRADE_CORRECT };

  for (guint i = exam->cases->len; i > 0 && outcome.grade == TROMINO_GRADE_CORRECT; i--) {
    if (!tromino_run_case (&outcome, exam, i - 1, program, progress, NULL))
      return TROMINO_GRADE_NOT_JUDGED;
    tromino_outcome_clear (&outcome);
  }

  return outcome.grade;
}

/**
 * tromino_probe_input_form:
 * @exam: one without a style, whose smallest cases @program fails
 * @found: (out): its `form` is a static string
 *
 * Returns: whether there is another usual form with which @program passes all the smallest cases
 */
gboolean
tromino_probe_input_form (const TrominoExam *exam,
                          const TrominoProgram *program,
                          TrominoExamRules *found,
                          TrominoProgress *progress)
{
  TrominoExamRules rules = exam->rules;
  int last_start = rules.problem == TROMINO_PROBLEM_TILE ? 1 : 0;

  rules.up_to = probes[rules.problem].up_to;

  for (const char *const *form = probes[rules.problem].forms; *form != NULL; form++) {
    for (int start = 0; start <= last_start; start++) {
      TrominoGrade grade;

      rules.form = *form;
      rules.from_one = start == 1;
      if (g_str_equal (rules.form, exam->form) && rules.from_one == exam->rules.from_one)
        continue;

      grade = try_rules (&rules, program, progress);
      if (grade == TROMINO_GRADE_CORRECT) {
        *found = rules;
        return TRUE;
      }

      /* Advice is not worth waiting for the time limit again and again. */
      if (grade >= TROMINO_GRADE_TIMEOUT)
        return FALSE;
    }
  }

  return FALSE;
}

/**
 * tromino_probe_covers_case:
 *
 * Returns: whether @test is as small as those that a probe runs
 */
gboolean
tromino_probe_covers_case (const TrominoExam *exam, const TrominoCase *test)
{
  return (exam->rules.problem == TROMINO_PROBLEM_TILE ? test->k : test->n) <=
         probes[exam->rules.problem].up_to;
}
