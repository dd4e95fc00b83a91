/* Shapes, kept apart from cairo so that SVG and TikZ can be written from them directly. */

#pragma once

#include <glib.h>

typedef struct {
  double x;
  double y;
} TrominoPoint;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} TrominoRect;

typedef enum {
  TROMINO_PATH_MOVE,
  TROMINO_PATH_LINE,
  TROMINO_PATH_CURVE,
  TROMINO_PATH_CLOSE,
} TrominoPathVerb;

/* A curve is a cubic Bézier with two controls. */
typedef struct {
  TrominoPathVerb verb;
  TrominoPoint end;
  TrominoPoint controls[2];
} TrominoPathSegment;

/* An array of TrominoPathSegment. */
typedef GArray TrominoPath;

TrominoPath *tromino_path_new (void);

void tromino_path_move_to (TrominoPath *self, TrominoPoint point);
void tromino_path_line_to (TrominoPath *self, TrominoPoint point);
void tromino_path_close (TrominoPath *self);

void tromino_path_add_polygon (TrominoPath *self,
                               const TrominoPoint *corners,
                               const double *radii,
                               int n_corners);
void tromino_path_add_rect (TrominoPath *self, TrominoRect rect, double radius);

void tromino_path_scale (TrominoPath *self, double factor, TrominoPoint shift);

/* The segment at @index. */
static inline const TrominoPathSegment *
tromino_path_get (const TrominoPath *self, guint index)
{
  return &g_array_index (self, TrominoPathSegment, index);
}

/* @rect with every side moved inward; outward if @inset is negative. */
static inline TrominoRect
tromino_rect_inset (TrominoRect rect, double inset)
{
  return (TrominoRect){ rect.x + inset, rect.y + inset, rect.width - 2 * inset,
                        rect.height - 2 * inset };
}

/* The middle of @rect. */
static inline TrominoPoint
tromino_rect_get_center (TrominoRect rect)
{
  return (TrominoPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoPath, g_array_unref)
