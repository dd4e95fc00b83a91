/* mpz_get_str() takes seconds over the largest counts, on one core, and cannot be stopped. So the
 * number is halved again and again, and GMP converts the pieces. */

#include "core/counting/tromino-digits.h"

#include <string.h>

#include "core/counting/tromino-integers.h"
#include "core/tromino-parallel-for.h"

#define MAX_PIECE_DIGITS 30000

/* The share of the time that goes to the halving. */
#define HALVING_SHARE 0.7

typedef struct {
  TrominoIntegers *pieces; /* the most significant first */
  gsize piece_digits;
  char *digits;

  /* A round of halving moves the low half of every piece this many places along. */
  guint distance;
  mpz_srcptr power_of_five;
} Conversion;

/* Dividing by 10^d is a shift, and a division by the shorter 5^d. */
static void
halve_piece (guint index, gpointer user_data)
{
  Conversion *self = user_data;
  mpz_ptr high = self->pieces->at[2 * index * self->distance];
  mpz_ptr low = self->pieces->at[(2 * index + 1) * self->distance];
  gsize low_digits = self->distance * self->piece_digits;
  g_auto (TrominoInteger) shifted;
  g_auto (TrominoInteger) remainder;

  mpz_inits (shifted, remainder, NULL);
  mpz_tdiv_r_2exp (low, high, low_digits);
  mpz_tdiv_q_2exp (shifted, high, low_digits);
  mpz_realloc2 (high, 0);
  mpz_tdiv_qr (high, remainder, shifted, self->power_of_five);
  mpz_mul_2exp (remainder, remainder, low_digits);
  mpz_add (low, low, remainder);
}

static char *
convert_plainly (mpz_srcptr value)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (value, 10) + 2), 10, value);
}

static void
write_piece (guint index, gpointer user_data)
{
  Conversion *self = user_data;
  g_autofree char *text = convert_plainly (self->pieces->at[index]);
  gsize n_zeros = self->piece_digits - strlen (text);
  char *start = self->digits + index * self->piece_digits;

  memset (start, '0', n_zeros);
  memcpy (start + n_zeros, text, self->piece_digits - n_zeros);
}

static gboolean
halve_into_pieces (Conversion *self, guint n_rounds, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoIntegers) powers = tromino_integers_new (n_rounds);

  mpz_ui_pow_ui (powers->at[0], 5, self->piece_digits);
  for (guint i = 1; i < n_rounds; i++)
    mpz_mul (powers->at[i], powers->at[i - 1], powers->at[i - 1]);

  for (guint done = 0; done < n_rounds; done++) {
    g_autoptr (TrominoProgress) stage = tromino_progress_new_part (
        progress, HALVING_SHARE * done / n_rounds, HALVING_SHARE * (done + 1) / n_rounds);

    self->distance = self->pieces->length >> (done + 1);
    self->power_of_five = powers->at[n_rounds - 1 - done];
    if (!tromino_parallel_for (halve_piece, self, 1U << done, TRUE, stage, error))
      return FALSE;
  }

  return TRUE;
}

/**
 * tromino_digits_from_integer:
 * @value: not negative
 *
 * Returns: (nullable): every digit of @value, not grouped; %NULL if cancelled
 */
char *
tromino_digits_from_integer (mpz_srcptr value, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoProgress) writing = tromino_progress_new_part (progress, HALVING_SHARE, 1);
  g_autoptr (TrominoIntegers) pieces = NULL;
  g_autofree char *digits = NULL;
  gsize piece_digits = mpz_sizeinbase (value, 10);
  guint n_rounds = 0;
  Conversion conversion;
  gsize n_zeros;

  g_return_val_if_fail (mpz_sgn (value) >= 0, NULL);

  for (; piece_digits > MAX_PIECE_DIGITS; n_rounds++)
    piece_digits = (piece_digits + 1) / 2;

  if (n_rounds == 0)
    return tromino_progress_report (progress, 1, error) ? convert_plainly (value) : NULL;

  pieces = tromino_integers_new (1U << n_rounds);
  mpz_set (pieces->at[0], value);
  digits = g_malloc0 (pieces->length * piece_digits + 1);
  conversion = (Conversion){ pieces, piece_digits, digits };

  if (!halve_into_pieces (&conversion, n_rounds, progress, error) ||
      !tromino_parallel_for (write_piece, &conversion, pieces->length, TRUE, writing, error))
    return NULL;

  n_zeros = strspn (digits, "0");
  memmove (digits, digits + n_zeros, pieces->length * piece_digits + 1 - n_zeros);

  return g_steal_pointer (&digits);
}
