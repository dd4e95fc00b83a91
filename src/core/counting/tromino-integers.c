#include "core/counting/tromino-integers.h"

TrominoIntegers *
tromino_integers_new (guint length)
{
  TrominoIntegers *self = g_malloc (sizeof (TrominoIntegers) + length * sizeof (mpz_t));

  self->length = length;
  for (guint i = 0; i < length; i++)
    mpz_init (self->at[i]);

  return self;
}

void
tromino_integers_free (TrominoIntegers *self)
{
  for (guint i = 0; i < self->length; i++)
    mpz_clear (self->at[i]);

  g_free (self);
}

/**
 * tromino_integer_square:
 * @value: (inout): the number; meaningless afterward if the work is cancelled
 *
 * GMP cannot be interrupted, so this splits a square by Karatsuba's method into those of about
 * @max_bits, and looks for a cancellation between them.
 */
void
tromino_integer_square (mpz_ptr value, gsize max_bits, TrominoProgress *progress)
{
  gsize half = mpz_sizeinbase (value, 2) / 2;
  g_auto (TrominoInteger) low;
  g_auto (TrominoInteger) middle;

  mpz_inits (low, middle, NULL);
  if (!tromino_progress_check (progress, NULL))
    return;

  if (2 * half <= max_bits) {
    mpz_mul (value, value, value);
    return;
  }

  mpz_tdiv_r_2exp (low, value, half);
  mpz_tdiv_q_2exp (value, value, half);
  mpz_sub (middle, value, low);

  tromino_integer_square (value, max_bits, progress);
  tromino_integer_square (low, max_bits, progress);
  tromino_integer_square (middle, max_bits, progress);

  mpz_sub (middle, low, middle);
  mpz_add (middle, middle, value);
  mpz_mul_2exp (value, value, half);
  mpz_add (value, value, middle);
  mpz_mul_2exp (value, value, half);
  mpz_add (value, value, low);
}
