/* The textbook's recursion on an array, sharing nothing with the code that it checks. */

#pragma once

#include "core/writing/tromino-grid-writer.h"

/* A pointer to the board of 2^k squares a side. */
#define TEST_BOARD(k, row, column)                                                                 \
  (&(TrominoBoard){ (gint64) 1 << (k), (gint64) 1 << (k), TRUE, { row, column } })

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
TrominoTiling *test_random_tiling (int k);

gboolean test_write_board (const TrominoBoard *board,
                           const TrominoStyle *style,
                           TrominoOutput *output,
                           TrominoProgress *progress,
                           GError **error);
gboolean test_write_layout (TrominoLayout *layout,
                            const TrominoStyle *style,
                            TrominoOutput *output,
                            TrominoProgress *progress,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlainTiling, plain_tiling_free)
