/* The odd but honest ways in which scripts and people give numbers, and take the answers. */

#include <string.h>

#include "support/test-files.h"
#include "support/test-run-cli.h"

#define GRID "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"

static void
assert_script_prints (const char *script, const char *expected)
{
  g_autoptr (CliResult) result = cli_run_script (script, NULL);

  g_assert_cmpstr (result->err, ==, "");
  g_assert_cmpstr (result->out, ==, expected);
  g_assert_cmpint (result->status, ==, 0);
}

static void
test_arguments (void)
{
  cli_assert_prints ("tile 2,0,1", NULL, GRID);
  cli_assert_prints ("tile ２，０，１", NULL, GRID);
  cli_assert_prints ("tile 2, 0, 1", NULL, GRID);
  cli_assert_prints ("tile '2 0 1'", NULL, GRID);
  cli_assert_prints ("at 2 0,1 '3;3'", NULL, "5\n");
  cli_assert_prints ("fillbar 100,10", NULL, "1275872\n");
  cli_assert_refuses ("tile 2,0", NULL, "[K ROW COL]");
  cli_assert_refuses ("tile 2,0,1,1", NULL, "[K ROW COL]");

  /* With no number missing, a comma groups digits. */
  cli_assert_prints ("partitions 1,000", NULL, "24061467864032622473692149727991\n");
  cli_assert_prints ("at 10 1,000 0 1000 0", NULL, "0\n");
}

static void
test_encodings (void)
{
  static const char *const inputs[] = {
    "printf '\\xff\\xfe5\\0\\r\\0\\n\\0\\x16\\xff'", /* UTF-16LE */
    "printf '\\xfe\\xff\\x005\\xff\\x0c\\x006'",     /* UTF-16BE */
    "printf '\\xa3\\xb5\\xa3\\xac\\xa1\\xa16'",      /* GBK */
    "printf '5\\r\\n6\\r\\n\\x1a'",                  /* DOS */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++) {
    g_autofree char *script = g_strconcat (inputs[i], " | \"$TROMINO_CLI\" partitions", NULL);

    assert_script_prints (script, "7\n11\n");
  }

  cli_assert_refuses ("partitions < <(printf '5\\0')", NULL, "N: “5");
  cli_assert_refuses ("partitions < <(printf '5\\xe4\\n6')", NULL, "N: “5");
  cli_assert_refuses ("partitions < <(printf '\\xff\\xfe5')", NULL, "N: “");
}

static void
test_help (void)
{
  g_autoptr (CliResult) result = cli_run ("tile --help", NULL);

  g_assert_nonnull (strstr (result->out, "--style"));
  cli_assert_prints ("help tile", NULL, result->out);

  cli_assert_refuses ("--help >/dev/full", NULL, "No space left");
  cli_assert_refuses ("--version >/dev/full", NULL, "No space left");
  cli_assert_refuses ("tile --help >/dev/full", NULL, "No space left");
}

static void
test_line_end_in_name (void)
{
  cli_assert_refuses ("export 2 0 1 -o $'none/a\\nb.png'", NULL, "“a b.png”");
}

static void
test_nohup (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();

  /* The picture is larger than the pipe, so the hangup comes in the middle of it. */
  g_autofree char *script = g_strdup_printf (
      "cd '%s'; mkfifo x.png; trap '' HUP; \"$TROMINO_CLI\" export 10 0 0 -o x.png --square 4 & "
      "exec <x.png; kill -HUP $!; tail -c 8 | head -c 4; wait $!",
      folder);

  assert_script_prints (script, "IEND");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/input/arguments", test_arguments);
  g_test_add_func ("/cli/input/encodings", test_encodings);
  g_test_add_func ("/cli/input/help", test_help);
  g_test_add_func ("/cli/input/line-end-in-name", test_line_end_in_name);
  g_test_add_func ("/cli/input/nohup", test_nohup);

  return g_test_run ();
}
