#include "render/board/tromino-camera.h"
#include "support/test-plain-tiling.h"

#define WIDTH 1001
#define HEIGHT 703

static TrominoCamera
create_camera (int k)
{
  /* A camera only borrows its tiling. */
  static TrominoTiling *tilings[31];
  TrominoCamera camera;

  if (tilings[k] == NULL)
    tilings[k] = tromino_tiling_new (TEST_BOARD (k, 0, 0));

  tromino_camera_init (&camera);
  tromino_camera_set_size (&camera, WIDTH, HEIGHT, 1);
  tromino_camera_set_tiling (&camera, tilings[k], (TrominoPoint){ 0 });

  return camera;
}

static void
test_fit (void)
{
  for (int k = 0; k <= 30; k++) {
    TrominoCamera camera = create_camera (k);
    TrominoRect rect = tromino_viewport_get_rect (
        &camera.viewport, (TrominoRegion){ 0, 0, camera.board.width, camera.board.width });

    g_assert_cmpfloat_with_epsilon (tromino_rect_get_center (rect).x, WIDTH / 2.0, 1.01);
    g_assert_cmpfloat_with_epsilon (tromino_rect_get_center (rect).y, HEIGHT / 2.0, 1.01);
    g_assert_cmpfloat (rect.height, <, HEIGHT);
    g_assert_cmpfloat (rect.height, >, k > 1 ? 0.85 * HEIGHT : 250);
    g_assert_cmpfloat (tromino_viewport_get_block_size (&camera.viewport), >=, 6);

    tromino_camera_set_size (&camera, 400, 900, 2);
    g_assert_true (camera.fitted);
    g_assert_true (tromino_camera_shows (
        &camera, (TrominoRegion){ 0, 0, camera.board.width, camera.board.width }));
  }
}

/* Or the first frame would say that each drawn square stands for many. */
static void
test_is_not_zoomed_out_before_it_has_a_size (void)
{
  g_autoptr (TrominoTiling) tiling = tromino_tiling_new (TEST_BOARD (3, 0, 0));
  TrominoCamera camera;

  tromino_camera_init (&camera);
  tromino_camera_set_tiling (&camera, tiling, (TrominoPoint){ 0 });
  g_assert_false (tromino_viewport_is_zoomed_out (&camera.viewport));

  tromino_camera_set_size (&camera, 10, 10, 1);
  g_assert_true (tromino_viewport_is_zoomed_out (&camera.viewport));
}

/* Every pixel of a drawn square, and no other, hits that square. */
static void
test_hits_are_exact_in_the_far_corner (void)
{
  TrominoCamera camera = create_camera (30);

  for (int round = 0; round < 2000; round++) {
    TrominoSquare near = test_random_square (3);
    TrominoSquare square = { camera.board.width - 1 - near.row,
                             camera.board.width - 1 - near.column };
    TrominoPose pose = { { camera.board.width - 4, camera.board.width - 4 },
                         g_test_rand_double_range (6, 256) };
    TrominoRect rect;
    TrominoSquare first, last, before;

    tromino_camera_set_pose (&camera, pose);
    rect = tromino_viewport_get_square_rect (&camera.viewport, square);
    first = tromino_viewport_get_square (&camera.viewport, (TrominoPoint){ rect.x, rect.y });
    before = tromino_viewport_get_square (&camera.viewport,
                                          (TrominoPoint){ rect.x - 0.1, rect.y - 0.1 });
    last = tromino_viewport_get_square (
        &camera.viewport, (TrominoPoint){ rect.x + rect.width - 0.1, rect.y + rect.height - 0.1 });

    g_assert_true (tromino_square_equal (first, square));
    g_assert_true (tromino_square_equal (last, square));
    g_assert_true (
        tromino_square_equal (before, (TrominoSquare){ square.row - 1, square.column - 1 }));
  }
}

static void
test_zoom_keeps_its_anchor (void)
{
  TrominoCamera camera = create_camera (30);
  TrominoPoint point = { 700, 100 };

  while (tromino_camera_can_zoom_in (&camera)) {
    TrominoPoint place = tromino_camera_get_place (&camera, point);

    tromino_camera_zoom (&camera, camera.viewport.scale * 1.3, place, point);
    g_assert_cmpfloat_with_epsilon (tromino_camera_get_place (&camera, point).x, place.x,
                                    0.51 / camera.viewport.scale);
    g_assert_cmpfloat_with_epsilon (tromino_camera_get_place (&camera, point).y, place.y,
                                    0.51 / camera.viewport.scale);
  }

  g_assert_cmpint (camera.viewport.blocks.rows.level, ==, 0);
}

/* No frame of a flight across the largest board jumps by more than a part of the view. */
static void
test_flights_are_smooth (void)
{
  TrominoCamera camera = create_camera (30);
  TrominoPose from = { { 5, 5 }, 40 };
  TrominoPose to = { { 1e9, 7e8 }, 60 };

  tromino_camera_set_pose (&camera, from);
  for (int frame = 1; frame <= 200; frame++) {
    TrominoPose before = tromino_camera_get_pose (&camera);
    TrominoPose after;

    tromino_camera_fly (&camera, from, to, frame / 200.0);
    after = tromino_camera_get_pose (&camera);
    g_assert_cmpfloat (fabs (after.center.x - before.center.x) * after.scale, <, WIDTH / 2.0);
    g_assert_cmpfloat (fabs (log (after.scale / before.scale)), <, 0.3);
  }

  g_assert_cmpfloat_with_epsilon (tromino_camera_get_pose (&camera).center.x, to.center.x, 0.1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/camera/fit", test_fit);
  g_test_add_func ("/camera/no-size", test_is_not_zoomed_out_before_it_has_a_size);
  g_test_add_func ("/camera/far-corner", test_hits_are_exact_in_the_far_corner);
  g_test_add_func ("/camera/anchor", test_zoom_keeps_its_anchor);
  g_test_add_func ("/camera/flights", test_flights_are_smooth);

  return g_test_run ();
}
