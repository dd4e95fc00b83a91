#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>

#include "support/test-files.h"
#include "support/test-image.h"
#include "support/test-plain-tiling.h"
#include "support/test-run-cli.h"

static const char *const readable_formats[] = { "png", "SVG", "pdf" };

static void
check_export (const TrominoScene *scene, TrominoRegion region, int size, const char *options)
{
  for (gsize i = 0; i < G_N_ELEMENTS (readable_formats); i++) {
    g_autofree char *path = g_strconcat ("棋盘.", readable_formats[i], NULL);
    g_autofree char *arguments = g_strdup_printf (
        "export %d %d %d -o %s --square %d --colors %s --region %d,%d,%d,%d %s",
        tromino_board_get_k (&scene->tiling->board), (int) scene->tiling->board.special.row,
        (int) scene->tiling->board.special.column, path, size,
        tromino_scheme_get_name (scene->look.scheme), (int) region.top, (int) region.left,
        (int) region.height, (int) region.width, options);
    g_autoptr (TestImage) image = NULL;

    cli_assert_prints (arguments, NULL, "");
    image = test_image_read (path);
    g_assert_cmpint (image->width, ==, region.width * size);
    g_assert_cmpint (image->height, ==, region.height * size);
    test_image_assert_board (image, scene, region,
                             (TrominoRect){ 0, 0, image->width, image->height });
  }
}

static void
test_every_scheme (void)
{
  for (int scheme = 0; scheme < TROMINO_N_SCHEMES; scheme++) {
    g_auto (TrominoScene) scene = { test_random_tiling (scheme), .look.scheme = scheme };

    check_export (&scene, tromino_scene_get_region (&scene), 40, scheme % 2 ? "--numbers" : "");
  }
}

static void
test_regions_and_steps (void)
{
  g_auto (TrominoScene) scene = { test_random_tiling (4), .look.scheme = TROMINO_SCHEME_SHAPE };

  check_export (&scene, (TrominoRegion){ 3, 5, 9, 6 }, 24, "");
  scene.step = (TrominoStep){ TROMINO_STEP_TILES, 37 };
  check_export (&scene, tromino_scene_get_region (&scene), 40, "--step 37");
  scene.step = (TrominoStep){ TROMINO_STEP_LEVELS, 3 };
  check_export (&scene, tromino_scene_get_region (&scene), 40, "--level 3");
}

/* Beyond 128 squares a side, the vector formats reuse sub-boards. */
static void
test_reused_sub_boards (void)
{
  g_auto (TrominoScene) scene = { test_random_tiling (8), .look.scheme = TROMINO_SCHEME_DEPTH };
  GStatBuf status;

  check_export (&scene, tromino_scene_get_region (&scene), 6, "");
  scene.look.scheme = TROMINO_SCHEME_THREE;
  check_export (&scene, (TrominoRegion){ 7, 21, 70, 200 }, 6, "");

  cli_assert_prints ("export 10 3 5 -o large.svg", NULL, "");
  g_assert_cmpint (g_stat ("large.svg", &status), ==, 0);
  g_assert_cmpint (status.st_size, <, 1000000);
}

static int
count_occurrences (const char *text, const char *part)
{
  int count = 0;

  for (text = strstr (text, part); text != NULL; text = strstr (text + 1, part))
    count++;

  return count;
}

static void
test_small_files_are_editable (void)
{
  g_autofree char *svg = NULL;
  g_autofree char *tikz = NULL;

  cli_assert_prints ("export 3 2 5 -o small.svg --numbers --transparent", NULL, "");
  svg = test_read_file ("small.svg");
  g_assert_cmpint (count_occurrences (svg, "<path id=\"tile-"), ==, 21);
  g_assert_cmpint (count_occurrences (svg, "</text>"), ==, 21);
  g_assert_null (strstr (svg, "background"));

  cli_assert_prints ("export 3 2 5 -o small.tex --numbers", NULL, "");
  tikz = test_read_file ("small.tex");
  g_assert_cmpint (count_occurrences (tikz, "\\node["), ==, 21);
  g_assert_true (g_str_has_suffix (tikz, "\\end{tikzpicture}%\n"));
}

/* In German, printf would write 1,5. */
static void
test_files_ignore_the_locale (void)
{
  g_autoptr (CliResult) result =
      cli_run_script ("set -e; localedef -i de_DE -f UTF-8 ./de_DE.UTF-8\n"
                      "for kind in svg tex; do\n"
                      "  set -- export 6 1 2 --square 9 --step 1000 --numbers --coordinates\n"
                      "  \"$TROMINO_CLI\" \"$@\" -o c.$kind\n"
                      "  env LOCPATH=. LC_ALL=de_DE.UTF-8 \"$TROMINO_CLI\" \"$@\" -o de.$kind\n"
                      "  cmp c.$kind de.$kind\n"
                      "done\n"
                      "env LOCPATH=. LC_ALL=de_DE.UTF-8 \"$TROMINO_CLI\" at 12 1e4 0 0 0",
                      NULL);

  cli_assert_refusal (result, "4.095");
}

static void
test_limits (void)
{
  cli_assert_refuses ("export 17 0 0 -o x.png", NULL, "65,536 pixels");
  cli_assert_refuses ("export 10 0 0 -o x.png --square 65", NULL, "65,536 pixels");
  cli_assert_refuses ("export 30 0 0 -o x.svg --region 0,0,1,4097", NULL, "4,096 squares");
  cli_assert_refuses ("export 13 0 0 -o x.pdf", NULL, "4,096 squares");
  cli_assert_refuses ("export 8 0 0 -o x.svg --numbers --region 0,0,129,1", NULL, "128 squares");
  cli_assert_refuses ("export 8 0 0 -o x.pdf --colors order", NULL, "128 squares");
  cli_assert_refuses ("export 7 0 0 -o x.tex --region 0,0,65,1", NULL, "64 squares");
  test_assert_folder_has ("");

  cli_assert_prints ("export 30 0 0 -o x.png --region 0,0,2,65536", NULL, "");
  cli_assert_prints ("export 12 0 0 -o x.svg", NULL, "");
  cli_assert_prints ("export 7 0 0 -o x.svg --numbers", NULL, "");
  cli_assert_prints ("export 6 0 0 -o x.tex", NULL, "");
}

static void
test_bad_input (void)
{
  cli_assert_refuses ("export 3 0 0", NULL, "-o FILE");
  cli_assert_refuses ("export 3 0 0 -o x.jpg", NULL, ".png, .svg, .pdf or .tex");
  cli_assert_refuses ("export 3 0 0 -o x.png --colors red", NULL, "three, shape");
  cli_assert_refuses ("export 3 0 0 -o x.png --square 0", NULL, "--square");
  cli_assert_refuses ("export 3 0 0 -o x.png --step 22", NULL, "from 0 to 21");
  cli_assert_refuses ("export 3 0 0 -o x.png --step 1 --level 1", NULL, "only one");
  cli_assert_refuses ("export 3 0 0 -o x.png --region 4,4,5,1", NULL, "from 1 to 4");
  cli_assert_refuses ("export 3 0 0 -o x.png --region 4,4", NULL, "four numbers");
  cli_assert_refuses ("export 3 0 0 -o none/x.png", NULL, "No such file");
  test_assert_folder_has ("");
}

static void
assert_nothing_lost (const char *script, const char *cause)
{
  g_autoptr (CliResult) result = NULL;
  g_autofree char *contents = NULL;

  g_assert_true (g_file_set_contents ("x.png", "old", -1, NULL));
  result = cli_run_script (script, NULL);
  cli_assert_refusal (result, cause);

  test_assert_folder_has ("x.png");
  contents = test_read_file ("x.png");
  g_assert_cmpstr (contents, ==, "old");
}

static void
test_failed_write (void)
{
  assert_nothing_lost ("ulimit -f 8; \"$TROMINO_CLI\" export 10 0 0 -o x.png", "File too large");
}

/* Starts a long export, and waits until it has a file open in the folder. */
#define START_LONG_EXPORT                                                                          \
  "set -m; \"$TROMINO_CLI\" export 15 0 0 -o x.png --coordinates & set +m\n"                       \
  "until readlink /proc/$!/fd/* | grep -qF \"$(pwd -P)/\"; do :; done\n"

static void
test_interrupt (void)
{
  assert_nothing_lost (START_LONG_EXPORT "kill -INT $!; wait $!", "Cancelled");
}

static void
test_killed (void)
{
  g_autoptr (CliResult) result = NULL;
  int unnamed = g_open (".", O_TMPFILE | O_WRONLY, 0600);

  if (unnamed < 0) {
    g_test_skip ("This file system has no unnamed files");
    return;
  }
  g_close (unnamed, NULL);

  result = cli_run_script (START_LONG_EXPORT "kill -KILL $!; wait $!", NULL);
  g_assert_cmpint (result->status, ==, 128 + SIGKILL);
  test_assert_folder_has ("");
}

/* Whether the pipe has no reader, or one that never reads. */
static void
test_stalled_pipe (void)
{
  for (int has_reader = 0; has_reader <= 1; has_reader++) {
    g_autofree char *script =
        g_strdup_printf ("rm -f x.svg; mkfifo x.svg; %s\n"
                         "\"$TROMINO_CLI\" export 7 0 0 -o x.svg &\n"
                         "until grep -qsx interruption /proc/$!/task/*/comm; do :; done\n"
                         "%s kill -TERM $!; wait $!",
                         has_reader ? "exec 3<>x.svg" : "", has_reader ? "read -rn 1 -u 3;" : "");
    g_autoptr (CliResult) result = cli_run_script (script, NULL);

    cli_assert_refusal (result, "Cancelled");
  }
}

static void
test_slides_with_few_descriptors (void)
{
  g_autoptr (CliResult) result = cli_run_script (
      "ulimit -n 32; \"$TROMINO_CLI\" export 4 0 0 -o x.svg --all-steps && ls -A | wc -l", NULL);

  g_assert_cmpstr (result->out, ==, "86\n");
}

static void
test_page_fits_readers (void)
{
  g_autofree char *info = NULL;

  cli_assert_prints ("export 12 0 0 --square 8 --region 0,0,2048,4096 -o x.pdf", NULL, "");
  info = test_capture ((const char *[]){ "pdfinfo", "x.pdf", NULL });
  g_assert_nonnull (strstr (info, " 14400 x 7200 pts"));
}

static void
test_names_stay_text (void)
{
  cli_assert_refuses ("export 1 0 0 -o $'no/\\e[2J\\a.png'", NULL, "“\ufffd[2J\ufffd.png”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add_in_folder ("/cli/export/every-scheme", test_every_scheme);
  test_add_in_folder ("/cli/export/regions-and-steps", test_regions_and_steps);
  test_add_in_folder ("/cli/export/reused-sub-boards", test_reused_sub_boards);
  test_add_in_folder ("/cli/export/editable", test_small_files_are_editable);
  test_add_in_folder ("/cli/export/locale", test_files_ignore_the_locale);
  test_add_in_folder ("/cli/export/limits", test_limits);
  test_add_in_folder ("/cli/export/bad-input", test_bad_input);
  test_add_in_folder ("/cli/export/failed-write", test_failed_write);
  test_add_in_folder ("/cli/export/interrupt", test_interrupt);
  test_add_in_folder ("/cli/export/killed", test_killed);
  test_add_in_folder ("/cli/export/stalled-pipe", test_stalled_pipe);
  test_add_in_folder ("/cli/export/few-descriptors", test_slides_with_few_descriptors);
  test_add_in_folder ("/cli/export/page-size", test_page_fits_readers);
  test_add_in_folder ("/cli/export/names-stay-text", test_names_stay_text);

  return g_test_run ();
}
