/* Where the squares fall on the pixels. */

#pragma once

#include <math.h>

#include "core/tiling/tromino-geometry.h"
#include "render/canvas/tromino-path.h"

/**
 * TrominoViewport:
 * @scale: pixels to a square; far below 1 when a large board is seen whole
 * @x: how far the canvas's origin is to the right of the board's corner, in pixels
 * @level: a drawn square stands for 2^@level × 2^@level true ones
 * @density: pixels to a logical pixel, for things that keep their size at any zoom
 *
 * Every grid line is rounded to a whole pixel, so there are no seams at any scale, and the offset
 * is whole too, so nothing shimmers while panning.
 */
typedef struct {
  double scale;
  gint64 x;
  gint64 y;
  int level;
  double density;
} TrominoViewport;

/* The pixel at which a row or column starts, from the board's corner. */
static inline gint64
tromino_viewport_get_edge (const TrominoViewport *self, gint64 index)
{
  return (gint64) ceil ((double) index * self->scale - 0.5);
}

/* The row or column under the center of a pixel: the inverse of the above. */
static inline gint64
tromino_viewport_get_index (const TrominoViewport *self, gint64 pixel)
{
  return (gint64) floor (((double) pixel + 0.5) / self->scale);
}

static inline TrominoPoint
tromino_viewport_get_corner (const TrominoViewport *self, TrominoSquare square)
{
  return (TrominoPoint){ tromino_viewport_get_edge (self, square.column) - self->x,
                         tromino_viewport_get_edge (self, square.row) - self->y };
}

static inline TrominoRect
tromino_viewport_get_rect (const TrominoViewport *self, TrominoRegion region)
{
  TrominoPoint start =
      tromino_viewport_get_corner (self, (TrominoSquare){ region.top, region.left });
  TrominoPoint end = tromino_viewport_get_corner (
      self, (TrominoSquare){ region.top + region.height, region.left + region.width });

  return (TrominoRect){ start.x, start.y, end.x - start.x, end.y - start.y };
}

static inline TrominoRect
tromino_viewport_get_square_rect (const TrominoViewport *self, TrominoSquare square)
{
  return tromino_viewport_get_rect (self, (TrominoRegion){ square.row, square.column, 1, 1 });
}

/* The true square at @point, which may lie off the board. */
static inline TrominoSquare
tromino_viewport_get_square (const TrominoViewport *self, TrominoPoint point)
{
  return (TrominoSquare){ tromino_viewport_get_index (self, (gint64) floor (point.y) + self->y),
                          tromino_viewport_get_index (self, (gint64) floor (point.x) + self->x) };
}

/* The true squares that @area touches, on the board or not. */
static inline TrominoRegion
tromino_viewport_get_region (const TrominoViewport *self, const TrominoRect *area)
{
  TrominoSquare first = tromino_viewport_get_square (self, (TrominoPoint){ area->x, area->y });
  TrominoSquare last = tromino_viewport_get_square (
      self, (TrominoPoint){ area->x + area->width - 1, area->y + area->height - 1 });

  return (TrominoRegion){ first.row, first.column, last.row - first.row + 1,
                          last.column - first.column + 1 };
}

/* The same view, in which the drawn squares are the true ones. */
static inline TrominoViewport
tromino_viewport_of_blocks (const TrominoViewport *self)
{
  return (TrominoViewport){ ldexp (self->scale, self->level), self->x, self->y, 0, self->density };
}

static inline TrominoSquare
tromino_viewport_get_block (const TrominoViewport *self, TrominoSquare square)
{
  return (TrominoSquare){ square.row >> self->level, square.column >> self->level };
}

/* The drawn squares that @region touches. */
static inline TrominoRegion
tromino_viewport_get_blocks (const TrominoViewport *self, TrominoRegion region)
{
  gint64 top = region.top >> self->level;
  gint64 left = region.left >> self->level;

  return (TrominoRegion){ top, left, ((region.top + region.height - 1) >> self->level) - top + 1,
                          ((region.left + region.width - 1) >> self->level) - left + 1 };
}
