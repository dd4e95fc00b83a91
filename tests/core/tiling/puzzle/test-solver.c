#include "core/text/tromino-number.h"
#include "core/tiling/puzzle/tromino-solver.h"
#include "core/tromino-error.h"
#include "test-puzzle.h"

/* Tries all twelve ways to cover the first empty square. */
static gulong
brute_force (TrominoLayout *layout, int at)
{
  gulong count = 0;
  int side = layout->width;

  while (at < side * side && layout->squares[at] != TROMINO_LAYOUT_EMPTY)
    at++;
  if (at == side * side)
    return 1;

  for (int way = 0; way < 16; way++) {
    int own = way / 4, missing = way % 4;
    int top = at / side - own / 2, left = at % side - own % 2;
    gboolean fits = own != missing && MIN (top, left) >= 0 && MAX (top, left) < side - 1;
    guint32 *squares[3];

    for (int i = 0; fits && i < 3; i++) {
      int corner = (missing + 1 + i) % 4;

      squares[i] = &layout->squares[(top + corner / 2) * side + left + corner % 2];
      fits = *squares[i] == TROMINO_LAYOUT_EMPTY;
    }

    if (fits) {
      *squares[0] = *squares[1] = *squares[2] = 0;
      count += brute_force (layout, at);
      *squares[0] = *squares[1] = *squares[2] = TROMINO_LAYOUT_EMPTY;
    }
  }

  return count;
}

static void
assert_count (const TrominoPosition *position, const char *expected)
{
  g_auto (TrominoInteger) count;
  char digits[64];

  mpz_init_set_ui (count, 7);
  g_assert_true (tromino_position_count_completions (position, count, NULL, NULL));
  g_assert_cmpstr (mpz_get_str (digits, 10, count), ==, expected);
}

static void
assert_empty_count (int k, int row, int column, const char *expected)
{
  TrominoPosition position = test_empty_position (*TEST_BOARD (k, row, column));

  assert_count (&position, expected);
}

static void
test_known_values (void)
{
  assert_empty_count (0, 0, 0, "1");
  assert_empty_count (1, 1, 0, "1");
  for (int at = 0; at < 16; at++)
    assert_empty_count (2, at / 4, at % 4, "1");

  assert_empty_count (3, 0, 0, "30355");
  assert_empty_count (3, 1, 2, "5853");
  assert_empty_count (4, 0, 15, "696763371094698956517777");
  assert_empty_count (4, 15, 15, "696763371094698956517777");
}

/* Returns whether @position can be finished. */
static gboolean
check_against_brute_force (const TrominoPosition *position)
{
  g_autoptr (TrominoLayout) layout = tromino_position_to_layout (position);
  gulong count = brute_force (layout, 0);
  g_autofree char *digits = g_strdup_printf ("%lu", count);
  g_autoptr (GError) error = NULL;
  TrominoPosition finished = *position;

  assert_count (position, digits);

  if (tromino_position_finish (&finished, NULL, &error)) {
    g_assert_true (tromino_position_is_finished (&finished));
    g_assert_cmpuint (count, >, 0);
  } else {
    g_assert_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID);
    g_assert_true (tromino_position_equal (&finished, position));
    g_assert_cmpuint (count, ==, 0);
  }

  return count > 0;
}

static void
test_small_boards (void)
{
  int n_solvable = 0;

  for (int round = 0; round < 300; round++) {
    TrominoPosition position = test_random_position (round < 60 ? 1 + round % 2 : 3, 2 + round % 7);

    n_solvable += check_against_brute_force (&position);
  }

  g_assert_cmpint (n_solvable, >, 30);
  g_assert_cmpint (n_solvable, <, 270);
}

/* Finishes a random start, then opens two patches of it again. */
static void
test_large_boards (void)
{
  for (int n_checked = 0; n_checked < 40;) {
    TrominoPosition position = test_random_position (4, 8);
    TrominoPiece extra = test_random_piece (4);

    if (!tromino_position_finish (&position, NULL, NULL))
      continue;

    for (int patch = 0; patch < 2; patch++) {
      TrominoSquare corner = test_random_square (4);

      for (int at = 0; at < 25; at++)
        tromino_position_take_back (
            &position, (TrominoSquare){ corner.row + at / 5 - 2, corner.column + at % 5 - 2 });
    }

    g_assert_true (check_against_brute_force (&position));
    if (tromino_position_place (&position, &extra, 1) == TROMINO_FIT_OK)
      check_against_brute_force (&position);

    n_checked++;
  }
}

static void
test_finish_is_recursive (void)
{
  for (int round = 0; round < 40; round++) {
    TrominoPosition position = test_empty_position (test_random_board (1 + round % 4));
    const TrominoBoard *board = &position.board;
    TrominoTile tile;

    g_assert_true (tromino_position_finish (&position, NULL, NULL));
    for (int i = 0; i < position.n_pieces; i++) {
      tromino_board_find_tile (board, tromino_piece_get_elbow (&position.pieces[i]), &tile);
      g_assert_cmpuint (tile.number, ==, i + 1);
      g_assert_cmpint (position.colors[i], ==, tile.color);
    }

    for (int i = 0; i < 100; i++)
      tromino_position_take_back (&position, test_random_square (tromino_board_get_k (board)));

    g_assert_true (tromino_position_finish (&position, NULL, NULL));
    g_assert_true (tromino_position_is_finished (&position));
    g_assert_true (tromino_position_is_recursive (&position));
  }
}

static void
test_hints_finish_the_game (void)
{
  static const TrominoPiece stray = { { 2, 1 }, TROMINO_BOTTOM_RIGHT };

  for (int k = 3; k <= 4; k++) {
    TrominoPosition position = test_empty_position (*TEST_BOARD (k, 0, 0));

    tromino_position_place (&position, &stray, 1);
    while (!tromino_position_is_finished (&position)) {
      TrominoPiece hint;
      int n_edges = 0;

      g_assert_true (tromino_position_find_hint (&position, &hint, NULL, NULL));
      for (int i = 0; i < position.n_pieces; i++)
        n_edges += tromino_piece_count_shared_edges (&hint, &position.pieces[i]);

      g_assert_cmpint (n_edges, >, 0);
      g_assert_cmpint (tromino_position_place (&position, &hint, 1), ==, TROMINO_FIT_OK);
    }

    g_assert_false (tromino_position_is_recursive (&position));
  }
}

static void
test_cancelled (void)
{
  TrominoPosition position = test_empty_position (test_random_board (4));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TrominoProgress) progress = tromino_progress_new (cancellable);
  g_autoptr (GError) count_error = NULL;
  g_autoptr (GError) hint_error = NULL;
  g_auto (TrominoInteger) count;
  TrominoPiece hint;

  mpz_init (count);
  g_cancellable_cancel (cancellable);

  g_assert_false (tromino_position_count_completions (&position, count, progress, &count_error));
  g_assert_error (count_error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (tromino_position_find_hint (&position, &hint, progress, &hint_error));
  g_assert_error (hint_error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/puzzle/solver/known-values", test_known_values);
  g_test_add_func ("/puzzle/solver/small-boards", test_small_boards);
  g_test_add_func ("/puzzle/solver/large-boards", test_large_boards);
  g_test_add_func ("/puzzle/solver/finish-is-recursive", test_finish_is_recursive);
  g_test_add_func ("/puzzle/solver/hints-finish-the-game", test_hints_finish_the_game);
  g_test_add_func ("/puzzle/solver/cancelled", test_cancelled);

  return g_test_run ();
}
