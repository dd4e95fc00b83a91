#include "core/counting/tromino-integers.h"

#include "core/tromino-parallel-for.h"

#define MIN_THREADED_BITS 128000

/**
 * tromino_integers_new:
 *
 * Returns: (transfer full): @length big integers, all 0
 */
TrominoIntegers *
tromino_integers_new (guint length)
{
  TrominoIntegers *self = g_malloc (sizeof (TrominoIntegers) + length * sizeof (mpz_t));

  self->length = length;
  for (guint i = 0; i < length; i++)
    mpz_init (self->at[i]);

  return self;
}

/**
 * tromino_integers_free:
 *
 * Frees the array, and each integer in it.
 */
void
tromino_integers_free (TrominoIntegers *self)
{
  for (guint i = 0; i < self->length; i++)
    mpz_clear (self->at[i]);

  g_free (self);
}

/**
 * tromino_integers_get_max_bits:
 *
 * Returns: the length in bits of the longest of them
 */
gsize
tromino_integers_get_max_bits (const TrominoIntegers *self)
{
  gsize bits = 0;

  for (guint i = 0; i < self->length; i++)
    bits = MAX (bits, mpz_sizeinbase (self->at[i], 2));

  return bits;
}

static void
square_one (guint index, gpointer user_data)
{
  TrominoIntegers *self = user_data;

  mpz_mul (self->at[index], self->at[index], self->at[index]);
}

/* Moves @value into three pieces: its high half, its low half and their difference. */
static void
split (mpz_ptr value, gsize half, mpz_t *pieces)
{
  mpz_tdiv_q_2exp (pieces[0], value, half);
  mpz_tdiv_r_2exp (pieces[1], value, half);
  mpz_sub (pieces[2], pieces[0], pieces[1]);
  mpz_realloc2 (value, 0);
}

static void
join_squares (mpz_ptr square, gsize half, mpz_t *pieces)
{
  mpz_mul_2exp (square, pieces[0], half);
  mpz_add (square, square, pieces[0]);
  mpz_add (square, square, pieces[1]);
  mpz_sub (square, square, pieces[2]);
  mpz_mul_2exp (square, square, half);
  mpz_add (square, square, pieces[1]);

  for (guint i = 0; i < 3; i++)
    mpz_realloc2 (pieces[i], 0);
}

/**
 * tromino_integers_square:
 *
 * Squares each integer, or if cancelled, spoils them. GMP cannot be interrupted, so those of more
 * than @max_bits are split by Karatsuba's method.
 */
gboolean
tromino_integers_square (TrominoIntegers *self,
                         gsize max_bits,
                         TrominoProgress *progress,
                         GError **error)
{
  gsize bits = tromino_integers_get_max_bits (self);
  g_autoptr (TrominoIntegers) pieces = NULL;

  if (bits <= max_bits)
    return tromino_parallel_for (square_one, self, self->length, bits >= MIN_THREADED_BITS,
                                 progress, error);

  pieces = tromino_integers_new (3 * self->length);
  for (guint i = 0; i < self->length; i++)
    split (self->at[i], bits / 2, pieces->at + 3 * i);

  if (!tromino_integers_square (pieces, max_bits, progress, error))
    return FALSE;

  for (guint i = 0; i < self->length; i++)
    join_squares (self->at[i], bits / 2, pieces->at + 3 * i);

  return tromino_progress_check (progress, error);
}
