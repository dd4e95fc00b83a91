/* How one submission did. */

#pragma once

#include "core/judge/tromino-culprit.h"
#include "core/judge/tromino-form-finder.h"

/* The mean CPU time of a program's cases of one size. */
typedef struct {
  guint size;
  double seconds;
} TrominoTiming;

/**
 * TrominoResult:
 * @name: the submission's path, and @short_name as much of it as tells it from its classmates
 * @place: its index among them
 * @exam: in the program's form, and with only the cases that such a form can be set
 * @outcomes: (nullable): one for each of those, if it was run
 * @grade: that of the smallest case that failed
 * @failed_case: the index of that, or -1
 * @message: (nullable): why it was not built or not judged
 * @notes: (element-type utf8): sentences on what was forgiven or assumed
 * @recursion: (nullable): the name of its recursive function
 * @was_form_sought: whether the form was not given; then @fit says how sure it is
 * @wanted: if it has a pattern, a form in which the program passes, unlike in the one that was
 * given
 * @right_to: of a correct program, the largest size that it was seen to pass
 * @beyond: (nullable): what goes wrong at the next size
 * @timings: (element-type TrominoTiming): of the sizes that it passed, the smallest first
 *
 * It is reference counted, and never changes once the judge has handed it out.
 */
typedef struct {
  char *name;
  const char *short_name;
  guint place;
  TrominoExam *exam;
  TrominoOutcome *outcomes;
  TrominoGrade grade;
  int failed_case;
  guint n_passed;
  guint n_skipped;

  char *message;
  GPtrArray *notes;
  char *recursion;
  TrominoCulprit culprit;

  gboolean was_form_sought;
  TrominoFormFit fit;
  TrominoForm wanted;

  guint right_to;
  char *beyond;
  GArray *timings;
} TrominoResult;

TrominoResult *tromino_result_new (const char *name, const TrominoExam *exam);
TrominoResult *tromino_result_ref (TrominoResult *self);
void tromino_result_unref (TrominoResult *self);

TrominoAnswer tromino_result_get_answer (const TrominoResult *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoResult, tromino_result_unref)
