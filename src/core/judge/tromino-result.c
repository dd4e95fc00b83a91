#include "core/judge/tromino-result.h"

/**
 * tromino_result_new:
 *
 * Returns: the result of a submission that has yet to sit @exam
 */
TrominoResult *
tromino_result_new (const char *name, const TrominoExam *exam)
{
  TrominoResult *self = g_atomic_rc_box_new0 (TrominoResult);

  self->short_name = self->name = g_strdup (name);
  self->exam = tromino_exam_new_in_form (exam, &exam->rules.form);
  self->failed_case = -1;
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->timings = g_array_new (FALSE, FALSE, sizeof (TrominoTiming));
  return self;
}

/**
 * tromino_result_ref:
 *
 * Returns: (transfer full): @self. Any thread may call this
 */
TrominoResult *
tromino_result_ref (TrominoResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  TrominoResult *self = data;

  for (guint i = 0; self->outcomes != NULL && i < self->exam->cases->len; i++)
    tromino_outcome_clear (&self->outcomes[i]);

  g_free (self->name);
  tromino_exam_free (self->exam);
  g_free (self->outcomes);
  g_free (self->message);
  g_ptr_array_unref (self->notes);
  g_free (self->recursion);
  g_free (self->culprit.sentence);
  g_free (self->culprit.line);
  g_free (self->beyond);
  g_array_unref (self->timings);
}

/**
 * tromino_result_unref:
 *
 * Drops a reference, on any thread.
 */
void
tromino_result_unref (TrominoResult *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/**
 * tromino_result_get_answer:
 *
 * Returns: what the program printed for a case; its output is %NULL if that was not kept
 */
TrominoAnswer
tromino_result_get_answer (const TrominoResult *self, guint index)
{
  const TrominoExamRules *rules = &self->exam->rules;

  return (TrominoAnswer){ rules->problem,
                          tromino_exam_get_case (self->exam, index),
                          &rules->form,
                          self->outcomes[index].output,
                          "",
                          self->recursion };
}
