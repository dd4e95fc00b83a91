#include "app/counting/tromino-long-scroll.h"

#include <math.h>

#include "core/numbers/tromino-number.h"

/* A pixel of the scrollbar is then far more than a flick, and a double still counts pixels. */
#define MAX_ADJUSTMENT_RANGE 1e12
#define MAX_FLICK 1e6

/* Within this distance of either end the adjustment is exact, so both stop together. */
#define EXACT_ZONE 1e8

/* Without overflow, however large @value is. */
static double
at_most (mpz_srcptr value, double limit)
{
  return mpz_cmp_d (value, limit) < 0 ? mpz_get_d (value) : limit;
}

static void
clamp_offset (TrominoLongScroll *self)
{
  if (mpz_sgn (self->range) < 0)
    mpz_set_ui (self->range, 0);

  if (mpz_sgn (self->offset) < 0)
    mpz_set_ui (self->offset, 0);
  else if (mpz_cmp (self->offset, self->range) > 0)
    mpz_set (self->offset, self->range);
}

/**
 * tromino_long_scroll_init:
 *
 * Starts at the top, with nothing to scroll.
 */
void
tromino_long_scroll_init (TrominoLongScroll *self)
{
  mpz_inits (self->offset, self->range, NULL);
  self->value = 0;
}

/**
 * tromino_long_scroll_clear:
 *
 * Frees its two big integers.
 */
void
tromino_long_scroll_clear (TrominoLongScroll *self)
{
  mpz_clears (self->offset, self->range, NULL);
}

/**
 * tromino_long_scroll_write:
 *
 * Brings the offset within the range, and @adjustment into line with both.
 */
void
tromino_long_scroll_write (TrominoLongScroll *self, GtkAdjustment *adjustment, int page)
{
  g_auto (TrominoInteger) scaled;
  g_auto (TrominoInteger) left;
  double range;

  clamp_offset (self);
  range = at_most (self->range, MAX_ADJUSTMENT_RANGE);

  mpz_init_set_d (scaled, range);
  mpz_mul (scaled, scaled, self->offset);
  if (range > 0)
    mpz_tdiv_q (scaled, scaled, self->range);

  mpz_init (left);
  mpz_sub (left, self->range, self->offset);

  self->value = CLAMP (mpz_get_d (scaled), at_most (self->offset, EXACT_ZONE),
                       range - at_most (left, EXACT_ZONE));
  gtk_adjustment_configure (adjustment, self->value, 0, range + page, page * 0.1, page * 0.9, page);
}

/**
 * tromino_long_scroll_read:
 *
 * Follows a change of @adjustment.
 */
void
tromino_long_scroll_read (TrominoLongScroll *self, GtkAdjustment *adjustment)
{
  double range = at_most (self->range, MAX_ADJUSTMENT_RANGE);
  double value = round (gtk_adjustment_get_value (adjustment));
  g_auto (TrominoInteger) amount;

  mpz_init (amount);
  if (value == self->value || range == 0)
    return;

  if (fabs (value - self->value) <= MAX_FLICK && value > 0 && value < range) {
    mpz_set_d (amount, value - self->value);
    mpz_add (self->offset, self->offset, amount);
  } else {
    mpz_set_d (amount, value);
    mpz_mul (self->offset, self->range, amount);
    mpz_set_d (amount, range);
    mpz_tdiv_q (self->offset, self->offset, amount);
  }

  self->value = value;
  clamp_offset (self);
}
