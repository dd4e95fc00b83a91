/* A row of a narrow board is as short as a case, a heading or a line of a list. Each board here is
 * printed in every form and below every kind of text, whole and with a row or column amiss. */

#include "test-check-text.h"

typedef struct {
  TrominoBoard board;
  const char *squares; /* a character each, row by row */
} Tiling;

static const Tiling tilings[] = {
  { { 2, 2, TRUE, { 0, 0 } }, "0111" },
  { { 2, 2, TRUE, { 1, 1 } }, "1110" },
  { { 2, 2, TRUE, { 1, 0 } }, "11X1" },
  { { 2, 3 }, "122112" },
  { { 3, 2 }, "112122" },
  { { 2, 5, TRUE, { 0, 0 } }, "0122311233" },
  { { 5, 2, TRUE, { 4, 0 } }, "11122233X3" },
  { { 6, 2 }, "112122334344" },
  { { 6, 3 }, "122112334344566556" },
  { { 2, 8, TRUE, { 0, 3 } }, "1120344512233455" },
  { { 8, 2, TRUE, { 3, 1 } }, "1112223#33444555" },
  { { 4, 4, TRUE, { 3, 3 } }, "2233211341554450" },
};

typedef struct {
  const char *row_start, *separator, *row_end;
  gboolean has_headings;
} Form;

static const Form forms[] = {
  { "", " ", "\n" },    { "", "\t", "\t\n\n" },  { "  ", "  ", "\n" },      { "", ",", "\n" },
  { "[", ", ", "]\n" }, { "| ", " | ", " |\n" }, { "", "   ", "\n", TRUE }, { "", ",", "\n", TRUE },
};

/* Each @ is the board's size and special square. */
static const char *const openings[] = {
  "",
  "Result:\n",
  "Enter the size: ",
  "请输入：",
  "Enter the board: @\n",
  "$ ./a.out @\n",
  "C:\\Users\\me>tile.exe @\n",
  "me@pc:~$ java Main @\n",
};

static GString *
open_text (const char *opening, const TrominoBoard *board)
{
  GString *text = g_string_new (opening);
  g_autofree char *input =
      g_strdup_printf (board->has_special ? " %d %d %d %d\n" : " %d %d\n", (int) board->height,
                       (int) board->width, (int) board->special.row, (int) board->special.column);

  g_string_replace (text, " @\n", input, 1);
  return text;
}

/* Prints @height rows of @width squares. What the tiling does not have repeats its last. */
static void
append_grid (GString *text, const Tiling *tiling, const Form *form, int height, int width)
{
  for (int column = 0; form->has_headings && column < width; column++)
    g_string_append_printf (text, "%s%d%s", form->separator, column,
                            column + 1 == width ? "\n" : "");

  for (int row = 0; row < height; row++) {
    const char *squares =
        tiling->squares + MIN (row, tiling->board.height - 1) * tiling->board.width;

    if (form->has_headings)
      g_string_append_printf (text, "%d%s", row, form->separator);
    for (int column = 0; column < width; column++)
      g_string_append_printf (text, "%s%c", column == 0 ? form->row_start : form->separator,
                              squares[MIN (column, tiling->board.width - 1)]);
    g_string_append (text, form->row_end);
  }
}

static void
assert_judged (const char *text, const TrominoBoard *board, gboolean is_asked, gboolean is_sound)
{
  TrominoExpectation expected = { NULL, is_asked ? &(TrominoGivenBoard){ *board } : NULL };
  g_autoptr (TrominoReport) report = check_bytes (text, strlen (text), expected, NULL);
  gboolean passes = report != NULL && report->verdict != TROMINO_VERDICT_WRONG;

  if (passes != is_sound || (passes && !tromino_board_equal (&report->meant, board))) {
    g_printerr ("%s\nwas misjudged%s\n", text, is_asked ? ", though its board was given" : "");
    g_test_fail ();
  }
}

/* @data is how many rows and columns are added. */
static void
test_boards (gconstpointer data)
{
  const int *added = data;
  gboolean is_sound = added[0] == 0 && added[1] == 0;

  for (const Tiling *tiling = tilings; tiling < tilings + G_N_ELEMENTS (tilings); tiling++) {
    const TrominoBoard *board = &tiling->board;

    for (const Form *form = forms; form < forms + G_N_ELEMENTS (forms); form++) {
      for (gsize i = 0; i < G_N_ELEMENTS (openings); i++) {
        g_autoptr (GString) text = open_text (openings[i], board);

        append_grid (text, tiling, form, board->height + added[0], board->width + added[1]);
        assert_judged (text->str, board, TRUE, is_sound);

        /* What is left of a board can be a correct tiling of a smaller one. So is 3 × 2 without a
         * first row that looks like the answer to a prompt. */
        if (added[0] >= 0 && added[1] >= 0 &&
            (board->height != 3 || !is_sound || *openings[i] == '\0'))
          assert_judged (text->str, board, FALSE, is_sound);
      }
    }
  }
}

/* Prints @tiling with the square at @place @n_times over, and with @label for the first of them. */
static char *
print_damaged (const Tiling *tiling, const char *opening, int place, int n_times, char label)
{
  GString *text = open_text (opening, &tiling->board);

  for (int i = 0; tiling->squares[i] != '\0'; i++) {
    for (int j = 0; j < (i == place ? n_times : 1); j++)
      g_string_append_printf (text, "%c,", i == place && j == 0 ? label : tiling->squares[i]);
    if ((i + 1) % tiling->board.width == 0)
      g_string_overwrite (text, text->len - 1, "\n");
  }

  return g_string_free (text, FALSE);
}

/* Each square in turn is lost, doubled, or given another label. Any small numbers are a case of
 * 2 × 2, so a text that ends in a tiling of that can be sound; no other may pass. */
static void
test_squares (void)
{
  for (const Tiling *tiling = tilings; tiling < tilings + G_N_ELEMENTS (tilings); tiling++) {
    for (gsize i = 0; i < G_N_ELEMENTS (openings) && strlen (tiling->squares) > 4; i++) {
      for (int place = 0; tiling->squares[place] != '\0'; place++) {
        for (const char *damage = "-+0123"; *damage != '\0'; damage++) {
          char own = tiling->squares[place];
          g_autofree char *text = print_damaged (tiling, openings[i], place,
                                                 *damage == '-'   ? 0
                                                 : *damage == '+' ? 2
                                                                  : 1,
                                                 *damage == '+' ? own : *damage);
          g_autoptr (TrominoReport) report = NULL;

          /* The special square may be marked in any way. */
          if (*damage == own || strchr (tiling->squares, own) == strrchr (tiling->squares, own))
            continue;

          /* “Enter the size: 2 2 2 3 3” is k and a row. */
          if (*damage == '+' && place < 2 && tiling->board.height == tiling->board.width &&
              !g_str_has_suffix (openings[i], "\n"))
            continue;

          assert_judged (text, &tiling->board, TRUE, FALSE);
          report = check_bytes (text, strlen (text), (TrominoExpectation){ 0 }, NULL);
          if (report == NULL || report->meant.height * report->meant.width > 4)
            assert_judged (text, &tiling->board, FALSE, FALSE);
        }
      }
    }
  }
}

static void
test_not_several_boards (void)
{
  static const char *const texts[] = {
    "1 2\n1 1\n3 3\n3 4\n5 6\n5 5\n", /* two columns of 6 × 3 */
    "1 1\n1 0\n1 1\n",
    "1 0\n1 0\n1 1\n",
    "0 0\n1 2\n1 1\n",
    "Case 1:\n2 2\n2 1\n2 2\n",
    /* One row has a square too many or too few. */
    "1 1 2\n1 2 2 2\n",
    "1 1 1 2\n1 2 2\n3 3 4\n3 4 4\n5 5 6\n5 6 6\n",
    "1 1 2\n1 2 2 2\n3 3 4\n3 4 4\n",
    "1 1\n1 2\n2 2\n3 3 3\n3 4\n4 4\n",
    "1 1\n1 2\n2 2\n3\n3 4\n4 4\n",
    "1 1 1\n1 2\n2 2\n3 3\n3 4\n4 4\n",
    /* What is left of a tile would pass for the special square. */
    "1 1\n1 2\n2\n",
    "1 1\n1 2\n1 2\n2 2\n",
    "0 1 2 3 3 4\n1 2 2 3 4 4\n",
    "0 1\n1 2\n2 2\n3 3\n3 4\n4 4\n",
    /* What is above a correct tiling is not its case. */
    "1 1\n1\n2 2\n3 3\n0 3\n",
    "Size: 2 2 1\n1 2 2 2\n",
    ",0,1\n0,1,0\n1,1,1,1\n",
    "$ ./a.out 2 2 0 1\n1 1\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    assert_judged (texts[i], &(TrominoBoard){ 0 }, FALSE, FALSE);
    assert_judged (texts[i], &(TrominoBoard){ 2, 2, TRUE, { 0, 1 } }, TRUE, FALSE);
  }
}

/* These cases could be taken for a row of the board below them, or for a board of 2 × 2. */
static void
test_echoes (void)
{
  static const char *const inputs[] = { "4 3 3\n", "4\n4 4\n", "4 4\n4 4\n", "4 4 4 4\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++) {
    g_autofree char *text = g_strconcat (inputs[i], "2 2 3 3\n2 1 1 3\n4 1 5 5\n4 4 5 0\n", NULL);

    assert_judged (text, &(TrominoBoard){ 4, 4, TRUE, { 3, 3 } }, TRUE, TRUE);
  }

  assert_judged ("2 2 1\n1\t1\t\n0\t1\t\n", &(TrominoBoard){ 2, 2, TRUE, { 1, 0 } }, FALSE, TRUE);
}

/* The last board of each is 2 × 2, and none of the numbers around it are squares. */
static void
test_smallest_among_numbers (void)
{
  static const char *const texts[] = {
    "2 0 1\n2 1\n2 2\n",
    "1\n0 1\n2 1\n2 2\n",
    "0 2 1\n1 0\n1 1\n",
    "2 1\n2 2\n1\n",
    "0 | 2 1\n1 | 2 2\n",
    "Tile 1: (1,0) (0,0) (1,1)\n1 0\n1 1\n",
    "Date: 2024/03/05\n1 0\n1 1\n",
    "1 0 1\n0 0 0 1 2\n1 0\n1 1\n",
    "Enter k, row, col: 1 1 2 1 0\n1 1\n",
  };
  static const char *const session = "2 0 0\n1 2\n2 2\n2 1 1\n2 2\n2 1\n2 0 1\n2 1\n2 2\n0\n";
  g_autoptr (GPtrArray) reports = tromino_check (g_bytes_new_static (session, strlen (session)),
                                                 &(TrominoExpectation){ 0 }, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_judged (texts[i], &(TrominoBoard){ 2, 2, TRUE, { 0, 1 } }, FALSE, TRUE);

  g_assert_nonnull (reports);
  g_assert_cmpuint (reports->len, ==, 3);
  assert_judged ("6 2\n1 1 2 3 3 4\n1 2 2 3 4 4\n", &(TrominoBoard){ 2, 6 }, FALSE, TRUE);
}

/* None of these is called wrong: the first may be sound, and the others are. */
static void
test_not_called_wrong (void)
{
  static const char *const indexed = "1 2 1\n0 | 1 1\n1 | 0 1\n";
  static const char *const twice = "1 1 3 3\n1 2 3 4\n2 2 4 4\nAgain\n1 1 3 3\n1 2 3 4\n2 2 4 4\n";
  g_autoptr (GPtrArray) reports = tromino_check (g_bytes_new_static (twice, strlen (twice)),
                                                 &(TrominoExpectation){ 0 }, NULL, NULL);

  g_assert_null (check_bytes (indexed, strlen (indexed), (TrominoExpectation){ 0 }, NULL));
  g_assert_cmpuint (reports->len, ==, 2);
  g_assert_cmpint (
      ((TrominoReport *) reports->pdata[tromino_reports_find_decisive (reports)])->verdict, !=,
      TROMINO_VERDICT_WRONG);
  assert_judged ("0 0\n2 5\n0 3 1 1 2\n3 3 1 2 2\n", &(TrominoBoard){ 2, 5, TRUE, { 0, 0 } }, FALSE,
                 TRUE);
}

static gboolean
is_called_wrong (const char *text, const TrominoBoard *asked)
{
  TrominoExpectation expected = { NULL, asked ? &(TrominoGivenBoard){ *asked } : NULL };
  g_autoptr (TrominoReport) report = check_bytes (text, strlen (text), expected, NULL);

  return report != NULL && report->verdict == TROMINO_VERDICT_WRONG;
}

/* Together, their rows can pass for one square grid or for a list of tiles. */
static void
test_several_with_row_numbers (void)
{
  static const char *const captions[] = { "", "\n", "Next board\n" };
  static const Form form = { "", " ", "\n", TRUE };

  for (const Tiling *tiling = tilings; tiling < tilings + G_N_ELEMENTS (tilings); tiling++) {
    for (gsize i = 0; i < G_N_ELEMENTS (captions); i++) {
      g_autoptr (GString) text = g_string_new (NULL);

      for (int n_boards = 1; n_boards <= 4; n_boards++) {
        g_string_append (text, captions[i]);
        append_grid (text, tiling, &form, tiling->board.height, tiling->board.width);
        if (is_called_wrong (text->str, NULL) || is_called_wrong (text->str, &tiling->board))
          g_test_fail_printf ("%s was called wrong", text->str);
      }
    }
  }

  /* Boards that are told apart are still judged. */
  g_assert_true (is_called_wrong ("A\n0 | 2 2 3 3\n1 | 2 1 1 3\n2 | 4 1 5 5\n3 | 4 4 5 0\n"
                                  "B\n0 | 2 2 3 3\n1 | 2 1 1 3\n2 | 4 1 5 5\n3 | 4 4 5 0\n"
                                  "C\n0 | 2 2 3 3\n1 | 2 1 1 3\n2 | 4 1 5 5\n3 | 4 3 5 0\n",
                                  NULL));
}

/* Every exam starts with 2 × 2, where any two numbers of a sentence can make a corner. */
static void
test_smallest_among_words (void)
{
  static const char *const befores[] = {
    "",
    "k = ",
    "Enter a row (0-1): ",
    "Special square: (@)\n",
    "Hole: @\n",
    "Enter row and column:\n@\n",
    "1\n@\n",
  };
  static const char *const afters[] = { "", "1\n", "1 tile\n", "n 1\n", "共 1 块\n", "Hole: @\n" };

  for (int place = 0; place < 4; place++) {
    TrominoBoard board = { 2, 2, TRUE, { place / 2, place % 2 } };
    char grid[] = "1 1\n1 1\n", square[] = { '0' + place / 2, ' ', '0' + place % 2, '\0' };

    grid[2 * place] = '0';
    for (gsize i = 0; i < G_N_ELEMENTS (befores); i++) {
      for (gsize j = 0; j < G_N_ELEMENTS (afters); j++) {
        g_autoptr (GString) text = g_string_new (befores[i]);

        g_string_append_printf (text, "%s%s", grid, afters[j]);
        g_string_replace (text, "@", square, 0);
        assert_judged (text->str, &board, TRUE, TRUE);
      }
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/check/narrow/whole", (int[]){ 0, 0 }, test_boards);
  g_test_add_func ("/check/narrow/smallest-among-numbers", test_smallest_among_numbers);
  g_test_add_func ("/check/narrow/not-called-wrong", test_not_called_wrong);
  g_test_add_func ("/check/narrow/several-with-row-numbers", test_several_with_row_numbers);
  g_test_add_func ("/check/narrow/squares", test_squares);
  g_test_add_data_func ("/check/narrow/row-added", (int[]){ 1, 0 }, test_boards);
  g_test_add_data_func ("/check/narrow/row-lost", (int[]){ -1, 0 }, test_boards);
  g_test_add_data_func ("/check/narrow/column-added", (int[]){ 0, 1 }, test_boards);
  g_test_add_data_func ("/check/narrow/column-lost", (int[]){ 0, -1 }, test_boards);
  g_test_add_func ("/check/narrow/not-several-boards", test_not_several_boards);
  g_test_add_func ("/check/narrow/smallest-among-words", test_smallest_among_words);
  g_test_add_func ("/check/narrow/echoes", test_echoes);

  return g_test_run ();
}
