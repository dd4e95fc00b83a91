/* Why a board cannot be tiled: a proof that a person can follow, and the squares that show it. */

#pragma once

#include "core/tiling/tromino-board.h"

/**
 * TrominoObstacleKind:
 * @TROMINO_OBSTACLE_COUNT: 3 does not divide the number of free squares
 * @TROMINO_OBSTACLE_TWO_TOO_MANY: the same, on a rectangle that would need two special squares
 * @TROMINO_OBSTACLE_STRIP: the special square of a board two squares thick cuts off a strip
 * @TROMINO_OBSTACLE_CORNER: either tile between the special square and the edge cuts off a corner
 * @TROMINO_OBSTACLE_NO_FIT: no tile fits on a square
 * @TROMINO_OBSTACLE_APART: more squares than there are tiles lie too far apart to share one
 */
typedef enum {
  TROMINO_OBSTACLE_NONE,
  TROMINO_OBSTACLE_COUNT,
  TROMINO_OBSTACLE_TWO_TOO_MANY,
  TROMINO_OBSTACLE_STRIP,
  TROMINO_OBSTACLE_CORNER,
  TROMINO_OBSTACLE_NO_FIT,
  TROMINO_OBSTACLE_APART,
} TrominoObstacleKind;

/**
 * TrominoObstacle:
 * @region: the squares of the proof are every @stride th in each direction, from its top left one
 * @skipped: but not this one
 * @n_squares: how many that makes
 * @n_tiles: how many tiles there are to cover them
 */
typedef struct {
  TrominoObstacleKind kind;
  TrominoRegion region;
  int stride;
  TrominoSquare skipped;
  guint64 n_squares;
  guint64 n_tiles;
} TrominoObstacle;

TrominoObstacle tromino_board_find_obstacle (const TrominoBoard *board);

guint64 tromino_obstacle_get_ordinal (const TrominoObstacle *self, TrominoSquare square);
gboolean tromino_obstacle_marks (const TrominoObstacle *self, TrominoSquare square);
gboolean tromino_obstacle_counts (const TrominoObstacle *self);
char *tromino_obstacle_describe (const TrominoObstacle *self);
gboolean tromino_obstacle_check (const TrominoObstacle *self, GError **error);
