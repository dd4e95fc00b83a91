#pragma once

#include <adwaita.h>

#include "core/counting/tromino-question.h"

/**
 * TrominoAnswerView:
 *
 * Counts, and shows the answer or why there is none. It emits `changed` when the answer comes or
 * goes. An old answer goes the moment a new question is asked.
 */
#define TROMINO_TYPE_ANSWER_VIEW (tromino_answer_view_get_type ())
G_DECLARE_FINAL_TYPE (TrominoAnswerView, tromino_answer_view, TROMINO, ANSWER_VIEW, AdwBin)

void tromino_answer_view_ask (TrominoAnswerView *self,
                              const TrominoQuestion *question,
                              mpz_srcptr modulus,
                              const char *title);
void tromino_answer_view_clear (TrominoAnswerView *self);

gboolean tromino_answer_view_is_long (TrominoAnswerView *self);
char *tromino_answer_view_abridge (TrominoAnswerView *self);
void tromino_answer_view_copy (TrominoAnswerView *self);
void tromino_answer_view_save (TrominoAnswerView *self, const char *stem);
void tromino_answer_view_copy_table (TrominoAnswerView *self);
