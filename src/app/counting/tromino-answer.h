#pragma once

#include "core/counting/tromino-question.h"

/**
 * TrominoAnswer:
 * @digits: every digit, in decimal
 * @overflow: of the count; with a modulus the count is not known, and this is none
 *
 * A count, ready to show. It never changes, so threads may share it.
 */
typedef struct {
  char *digits;
  gsize n_digits;
  TrominoOverflow overflow;
} TrominoAnswer;

TrominoAnswer *tromino_answer_new (const TrominoQuestion *question,
                                   mpz_srcptr modulus,
                                   TrominoProgress *progress,
                                   GError **error);
TrominoAnswer *tromino_answer_ref (TrominoAnswer *self);
void tromino_answer_unref (gpointer self);

char *tromino_answer_abridge (const TrominoAnswer *self);
char *tromino_answer_describe_size (const TrominoAnswer *self);
