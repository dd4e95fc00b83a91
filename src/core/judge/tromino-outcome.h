/* The verdict on one run of a program. */

#pragma once

#include "core/judge/tromino-exam.h"
#include "core/judge/tromino-program.h"

/**
 * TrominoGrade:
 * @TROMINO_GRADE_SKIPPED: the case was not run, because earlier ones took too long
 * @TROMINO_GRADE_NOT_JUDGED: the program could not be tested, through no fault of its own
 */
typedef enum {
  TROMINO_GRADE_SKIPPED,
  TROMINO_GRADE_CORRECT,
  TROMINO_GRADE_WRONG,
  TROMINO_GRADE_UNREADABLE,
  TROMINO_GRADE_CRASHED,
  TROMINO_GRADE_TIMEOUT,
  TROMINO_GRADE_NOT_BUILT,
  TROMINO_GRADE_NOT_JUDGED,
} TrominoGrade;

/**
 * TrominoOutcome:
 * @cause: (nullable): one translated sentence on why it is not correct
 * @output: (nullable): what the program printed, unless that was too much to keep
 * @complaints: (nullable): what a program that crashed wrote to standard error
 * @is_cause_exact: whether the textbook's function with that very bug prints the same
 */
typedef struct {
  TrominoGrade grade;
  char *cause;
  GBytes *output;
  char *complaints;
  gboolean is_cause_exact;
} TrominoOutcome;

gboolean tromino_run_case (TrominoOutcome *outcome,
                           const TrominoExam *exam,
                           guint index,
                           const TrominoProgram *program,
                           TrominoProgress *progress,
                           GError **error);
void tromino_outcome_clear (TrominoOutcome *self);

const char *tromino_grade_get_name (TrominoGrade grade);
const char *tromino_grade_get_title (TrominoGrade grade);
