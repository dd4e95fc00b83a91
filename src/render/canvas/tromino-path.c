#include "render/canvas/tromino-path.h"

#include <math.h>

/* How far from the corner, in radii, the controls of a quarter circle's Bézier curve lie. */
#define ARC_CONTROL (1 - 0.5523)

/**
 * tromino_path_new:
 *
 * Returns: (transfer full): an empty path
 */
TrominoPath *
tromino_path_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TrominoPathSegment));
}

static void
append (TrominoPath *self, TrominoPathSegment segment)
{
  g_array_append_val (self, segment);
}

/**
 * tromino_path_move_to:
 *
 * Starts a new stretch of the path at @point.
 */
void
tromino_path_move_to (TrominoPath *self, TrominoPoint point)
{
  append (self, (TrominoPathSegment){ TROMINO_PATH_MOVE, point });
}

/**
 * tromino_path_line_to:
 *
 * Adds a straight line from the last point.
 */
void
tromino_path_line_to (TrominoPath *self, TrominoPoint point)
{
  append (self, (TrominoPathSegment){ TROMINO_PATH_LINE, point });
}

/**
 * tromino_path_close:
 *
 * Joins the current stretch back to its start.
 */
void
tromino_path_close (TrominoPath *self)
{
  append (self, (TrominoPathSegment){ TROMINO_PATH_CLOSE });
}

static TrominoPoint
step_toward (TrominoPoint from, TrominoPoint to, double distance)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double part = length > 0 ? distance / length : 0;

  return (TrominoPoint){ from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part };
}

/**
 * tromino_path_add_polygon:
 * @radii: how much to round each corner; a right angle becomes a quarter circle
 */
void
tromino_path_add_polygon (TrominoPath *self,
                          const TrominoPoint *corners,
                          const double *radii,
                          int n_corners)
{
  for (int i = 0; i < n_corners; i++) {
    TrominoPoint before = corners[(i + n_corners - 1) % n_corners];
    TrominoPoint after = corners[(i + 1) % n_corners];
    TrominoPathVerb verb = i == 0 ? TROMINO_PATH_MOVE : TROMINO_PATH_LINE;

    append (self, (TrominoPathSegment){ verb, step_toward (corners[i], before, radii[i]) });
    if (radii[i] > 0)
      append (self, (TrominoPathSegment){
                        TROMINO_PATH_CURVE,
                        step_toward (corners[i], after, radii[i]),
                        { step_toward (corners[i], before, radii[i] * ARC_CONTROL),
                          step_toward (corners[i], after, radii[i] * ARC_CONTROL) },
                    });
  }

  tromino_path_close (self);
}

/**
 * tromino_path_add_rect:
 *
 * Adds @rect as a closed stretch, with its corners rounded by @radius.
 */
void
tromino_path_add_rect (TrominoPath *self, TrominoRect rect, double radius)
{
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;
  TrominoPoint corners[] = {
    { rect.x, rect.y }, { right, rect.y }, { right, bottom }, { rect.x, bottom }
  };

  tromino_path_add_polygon (self, corners, (double[]){ radius, radius, radius, radius }, 4);
}

/**
 * tromino_path_scale:
 *
 * Makes the path @factor times as large, and then moves it by @shift.
 */
void
tromino_path_scale (TrominoPath *self, double factor, TrominoPoint shift)
{
  for (guint i = 0; i < self->len; i++) {
    TrominoPathSegment *segment = &g_array_index (self, TrominoPathSegment, i);
    TrominoPoint *points[] = { &segment->end, &segment->controls[0], &segment->controls[1] };

    for (gsize j = 0; j < G_N_ELEMENTS (points); j++)
      *points[j] =
          (TrominoPoint){ shift.x + points[j]->x * factor, shift.y + points[j]->y * factor };
  }
}
