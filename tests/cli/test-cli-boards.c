/* Boards other than K ROW COL. */

#include "support/test-files.h"
#include "support/test-image.h"
#include "support/test-run-cli.h"

#define GRID_2X5 "0 3 1 1 2\n3 3 1 2 2\n"

static void
test_forms (void)
{
  static const char *const forms[] = { "2x5 0 0", "2×5,0,0", "2X5 0,0", "2 x 5 0 0", "'2x5 0 0'" };
  g_autoptr (CliResult) by_k = cli_run ("tile 3 2 5", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *arguments = g_strconcat ("tile ", forms[i], NULL);

    cli_assert_prints (arguments, NULL, GRID_2X5);
  }

  cli_assert_prints ("tile 8x8 2 5", NULL, by_k->out);
  cli_assert_prints ("tile 2x3", NULL, "1 1 2\n1 2 2\n");
  cli_assert_prints ("at 2x5 0 0 1 4", NULL, "2\n");
  cli_assert_prints ("at 2x3,000,000 1 2,999,999", NULL, "2000000\n");
  cli_assert_prints ("at 2,000x2,000 1,200 1,500 1200 1500", NULL, "0\n");
  cli_assert_prints ("at 200x200,100,100,100,100", NULL, "0\n");
  cli_assert_prints ("at 1e9x1e9 0 0 5e8 5e8", NULL, "1\n");
}

static void
test_refusals (void)
{
  cli_assert_refuses ("tile 0x5", NULL, "from 1 to 1,073,741,824");
  cli_assert_refuses ("at 7x2e9 0 0", NULL, "from 1 to 1,073,741,824");
  cli_assert_refuses ("tile 7x10 7 0", NULL, "from 0 to 6");
  cli_assert_refuses ("tile 7x10 0 10", NULL, "from 0 to 9");
  cli_assert_refuses ("tile 7x10 1", NULL, "Wrong arguments");
  cli_assert_refuses ("tile 7x1e9 0 0", NULL, "268,435,456 squares");
}

static void
assert_impossible (const char *arguments, const char *reason)
{
  g_autoptr (CliResult) result = cli_run (arguments, NULL);

  g_assert_cmpint (result->status, ==, 1);
  g_assert_cmpstr (result->out, ==, "");
  g_assert_nonnull (strstr (result->err, reason));
}

static void
test_impossible (void)
{
  assert_impossible ("tile 5x5 1 1", "9 marked squares, and there are only 8 tiles");
  assert_impossible ("tile 2x8 0 2", "cuts off 4 squares");
  assert_impossible ("tile 7x8", "two squares must be missing");
  assert_impossible ("at 7x7 0 0", "49 squares");
  assert_impossible ("export 5x8 2 1 -o x.png", "corner");
  assert_impossible ("worksheet 3x5 -o x.pdf", "6 marked");
  test_assert_folder_has ("");
}

/* The reused parts of a vector picture, against the pixels of a PNG. */
static void
test_formats_agree (void)
{
  static const char *const boards[] = { "7x10 2 3", "151x133 70 9", "135x143", "7x400 3 200",
                                        "140x140 1 1 --step 3000" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (boards); i++) {
    const char *name = i % 2 ? "x.pdf" : "x.svg";
    g_autofree char *script =
        g_strdup_printf ("for f in x.png %s; do \"$TROMINO_CLI\" export %s --square 8 -o $f; done",
                         name, boards[i / 2]);
    g_autoptr (CliResult) result = cli_run_script (script, NULL);
    g_autoptr (TestImage) pixels = test_image_read ("x.png");
    g_autoptr (TestImage) shapes = test_image_read (name);
    int n_different = 0;

    g_assert_cmpstr (result->err, ==, "");

    for (int y = 4; y < pixels->height; y += 8)
      for (int x = 4; x < pixels->width; x += 8)
        n_different +=
            test_color_distance (test_image_get (pixels, x, y), test_image_get (shapes, x, y)) > 24;

    /* The special square's dot, and the marks of a step, are smoothed differently. */
    g_assert_cmpint (n_different, <=, strstr (boards[i / 2], "step") ? 8 : 1);
  }
}

static void
test_worksheet (void)
{
  cli_assert_prints ("worksheet 5x5 --boards 9 -o x.pdf", NULL, "");
  g_assert_cmpint (test_count_pages ("x.pdf"), ==, 4);
  cli_assert_refuses ("worksheet 5x5 --boards 10 -o x.pdf", NULL, "from 1 to 9");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/boards/forms", test_forms);
  g_test_add_func ("/cli/boards/refusals", test_refusals);
  test_add_in_folder ("/cli/boards/impossible", test_impossible);
  test_add_in_folder ("/cli/boards/formats-agree", test_formats_agree);
  test_add_in_folder ("/cli/boards/worksheet", test_worksheet);

  return g_test_run ();
}
