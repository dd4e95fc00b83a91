/* Before gmp.h, which only then declares its functions for streams. */
#include <stdio.h>

#include "bench-row.h"
#include "counting/test-counting.h"

#if HAVE_FLINT
#include <flint/arith.h>
#include <flint/fmpz.h>
#include <flint/nmod_vec.h>

static void
print_partitions_by_flint (gconstpointer data)
{
  fmpz_t count;

  fmpz_init (count);
  arith_number_of_partitions (count, *(const guint64 *) data);
  fmpz_print (count);
  putchar ('\n');
  fmpz_clear (count);
}

static void
print_table_by_flint (gconstpointer data)
{
  enum {
    LENGTH = 500001
  };
  mp_ptr counts = _nmod_vec_init (LENGTH);
  nmod_t modulus;

  nmod_init (&modulus, 998244353);
  arith_number_of_partitions_nmod_vec (counts, LENGTH, modulus);
  for (int n = 0; n < LENGTH; n++)
    printf ("%lu\n", counts[n]);
  _nmod_vec_clear (counts);
}
#else
#define print_table_by_flint NULL
#define print_partitions_by_flint NULL
#endif

static void
print_bounded_by_table (gconstpointer data)
{
  const TrominoQuestion *question = data;
  g_autoptr (TrominoIntegers) column = plain_count_bounded (question->n, question->parameter);

  gmp_printf ("%Zd\n", column->at[question->n]);
}

#define FILL_BAR_BY_PARI                                                                           \
  "echo 'r = lift(Mod(x, x^11 - x^9 - 1)^10^7);"                                                   \
  " print(sum(i = 0, 10, polcoef(r, i) * (2 + ceil(i / 2) + (i == 10))) - 2)'"                     \
  " | gp -q -f -s 200M 2>/dev/null"

/* clang-format off */
#define PARTITIONS_ROW(exponent) \
  .name = "partitions-1e" #exponent, \
  .work = "p(10^" #exponent "), printed", \
  .ours = { "tromino-cli partitions 1e" #exponent }, \
  .peer_name = "FLINT", \
  .peer = { .func = print_partitions_by_flint, .data = &(const guint64){ 1e##exponent } }, \
  .same_output = TRUE

#define TIMED_ROW(row_name, arguments, seconds) \
  .name = (row_name), \
  .work = "`" arguments "`", \
  .ours = { "tromino-cli " arguments }, \
  .max_seconds = (seconds)
/* clang-format on */

const BenchRow bench_counting_rows[] = {
  { PARTITIONS_ROW (9), .max_seconds = 0.5 },
  { PARTITIONS_ROW (10), .min_ratio = 1, .aim_ratio = 2 },
  {
      .name = "partitions-table",
      .work = "p(n) to 500,000 modulo 998244353, printed",
      .ours = { "tromino-cli partitions 500000 --table --mod 998244353" },
      .peer_name = "FLINT",
      .peer = { .func = print_table_by_flint },
      .same_output = TRUE,
      .min_ratio = 1,
      .aim_ratio = 2,
  },
  { TIMED_ROW ("restricted-combined", "partitions 1e4 --min-parts 10", 2) },
  {
      .name = "restricted-table",
      .work = "q(30000, 15000)",
      .ours = { "tromino-cli partitions 30000 --max-part 15000" },
      .peer_name = "the n x m table on GMP",
      .peer = { .func = print_bounded_by_table, .data = QUESTION (MAX_PART, 30000, 15000) },
      .same_output = TRUE,
      .min_ratio = 40,
      .aim_ratio = 100,
  },

  /* The slowest m and k are those at the switches between methods. */
  { TIMED_ROW ("restricted-max-part", "partitions 1e5 --max-part 316", 2) },
  { TIMED_ROW ("restricted-max-parts", "partitions 1e5 --max-parts 317", 2) },
  { TIMED_ROW ("restricted-parts", "partitions 1e5 --parts 1000", 2) },
  { TIMED_ROW ("restricted-distinct", "partitions 1e5 --distinct", 2) },
  { TIMED_ROW ("restricted-odd", "partitions 1e5 --odd", 2) },
  {
      .name = "fillbar-pari",
      .work = "Fill-bar, n = 10^7, k = 10, printed",
      .ours = { "tromino-cli fillbar 1e7 10" },
      .peer_name = "PARI/GP",
      .peer = { FILL_BAR_BY_PARI },
      .same_output = TRUE,
      .min_ratio = 1,
      .aim_ratio = 2.5,
  },
  { TIMED_ROW ("fillbar-small", "fillbar 1e7 2", 1) },
  { TIMED_ROW ("fillbar-medium", "fillbar 1e7 100", 1) },
  { TIMED_ROW ("fillbar-last-power", "fillbar 1e7 3092", 1) },
  { TIMED_ROW ("fillbar-first-binomials", "fillbar 1e7 3094", 1) },
  { TIMED_ROW ("fillbar-large", "fillbar 1e7 1e5", 1) },
  { NULL },
};
