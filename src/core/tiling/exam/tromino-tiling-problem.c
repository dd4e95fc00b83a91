/* The tiling as the judge sets it. docs/judging.md lists the cases. */

#include "core/tiling/exam/tromino-tiling-problem.h"

#include <math.h>

#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/check/tromino-check.h"
#include "core/check/tromino-explanation.h"
#include "core/check/tromino-report-text.h"
#include "core/tiling/model/tromino-coloring.h"
#include "core/tiling/model/tromino-tiling.h"
#include "core/writing/tromino-grid-writer.h"

/* Up to this k every special square is a case. A larger board is cut into 2^FULL_K bands each way,
 * and has one case in each band of rows and in each band of columns. */
#define FULL_K 3
#define N_BANDS (1 << FULL_K)

/* Students like an array of 10 × 10, which is first too small for this k. */
#define FIRST_LARGE_K 4

enum {
  FIELD_K,
  FIELD_SIDE,
  FIELD_ROW,
  FIELD_COLUMN
};

static gboolean
get_style (guint index, TrominoForm *form)
{
  static const char *const patterns[] = {
    [TROMINO_CASE_K_ROW_COLUMN] = "{k} {row} {col}",
    [TROMINO_CASE_SIZE_ROW_COLUMN] = "{size} {row} {col}",
    [TROMINO_CASE_ROW_COLUMN_SIZE] = "{row} {col} {size}",
    [TROMINO_CASE_K_X_Y] = "{k}\\n{col} {row}",
  };
  const TrominoStyle *style;

  if (index >= tromino_style_count ())
    return FALSE;

  style = tromino_style_get (index);
  *form = (TrominoForm){ patterns[style->order],
                         .from_one = style->counts_from == 1,
                         .from_bottom = style->order == TROMINO_CASE_K_X_Y,
                         .name = style->name,
                         .title = tromino_style_get_title (style),
                         .closing = style->ends_at_zero ? "0 0 0\n" : NULL,
                         .max_size = style->max_k,
                         .style = style };

  /* Luogu gives k a line of its own, which matters to Python's input(). */
  if (style->order == TROMINO_CASE_K_ROW_COLUMN && form->from_one)
    form->pattern = "{k}\\n{row} {col}";

  return TRUE;
}

static int
get_value (const TrominoCase *test, const TrominoForm *form, int field)
{
  int value = test->values[field];

  if (field == FIELD_ROW && form->from_bottom)
    value = test->values[FIELD_SIDE] - 1 - value;

  return value + (field >= FIELD_ROW && form->from_one);
}

/**
 * tromino_tiling_problem_get_board:
 *
 * Returns: the board that @test asks for
 */
TrominoBoard
tromino_tiling_problem_get_board (const TrominoCase *test)
{
  return tromino_board_of_k (test->values[FIELD_K], (TrominoSquare){ test->values[FIELD_ROW],
                                                                     test->values[FIELD_COLUMN] });
}

static void
add_board (GArray *cases, int k, int row, int column)
{
  TrominoCase test = {
    k, { [FIELD_K] = k, [FIELD_SIDE] = 1 << k, [FIELD_ROW] = row, [FIELD_COLUMN] = column }
  };

  g_array_append_val (cases, test);
}

/* A wrong test for the quadrant, such as > for >=, shows only when the special square is on the
 * first row or column of a half. So that is where the middle band has its case. */
static int
pick_in_band (GRand *random, int band, int band_size)
{
  return band * band_size + (band == N_BANDS / 2 ? 0 : g_rand_int_range (random, 0, band_size));
}

static void
add_seeded_boards (GArray *cases, int k)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (k);
  int band_size = (1 << k) / N_BANDS, shuffled_bands[N_BANDS];

  for (int i = 0; i < N_BANDS; i++) {
    int other = g_rand_int_range (random, 0, i + 1);

    shuffled_bands[i] = i;
    shuffled_bands[i] = shuffled_bands[other];
    shuffled_bands[other] = i;
  }

  for (int band = 0; band < N_BANDS; band++) {
    int row = pick_in_band (random, band, band_size);

    add_board (cases, k, row, pick_in_band (random, shuffled_bands[band], band_size));
  }
}

static void
add_cases (GArray *cases, const TrominoForm *form, guint k)
{
  int side = 1 << k;

  if (k > FULL_K)
    add_seeded_boards (cases, k);
  else
    for (int i = 0; i < side * side; i++)
      add_board (cases, k, i / side, i % side);
}

/* No square is on the edge, so that each is on the board however a program counts. */
static void
add_probes (GArray *cases, const TrominoForm *form)
{
  add_board (cases, 2, 1, 2);
  add_board (cases, 3, 2, 5);
  add_board (cases, 3, 6, 3);
}

static char *
describe_case (const TrominoCase *test, const TrominoForm *form)
{
  if (form->takes != TROMINO_TAKES_ALL)
    return g_strdup_printf ("k = %u", test->size);

  /* Translators: a board, and the row and column of its special square. */
  return g_strdup_printf (_ ("k = %u, row %d, column %d"), test->size,
                          get_value (test, form, FIELD_ROW), get_value (test, form, FIELD_COLUMN));
}

/* The checker is given the case's board only if the program was given all of it. */
static GPtrArray *
check (const TrominoAnswer *answer, GError **error)
{
  TrominoGivenBoard board = { tromino_tiling_problem_get_board (answer->test) };
  TrominoExpectation expected = { answer->form->style,
                                  answer->form->takes == TROMINO_TAKES_ALL ? &board : NULL };
  GPtrArray *reports = tromino_check (g_bytes_ref (answer->output), &expected, NULL, error);

  for (guint i = 0; reports != NULL && i < reports->len; i++)
    ((TrominoReport *) reports->pdata[i])->function = answer->recursion;

  return reports;
}

static gboolean
has_size (const TrominoReport *report, const TrominoCase *test)
{
  return report->layout->height == test->values[FIELD_SIDE] &&
         report->layout->width == test->values[FIELD_SIDE];
}

/* How well a wrong board shows that the program read the case. It may not have exactly one special
 * square; then it counts if no tile is on the square that was sent. */
static double
measure_closeness (const TrominoReport *report, const TrominoCase *test)
{
  TrominoSquare special = tromino_tiling_problem_get_board (test).special;
  int side = test->values[FIELD_SIDE];
  guint32 there;

  /* A loop that is off by one gives nearly the right size. */
  if (!has_size (report, test))
    return ABS (report->layout->height - side) <= 1 && ABS (report->layout->width - side) <= 1
               ? 0.7 * TROMINO_HEARD_SIZE
               : 0;
  if (report->has_special)
    return tromino_square_equal (report->special, special) ? TROMINO_HEARD_ALL : TROMINO_HEARD_SIZE;

  there = tromino_layout_get (report->layout, special);
  return there == TROMINO_LAYOUT_SPECIAL || there == TROMINO_LAYOUT_EMPTY ? TROMINO_HEARD_ALL / 2
                                                                          : TROMINO_HEARD_SIZE;
}

static TrominoMark
mark (const TrominoAnswer *answer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) reports = check (answer, &error);
  int side = answer->test->values[FIELD_SIDE];
  const TrominoReport *report;

  if (reports == NULL)
    return (TrominoMark){ TROMINO_GRADE_UNREADABLE, g_strdup (error->message) };

  report = reports->pdata[tromino_reports_find_decisive (reports)];
  if (answer->form->takes == TROMINO_TAKES_SIZE && !has_size (report, answer->test))
    /* Translators: a board's side, twice. */
    return (TrominoMark){ TROMINO_GRADE_WRONG,
                          g_strdup_printf (_ ("The board should be %d × %d."), side, side) };
  if (report->verdict != TROMINO_VERDICT_WRONG)
    return (TrominoMark){ TROMINO_GRADE_CORRECT, .closeness = 1 };

  return (TrominoMark){ TROMINO_GRADE_WRONG,
                        tromino_report_describe_cause (report, answer->form->from_one),
                        measure_closeness (report, answer->test),
                        report->mistake == TROMINO_MISTAKE_SHARED_COUNTER ||
                            report->mistake == TROMINO_MISTAKE_QUADRANT_TEST };
}

static char *
write_answer (const TrominoCase *test, const TrominoForm *form)
{
  TrominoBoard board = tromino_tiling_problem_get_board (test);
  g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&board);
  g_autoptr (TrominoOutput) output = tromino_output_new_for_memory ();

  tromino_grid_write (tiling, form->style ? form->style : tromino_style_get_default (), output,
                      NULL, NULL);
  return g_strdup (tromino_output_get_text (output));
}

/* With only the size wrong, the checker has nothing to add. */
static char *
explain (const TrominoAnswer *answer)
{
  g_autoptr (GPtrArray) reports = check (answer, NULL);
  const TrominoReport *report = reports->pdata[tromino_reports_find_decisive (reports)];

  return report->verdict == TROMINO_VERDICT_WRONG
             ? tromino_reports_explain (reports, answer->form->from_one)
             : NULL;
}

static TrominoTiling *
read_board (const TrominoAnswer *answer)
{
  g_autoptr (GPtrArray) reports = check (answer, NULL);
  const TrominoReport *report = reports->pdata[tromino_reports_find_decisive (reports)];

  tromino_layout_color (report->layout, NULL, NULL);
  return tromino_tiling_new_for_layout (report->layout, NULL);
}

static char *
describe_threshold (const TrominoCase *test)
{
  if (test->size < FIRST_LARGE_K)
    return NULL;

  /* Translators: a board's side, twice. */
  return g_strdup_printf (
      _ ("Every smaller board passes, and none does from %d × %d on. Is an array too small?"),
      test->values[FIELD_SIDE], test->values[FIELD_SIDE]);
}

/* A large board's few cases each stand for the bands that they are in. */
static TrominoMapPlace
locate (const TrominoCase *test)
{
  TrominoBoard board = tromino_tiling_problem_get_board (test);
  int shift = MAX ((int) test->size - FULL_K, 0);

  return (TrominoMapPlace){ board.width, board.special.row >> shift,
                            board.special.column >> shift };
}

static double
get_work (double k)
{
  return pow (4, k);
}

const TrominoProblem tromino_tiling_problem = {
  .name = "tile",
  .title = N_ ("Chessboard Cover"),
  .size_name = "k",
  .size_title = N_ ("Largest k"),
  .usual_size = 6,
  .max_size = TROMINO_MAX_JUDGE_K,
  .beyond_size = 8,
  .growth = "4ᵏ",
  .get_work = get_work,
  .fields = { "{k}", "{size}", "{row}", "{col}" },
  .n_open_fields = 4,
  .n_size_fields = 2,
  .first_field_sign = "1 ?<<|pow\\s*\\(|2 ?\\*\\*|\\*= ?2|<<= ?1",
  .has_coordinates = TRUE,
  .patterns = (const char *const[]){ "{k} {row} {col}", "{size} {row} {col}", "{row} {col} {size}",
                                     "{row} {col} {k}", "{size} {size} {row} {col}",
                                     "{row} {size} {col}", "{row} {k} {col}", NULL },
  .get_style = get_style,
  .add_cases = add_cases,
  .add_probes = add_probes,
  .get_value = get_value,
  .describe_case = describe_case,
  .mark = mark,
  .write_answer = write_answer,
  .explain = explain,
  .read_board = read_board,
  .describe_threshold = describe_threshold,
  .locate = locate,
};
