#include "test-plain-search.h"

typedef struct {
  int height;
  int width;
  char *squares; /* '.' is free */
  GHashTable *dead_ends;
} Search;

static gboolean
is_free (const Search *self, int row, int column)
{
  return row < self->height && column >= 0 && column < self->width &&
         self->squares[row * self->width + column] == '.';
}

static guint64
count_from (Search *self, guint64 enough)
{
  /* The other two squares of an L, from its first. */
  static const int arms[4][4] = { { 0, 1, 1, 0 }, { 0, 1, 1, 1 }, { 1, 0, 1, 1 }, { 1, 0, 1, -1 } };
  char *first = strchr (self->squares, '.');
  guint64 count = 0;

  if (first == NULL)
    return 1;
  if (g_hash_table_contains (self->dead_ends, self->squares))
    return 0;

  for (int i = 0; i < 4 && count < enough; i++) {
    int row = (first - self->squares) / self->width, column = (first - self->squares) % self->width;
    const int *arm = arms[i];

    if (is_free (self, row + arm[0], column + arm[1]) &&
        is_free (self, row + arm[2], column + arm[3])) {
      char *second = first + arm[0] * self->width + arm[1],
           *third = first + arm[2] * self->width + arm[3];

      *first = *second = *third = '#';
      count += count_from (self, enough - count);
      *first = *second = *third = '.';
    }
  }

  if (count == 0)
    g_hash_table_add (self->dead_ends, g_strdup (self->squares));

  return count;
}

/* Counts the tilings of the squares that are not @taken, but stops at @enough. */
guint64
plain_count_tilings (int height, int width, const gboolean *taken, guint64 enough)
{
  g_autofree char *squares = g_strnfill (height * width, '.');
  g_autoptr (GHashTable) dead_ends = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < height * width; i++)
    squares[i] = taken[i] ? '#' : '.';

  return count_from (&(Search){ height, width, squares, dead_ends }, enough);
}

gboolean
plain_can_tile (const TrominoBoard *board)
{
  g_autofree gboolean *taken = g_new0 (gboolean, board->height * board->width);

  /* Narrow rows keep the search short. */
  if (board->width > board->height)
    return plain_can_tile (&(TrominoBoard){ board->width,
                                            board->height,
                                            board->has_special,
                                            { board->special.column, board->special.row } });

  taken[board->special.row * board->width + board->special.column] = board->has_special;
  return plain_count_tilings (board->height, board->width, taken, 1) > 0;
}

typedef struct {
  TrominoRegion whole;
  int *numbers;
} Reading;

static void
read_tile (const TrominoTile *tile, gpointer user_data)
{
  Reading *reading = user_data;

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoSquare square = tromino_piece_get_square (&tile->piece, corner);

    if (corner == tile->piece.missing)
      continue;

    g_assert_true (tromino_region_contains (&reading->whole, square));
    g_assert_cmpint (reading->numbers[square.row * reading->whole.width + square.column], ==, 0);
    reading->numbers[square.row * reading->whole.width + square.column] = tile->number;
  }
}

/* Returns each square's number, after asserting that the tiles cover all but the special squares.
 */
int *
test_read_tiles (const TrominoTiling *tiling)
{
  TrominoRegion whole = tromino_board_get_region (&tiling->board);
  Reading reading = { whole, g_new0 (int, whole.height *whole.width) };
  TrominoTile tile;

  tromino_tiling_foreach_tile (tiling, &whole, read_tile, &reading);
  for (int i = 0; i < whole.height * whole.width; i++)
    if (reading.numbers[i] == 0)
      g_assert_cmpint (tromino_tiling_find (tiling, tromino_region_get_square (&whole, i), &tile),
                       ==, TROMINO_COVER_SPECIAL);

  return reading.numbers;
}

/* Asked square by square, the tile on @square is an L. */
void
test_assert_whole_around (const TrominoTiling *tiling, TrominoSquare square)
{
  TrominoRegion around = { square.row - 2, square.column - 2, 5, 5 };
  TrominoTile tile, other;

  if (tromino_tiling_find (tiling, square, &tile) == TROMINO_COVER_SPECIAL)
    return;

  g_assert_true (tromino_piece_covers (&tile.piece, square));
  g_assert_cmpuint (tile.number, <=, tiling->n_tiles);
  for (int i = 0; i < 25; i++) {
    TrominoSquare near = tromino_region_get_square (&around, i);

    g_assert_cmpint (tromino_tiling_find (tiling, near, &other) == TROMINO_COVER_TILE &&
                         other.number == tile.number,
                     ==, tromino_piece_covers (&tile.piece, near));
  }
}

/* One that can be tiled. */
TrominoBoard
test_random_rectangle (gint64 max_height, gint64 max_width)
{
  for (;;) {
    TrominoBoard board = { 0 };

    board.height = g_test_rand_int_range (1, max_height + 1);
    board.width = g_test_rand_int_range (1, max_width + 1);
    board.has_special = board.height * board.width % 3 == 1;
    if (board.has_special) {
      board.special.row = g_test_rand_int_range (0, board.height);
      board.special.column = g_test_rand_int_range (0, board.width);
    }

    if (tromino_board_can_be_tiled (&board))
      return board;
  }
}

guint64
plain_count_on_squares (const TrominoSquareSet *squares, guint64 enough)
{
  TrominoRegion bounds = tromino_square_set_get_bounds (squares);
  g_autofree gboolean *taken = g_new0 (gboolean, bounds.height * bounds.width + 1);

  for (int i = 0; i < bounds.height * bounds.width; i++)
    taken[i] = !tromino_square_set_has (squares, tromino_region_get_square (&bounds, i));

  return bounds.height == 0 ? 1 : plain_count_tilings (bounds.height, bounds.width, taken, enough);
}
