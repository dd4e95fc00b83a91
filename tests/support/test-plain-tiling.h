/* The textbook's recursion on an array, sharing nothing with the code that it checks. */

#pragma once

#include "core/tiling/tromino-board.h"

/* The textbook's arguments, and the depth of the call. */
typedef struct {
  int top;
  int left;
  int special_row;
  int special_column;
  int size;
  int depth;
} PlainCall;

typedef struct {
  int side;
  int *numbers;  /* row by row; 0 on the special square */
  GArray *calls; /* the PlainCall that placed tile n is at n - 1 */
} PlainTiling;

PlainTiling *plain_tiling_new (const TrominoBoard *board);
void plain_tiling_free (PlainTiling *self);
int plain_tiling_get (const PlainTiling *self, int row, int column);

TrominoSquare test_random_square (int k);
TrominoBoard test_random_board (int k);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlainTiling, plain_tiling_free)
