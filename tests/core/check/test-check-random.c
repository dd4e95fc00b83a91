/* Writes a random tiling in a random form, reads it back, damages it, and finds the damage. */

#include "support/test-plain-tiling.h"
#include "test-check-text.h"

#define ROUNDS 1500
#define MAX_SIDE 32
#define SEARCH_STEPS 2000

#define SPECIAL 0
#define FREE (-1)
#define LOST (-2) /* not written at all */

#define PICK(array) ((array)[g_test_rand_int_range (0, G_N_ELEMENTS (array))])

typedef struct {
  int side;
  int tiles[MAX_SIDE * MAX_SIDE]; /* from 1 */
} Grid;

typedef struct {
  const char *start, *row_start, *separator, *row_end, *end;
  int width;           /* to pad labels to; negative on the right */
  gboolean has_blanks; /* whether the special square can be left blank */
  gboolean has_headings;
} Form;

static gboolean
cover_randomly (Grid *grid, int place, int tile, int *steps)
{
  /* The other two squares of an L, seen from its first. */
  static const int shapes[4][4] = {
    { 0, 1, 1, 0 }, { 0, 1, 1, 1 }, { 1, 0, 1, 1 }, { 1, 0, 1, -1 }
  };
  int side = grid->side;
  int first_shape = g_test_rand_int_range (0, 4);

  while (place < side * side && grid->tiles[place] != FREE)
    place++;
  if (place == side * side)
    return TRUE;

  for (int i = 0; i < 4 && (*steps)-- > 0; i++) {
    const int *shape = shapes[(first_shape + i) % 4];
    int column = place % side;
    int second = place + shape[0] * side + shape[1], third = place + shape[2] * side + shape[3];

    if (third >= side * side || column + MAX (shape[1], shape[3]) >= side ||
        column + shape[3] < 0 || grid->tiles[second] != FREE || grid->tiles[third] != FREE)
      continue;

    grid->tiles[place] = grid->tiles[second] = grid->tiles[third] = tile;
    if (cover_randomly (grid, place, tile + 1, steps))
      return TRUE;
    grid->tiles[place] = grid->tiles[second] = grid->tiles[third] = FREE;
  }

  return FALSE;
}

static Grid
create_grid (void)
{
  static const int sides[] = { 4, 4, 5, 7, 8, 8, 10, 16, 32 };
  Grid grid = { PICK (sides) };
  int n_squares = grid.side * grid.side;
  int steps;

  if (grid.side >= 16 || (grid.side == 8 && g_test_rand_bit ())) {
    TrominoBoard board = test_random_board (g_bit_storage (grid.side) - 1);
    g_autoptr (PlainTiling) plain = plain_tiling_new (&board);

    memcpy (grid.tiles, plain->numbers, n_squares * sizeof (int));
    return grid;
  }

  do {
    for (int i = 0; i < n_squares; i++)
      grid.tiles[i] = FREE;
    grid.tiles[g_test_rand_int_range (0, n_squares)] = SPECIAL;
    steps = SEARCH_STEPS;
  } while (!cover_randomly (&grid, 0, 1, &steps));

  return grid;
}

static Form
pick_form (const Grid *grid)
{
  int digits = grid->side > 16 ? 3 : 2;
  const Form forms[] = {
    { "", "", " ", "\n", "" },
    { "", "", " ", " \r\n", "", 3, TRUE },
    { "", "", "\t", "\t\n\n\n", "", 0, TRUE },
    { "", "", "，", "\n", "", 0, TRUE },
    { "", "\"", "\";\"", "\"\r\n", "", 0, TRUE },
    { "", "| ", " | ", " |\n|---|---|\n", "", 3, TRUE },
    { "", "", "", "\n", "", digits, TRUE },
    { "", "", "", "\n", "", -digits, TRUE },
    { "[", "[", ", ", "], ", "]\n" },
    { "{\n", "  {", ",\n", "},\n", "};\n" },
    { "", "", ",", "\n", "", 0, TRUE, TRUE },
    { "", "", " ", "\n", "", 4, FALSE, TRUE },
  };

  return PICK (forms);
}

static void
append_label (GString *text, int tile, gboolean as_letters, const char *special, int width)
{
  g_autofree char *label = NULL;

  if (tile == SPECIAL)
    label = g_strdup (special);
  else if (as_letters && tile > 26)
    label = g_strdup_printf ("%c%c", 'A' + (tile - 1) / 26 - 1, 'A' + (tile - 1) % 26);
  else if (as_letters)
    label = g_strdup_printf ("%c", 'A' + tile - 1);
  else
    label = g_strdup_printf ("%d", tile + g_str_equal (special, "1"));

  g_string_append_printf (text, "%*s", width, label);
}

static char *
write_grid (const Grid *grid, gboolean is_whole)
{
  static const char *const befores[] = {
    "", "", "\ufeff", "Result:\n", "$ ./a.out\n8 2 5\n", "请输入棋盘的大小：\n3\n2 5\n\n",
  };
  static const char *const afters[] = {
    "", "", "\n\n", "请按任意键继续. . .", "\nProcess finished with exit code 0\n",
  };
  static const char *const specials[] = { "0", "-1", "1", "#", "*", "" };
  Form form = pick_form (grid);
  gboolean as_letters = g_test_rand_int_range (0, 4) == 0;
  const char *special = specials[g_test_rand_int_range (0, form.has_blanks && is_whole ? 6 : 5)];
  GString *text = g_string_new (PICK (befores));

  g_string_append (text, form.start);
  for (int column = 0; form.has_headings && column < grid->side; column++)
    g_string_append_printf (text, "%s%*d%s", form.separator, form.width, column,
                            column == grid->side - 1 ? form.row_end : "");

  for (int row = 0; row < grid->side; row++) {
    const char *before = form.row_start;

    if (form.has_headings && grid->tiles[row * grid->side + 1] != LOST) {
      g_string_append_printf (text, "%d", row);
      before = form.separator;
    }

    for (int place = row * grid->side; place < (row + 1) * grid->side; place++) {
      if (grid->tiles[place] != LOST) {
        g_string_append (text, before);
        append_label (text, grid->tiles[place], as_letters, special, form.width);
        before = form.separator;
      }
    }
    g_string_append (text, form.row_end);
  }

  g_string_append (text, form.end);
  g_string_append (text, PICK (afters));

  return g_string_free (text, FALSE);
}

/* Three squares make an L exactly when they fit a 2 × 2 box. */
static gboolean
tile_is_l (const Grid *grid, int tile)
{
  int top = MAX_SIDE, left = MAX_SIDE, bottom = 0, right = 0, count = 0;

  for (int place = 0; place < grid->side * grid->side; place++) {
    if (grid->tiles[place] == tile) {
      top = MIN (top, place / grid->side);
      left = MIN (left, place % grid->side);
      bottom = MAX (bottom, place / grid->side);
      right = MAX (right, place % grid->side);
      count++;
    }
  }

  return count == 3 && bottom - top == 1 && right - left == 1;
}

/* Only the tiles @a and @b can be faulty. */
static gboolean
report_matches (const TrominoReport *report, const Grid *grid, int a, int b)
{
  guint32 pieces[MAX_SIDE * MAX_SIDE] = { TROMINO_LAYOUT_SPECIAL };
  int n_squares = grid->side * grid->side;
  guint n_faulty = (a != SPECIAL && !tile_is_l (grid, a)) + (b != SPECIAL && !tile_is_l (grid, b));

  if (report->layout->width != grid->side || report->layout->pieces->len != (guint) n_squares / 3 ||
      report->n_faults != n_faulty || (report->verdict == TROMINO_VERDICT_WRONG) != (n_faulty > 0))
    return FALSE;

  for (int place = 0; place < n_squares; place++)
    if (grid->tiles[place] != SPECIAL)
      pieces[grid->tiles[place]] = report->layout->squares[place];

  for (int place = 0; place < n_squares; place++) {
    int tile = grid->tiles[place];

    if (report->layout->squares[place] != pieces[tile] ||
        (tile != SPECIAL && tromino_layout_get_piece (report->layout, pieces[tile])->faulty !=
                                ((tile == a || tile == b) && !tile_is_l (grid, tile))))
      return FALSE;
  }

  return TRUE;
}

static void
assert_read_back (const Grid *grid, int a, int b)
{
  g_autofree char *text = write_grid (grid, TRUE);
  g_autoptr (GError) error = NULL;
  g_autoptr (TrominoReport) report = check_text (text, NULL, &error);

  if (report == NULL || !report_matches (report, grid, a, b)) {
    g_printerr ("%s\n%s\n", text, report ? "was misread" : error->message);
    g_test_fail ();
  }
}

static void
test_intact (void)
{
  for (int round = 0; round < ROUNDS; round++) {
    Grid grid = create_grid ();

    assert_read_back (&grid, SPECIAL, SPECIAL);
  }
}

/* A top row such as 0 1 2 3 is rightly taken for the columns' headings. */
static gboolean
starts_like_headings (const Grid *grid)
{
  int step = grid->tiles[1] - grid->tiles[0];

  for (int column = 2; column < grid->side; column++)
    if (grid->tiles[column] - grid->tiles[column - 1] != step)
      return FALSE;

  return ABS (step) == 1;
}

static void
test_damaged (void)
{
  for (int round = 0; round < ROUNDS; round++) {
    Grid grid = create_grid ();
    int *first = &grid.tiles[g_test_rand_int_range (0, grid.side * grid.side)];
    int *second = &grid.tiles[g_test_rand_int_range (0, grid.side * grid.side)];
    int a = *first, b = *second;

    if (a == b || a == SPECIAL || b == SPECIAL)
      continue;

    *first = b;
    if (g_test_rand_bit ())
      *second = a;

    if (!starts_like_headings (&grid))
      assert_read_back (&grid, a, b);
  }
}

static void
test_incomplete (void)
{
  for (int round = 0; round < ROUNDS; round++) {
    Grid grid = create_grid ();
    int place = g_test_rand_int_range (0, grid.side * grid.side);
    g_autoptr (TrominoReport) report = NULL;
    g_autofree char *text = NULL;

    /* Without its special square, a row can be one that ends in a blank. */
    if (grid.tiles[place] != SPECIAL && g_test_rand_bit ())
      grid.tiles[place] = LOST;
    else
      for (int column = 0; column < grid.side; column++)
        grid.tiles[place - place % grid.side + column] = LOST;

    text = write_grid (&grid, FALSE);
    report = check_text (text, NULL, NULL);
    if (report != NULL) {
      g_printerr ("%s\nwas not refused\n", text);
      g_test_fail ();
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/check/random/intact", test_intact);
  g_test_add_func ("/check/random/damaged", test_damaged);
  g_test_add_func ("/check/random/incomplete", test_incomplete);

  return g_test_run ();
}
