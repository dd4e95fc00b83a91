#include "render/board/tromino-screen.h"
#include "render/canvas/tromino-cairo-canvas.h"
#include "support/test-image.h"
#include "support/test-plain-search.h"
#include "support/test-plain-tiling.h"

#define WIDTH 400
#define HEIGHT 300

static TrominoCamera
aim (const TrominoScene *scene, double density)
{
  TrominoCamera camera;

  tromino_camera_init (&camera);
  tromino_camera_set_size (&camera, WIDTH, HEIGHT, density);
  tromino_screen_aim (&camera, scene);

  return camera;
}

/* Nothing that the painter draws has this color, so it shows a pixel that was missed. */
#define UNPAINTED 0x01020304

static TestImage *
render (const TrominoCamera *camera, const TrominoScene *scene)
{
  TestImage *image = test_image_new (WIDTH, HEIGHT);
  TrominoPixels pixels = test_image_get_pixels (image);

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    image->pixels[i] = UNPAINTED;
  tromino_screen_render (camera, scene, &pixels, NULL, NULL);

  return image;
}

static gboolean
is_near_special (const TrominoCamera *camera, const TrominoScene *scene, TrominoPoint point)
{
  TrominoPoint special = tromino_rect_get_center (
      tromino_viewport_get_square_rect (&camera->viewport, scene->tiling->board.special));
  double reach = 32 * camera->viewport.density + camera->viewport.scale;

  return hypot (point.x - CLAMP (special.x, 0, WIDTH), point.y - CLAMP (special.y, 0, HEIGHT)) <
         1.5 * reach;
}

/* At any zoom and place, each drawn square has the color of its tile on the board of blocks. */
static void
check_frame (const TrominoCamera *camera, const TrominoScene *scene)
{
  g_autoptr (TestImage) image = render (camera, scene);
  int level = camera->viewport.blocks.rows.level;
  TrominoViewport blocks = { ldexp (camera->viewport.scale, level), camera->viewport.x,
                             camera->viewport.y };
  TrominoBoard drawn = tromino_board_resize (&scene->tiling->board, camera->board.height >> level,
                                             camera->board.width >> level);
  TrominoInking inking = { scene->look.scheme, tromino_board_count_tiles (&drawn),
                           tromino_board_get_k (&drawn) };
  TrominoRegion seen =
      tromino_blocks_cover (&camera->viewport.blocks, tromino_camera_get_visible (camera));
  TrominoPalette palette;

  tromino_palette_init (&palette, scene, FALSE);
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    g_assert_cmphex (TROMINO_ALPHA (image->pixels[i]), ==, 0xff);

  for (gint64 i = 0; i < seen.width * seen.height; i++) {
    TrominoSquare square = { seen.top + i / seen.width, seen.left + i % seen.width };
    TrominoPoint center =
        tromino_rect_get_center (tromino_viewport_get_square_rect (&blocks, square));
    TrominoTile tile;

    if (center.x >= 0 && center.x < WIDTH && center.y >= 0 && center.y < HEIGHT &&
        !is_near_special (camera, scene, center) && tromino_board_find_tile (&drawn, square, &tile))
      g_assert_cmphex (test_image_get (image, center.x, center.y), ==,
                       palette.inks[tromino_inking_find (&inking, &tile)].fill);
  }
}

static void
test_any_view (void)
{
  for (int round = 0; round < 300; round++) {
    g_auto (TrominoScene) scene = { test_random_tiling (round % 31),
                                    .look = { round % TROMINO_N_SCHEMES, .dark = round % 2 } };
    TrominoCamera camera = aim (&scene, 1 + round % 4 * 0.75);
    TrominoPoint center = { g_test_rand_double_range (0, camera.board.width),
                            g_test_rand_double_range (0, camera.board.width) };
    double scale = round % 3 == 0 ? exp2 (g_test_rand_double_range (2, 10))
                                  : exp2 (g_test_rand_double_range (-25, 4));

    tromino_camera_set_pose (&camera, (TrominoPose){ center, scale });
    check_frame (&camera, &scene);
  }
}

/* Whatever the shape and the zoom, every pixel is painted, and true squares have their colors. */
static void
test_any_rectangle (void)
{
  for (int round = 0; round < 400; round++) {
    gint64 most[] = { 12, 300, 1 << 30 };
    TrominoBoard board = test_random_rectangle (most[round % 3], most[round / 3 % 3]);
    g_auto (TrominoScene) scene = { tromino_tiling_new (&board),
                                    .look = { round % TROMINO_N_SCHEMES,
                                              .coordinates = round % 7 == 0 } };
    TrominoCamera camera = aim (&scene, 1 + round % 4 * 0.75);
    TrominoPoint center = { g_test_rand_double_range (0, board.width),
                            g_test_rand_double_range (0, board.height) };
    g_autoptr (TestImage) image = NULL;
    TrominoRect rect = tromino_viewport_get_rect (&camera.viewport, camera.board);
    TrominoPalette palette;
    TrominoPoint point;
    TrominoTile tile;

    /* Even a long board is thick enough to click. */
    g_assert_cmpfloat (MIN (rect.width, rect.height), >=, 12);

    if (round % 11 == 0)
      scene.step =
          (TrominoStep){ TROMINO_STEP_TILES, g_test_rand_double_range (0, scene.tiling->n_tiles) };
    tromino_camera_set_pose (
        &camera, (TrominoPose){ center, exp2 (g_test_rand_double_range (round % 2 ? -25 : 0, 7)) });
    image = render (&camera, &scene);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
      g_assert_cmphex (TROMINO_ALPHA (image->pixels[i]), ==, 0xff);

    tromino_palette_init (&palette, &scene, FALSE);
    point = tromino_rect_get_center (
        tromino_viewport_get_square_rect (&camera.viewport, (TrominoSquare){ center.y, center.x }));
    if (!tromino_viewport_is_zoomed_out (&camera.viewport) && round % 11 != 0 &&
        !is_near_special (&camera, &scene, point) &&
        tromino_scene_find (&scene, (TrominoSquare){ center.y, center.x }, &tile) ==
            TROMINO_COVER_TILE)
      g_assert_cmphex (test_image_get (image, point.x, point.y), ==,
                       palette.inks[tromino_inking_find (&palette.inking, &tile)].fill);
  }
}

/* The sprites are the fast way; cairo filling the pieces' outlines is the plain one. */
static void
test_sprites_match_shapes (void)
{
  for (int size = 40; size <= 80; size += 27) {
    g_auto (TrominoScene) scene = { test_random_tiling (2) };
    TrominoCamera camera = aim (&scene, 1);
    g_autoptr (TestImage) fast = NULL;
    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create (surface);
    const guint32 *plain = (const guint32 *) cairo_image_surface_get_data (surface);
    TrominoMetrics metrics = tromino_metrics_for_pixels (size, FALSE);
    TrominoCanvas *canvas = tromino_cairo_canvas_new (cr);
    TrominoPalette palette;
    TrominoRect special;

    camera.viewport = (TrominoViewport){ size, -10, -10, .density = 1 };
    special = tromino_viewport_get_square_rect (&camera.viewport, scene.tiling->board.special);
    fast = render (&camera, &scene);

    tromino_palette_init (&palette, &scene, FALSE);
    tromino_canvas_draw_rect (canvas, (TrominoRect){ 0, 0, WIDTH, HEIGHT }, 0,
                              &(TrominoPaint){ palette.background });
    for (int i = 0; i < 16; i++) {
      g_autoptr (TrominoPath) path = tromino_path_new ();
      TrominoSquare square = { i / 4, i % 4 };
      TrominoTile tile;

      if (!tromino_board_find_tile (&scene.tiling->board, square, &tile) ||
          !tromino_square_equal (square, tromino_piece_get_elbow (&tile.piece)))
        continue;

      tromino_outline_add_piece (path, &camera.viewport, &metrics, &tile.piece);
      tromino_canvas_draw_path (
          canvas, path,
          &(TrominoPaint){ palette.inks[tromino_inking_find (&palette.inking, &tile)].fill });
    }

    for (int y = 0; y < HEIGHT; y++)
      for (int x = 0; x < WIDTH; x++)
        if (x < special.x || x >= special.x + size || y < special.y || y >= special.y + size)
          g_assert_cmpint (test_color_distance (test_image_get (fast, x, y), plain[y * WIDTH + x]),
                           <=, 20);

    tromino_canvas_free (canvas);
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
  }
}

/* Zoomed out, a block has its tile's color exactly if every true tile in it is placed. */
static void
test_steps_zoomed_out (void)
{
  enum {
    K = 5,
    LEVEL = 2,
    SIDE = 1 << (K - LEVEL)
  };
  g_auto (TrominoScene) scene = { test_random_tiling (K), .step.unit = TROMINO_STEP_TILES };
  g_autoptr (PlainTiling) plain = plain_tiling_new (&scene.tiling->board);
  TrominoBlocks blocks = { { 1 << K, LEVEL }, { 1 << K, LEVEL } };

  for (; scene.step.count <= plain->calls->len; scene.step.count++) {
    g_auto (TrominoCells) cells = tromino_tiling_get_cells (
        scene.tiling, scene.look.scheme, &scene.step, &blocks, (TrominoRegion){ 0, 0, SIDE, SIDE });

    for (int block = 0; block < SIDE * SIDE; block++) {
      int first = G_MAXINT, last = 0, ink = cells.at[block].ink;

      for (int i = 0; i < 1 << (2 * LEVEL); i++) {
        int number = plain_tiling_get (plain, (block / SIDE << LEVEL) + (i >> LEVEL),
                                       (block % SIDE << LEVEL) + i % (1 << LEVEL));

        first = MIN (first, number);
        last = MAX (last, number);
      }

      g_assert_cmpint (ink == TROMINO_INK_SPECIAL, ==, first == 0);
      g_assert_cmpint (ink == TROMINO_INK_EMPTY, ==, first > (int) scene.step.count);
      g_assert_cmpint (ink >= TROMINO_INK_FIRST_TILE, ==,
                       first > 0 && last <= (int) scene.step.count);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/painter/any-view", test_any_view);
  g_test_add_func ("/painter/any-rectangle", test_any_rectangle);
  g_test_add_func ("/painter/sprites-match-shapes", test_sprites_match_shapes);
  g_test_add_func ("/painter/steps-zoomed-out", test_steps_zoomed_out);

  return g_test_run ();
}
