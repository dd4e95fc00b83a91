/* Prints tilings in every form and in several alphabets, sound or damaged in one way. No sound one
 * may fail, and no damaged one may pass. */

#include "support/test-plain-tiling.h"
#include "test-check-text.h"

#define ROUNDS 6000
#define MAX_SIDE 17
#define MAX_CASES 3
#define N_LETTERS 26
#define SPECIAL 0
#define LOST (-1)

#define PICK(array) ((array)[g_test_rand_int_range (0, G_N_ELEMENTS (array))])

typedef enum {
  DAMAGE_NONE,
  DAMAGE_SQUARE,
  DAMAGE_SQUARE_LOST,
  DAMAGE_ROW_ADDED,
  DAMAGE_ROW_LOST,
  DAMAGE_COLUMN_ADDED,
  DAMAGE_COLUMN_LOST,
  N_DAMAGES,
} Damage;

typedef enum {
  LABELS_NUMBERS,
  LABELS_LATIN,
  LABELS_CYRILLIC,
  LABELS_CHINESE,
  LABELS_WORDS,
  LABELS_SHAPES,
  LABELS_DEPTHS,
  N_LABELS,
} Labels;

/* Each square has a label's number from 1, or is SPECIAL. */
typedef struct {
  int height;
  int width;
  int squares[MAX_SIDE][MAX_SIDE];
} Grid;

typedef struct {
  const char *start, *row_start, *separator, *row_end, *end;
  int padding;
  gboolean has_captions;
} Form;

static const Form forms[] = {
  { "", "", " ", "\n", "" },
  { "", "", " ", " \r\n", "", 3 },
  { "", "", "\t", "\t\n\n\n", "" },
  { "", "", "，", "\n", "" },
  { "", "\"", "\";\"", "\"\r\n", "" },
  { "", "| ", " | ", " |\n+---+---+\n", "" },
  { "", "[", ", ", "]\n", "" },
  { "[", "[", ", ", "], ", "]\n" },
  { "{\n", "  {", ",\n", "},\n", "};\n" },
  { "", "", "", "\n", "", 2 },
  { "", "", " ", "\n", "", 0, TRUE },
};

static TrominoBoard
pick_board (gboolean may_be_oblong)
{
  static const TrominoBoard oblongs[] = { { 6, 6 },
                                          { 6, 9 },
                                          { 9, 4 },
                                          { 5, 8, TRUE },
                                          { 7, 7, TRUE, { 2, 3 } },
                                          { 10, 7, TRUE, { 9, 6 } } };

  return may_be_oblong && g_test_rand_int_range (0, 4) == 0
             ? PICK (oblongs)
             : test_random_board (g_test_rand_int_range (2, 5) -
                                  (g_test_rand_int_range (0, 8) == 0));
}

static Grid
create_grid (const TrominoBoard *board, Labels labels)
{
  Grid grid = { board->height, board->width };

  for (int i = 0; i < grid.height * grid.width; i++) {
    TrominoTile tile;

    if (tromino_board_find_tile (board, (TrominoSquare){ i / grid.width, i % grid.width }, &tile))
      grid.squares[i / grid.width][i % grid.width] =
          labels == LABELS_SHAPES                               ? (int) tile.piece.missing + 1
          : labels == LABELS_DEPTHS                             ? tile.depth + 1
          : labels == LABELS_LATIN || labels == LABELS_CYRILLIC ? (int) tile.number % N_LETTERS + 1
                                                                : (int) tile.number;
  }

  return grid;
}

static Grid
transpose (const Grid *grid)
{
  Grid turned = { grid->width, grid->height };

  for (int i = 0; i < MAX_SIDE * MAX_SIDE; i++)
    turned.squares[i / MAX_SIDE][i % MAX_SIDE] = grid->squares[i % MAX_SIDE][i / MAX_SIDE];

  return turned;
}

static void
add_or_lose_row (Grid *grid, gboolean adds)
{
  int place = g_test_rand_int_range (0, grid->height + adds);
  Grid before = *grid;

  grid->height += adds ? 1 : -1;
  for (int row = place + adds; row < grid->height; row++)
    memcpy (grid->squares[row], before.squares[row + (adds ? -1 : 1)], sizeof grid->squares[0]);
  if (adds)
    memcpy (grid->squares[place], before.squares[g_test_rand_int_range (0, before.height)],
            sizeof grid->squares[0]);
}

/* Returns FALSE if the grid has no square to spare in that way. */
static gboolean
damage_grid (Grid *grid, Damage damage)
{
  int *square = &grid->squares[g_test_rand_int_range (0, grid->height)]
                              [g_test_rand_int_range (0, grid->width)];
  int other = grid->squares[g_test_rand_int_range (0, grid->height)]
                           [g_test_rand_int_range (0, grid->width)];

  if (damage == DAMAGE_SQUARE || damage == DAMAGE_SQUARE_LOST) {
    /* A row without its special square can be one that ends in a blank. */
    if (damage == DAMAGE_SQUARE ? *square == other : *square == SPECIAL)
      return FALSE;
    *square = damage == DAMAGE_SQUARE ? other : LOST;
  } else if (damage == DAMAGE_ROW_ADDED || damage == DAMAGE_ROW_LOST) {
    add_or_lose_row (grid, damage == DAMAGE_ROW_ADDED);
  } else if (damage != DAMAGE_NONE) {
    *grid = transpose (grid);
    add_or_lose_row (grid, damage == DAMAGE_COLUMN_ADDED);
    *grid = transpose (grid);
  }

  return TRUE;
}

static void
append_label (GString *text, int number, Labels labels, const char *special, int padding)
{
  g_autoptr (GString) label = g_string_new (NULL);

  if (number == SPECIAL)
    g_string_append (label, special);
  else if (labels == LABELS_LATIN)
    g_string_append_c (label, 'a' + number - 1);
  else if (labels == LABELS_CYRILLIC)
    g_string_append_unichar (label, 0x410 + number - 1);
  else if (labels == LABELS_CHINESE)
    g_string_append_unichar (label, 0x4e00 + number);
  else
    g_string_append_printf (label, labels == LABELS_WORDS ? "tile%d" : "%d", number);

  g_string_append_printf (text, "%*s%s", MAX (padding - (int) g_utf8_strlen (label->str, -1), 0),
                          "", label->str);
}

static void
append_grid (GString *text, const Grid *grid, const Form *form, Labels labels, const char *special)
{
  g_string_append (text, form->start);
  for (int row = 0; row < grid->height; row++) {
    const char *before = form->row_start;

    if (form->has_captions)
      g_string_append_printf (text, "Row %d: ", row);

    for (int column = 0; column < grid->width; column++) {
      if (grid->squares[row][column] != LOST) {
        g_string_append (text, before);
        append_label (text, grid->squares[row][column], labels, special, form->padding);
        before = form->separator;
      }
    }
    g_string_append (text, form->row_end);
  }
  g_string_append (text, form->end);
}

static void
assert_judged (const char *text, gboolean is_sound, guint n_cases)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) reports =
      tromino_check (g_bytes_new (text, strlen (text)), &(TrominoExpectation){ 0 }, NULL, &error);
  gboolean passes =
      reports != NULL &&
      ((TrominoReport *) reports->pdata[tromino_reports_find_decisive (reports)])->verdict !=
          TROMINO_VERDICT_WRONG;

  if (passes != is_sound || (passes && reports->len != n_cases)) {
    g_printerr ("%s\n%s\n", text,
                error      ? error->message
                : is_sound ? "was misread"
                           : "was not refused");
    g_test_fail ();
  }
}

static void
test_grids (void)
{
  static const char *const captions[] = { "Case %d:\n", "第%d组\n", "Тест %d\n", "\n" };
  static const char *const specials[] = { "0", "-1", "#", "*", "★" };

  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr (GString) text = g_string_new (g_test_rand_bit () ? "" : "Введите размер:\n");
    int n_cases = g_test_rand_int_range (1, MAX_CASES + 1),
        damaged = g_test_rand_int_range (0, n_cases);
    Damage damage =
        g_test_rand_int_range (0, 3) == 0 ? DAMAGE_NONE : g_test_rand_int_range (1, N_DAMAGES);
    Labels labels = g_test_rand_int_range (0, N_LABELS);
    const char *caption = PICK (captions), *special = PICK (specials);
    Form form = PICK (forms);
    gboolean is_sound = TRUE;

    if (labels == LABELS_WORDS && *form.separator == '\0')
      form.padding = 7;

    for (int i = 0; i < n_cases; i++) {
      /* Without captions, two numbers are echoed input, and two oblongs may be one. */
      TrominoBoard board = pick_board (n_cases == 1 && labels != LABELS_DEPTHS &&
                                       labels != LABELS_LATIN && labels != LABELS_CYRILLIC);
      Grid grid = create_grid (&board, labels);
      g_autoptr (GString) heading = g_string_new (caption);

      if (i == damaged && damage != DAMAGE_NONE && (board.width > 2 || damage == DAMAGE_SQUARE))
        is_sound = !damage_grid (&grid, damage);

      g_string_replace (heading, "%d", (char[]){ '1' + i, '\0' }, 1);
      g_string_append (text, heading->str);
      append_grid (text, &grid, &form, labels, special);
    }

    assert_judged (text->str, is_sound, n_cases);
  }
}

static void
append_tile (GString *text, TrominoPiece piece, int form)
{
  TrominoSquare elbow = tromino_piece_get_elbow (&piece);

  if (form == 0)
    g_string_append_printf (text, "%d %d %d", (int) elbow.row + 1, (int) elbow.column + 1,
                            piece.missing + 1);
  else if (form == 1)
    g_string_append_printf (text, "%d %d %d %d", (int) elbow.row + 1, (int) elbow.column + 1,
                            piece.missing >> 1 ? 1 : -1, piece.missing & 1 ? 1 : -1);

  for (int n = 1; form > 1 && n <= 3; n++) {
    TrominoSquare square = tromino_piece_get_covered (&piece, n);

    g_string_append_printf (text, form == 2 ? "%d %d " : "(%d, %d) ", (int) square.row + form - 2,
                            (int) square.column + form - 2);
  }

  g_string_append_c (text, '\n');
}

/* A tile is lost, printed twice, or moved. Turning one can give another correct tiling. */
static void
test_lists (void)
{
  for (int round = 0; round < ROUNDS / 3; round++) {
    g_autoptr (GString) text = g_string_new (NULL);
    int n_cases = g_test_rand_int_range (1, MAX_CASES + 1),
        damaged = g_test_rand_int_range (0, n_cases);
    int form = g_test_rand_int_range (0, 4), damage = g_test_rand_int_range (0, 4);

    for (int i = 0; i < n_cases; i++) {
      TrominoBoard board = test_random_board (g_test_rand_int_range (2, 5));
      TrominoSubBoard root = tromino_board_get_root (&board);
      int n_tiles = tromino_board_count_tiles (&board),
          victim = i == damaged ? g_test_rand_int_range (1, n_tiles + 1) : 0;
      gboolean is_reversed = g_test_rand_bit ();

      g_string_append_printf (text, "Case %d\n", i + 1);
      for (int number = 1; number <= n_tiles; number++) {
        TrominoPiece piece =
            tromino_sub_board_get_tile (&root, is_reversed ? n_tiles + 1 - number : number).piece;

        piece.box.row += number == victim && damage == 3 ? 2 : 0;
        for (int copy = number == victim && damage > 0 && damage < 3 ? 2 * (damage - 1) : 1;
             copy > 0; copy--)
          append_tile (text, piece, form);
      }
    }

    assert_judged (text->str, damage == 0, n_cases);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/check/damage/grids", test_grids);
  g_test_add_func ("/check/damage/lists", test_lists);

  return g_test_run ();
}
