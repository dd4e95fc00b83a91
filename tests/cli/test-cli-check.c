#include <string.h>

#include "support/test-files.h"
#include "support/test-run-cli.h"

static void
test_correct (void)
{
  cli_assert_prints ("check", "Result:\n2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n",
                     "Correct: the recursive tiling, numbered in the same order\n"
                     "4 × 4 grid, on lines 2 to 5\n"
                     "Rows and columns count from 0\n"
                     "Special square: row 0, column 1\n");
  cli_assert_prints (
      "tile 3 2 2 --style luogu-p1228 | \"$TROMINO_CLI\" check - --style luogu-p1228", NULL,
      "Correct: the recursive tiling, numbered in the same order\n"
      "Tile list, 8 × 8 squares, on lines 1 to 21\n"
      "Rows and columns count from 1\n"
      "Special square: row 3, column 3\n");
}

static void
test_wrong (void)
{
  g_autoptr (CliResult) result = cli_run ("check", "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 4 5\n");
  g_autoptr (CliResult) many = cli_run_script (
      "yes $(yes 0 | head -n 32) 2>/dev/null | head -n 32 | \"$TROMINO_CLI\" check", NULL);

  g_assert_cmpint (result->status, ==, 1);
  g_assert_true (g_str_has_prefix (result->out, "Wrong"));
  g_assert_true (g_str_has_suffix (result->out,
                                   "Row 2, column 0: tile “4” has 4 squares instead of 3\n"
                                   "Row 2, column 3: tile “5” has 2 squares instead of 3\n"));

  g_assert_cmpint (many->status, ==, 1);
  g_assert_true (g_str_has_suffix (many->out, "\n25 more faults\n"));
}

static void
test_files (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *script = g_strdup_printf (
      "cd '%s'; echo '[[1,1],[1,0]]' >a; echo '[[1,1],[1,1]]' >b; truncate -s 257M c; "
      "for name in a b c d .; do \"$TROMINO_CLI\" check $name >/dev/null; echo -n $?; done",
      folder);
  g_autoptr (CliResult) result = cli_run_script (script, NULL);

  g_assert_cmpstr (result->out, ==, "01222");
  g_assert_cmpstr (result->err, ==,
                   "tromino-cli: This kind of text can be read up to 256 MB\n"
                   "tromino-cli: Could not read “d”: No such file or directory\n"
                   "tromino-cli: Could not read “.”: Is a directory\n");
}

static void
test_refusals (void)
{
  cli_assert_refuses ("check", "", "No grid was found");
  cli_assert_refuses ("check", "2 0 3 3\n2 2 1 3\n4 1 1\n4 4 5 5\n", "Line 3 has 3 squares");
  cli_assert_refuses ("check a b", NULL, "[FILE]");
  cli_assert_refuses ("check --style fancy", NULL, "“fancy”");
  cli_assert_refuses ("check >/dev/full", "1 1\n1 0\n", "No space left");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/check/correct", test_correct);
  g_test_add_func ("/cli/check/wrong", test_wrong);
  g_test_add_func ("/cli/check/files", test_files);
  g_test_add_func ("/cli/check/refusals", test_refusals);

  return g_test_run ();
}
