/* The classic mistakes, made as students make them, for every special square. */

#include "test-check-text.h"

#define SIDE 8

typedef enum {
  SOUND,
  GLOBAL_NUMBER,
  ROW_TEST,
  COLUMN_TEST,
  OVERWRITTEN,
} Slip;

static int board[SIDE][SIDE], tile, t_global;
static Slip slip;

static void
chess_board (int tr, int tc, int dr, int dc, int size)
{
  int s = size / 2, t_local;
  int *t = slip == GLOBAL_NUMBER ? &t_global : &t_local;
  gboolean is_up = slip == ROW_TEST ? dr <= tr + s : dr < tr + s;
  gboolean is_left = slip == COLUMN_TEST ? dc <= tc + s : dc < tc + s;
  gboolean holds[] = { is_up && is_left, is_up && dc >= tc + s, dr >= tr + s && is_left,
                       dr >= tr + s && dc >= tc + s };

  if (size == 1)
    return;

  *t = ++tile;
  for (int i = 0; i < 4; i++) {
    int r = holds[i] ? dr : tr + s - 1 + i / 2, c = holds[i] ? dc : tc + s - 1 + i % 2;

    if (!holds[i] || (slip == OVERWRITTEN && s == 1 && board[r][c] < 0))
      board[r][c] = *t;
    chess_board (tr + i / 2 * s, tc + i % 2 * s, r, c, s);
  }
}

static char *
run_program (Slip chosen, TrominoSquare special, int mark, int first_tile)
{
  GString *text = g_string_new (NULL);

  memset (board, 0, sizeof board);
  board[special.row][special.column] = mark;
  tile = first_tile - 1;
  slip = chosen;
  chess_board (0, 0, special.row, special.column, SIDE);

  for (int i = 0; i < SIDE * SIDE; i++)
    g_string_append_printf (text, "%d%c", board[i / SIDE][i % SIDE], (i + 1) % SIDE ? ' ' : '\n');

  return g_string_free (text, FALSE);
}

/* Returns for how many special squares the program goes wrong. */
static int
assert_named (Slip chosen, int mark, int first_tile, TrominoMistake mistake)
{
  int n_wrong = 0;

  for (int i = 0; i < SIDE * SIDE; i++) {
    TrominoSquare special = { i / SIDE, i % SIDE };
    g_autofree char *text = run_program (chosen, special, mark, first_tile);
    g_autoptr (TrominoReport) asked = check_against (text, tromino_board_of_k (3, special));
    g_autoptr (TrominoReport) unasked = i % 5 == 0 ? check_text (text, NULL, NULL) : NULL;

    n_wrong += asked->verdict == TROMINO_VERDICT_WRONG;
    if (asked->verdict == TROMINO_VERDICT_WRONG)
      g_assert_cmpint (asked->mistake, ==, mistake);
    if (unasked != NULL && unasked->verdict == TROMINO_VERDICT_WRONG)
      g_assert_cmpint (unasked->mistake, ==, mistake);
  }

  return n_wrong;
}

static void
test_named (void)
{
  g_assert_cmpint (assert_named (SOUND, -1, 1, TROMINO_MISTAKE_NONE), ==, 0);
  g_assert_cmpint (assert_named (GLOBAL_NUMBER, 0, 1, TROMINO_MISTAKE_SHARED_COUNTER), ==, 64);
  g_assert_cmpint (assert_named (GLOBAL_NUMBER, 1, 2, TROMINO_MISTAKE_SHARED_COUNTER), ==, 64);
  g_assert_cmpint (assert_named (ROW_TEST, -1, 1, TROMINO_MISTAKE_QUADRANT_TEST), >, 0);
  g_assert_cmpint (assert_named (COLUMN_TEST, 0, 1, TROMINO_MISTAKE_QUADRANT_TEST), >, 0);
  g_assert_cmpint (assert_named (OVERWRITTEN, -1, 1, TROMINO_MISTAKE_SPECIAL_LIKE_A_TILE), ==, 64);
  g_assert_cmpint (assert_named (SOUND, 0, 0, TROMINO_MISTAKE_SPECIAL_LIKE_A_TILE), ==, 64);
  g_assert_cmpint (assert_named (SOUND, 1, 1, TROMINO_MISTAKE_SPECIAL_LIKE_A_TILE), ==, 64);
}

static void
test_other_mistakes (void)
{
  g_autoptr (TrominoReport) codes = check_text ("3 3 3\n2 1 1\n1 4 2\n4 1 1\n4 4 3\n", NULL, NULL);
  g_autoptr (TrominoReport) padded = check_text ("0 0 0\n0 0 1\n0 1 1\n", NULL, NULL);
  g_autoptr (TrominoReport) swapped =
      check_text ("2 -1 3 3\n0 2 1 3\n4 1 1 5\n4 4 5 5\n", NULL, NULL);
  g_autofree char *sentence = tromino_report_describe_mistake (codes);

  g_assert_nonnull (strstr (sentence, "as 3, 1, 2 and 4"));
  g_assert_cmpint (padded->mistake, ==, TROMINO_MISTAKE_PADDED);
  g_assert_cmpint (swapped->mistake, ==, TROMINO_MISTAKE_SWAPPED);
}

/* A slip of the pen is no classic mistake, and its call is the one that owns the square. */
static void
test_first_wrong_call (void)
{
  TrominoBoard meant = tromino_board_of_k (3, (TrominoSquare){ 2, 5 });

  for (int i = 0; i < SIDE * SIDE; i++) {
    g_autofree char *sound = run_program (SOUND, meant.special, -1, 1);
    g_auto (GStrv) numbers = g_strsplit_set (sound, " \n", -1);
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (TrominoReport) report = NULL;

    if (board[i / SIDE][i % SIDE] < 0)
      continue;

    for (int j = 0; j < SIDE * SIDE; j++)
      g_string_append_printf (text, "%s%c", i == j ? "77" : numbers[j],
                              (j + 1) % SIDE ? ' ' : '\n');

    report = check_text (text->str, NULL, NULL);
    g_assert_cmpint (report->mistake, ==, TROMINO_MISTAKE_NONE);
    g_assert_true (report->has_wrong_call);
    g_assert_cmpint (report->wrong_call.number, ==, board[i / SIDE][i % SIDE]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/check/mistakes/named", test_named);
  g_test_add_func ("/check/mistakes/others", test_other_mistakes);
  g_test_add_func ("/check/mistakes/first-wrong-call", test_first_wrong_call);

  return g_test_run ();
}
