#include <string.h>

#include "config.h"
#include "support/test-run-cli.h"

static void
test_answers (void)
{
  cli_assert_prints ("at 2 0 1 0 1", NULL, "0\n");
  cli_assert_prints ("at 2 0 1 1 2", NULL, "1\n");
  cli_assert_prints ("at ２ 0 1 3 3", NULL, "5\n");
  cli_assert_prints ("at 30 0 0 2^30-1 1073741823", NULL, "384307168202282325\n");
}

static void
test_refusals (void)
{
  cli_assert_refuses ("at 31 0 0 0 0", NULL, "from 0 to 30");
  cli_assert_refuses ("at 2 4 0 0 0", NULL, "Row: “4” is not a whole number from 0 to 3");
  cli_assert_refuses ("at 2 0 0 0 -1", NULL, "Column: “-1”");
  cli_assert_refuses ("at 2 0 0", NULL, "K ROW COL R C");
  cli_assert_refuses ("at 2 0 0 0 0 --fast", NULL, "“--fast”");
  cli_assert_refuses ("at 2 0 0 0 0 >/dev/full", NULL, "No space left");
  cli_assert_refuses ("frobnicate", NULL, "“frobnicate”");
  cli_assert_refuses ("", NULL, "--help");
}

static void
test_help (void)
{
  g_autoptr (CliResult) overview = cli_run ("--help", NULL);
  g_autoptr (CliResult) command = cli_run ("at --help", NULL);

  g_assert_cmpint (overview->status, ==, 0);
  g_assert_nonnull (strstr (overview->out, "Examples:"));
  g_assert_cmpint (command->status, ==, 0);
  g_assert_nonnull (strstr (command->out, "tromino-cli at 2 0 1 3 3"));
  cli_assert_prints ("--version", NULL, "tromino-cli " PACKAGE_VERSION "\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/at/answers", test_answers);
  g_test_add_func ("/cli/at/refusals", test_refusals);
  g_test_add_func ("/cli/help", test_help);

  return g_test_run ();
}
