/* A view of rows that follow each other and are equally wide: a board, or what may be one. */

#pragma once

#include "core/reading/rows/tromino-rows.h"

/* @left is how many cells of each of the @rows come before it, such as an index. */
typedef struct {
  const TrominoRow *rows;
  int height;
  int width;
  int left;
} TrominoGrid;

TrominoGrid tromino_grid_at (const TrominoRow *row);
gint64 tromino_grid_count_corners (TrominoGrid self);
gint64 tromino_grid_count_label (TrominoGrid self, TrominoToken label);
gboolean tromino_grid_repeats (TrominoGrid self, TrominoGrid line);

static inline const TrominoToken *
tromino_grid_get_cells (TrominoGrid self, int row)
{
  return self.rows[row].cells + self.left;
}

/* The square at @index in reading order, which suits a single row or column. */
static inline TrominoToken
tromino_grid_get_nth (TrominoGrid self, int index)
{
  return tromino_grid_get_cells (self, index / self.width)[index % self.width];
}

static inline gint64
tromino_grid_get_area (TrominoGrid self)
{
  return (gint64) self.height * self.width;
}

/* The part of it that starts @top rows down and @left columns across. */
static inline TrominoGrid
tromino_grid_crop (TrominoGrid self, int top, int left, int height, int width)
{
  return (TrominoGrid){ self.rows + top, height, width, self.left + left };
}

/* Whether it is as large as @board. */
static inline gboolean
tromino_grid_has_size (TrominoGrid self, const TrominoBoard *board)
{
  return self.height == board->height && self.width == board->width;
}

/* Whether it has enough corners to be a tiling, if perhaps a wrong one. */
static inline gboolean
tromino_grid_looks_tiled (TrominoGrid self)
{
  return tromino_looks_tiled (tromino_grid_count_corners (self), tromino_grid_get_area (self));
}

/* Whether three quarters of its squares are tiles, which even a narrow list of numbers is not. */
static inline gboolean
tromino_grid_is_mostly_tiles (TrominoGrid self)
{
  return 4 * tromino_grid_count_corners (self) >= tromino_grid_get_area (self);
}

/* Whether all of its squares are tiles, but perhaps one. */
static inline gboolean
tromino_grid_is_all_tiles (TrominoGrid self)
{
  return 3 * tromino_grid_count_corners (self) + 1 >= tromino_grid_get_area (self);
}
