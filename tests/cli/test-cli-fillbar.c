#include "support/test-run-cli.h"

static void
test_counts (void)
{
  cli_assert_prints ("fillbar 5 3", NULL, "6\n");
  cli_assert_prints ("fillbar 0 2", NULL, "0\n");
  cli_assert_prints ("fillbar 100 2 --mod 1e9", NULL, "169232670\n");
  cli_assert_prints ("fillbar 1e8 10^100", NULL, "50000000\n");
  cli_assert_prints ("fillbar 9 2^32+2", NULL, "5\n");
}

static void
test_lists (void)
{
  cli_assert_prints ("fillbar 5 3 --list", NULL, "1\n1 1 1\n1 1 1 1 1\n1 1 3\n3\n3 1 1\n");
  cli_assert_prints ("fillbar 0 3 --list", NULL, "");
  cli_assert_prints ("fillbar 5 3 --nth 4", NULL, "1 1 3\n");
  cli_assert_prints ("fillbar 2000 2000 --nth 1001", NULL, "2000\n");
}

static void
test_cases (void)
{
  cli_assert_prints ("fillbar", "1 2\n0 2\n100,10\n", "1\n0\n1275872\n");
  cli_assert_refuses ("fillbar", "5", "N K");
}

static void
test_refusals (void)
{
  cli_assert_refuses ("fillbar 5 1", NULL, "K: “1” is not a whole number from 2 up");
  cli_assert_refuses ("fillbar 1e8+1 2", NULL, "from 0 to 100,000,000");
  cli_assert_refuses ("fillbar 5", NULL, "[N K]");
  cli_assert_refuses ("fillbar 5 3 --nth 7", NULL, "from 1 to 6");
  cli_assert_refuses ("fillbar 5 3 --nth 1 --mod 2", NULL, "--mod and --nth");
  cli_assert_refuses ("fillbar 5 3 --odd", NULL, "“--odd”");
  cli_assert_refuses ("fillbar 2000 2 --list >/dev/full", NULL, "No space left");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/fillbar/counts", test_counts);
  g_test_add_func ("/cli/fillbar/lists", test_lists);
  g_test_add_func ("/cli/fillbar/cases", test_cases);
  g_test_add_func ("/cli/fillbar/refusals", test_refusals);

  return g_test_run ();
}
