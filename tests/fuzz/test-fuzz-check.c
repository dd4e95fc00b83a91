/* Drives the fuzz target without libFuzzer, by a short run of seeded mutations. */

#include <glib.h>
#include <string.h>

#include "fuzz-check.h"

#define ROUNDS 1500

static const char *const seeds[] = {
  "k = 2\n2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n请按任意键继续. . .",
  ",0,1,2,3\r\n0,2,,3,3\r\n1,2,2,1,3\r\n2,4,1,1,5\r\n3,4,4,5,5\r\n",
  "array([[2., -1., 3., 3.], [2., 2., 1.,\n 3.], [4., 1., 1., 5.], [4., 4., 5., 5.]])",
  " 9 01010\n 9 9 810\n11 8 812\n11111212\n",
  "│b│■│c│c│\n│b│b│a│c│\n│d│a│a│e│\n│d│d│e│e│\n",
  "2 1 2\n3 3 1\n2 1 2\n1 4 3\n4 1 2\n4 4 1\n",
  "1 1 1 0",
  "Case 1\n0 1\n1 1\nCase 2\nR R G G\nR B B G\nG B R R\nG G R #\n",
  ". o\n. .\n\n1 o\n1 1\n",
  "(2,3) (3,2) (3,3)\n(1,1) (2,1) (2,2)\n(1,3) (1,4) (2,4)\n(3,1) (4,1) (4,2)\n(3,4) (4,3) (4,4)\n",
};

static void
mutate (GString *text)
{
  static const char marks[] = "0123456789 \t\n\r,;|[]().-+e:\\\033aZ#";
  gsize place = g_test_rand_int_range (0, text->len + 1);
  gsize length = g_test_rand_int_range (0, MIN (text->len - place, 12) + 1);
  g_autofree char *part = g_memdup2 (text->str + place, length + 1);

  switch (g_test_rand_int_range (0, 4)) {
  case 0:
    g_string_erase (text, place, length);
    break;
  case 1:
    g_string_insert_len (text, g_test_rand_int_range (0, text->len + 1), part, length);
    break;
  case 2:
    g_string_insert_c (text, place, marks[g_test_rand_int_range (0, strlen (marks))]);
    break;
  default:
    g_string_insert_c (text, place, g_test_rand_int_range (0, 256));
  }
}

static void
test_mutations (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (seeds) * ROUNDS; i++) {
    g_autoptr (GString) text = g_string_new (seeds[i / ROUNDS]);

    for (int n = g_test_rand_int_range (1, 6); n > 0; n--)
      mutate (text);

    LLVMFuzzerTestOneInput ((const uint8_t *) text->str, text->len);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fuzz/check/mutations", test_mutations);

  return g_test_run ();
}
