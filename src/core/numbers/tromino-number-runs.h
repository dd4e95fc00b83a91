/* Prints runs of numbers that lie close together, at less than 2 ns each. A number is split into
 * its last four digits, which come from a table, and the head before them. Within a run the head
 * has only two values: 129,998 and 130,001 are "12" "9998" and "13" "0001". */

#pragma once

#include <string.h>

#include "core/numbers/tromino-format-digits.h"

#define TROMINO_RUN_TAIL_DIGITS 4
#define TROMINO_RUN_PERIOD 10000

/* The numbers of a run are less than this above its first. */
#define TROMINO_RUN_SPREAD 2048

/* Heads and tails are copied as whole words, and what is too much is then overwritten. */
typedef struct {
  char text[8];
} TrominoWord;

/* Each has four digits and the separator. */
typedef struct {
  TrominoWord at[TROMINO_RUN_PERIOD + TROMINO_RUN_SPREAD];
} TrominoTails;

typedef struct {
  guint32 first;
  TrominoWord heads[2];
  gsize head_lengths[2];
} TrominoRun;

/* The last digits of every number, padded with zeros and followed by @separator. */
static inline TrominoTails *
tromino_tails_new (char separator)
{
  TrominoTails *self = g_new0 (TrominoTails, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (self->at); i++) {
    for (int digit = TROMINO_RUN_TAIL_DIGITS - 1, rest = i; digit >= 0; digit--, rest /= 10)
      self->at[i].text[digit] = '0' + rest % 10;
    self->at[i].text[TROMINO_RUN_TAIL_DIGITS] = separator;
  }

  return self;
}

/* Prepares the leading digits of the numbers from @first on. */
static inline TrominoRun
tromino_run_from (guint32 first)
{
  TrominoRun self = { first };

  for (int i = 0; i < 2; i++)
    self.head_lengths[i] =
        tromino_format_digits (self.heads[i].text, first / TROMINO_RUN_PERIOD + i) -
        self.heads[i].text;

  return self;
}

/* Writes one number from its two parts, and returns the new end. It may write past that. */
static inline char *
tromino_run_put_one (char *end, TrominoWord head, gsize head_length, const TrominoWord *tail)
{
  memcpy (end, head.text, sizeof head);
  memcpy (end + head_length, tail->text, sizeof *tail);

  return end + (head_length + TROMINO_RUN_TAIL_DIGITS + 1);
}

/* Writes the first number plus each of @offsets at @end, and returns the new end. @spread is above
 * every offset, and the first number has at least five digits. */
static inline char *
tromino_run_put (const TrominoRun *self,
                 const TrominoTails *all_tails,
                 char *end,
                 const guint16 *offsets,
                 int count,
                 guint spread)
{
  guint first_tail = self->first % TROMINO_RUN_PERIOD;
  const TrominoWord *tails = &all_tails->at[first_tail];
  TrominoWord head = self->heads[0];
  gsize head_length = self->head_lengths[0];

  if (first_tail + spread <= TROMINO_RUN_PERIOD) {
#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
      end = tromino_run_put_one (end, head, head_length, &tails[offsets[i]]);
    return end;
  }

  for (int i = 0; i < count; i++) {
    int later = first_tail + offsets[i] >= TROMINO_RUN_PERIOD;

    end = tromino_run_put_one (end, self->heads[later], self->head_lengths[later],
                               &tails[offsets[i]]);
  }

  return end;
}
