/* Work that is split up so that it can report progress and be cancelled. */

#include "core/counting/tromino-digits.h"
#include "support/test-cancel.h"
#include "test-counting.h"

static void
assert_cancels (const TrominoQuestion *question)
{
  g_autoptr (GError) error = NULL;
  g_auto (TrominoInteger) count;

  mpz_init_set_ui (count, 42);
  g_assert_false (
      tromino_question_count (question, NULL, count, test_cancel_once_started (), &error));
  test_assert_cancelled_early (error);
  g_assert_cmpint (mpz_cmp_ui (count, 42), ==, 0);
}

static void
test_cancel_counts (void)
{
  assert_cancels (QUESTION (PARTITIONS, 100000000000, 0));
  assert_cancels (QUESTION (MAX_PART, 1000000, 100));
  assert_cancels (QUESTION (EXACT_PARTS, 300000, 5000));
  assert_cancels (QUESTION (DISTINCT_PARTS, 1000000, 0));
  assert_cancels (QUESTION (FILL_BAR, 100000000, 100));
  assert_cancels (QUESTION (FILL_BAR, 100000000, 30000));
}

static void
test_cancel_decimal (void)
{
  g_autoptr (GError) error = NULL;
  g_auto (TrominoInteger) value;

  mpz_init (value);
  mpz_setbit (value, 20000000);
  g_assert_null (tromino_digits_from_integer (value, test_cancel_once_started (), &error));
  test_assert_cancelled_early (error);
}

static void
assert_decimal (mpz_srcptr value)
{
  g_autofree char *expected = g_malloc (mpz_sizeinbase (value, 10) + 2);
  g_autofree char *digits = tromino_digits_from_integer (value, NULL, NULL);

  g_assert_true (g_str_equal (digits, mpz_get_str (expected, 10, value)));
}

static void
test_decimal (void)
{
  static const guint lengths[] = { 0, 1, 29999, 30000, 30001, 60000, 60001, 250003 };
  g_auto (TrominoInteger) value;

  mpz_init (value);
  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++) {
    mpz_ui_pow_ui (value, 10, lengths[i]);
    assert_decimal (value);
    mpz_sub_ui (value, value, 1);
    assert_decimal (value);
    mpz_ui_pow_ui (value, g_test_rand_int_range (2, 20), lengths[i]);
    assert_decimal (value);
  }
}

static void
test_square (void)
{
  for (guint round = 0; round < 100; round++) {
    g_autoptr (TrominoIntegers) values = tromino_integers_new (3);
    g_autoptr (TrominoIntegers) expected = tromino_integers_new (3);

    for (guint i = 0; i < values->length; i++) {
      mpz_set_si (values->at[i], g_test_rand_int_range (-100, 100));
      mpz_pow_ui (values->at[i], values->at[i], g_test_rand_int_range (0, 500));
      mpz_pow_ui (expected->at[i], values->at[i], 2);
    }

    g_assert_true (tromino_integers_square (values, g_test_rand_int_range (50, 500), NULL, NULL));
    for (guint i = 0; i < values->length; i++)
      g_assert_cmpint (mpz_cmp (values->at[i], expected->at[i]), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/long-work/cancel-counts", test_cancel_counts);
  g_test_add_func ("/long-work/cancel-decimal", test_cancel_decimal);
  g_test_add_func ("/long-work/decimal", test_decimal);
  g_test_add_func ("/long-work/square", test_square);

  return g_test_run ();
}
