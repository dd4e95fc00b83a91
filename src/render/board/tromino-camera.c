#include "render/board/tromino-camera.h"

/* In logical pixels. */
#define MAX_SQUARE 256.0
#define MAX_MARGIN 24.0

/* On a small view the margin shrinks to this part of it. */
#define MARGIN_PART 0.035

/* The board may shrink by this part to make all squares the same number of pixels, which looks
 * calmer. */
#define MAX_LOSS_FOR_EVEN_SQUARES 0.07

static TrominoPoint
get_middle (const TrominoCamera *self)
{
  return (TrominoPoint){ (self->width + self->gutter.x) / 2, (self->height + self->gutter.y) / 2 };
}

/* The camera's view of the board at another @scale. Until it has a size it is not zoomed out. */
static TrominoViewport
get_viewport (const TrominoCamera *self, double scale)
{
  TrominoViewport viewport = self->viewport;

  viewport.scale = scale;
  viewport.blocks = self->tiling != NULL && self->width > 0
                        ? tromino_tiling_choose_blocks (self->tiling, scale / viewport.density)
                        : (TrominoBlocks){ 0 };

  return viewport;
}

static double
get_max_scale (const TrominoCamera *self)
{
  return MAX_SQUARE * self->viewport.density;
}

static double
get_scale_to_fit (const TrominoCamera *self, TrominoRegion region)
{
  TrominoPoint room = { self->width - self->gutter.x, self->height - self->gutter.y };
  double margin = MIN (MAX_MARGIN * self->viewport.density, MIN (room.x, room.y) * MARGIN_PART);
  double scale = MIN (MIN (MAX (room.x - 2 * margin, 1) / region.width,
                           MAX (room.y - 2 * margin, 1) / region.height),
                      get_max_scale (self));
  TrominoViewport viewport = get_viewport (self, scale);
  double stride = tromino_axis_get_stride (region.width >= region.height ? &viewport.blocks.columns
                                                                         : &viewport.blocks.rows);
  double even = floor (scale * stride) / stride;

  return even >= scale * (1 - MAX_LOSS_FOR_EVEN_SQUARES) ? even : scale;
}

/* Keeps the middle of the view on the board, so that the board cannot be lost. */
static void
move_to (TrominoCamera *self, double x, double y)
{
  TrominoPoint middle = get_middle (self);
  TrominoPoint scales = tromino_viewport_get_scales (&self->viewport);

  self->viewport.x = llround (CLAMP (x, -middle.x, self->board.width * scales.x - middle.x));
  self->viewport.y = llround (CLAMP (y, -middle.y, self->board.height * scales.y - middle.y));
}

/**
 * tromino_camera_init:
 *
 * Starts without a size or a tiling, fitted to a board of one square.
 */
void
tromino_camera_init (TrominoCamera *self)
{
  *self = (TrominoCamera){ .viewport.density = 1, .board = { 0, 0, 1, 1 }, .text_scale = 1 };
  tromino_camera_fit (self);
}

/**
 * tromino_camera_set_size:
 *
 * Follows a resized view, and keeps the same place in its middle.
 */
void
tromino_camera_set_size (TrominoCamera *self, int width, int height, double density)
{
  TrominoPose pose = tromino_camera_get_pose (self);

  pose.scale = self->fitted ? 0 : pose.scale * density / self->viewport.density;
  self->width = width;
  self->height = height;
  self->viewport.density = density;
  tromino_camera_set_pose (self, pose);
}

/**
 * tromino_camera_set_tiling:
 * @tiling: it must live until the next is set
 *
 * A board of another size is shown whole; one of the same size stays where it is.
 */
void
tromino_camera_set_tiling (TrominoCamera *self, const TrominoTiling *tiling, TrominoPoint gutter)
{
  gboolean refit = self->fitted || tiling->board.height != self->board.height ||
                   tiling->board.width != self->board.width;

  self->tiling = tiling;
  self->board = tromino_board_get_region (&tiling->board);
  self->gutter = gutter;
  self->viewport = get_viewport (self, self->viewport.scale);

  if (refit)
    tromino_camera_fit (self);
}

/**
 * tromino_camera_fit:
 *
 * Shows the whole board, and goes on doing so as the view is resized.
 */
void
tromino_camera_fit (TrominoCamera *self)
{
  tromino_camera_zoom (self, 0, (TrominoPoint){ 0 }, (TrominoPoint){ 0 });
}

/**
 * tromino_camera_pan:
 *
 * Moves the board by that many pixels, unless it is shown whole.
 */
void
tromino_camera_pan (TrominoCamera *self, double dx, double dy)
{
  if (!self->fitted)
    move_to (self, self->viewport.x - dx, self->viewport.y - dy);
}

/**
 * tromino_camera_zoom:
 * @place: a place on the board, in squares
 * @point: where in the view it is to be
 *
 * Zooming out ends at the fitted board.
 */
void
tromino_camera_zoom (TrominoCamera *self, double scale, TrominoPoint place, TrominoPoint point)
{
  double fitted_scale = get_scale_to_fit (self, self->board);

  TrominoPoint scales;

  /* Zooming in and out again must come back, whatever the rounding. */
  scale = MIN (scale, get_max_scale (self));
  self->fitted = scale <= fitted_scale * 1.0001;

  if (self->fitted) {
    scale = fitted_scale;
    place = (TrominoPoint){ self->board.width / 2.0, self->board.height / 2.0 };
    point = get_middle (self);
  }

  self->viewport = get_viewport (self, scale);
  scales = tromino_viewport_get_scales (&self->viewport);
  move_to (self, place.x * scales.x - point.x, place.y * scales.y - point.y);
}

/**
 * tromino_camera_reveal:
 *
 * Pans as little as brings @square and its neighbors into view.
 */
void
tromino_camera_reveal (TrominoCamera *self, TrominoSquare square)
{
  TrominoRect rect = tromino_viewport_get_square_rect (&self->viewport, square);
  double room = MIN (MAX (rect.width, MAX_MARGIN * self->viewport.density),
                     MIN (self->width, self->height) / 4.0);

  rect = tromino_rect_inset (rect, -room);
  tromino_camera_pan (
      self, MAX (self->gutter.x - rect.x, 0) - MAX (rect.x + rect.width - self->width, 0),
      MAX (self->gutter.y - rect.y, 0) - MAX (rect.y + rect.height - self->height, 0));
}

/**
 * tromino_camera_can_zoom_in:
 *
 * Returns: whether squares are still below their largest size
 */
gboolean
tromino_camera_can_zoom_in (const TrominoCamera *self)
{
  return self->viewport.scale < get_max_scale (self);
}

/**
 * tromino_camera_get_place:
 *
 * Returns: the place at @point of the view, in squares from the board's corner
 */
TrominoPoint
tromino_camera_get_place (const TrominoCamera *self, TrominoPoint point)
{
  TrominoPoint scales = tromino_viewport_get_scales (&self->viewport);

  return (TrominoPoint){ (point.x + self->viewport.x) / scales.x,
                         (point.y + self->viewport.y) / scales.y };
}

/**
 * tromino_camera_get_visible:
 *
 * Returns: the squares of the board that are in view, wholly or partly
 */
TrominoRegion
tromino_camera_get_visible (const TrominoCamera *self)
{
  TrominoRegion seen = tromino_viewport_get_region (
      &self->viewport, &(TrominoRect){ 0, 0, self->width, self->height });

  return self->fitted ? self->board : tromino_region_intersect (&self->board, &seen);
}

/**
 * tromino_camera_shows:
 *
 * Returns: whether all of @region is in view
 */
gboolean
tromino_camera_shows (const TrominoCamera *self, TrominoRegion region)
{
  TrominoRect rect = tromino_viewport_get_rect (&self->viewport, region);

  return rect.x >= self->gutter.x && rect.y >= self->gutter.y &&
         rect.x + rect.width <= self->width && rect.y + rect.height <= self->height;
}

/**
 * tromino_camera_get_pose:
 *
 * Returns: where the camera looks now
 */
TrominoPose
tromino_camera_get_pose (const TrominoCamera *self)
{
  return (TrominoPose){ tromino_camera_get_place (self, get_middle (self)), self->viewport.scale };
}

/**
 * tromino_camera_frame:
 *
 * Returns: the pose in which @region fills the view
 */
TrominoPose
tromino_camera_frame (const TrominoCamera *self, TrominoRegion region)
{
  TrominoPoint center = { region.left + region.width / 2.0, region.top + region.height / 2.0 };

  return (TrominoPose){ center, get_scale_to_fit (self, region) };
}

/**
 * tromino_camera_set_pose:
 *
 * Looks at @pose at once, or as near to it as the board allows.
 */
void
tromino_camera_set_pose (TrominoCamera *self, TrominoPose pose)
{
  tromino_camera_zoom (self, pose.scale, pose.center, get_middle (self));
}

/**
 * tromino_camera_fly:
 * @progress: from 0 to 1
 *
 * Moves to a pose on the way from one to another. Far places are reached by zooming out until both
 * are in view and in again; a straight pan would be a blur.
 */
void
tromino_camera_fly (TrominoCamera *self, TrominoPose from, TrominoPose to, double progress)
{
  double distance = hypot (to.center.x - from.center.x, to.center.y - from.center.y);
  double overview = MIN (self->width, self->height) / MAX (distance, 1e-9);
  double lowest =
      CLAMP (overview, get_scale_to_fit (self, self->board), MIN (from.scale, to.scale));

  /* The way is measured in factors of zoom; a plain pan counts for one. */
  double out = log (from.scale / lowest);
  double in = log (to.scale / lowest);
  double travelled = progress * (out + 1 + in);
  double height = MAX (out - travelled, 0) + MAX (travelled - out - 1, 0);

  /* The center moves at an even speed on screen, so mostly while zoomed out. */
  double total = (1 - exp (-out)) + 1 + (1 - exp (-in));
  double covered = (exp (MIN (travelled - out, 0)) - exp (-out)) + CLAMP (travelled - out, 0, 1) +
                   (1 - exp (-MAX (travelled - out - 1, 0)));
  TrominoPose pose = {
    { from.center.x + (to.center.x - from.center.x) * covered / total,
      from.center.y + (to.center.y - from.center.y) * covered / total },
    lowest * exp (height),
  };

  tromino_camera_set_pose (self, progress >= 1 ? to : pose);
}
