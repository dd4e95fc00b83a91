#include "support/test-run-cli.h"

#define PLAIN "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"
#define TEXTBOOK_C "3 1 4 4 \n3 3 2 4 \n5 2 2 6 \n5 5 6 6 \n"

static void
test_styles (void)
{
  static const struct {
    const char *style;
    const char *input;
    const char *output;
  } cases[] = {
    { "plain", "2 0 1", PLAIN },
    { "textbook-c", "4 0 1", TEXTBOOK_C },
    { "textbook-cpp", "0 1 4",
      "2\t0\t3\t3\t\n\n\n2\t2\t1\t3\t\n\n\n4\t1\t1\t5\t\n\n\n4\t4\t5\t5\t\n\n\n" },
    { "luogu-b2163", "2\n1 2\n", PLAIN },
    { "luogu-p1228", "2\n1 2\n", "3 3 1\n2 1 2\n1 4 3\n4 1 2\n4 4 1\n" },
    { "baekjoon-14601", "2\n2 4\n", "2 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *from_input = g_strconcat ("tile --style ", cases[i].style, NULL);
    g_autofree char *from_arguments = g_strconcat (from_input, " 2 0 1", NULL);

    cli_assert_prints (from_input, cases[i].input, cases[i].output);
    cli_assert_prints (from_arguments, NULL, cases[i].output);
  }
}

static void
test_cases (void)
{
  cli_assert_prints ("tile", "", "");
  cli_assert_prints ("tile", "\xef\xbb\xbf２，０，１\r\n0 0 0\r\n1;1;1", PLAIN "0\n1 1\n1 0\n");
  cli_assert_prints ("tile --style textbook-c", "4 0 1\n1 0 0\n0\n4 0 1\n", TEXTBOOK_C "1 \n");
  cli_assert_prints ("tile --style luogu-p1228 | sed -n 1,3p", "3 3 3", "5 5 1\n2 2 4\n1 1 4\n");
}

static void
test_refusals (void)
{
  cli_assert_refuses ("tile 15 0 0", NULL, "from 0 to 14");
  cli_assert_refuses ("tile 2 0", NULL, "[K ROW COL]");
  cli_assert_refuses ("tile 2 0 1 --style fancy", NULL, "plain, textbook-c,");
  cli_assert_refuses ("tile 10 0 0 >/dev/full", NULL, "No space left");
  cli_assert_refuses ("tile --style textbook-c", "6 0 0", "“6” is not a power of two");
  cli_assert_refuses ("tile --style textbook-c", "32768 0 0", "from 1 to 16,384");
  cli_assert_refuses ("tile --style textbook-cpp", "0 4 4", "Column: “4”");
  cli_assert_refuses ("tile --style textbook-cpp", "0 4", "ROW COL SIZE");
  cli_assert_refuses ("tile --style luogu-b2163", "2 0 1", "from 1 to 4");
  cli_assert_refuses ("tile --style baekjoon-14601", "2 1 5", "Y: “5”");
}

static void
test_shapes (void)
{
  g_autoptr (CliResult) impossible = cli_run ("tile --shape -", "..#..\n.###.\n#.###\n##...\n");

  cli_assert_prints ("tile 2x4 0 2 1 1", NULL, "1 1 0 2\n1 0 2 2\n");
  cli_assert_prints ("tile --shape -", ". . # .\r\n. # . .\r\n", "1 1 0 2\n1 0 2 2\n");
  cli_assert_prints ("at --shape - 1 2", "..#.\n.#..\n", "2\n");
  cli_assert_prints ("at 2x4 0 2 1 1 1 1", NULL, "0\n");
  cli_assert_refuses ("tile 65x4 0 2 1 1", NULL, "up to 64");
  cli_assert_refuses ("tile --shape - 2 0 0", "..\n", "Wrong arguments");

  g_assert_cmpint (impossible->status, ==, 1);
  g_assert_cmpstr (impossible->out, ==, "");
  g_assert_true (
      g_str_has_suffix (impossible->err, "not a multiple of 3. See row and column (2, 1)\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/tile/styles", test_styles);
  g_test_add_func ("/cli/tile/cases", test_cases);
  g_test_add_func ("/cli/tile/refusals", test_refusals);

  g_test_add_func ("/cli/tile/shapes", test_shapes);

  return g_test_run ();
}
