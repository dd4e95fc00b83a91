#include "render/board/tromino-board-picture.h"
#include "render/export/tromino-export.h"
#include "support/test-cancel.h"
#include "support/test-files.h"
#include "support/test-image.h"
#include "support/test-plain-tiling.h"

/* The bands, threads and palette are the fast way; the plain one is to render it all at once. */
static void
check_png (const TrominoScene *scene, const TrominoFraming *framing)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "board.png", NULL);
  g_autoptr (TrominoPicture) picture =
      tromino_board_picture_new (scene, framing, TROMINO_FORMAT_PNG, NULL);
  g_autoptr (TestImage) plain = test_image_new (picture->width, picture->height);
  g_autoptr (TestImage) read = NULL;
  TrominoPixels pixels = test_image_get_pixels (plain);
  int worst = 0;

  tromino_picture_render (picture, &pixels);
  g_assert_true (tromino_export_save (picture, TROMINO_FORMAT_PNG, path, NULL, NULL));
  read = test_image_read (path);

  g_assert_cmpint (read->width, ==, plain->width);
  g_assert_cmpint (read->height, ==, plain->height);
  for (int i = 0; i < plain->width * plain->height; i++)
    if (read->pixels[i] != plain->pixels[i])
      worst = MAX (worst, test_color_distance (read->pixels[i], plain->pixels[i]));

  /* Transparent pixels are rounded twice. */
  g_assert_cmpint (worst, <=, framing->transparent ? 1 : 0);
}

static void
test_random_pictures (void)
{
  for (int round = 0; round < 60; round++) {
    g_auto (TrominoScene) scene = { test_random_tiling (round % 2 ? 30 : 5),
                                    .look = { round % TROMINO_N_SCHEMES, .numbers = round % 7 == 0,
                                              .coordinates = round % 11 == 0 } };
    TrominoSquare corner = test_random_square (4);
    TrominoFraming framing = {
      { corner.row, corner.column, g_test_rand_int_range (1, 17), g_test_rand_int_range (1, 17) },
      round < 12 ? round + 1 : g_test_rand_int_range (1, 50),
      round % 3 == 0,
    };

    check_png (&scene, &framing);
  }
}

static void
test_many_bands (void)
{
  g_auto (TrominoScene) scene = { test_random_tiling (8) };

  check_png (&scene, &(TrominoFraming){ tromino_scene_get_region (&scene), 9 });

  tromino_scene_clear (&scene);
  scene = (TrominoScene){ test_random_tiling (5), .step = { TROMINO_STEP_LEVELS, 4 },
                          .look = { .numbers = TRUE, .coordinates = TRUE } };
  check_png (&scene, &(TrominoFraming){ tromino_scene_get_region (&scene), 41, .caption = TRUE });
}

/* Wider than deflate can see back, and than one of the surfaces that a band is drawn on. */
static void
test_wide_picture (void)
{
  g_auto (TrominoScene) scene = { test_random_tiling (14) };

  check_png (&scene, &(TrominoFraming){ { 0, 0, 30, 4001 }, 8 });
  scene.look.coordinates = TRUE;
  check_png (&scene, &(TrominoFraming){ { 0, 0, 3, 1001 }, 30 });
}

/* Returns why the export failed. */
static GError *
cancel_export (TrominoFormat format, TrominoProgress *progress)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "board.png", NULL);
  g_auto (TrominoScene) scene = { test_random_tiling (6) };
  g_autoptr (TrominoPicture) picture = tromino_board_picture_new (
      &scene, &(TrominoFraming){ tromino_scene_get_region (&scene), 100 }, TROMINO_FORMAT_PNG,
      NULL);
  g_autofree char *names = NULL;
  g_autofree char *contents = NULL;
  GError *error = NULL;

  g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  g_assert_false (tromino_export_save (picture, format, path, progress, &error));

  names = test_folder_list (folder);
  contents = test_read_file (path);
  g_assert_cmpstr (names, ==, "board.png");
  g_assert_cmpstr (contents, ==, "old");

  return error;
}

/* Only a PNG takes long enough to have to stop halfway. */
static void
test_cancel_leaves_the_old_file (void)
{
  g_autoptr (GError) halfway = cancel_export (TROMINO_FORMAT_PNG, test_cancel_once_started ());
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TrominoProgress) progress = tromino_progress_new (cancellable);

  test_assert_cancelled_early (halfway);

  g_cancellable_cancel (cancellable);
  for (TrominoFormat format = 0; format < TROMINO_N_STILL_FORMATS; format++) {
    g_autoptr (GError) error = cancel_export (format, progress);

    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/png/random-pictures", test_random_pictures);
  g_test_add_func ("/png/many-bands", test_many_bands);
  g_test_add_func ("/png/wide-picture", test_wide_picture);
  g_test_add_func ("/png/cancel", test_cancel_leaves_the_old_file);

  return g_test_run ();
}
