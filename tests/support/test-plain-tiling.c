#include "test-plain-tiling.h"

static void
cover (PlainTiling *self, PlainCall call)
{
  int half = call.size / 2;
  int number;

  if (call.size == 1)
    return;

  g_array_append_val (self->calls, call);
  number = self->calls->len;

  for (int down = 0; down < 2; down++) {
    for (int across = 0; across < 2; across++) {
      PlainCall next = call;

      next.top += down * half;
      next.left += across * half;
      next.size = half;
      next.depth++;

      if (call.special_row < next.top || call.special_row >= next.top + half ||
          call.special_column < next.left || call.special_column >= next.left + half) {
        next.special_row = call.top + half - 1 + down;
        next.special_column = call.left + half - 1 + across;
        self->numbers[next.special_row * self->side + next.special_column] = number;
      }

      cover (self, next);
    }
  }
}

PlainTiling *
plain_tiling_new (const TrominoBoard *board)
{
  PlainTiling *self = g_new (PlainTiling, 1);

  self->side = board->width;
  self->numbers = g_new0 (int, (gsize) self->side * self->side);
  self->calls = g_array_new (FALSE, FALSE, sizeof (PlainCall));
  cover (self, (PlainCall){ 0, 0, board->special.row, board->special.column, self->side, 0 });

  return self;
}

void
plain_tiling_free (PlainTiling *self)
{
  g_free (self->numbers);
  g_array_unref (self->calls);
  g_free (self);
}

int
plain_tiling_get (const PlainTiling *self, int row, int column)
{
  return self->numbers[row * self->side + column];
}

TrominoSquare
test_random_square (int k)
{
  gint64 row = g_test_rand_int_range (0, 1 << k);

  return (TrominoSquare){ row, g_test_rand_int_range (0, 1 << k) };
}

TrominoBoard
test_random_board (int k)
{
  return tromino_board_of_k (k, test_random_square (k));
}

TrominoTiling *
test_random_tiling (int k)
{
  TrominoBoard board = test_random_board (k);

  return tromino_tiling_new (&board);
}

gboolean
test_write_board (const TrominoBoard *board,
                  const TrominoStyle *style,
                  TrominoOutput *output,
                  TrominoProgress *progress,
                  GError **error)
{
  g_autoptr (TrominoTiling) tiling = tromino_tiling_new (board);

  return tromino_grid_write (tiling, style, output, progress, error);
}

gboolean
test_write_layout (TrominoLayout *layout,
                   const TrominoStyle *style,
                   TrominoOutput *output,
                   TrominoProgress *progress,
                   GError **error)
{
  g_autoptr (TrominoTiling) tiling = tromino_tiling_new_for_layout (layout, NULL);

  return tromino_grid_write (tiling, style, output, progress, error);
}
