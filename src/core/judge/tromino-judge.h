/* Tests users' programs. This runs them with the user's rights, and is no sandbox. */

#pragma once

#include "core/judge/tromino-outcome.h"

/**
 * TrominoResult:
 * @grade: that of the smallest case that failed
 * @failed_case: the index of that, or -1
 * @outcomes: one for each of the exam's cases
 * @message: (nullable): why it was not built or not judged
 * @wanted: if it has a `form`, other rules under which the program passes the smallest cases
 */
typedef struct {
  char *path;
  TrominoOutcome *outcomes;
  char *message;
  TrominoGrade grade;
  int failed_case;
  guint n_passed;
  guint n_skipped;
  TrominoExamRules wanted;
} TrominoResult;

/**
 * TrominoJudgement:
 * @results: one for each of the @n_programs
 *
 * It is reference counted and never changes.
 */
typedef struct {
  TrominoExam *exam;
  TrominoResult *results;
  guint n_programs;
} TrominoJudgement;

gboolean tromino_judge_check_available (GError **error);
const char *tromino_judge_describe_risk (void);

TrominoJudgement *tromino_judge (const TrominoExamRules *rules,
                                 GPtrArray *paths,
                                 TrominoProgress *progress,
                                 GError **error);
TrominoJudgement *tromino_judgement_ref (TrominoJudgement *self);
void tromino_judgement_unref (TrominoJudgement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoJudgement, tromino_judgement_unref)
