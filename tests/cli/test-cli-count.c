#include <string.h>

#include "support/test-run-cli.h"

static void
test_counts (void)
{
  cli_assert_prints ("count 0 0 0", NULL, "1\n");
  cli_assert_prints ("count 2 1 3", NULL, "1\n");
  cli_assert_prints ("count ３ 1 2", NULL, "5853\n");
  cli_assert_prints ("count 3 0 0", NULL, "30355\n");
  cli_assert_prints ("count 2x63", NULL, "2097152\n");
  cli_assert_prints ("count 5x5 1 1", NULL, "0\n");
  cli_assert_prints ("count 2x4 0 0 1 0", NULL, "2\n");
  cli_assert_prints ("count --shape -", "#...\n#...\n", "2\n");
  cli_assert_prints ("count 4 0 0", NULL, "696763371094698956517777\n");
}

static void
test_bad_input (void)
{
  cli_assert_refuses ("count 5 0 0", NULL, "from 0 to 4");
  cli_assert_refuses ("count 31 0 0", NULL, "from 0 to 4");
  cli_assert_refuses ("count 17x18", NULL, "16 × 64");
  cli_assert_refuses ("count 3x65", NULL, "16 × 64");
  cli_assert_refuses ("count 2x4 0 0 0 0", NULL, "given twice");
  cli_assert_refuses ("count 3 0 8", NULL, "from 0 to 7");
  cli_assert_refuses ("count 3 0", NULL, "count K ROW COL");
  cli_assert_refuses ("count 3 0 0 >/dev/full", NULL, "No space left");
}

static void
test_examples (void)
{
  g_autoptr (CliResult) help = cli_run ("count --help", NULL);

  g_assert_cmpint (help->status, ==, 0);
  g_assert_nonnull (strstr (help->out, "tromino-cli count 3 1 2"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/count/counts", test_counts);
  g_test_add_func ("/cli/count/bad-input", test_bad_input);
  g_test_add_func ("/cli/count/examples", test_examples);

  return g_test_run ();
}
