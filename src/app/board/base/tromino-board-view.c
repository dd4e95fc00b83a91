#include "app/board/base/tromino-board-view.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/toolkit/tromino-snapshot.h"
#include "app/common/tromino-widgets.h"
#include "render/board/marks/tromino-labels.h"
#include "render/board/marks/tromino-marks.h"
#include "render/board/tromino-screen.h"

/* In logical pixels. */
#define MIN_SIZE 120
#define SPECIAL_GRIP 14
#define CLOSE_UP_SQUARE 48

/* A flight takes longer the more it zooms. */
#define FLIGHT_MILLISECONDS 300
#define FLIGHT_MILLISECONDS_PER_DOUBLING 30

struct _TrominoBoardView {
  GtkWidget parent_instance;

  TrominoScene scene;
  TrominoCamera camera;
  guint changed_source;

  TrominoPoint pointer; /* in logical pixels, like every point in the API */
  gboolean has_pointer;
  TrominoCursor cursor;

  AdwAnimation *flight;
  TrominoPose departure;
  TrominoPose destination;
};

enum {
  CHANGED,
  HOVER_CHANGED,
  PAINT,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TrominoBoardView, tromino_board_view, GTK_TYPE_WIDGET)

static TrominoPoint
to_device (TrominoBoardView *self, TrominoPoint point)
{
  double density = self->camera.viewport.density;

  return (TrominoPoint){ point.x * density, point.y * density };
}

static TrominoRect
get_special_rect (TrominoBoardView *self)
{
  return tromino_viewport_get_square_rect (&self->camera.viewport,
                                           self->scene.tiling->board.special);
}

/* Zoomed out, the piece under the pointer is a large L. */
static gboolean
find_hovered_piece (TrominoBoardView *self, TrominoPiece *piece)
{
  const TrominoViewport *viewport = &self->camera.viewport;
  TrominoSquare square;
  TrominoTile tile;

  if (!tromino_board_view_get_hover (self, &square))
    return FALSE;

  if (tromino_viewport_is_zoomed_out (viewport))
    return self->scene.step.unit == TROMINO_STEP_NONE &&
           tromino_tiling_find_large_piece (self->scene.tiling, &viewport->blocks, square, piece);
  if (tromino_scene_find (&self->scene, square, &tile) != TROMINO_COVER_TILE)
    return FALSE;

  *piece = tile.piece;
  return TRUE;
}

static void
changed (TrominoBoardView *self)
{
  g_clear_handle_id (&self->changed_source, g_source_remove);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[HOVER_CHANGED], 0);
}

static void
stop_flying (TrominoBoardView *self)
{
  if (tromino_board_view_is_flying (self))
    adw_animation_pause (self->flight);
}

static void
flight_advanced (double progress, gpointer user_data)
{
  TrominoBoardView *self = user_data;

  tromino_camera_fly (&self->camera, self->departure, self->destination, progress);
  changed (self);
}

static void
fly (TrominoBoardView *self, TrominoPose destination)
{
  self->departure = tromino_camera_get_pose (&self->camera);
  self->destination = destination;

  adw_timed_animation_set_duration (
      ADW_TIMED_ANIMATION (self->flight),
      FLIGHT_MILLISECONDS + FLIGHT_MILLISECONDS_PER_DOUBLING *
                                fabs (log2 (destination.scale / self->departure.scale)));
  adw_animation_play (self->flight);
  if (tromino_compat_reduces_motion (GTK_WIDGET (self)))
    adw_animation_skip (self->flight);
}

static void
update_camera (TrominoBoardView *self, int width, int height)
{
  TrominoCamera before = self->camera;
  double density = tromino_compat_get_density (GTK_WIDGET (self));

  width = ceil (width * density);
  height = ceil (height * density);
  self->camera.text_scale = tromino_get_text_scale (GTK_WIDGET (self));
  if (width == before.width && height == before.height && density == before.viewport.density &&
      self->camera.text_scale == before.text_scale)
    return;

  tromino_camera_set_size (&self->camera, width, height, density);
  tromino_screen_aim (&self->camera, &self->scene);

  /* Listeners change labels, which must not happen in the middle of a frame. */
  if (self->changed_source == 0)
    self->changed_source = g_idle_add_once ((GSourceOnceFunc) changed, self);
}

static void
tromino_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_camera (TROMINO_BOARD_VIEW (widget), width, height);
}

static void
paint_overlays (const TrominoPainter *painter, gpointer user_data)
{
  TrominoBoardView *self = user_data;
  TrominoPiece piece;

  if (find_hovered_piece (self, &piece))
    tromino_paint_piece_outline (painter, &piece, painter->palette->inks[TROMINO_INK_SPECIAL].fill);
  g_signal_emit (self, signals[PAINT], 0, painter);
}

static void
tromino_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TrominoBoardView *self = TROMINO_BOARD_VIEW (widget);
  TrominoPixels pixels;

  /* Moving to another monitor changes the density, with no new allocation. */
  update_camera (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  if (self->camera.width == 0 || self->camera.height == 0)
    return;

  pixels = (TrominoPixels){ .width = self->camera.width, .height = self->camera.height };
  pixels.stride = pixels.width * sizeof (guint32);
  pixels.data = g_malloc (pixels.stride * pixels.height);
  tromino_screen_render (&self->camera, &self->scene, &pixels, paint_overlays, self);
  tromino_snapshot_take_pixels (snapshot, widget, &pixels, self->camera.viewport.density);
}

static void
tromino_board_view_dispose (GObject *object)
{
  TrominoBoardView *self = TROMINO_BOARD_VIEW (object);

  if (self->flight != NULL)
    stop_flying (self);
  g_clear_object (&self->flight);
  g_clear_handle_id (&self->changed_source, g_source_remove);

  G_OBJECT_CLASS (tromino_board_view_parent_class)->dispose (object);
}

static void
tromino_board_view_finalize (GObject *object)
{
  tromino_scene_clear (&TROMINO_BOARD_VIEW (object)->scene);

  G_OBJECT_CLASS (tromino_board_view_parent_class)->finalize (object);
}

static void
tromino_board_view_class_init (TrominoBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = TROMINO_TYPE_BOARD_VIEW;

  G_OBJECT_CLASS (klass)->dispose = tromino_board_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = tromino_board_view_finalize;
  widget_class->size_allocate = tromino_board_view_size_allocate;
  widget_class->snapshot = tromino_board_view_snapshot;

  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[HOVER_CHANGED] =
      g_signal_new ("hover-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[PAINT] = g_signal_new ("paint", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_POINTER);

  /* These are emitted by tromino-board-input.c. */
  g_signal_new ("clicked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_POINTER, G_TYPE_UINT);
  g_signal_new ("special-dragged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("stroked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_POINTER, G_TYPE_BOOLEAN);
  g_signal_new ("arrow-pressed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_INT);
  g_signal_new ("key-pressed", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
                NULL, G_TYPE_BOOLEAN, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "board-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tromino_board_view_init (TrominoBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->scene.tiling = tromino_tiling_new (&(TrominoBoard){ 1, 1, TRUE });
  tromino_camera_init (&self->camera);
  self->flight =
      adw_timed_animation_new (widget, 0, 1, FLIGHT_MILLISECONDS,
                               adw_callback_animation_target_new (flight_advanced, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->flight), ADW_EASE_IN_OUT_SINE);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_size_request (widget, MIN_SIZE, MIN_SIZE);
}

const TrominoScene *
tromino_board_view_get_scene (TrominoBoardView *self)
{
  return &self->scene;
}

/**
 * tromino_board_view_set_scene:
 *
 * Shows a copy of @scene. The camera stays where it is, unless the board's size has changed.
 */
void
tromino_board_view_set_scene (TrominoBoardView *self, const TrominoScene *scene)
{
  const TrominoBoard *board = tromino_scene_get_board (scene);

  if (board->height != self->camera.board.height || board->width != self->camera.board.width)
    stop_flying (self);

  tromino_scene_copy (&self->scene, scene);
  tromino_screen_aim (&self->camera, &self->scene);
  changed (self);
}

const TrominoCamera *
tromino_board_view_get_camera (TrominoBoardView *self)
{
  return &self->camera;
}

/**
 * tromino_board_view_pan:
 *
 * Moves the board by that many logical pixels, and ends any flight.
 */
void
tromino_board_view_pan (TrominoBoardView *self, double dx, double dy)
{
  TrominoPoint by = to_device (self, (TrominoPoint){ dx, dy });

  stop_flying (self);
  tromino_camera_pan (&self->camera, by.x, by.y);
  changed (self);
}

/**
 * tromino_board_view_zoom:
 * @point: (nullable): what stays in place; without one, the special square if it is on view, or
 *   else the middle
 */
void
tromino_board_view_zoom (TrominoBoardView *self, double factor, const TrominoPoint *point)
{
  TrominoCamera *camera = &self->camera;
  TrominoSquare special = self->scene.tiling->board.special;
  TrominoPoint anchor = point ? to_device (self, *point)
                              : (TrominoPoint){ camera->width / 2.0, camera->height / 2.0 };
  TrominoPoint place = tromino_camera_get_place (camera, anchor);
  gboolean holds_special =
      point
          ? tromino_viewport_is_zoomed_out (&camera->viewport) &&
                tromino_board_view_is_on_special (self, *point)
          : self->scene.tiling->board.has_special &&
                tromino_camera_shows (camera, (TrominoRegion){ special.row, special.column, 1, 1 });

  /* One pixel can be a million squares, so aiming at the special square has to mean that square. */
  if (holds_special) {
    place = (TrominoPoint){ special.column + 0.5, special.row + 0.5 };
    if (point == NULL)
      anchor = tromino_rect_get_center (get_special_rect (self));
  }

  stop_flying (self);
  tromino_camera_zoom (camera, camera->viewport.scale * factor, place, anchor);
  changed (self);
}

/**
 * tromino_board_view_reveal:
 *
 * Pans as little as brings @square into view.
 */
void
tromino_board_view_reveal (TrominoBoardView *self, TrominoSquare square)
{
  stop_flying (self);
  tromino_camera_reveal (&self->camera, square);
  changed (self);
}

/**
 * tromino_board_view_fly_to:
 *
 * Moves and zooms smoothly until @region fills the view.
 */
void
tromino_board_view_fly_to (TrominoBoardView *self, TrominoRegion region)
{
  fly (self, tromino_camera_frame (&self->camera, region));
}

/**
 * tromino_board_view_fit:
 *
 * Flies back to the whole board, unless that is on view.
 */
void
tromino_board_view_fit (TrominoBoardView *self)
{
  if (!self->camera.fitted)
    tromino_board_view_fly_to (self, self->camera.board);
}

/**
 * tromino_board_view_go_to:
 *
 * Moves smoothly to @square, and zooms in if true squares are not yet plain to see.
 */
void
tromino_board_view_go_to (TrominoBoardView *self, TrominoSquare square)
{
  const TrominoViewport *viewport = &self->camera.viewport;
  double close_up = MAX (CLOSE_UP_SQUARE, tromino_numbers_get_min_square (&self->scene, FALSE));

  fly (self, (TrominoPose){ { square.column + 0.5, square.row + 0.5 },
                            MAX (viewport->scale, ceil (close_up * viewport->density)) });
}

/**
 * tromino_board_view_follow:
 *
 * Looks where @leader does, if the two boards are equally large; otherwise at all of its own.
 */
void
tromino_board_view_follow (TrominoBoardView *self, TrominoBoardView *leader)
{
  const TrominoCamera *camera = &leader->camera;

  if (camera->fitted || camera->board.height != self->camera.board.height ||
      camera->board.width != self->camera.board.width)
    tromino_camera_fit (&self->camera);
  else
    tromino_camera_set_pose (&self->camera, tromino_camera_get_pose (camera));

  changed (self);
}

/**
 * tromino_board_view_is_flying:
 *
 * Returns: whether the camera is still on its way to where it was last sent
 */
gboolean
tromino_board_view_is_flying (TrominoBoardView *self)
{
  return adw_animation_get_state (self->flight) == ADW_ANIMATION_PLAYING;
}

/**
 * tromino_board_view_get_square_at:
 *
 * Returns: the true square at @point, which may lie off the board
 */
TrominoSquare
tromino_board_view_get_square_at (TrominoBoardView *self, TrominoPoint point)
{
  return tromino_viewport_get_square (&self->camera.viewport, to_device (self, point));
}

/**
 * tromino_board_view_is_on_special:
 *
 * Returns: whether @point is on the special square, or near enough when that is small
 */
gboolean
tromino_board_view_is_on_special (TrominoBoardView *self, TrominoPoint point)
{
  TrominoRect rect = get_special_rect (self);
  TrominoPoint center = tromino_rect_get_center (rect);
  double reach = MAX (rect.width / 2, SPECIAL_GRIP * self->camera.viewport.density);

  point = to_device (self, point);
  return self->scene.tiling->board.has_special &&
         MAX (fabs (point.x - center.x), fabs (point.y - center.y)) <= reach;
}

/**
 * tromino_board_view_set_pointer:
 * @point: (nullable): where the pointer is, if it is over the view
 */
void
tromino_board_view_set_pointer (TrominoBoardView *self, const TrominoPoint *point)
{
  TrominoSquare before, after;
  gboolean was_on_board = tromino_board_view_get_hover (self, &before);

  self->has_pointer = point != NULL;
  if (point != NULL)
    self->pointer = *point;

  if (tromino_board_view_get_hover (self, &after) != was_on_board ||
      (was_on_board && !tromino_square_equal (before, after)))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[HOVER_CHANGED], 0);
}

/**
 * tromino_board_view_get_hover:
 * @square: (out): the square under the pointer
 *
 * Returns: whether the pointer is over the board
 */
gboolean
tromino_board_view_get_hover (TrominoBoardView *self, TrominoSquare *square)
{
  TrominoRegion whole = tromino_scene_get_region (&self->scene);
  TrominoPoint point = to_device (self, self->pointer);

  *square = tromino_board_view_get_square_at (self, self->pointer);

  return self->has_pointer && point.x >= self->camera.gutter.x &&
         point.y >= self->camera.gutter.y && tromino_region_contains (&whole, *square);
}

/**
 * tromino_board_view_get_cursor:
 *
 * Returns: (transfer none): the cursor, which the modes move, keep on the board and paint
 */
TrominoCursor *
tromino_board_view_get_cursor (TrominoBoardView *self)
{
  return &self->cursor;
}
