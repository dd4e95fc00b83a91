/* Selberg's formula, with D = 1 - 24 n and the character chi modulo 12, reads
 *
 *   2 sqrt (3 / k) A_k (n) = the sum of chi (x) exp (2 pi i x / 12 k)
 *
 * over the x modulo 12 k with x^2 = D modulo 24 k. By the Chinese remainder theorem that is a
 * product over the prime powers of 12 k, and each of those has the two roots r and -r, or none. */

#include "core/partitions/tromino-rademacher-factors.h"

#define NO_ROOT G_MAXUINT

struct _TrominoFactorTable {
  guint64 minus_d;
  guint *prime_of; /* a prime factor of each number up to the largest k */
  guint *root_of;  /* a square root of D modulo each prime from 5 up */
};

static guint64
power_modulo (guint64 base, guint exponent, guint modulus)
{
  guint64 power = 1;

  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1)
      power = power * base % modulus;
    base = base * base % modulus;
  }

  return power;
}

/* Tonelli and Shanks's method. */
static guint
find_square_root (guint square, guint prime)
{
  guint order_bits = g_bit_nth_lsf (prime - 1, -1);
  guint odd = (prime - 1) >> order_bits;
  guint64 root, excess, generator = 2;

  if (square == 0)
    return 0;
  if (power_modulo (square, prime / 2, prime) != 1)
    return NO_ROOT;

  while (power_modulo (generator, prime / 2, prime) == 1)
    generator++;

  generator = power_modulo (generator, odd, prime);
  root = power_modulo (square, (odd + 1) / 2, prime);
  excess = power_modulo (square, odd, prime);

  /* root^2 = square x excess, and each round halves the order that the excess can have. */
  for (; order_bits > 1; order_bits--) {
    guint64 generator_squared = generator * generator % prime;

    if (power_modulo (excess, 1U << (order_bits - 2), prime) != 1) {
      root = root * generator % prime;
      excess = excess * generator_squared % prime;
    }
    generator = generator_squared;
  }

  return root;
}

/**
 * tromino_factor_table_new:
 *
 * Sieves the primes up to @max_k, with the square roots that the terms of p(@n) need.
 */
TrominoFactorTable *
tromino_factor_table_new (guint64 n, guint max_k)
{
  TrominoFactorTable *self = g_new (TrominoFactorTable, 1);

  self->minus_d = 24 * n - 1;
  self->prime_of = g_new0 (guint, max_k + 1);
  self->root_of = g_new0 (guint, max_k + 1);

  for (guint prime = 2; prime <= max_k; prime++) {
    if (self->prime_of[prime] != 0)
      continue;

    for (guint multiple = prime; multiple <= max_k; multiple += prime)
      self->prime_of[multiple] = prime;
    if (prime >= 5)
      self->root_of[prime] = find_square_root ((prime - self->minus_d % prime) % prime, prime);
  }

  return self;
}

/**
 * tromino_factor_table_free:
 *
 * Frees the table.
 */
void
tromino_factor_table_free (TrominoFactorTable *self)
{
  g_free (self->prime_of);
  g_free (self->root_of);
  g_free (self);
}

/* Turns a root of D modulo @known into one modulo @period, a digit in base @prime at a time. */
static guint
lift_root (const TrominoFactorTable *self, guint64 root, guint prime, guint known, guint period)
{
  for (; known < period; known *= prime) {
    /* Modulo a power of 2, a root fixes one more bit of its square. */
    guint modulus = known * (prime == 2 ? 4 : prime);

    while ((root * root + self->minus_d) % modulus != 0)
      root += known;
  }

  return root;
}

/* Divides the powers of @prime out of @number, and returns their product. */
static guint
take_power (guint *number, guint prime)
{
  guint power = 1;

  for (; *number % prime == 0; *number /= prime)
    power *= prime;

  return power;
}

/* @period is a power of @prime. Those of 2 and 3 give sines, and the others cosines. */
static void
add_wave (TrominoWaveProduct *product, guint prime, guint64 root, guint period, guint k)
{
  /* By Euler's theorem, this power is the inverse. */
  guint64 inverse = power_modulo (12 * k / period % period, period - period / prime - 1, period);

  g_assert (product->n_waves < TROMINO_MAX_WAVES);
  product->waves[product->n_waves++] = (TrominoWave){ prime <= 3, root * inverse % period, period };
}

/**
 * tromino_factor_table_get_product:
 *
 * Returns: the exponential sum of term @k, as a product of sines and cosines
 */
TrominoWaveProduct
tromino_factor_table_get_product (const TrominoFactorTable *self, guint k)
{
  /* The two sines come with a factor i each. Their roots are those where chi is 1. */
  TrominoWaveProduct product = { .sign = -1 };
  guint rest = k;
  guint twos = 4 * take_power (&rest, 2);
  guint threes = 3 * take_power (&rest, 3);

  while (rest > 1) {
    guint prime = self->prime_of[rest];
    guint period = take_power (&rest, prime);
    guint root = self->root_of[prime];

    /* If the prime divides D, the only root is 0, or else the roots cancel. */
    if (root == NO_ROOT || (root == 0 && period > prime))
      return (TrominoWaveProduct){ .sign = 0 };
    if (root != 0)
      add_wave (&product, prime, lift_root (self, root, prime, prime, period), period, k);
  }

  add_wave (&product, 2, lift_root (self, 1, 2, 4, twos), twos, k);
  add_wave (&product, 3, lift_root (self, 1, 3, 3, threes), threes, k);

  return product;
}
