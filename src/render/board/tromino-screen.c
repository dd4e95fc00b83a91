#include "render/board/tromino-screen.h"

#include "render/board/marks/tromino-labels.h"
#include "render/board/marks/tromino-marks.h"
#include "render/board/pieces/tromino-raster.h"
#include "render/board/tromino-layers.h"
#include "render/canvas/tromino-cairo-canvas.h"

/* In logical pixels. */
#define COORDINATES_FONT 12

static double
get_coordinates_font (const TrominoCamera *camera)
{
  return round (COORDINATES_FONT * camera->viewport.density * camera->text_scale);
}

/**
 * tromino_screen_aim:
 *
 * Tells @camera what it looks at. Call it when the scene or the view's density changes.
 */
void
tromino_screen_aim (TrominoCamera *camera, const TrominoScene *scene)
{
  TrominoPoint gutter = { 0 };

  if (scene->look.coordinates)
    gutter = tromino_coordinates_get_gutter (tromino_scene_get_board (scene)->height - 1 +
                                                 scene->look.first,
                                             get_coordinates_font (camera));

  tromino_camera_set_tiling (camera, scene->tiling, gutter);
}

/**
 * tromino_screen_shows_numbers:
 *
 * Returns: whether numbers are wanted, and fit
 */
gboolean
tromino_screen_shows_numbers (const TrominoCamera *camera, const TrominoScene *scene)
{
  return scene->look.numbers && camera->viewport.scale / camera->viewport.density >=
                                    tromino_numbers_get_min_square (scene, FALSE);
}

/* Clears all of the view but @board. */
static void
paint_surroundings (const TrominoPainter *painter, const TrominoCamera *camera, TrominoRect board)
{
  TrominoPaint paint = { .fill = painter->palette->background };
  double left = CLAMP (board.x, 0, camera->width);
  double top = CLAMP (board.y, 0, camera->height);
  double right = CLAMP (board.x + board.width, 0, camera->width);
  double bottom = CLAMP (board.y + board.height, 0, camera->height);
  const TrominoRect sides[] = {
    { 0, 0, camera->width, top },
    { 0, bottom, camera->width, camera->height - bottom },
    { 0, top, left, bottom - top },
    { right, top, camera->width - right, bottom - top },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    tromino_canvas_draw_rect (painter->canvas, sides[i], 0, &paint);
}

/* The labels hug the board, and stay at the view's edge when the board slides under it. */
static void
paint_rulers (TrominoPainter painter, const TrominoCamera *camera, TrominoRect board)
{
  TrominoPoint corner = { MAX (board.x, camera->gutter.x), MAX (board.y, camera->gutter.y) };

  paint_surroundings (&painter, camera, painter.area);
  painter.area = (TrominoRect){ 0, 0, camera->width, camera->height };
  tromino_paint_coordinates (&painter, corner, get_coordinates_font (camera));
}

/**
 * tromino_screen_render:
 * @pixels: memory in %CAIRO_FORMAT_ARGB32 of the camera's size; all of it is overwritten
 * @overlay: (nullable): paints over the finished board, clear of the labels
 */
void
tromino_screen_render (const TrominoCamera *camera,
                       const TrominoScene *scene,
                       const TrominoPixels *pixels,
                       TrominoOverlayFunc overlay,
                       gpointer user_data)
{
  g_autoptr (TrominoCanvas) canvas = tromino_cairo_canvas_new_for_pixels (pixels);
  TrominoRect board =
      tromino_viewport_get_rect (&camera->viewport, tromino_scene_get_region (scene));
  TrominoScene seen = *scene;
  TrominoPalette palette;
  TrominoRect clear_of_labels = { camera->gutter.x, camera->gutter.y,
                                  camera->width - camera->gutter.x,
                                  camera->height - camera->gutter.y };
  TrominoPainter painter = {
    canvas, &seen, &palette, camera->viewport, tromino_camera_get_visible (camera), clear_of_labels,
  };

  seen.look.numbers = tromino_screen_shows_numbers (camera, scene);
  tromino_palette_init (&palette, scene, FALSE);

  /* Huge squares are drawn as shapes, which leave their gaps unpainted. */
  paint_surroundings (&painter, camera,
                      camera->viewport.scale > TROMINO_MAX_RASTER_SQUARE ? (TrominoRect){ 0 }
                                                                         : board);
  tromino_paint_board (&painter);

  if (scene->look.coordinates)
    paint_rulers (painter, camera, board);
  tromino_paint_special_pointer (&painter);

  if (overlay != NULL) {
    tromino_canvas_push_clip (canvas, painter.area);
    overlay (&painter, user_data);
    tromino_canvas_pop_clip (canvas);
  }
}
