/* The labels of a grid: where each is, and whether it is a tile, the special square or a gap. */

#pragma once

#include "core/text/tromino-block.h"
#include "core/text/tromino-style.h"

typedef enum {
  TROMINO_ROLE_TILE,
  TROMINO_ROLE_SPECIAL,
  TROMINO_ROLE_UNCOVERED,
} TrominoRole;

/**
 * TrominoLabel:
 * @first_square: its place, counted row by row
 * @is_l: whether it is on exactly three squares, which make an L
 */
typedef struct {
  TrominoToken cell;
  guint32 first_square;
  guint32 n_squares;
  guint8 is_l;
  guint8 role;
} TrominoLabel;

void
tromino_census_assign_roles (GArray *labels, const TrominoBlock *grid, const TrominoStyle *style);
