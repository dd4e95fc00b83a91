/* Whatever the bytes, a check gives a one-line error or a report that agrees with its layout. */

#include "fuzz-check.h"

#include <string.h>

#include "core/check/tromino-check.h"
#include "core/check/tromino-report-text.h"
#include "core/writing/tromino-grid-writer.h"

static void
assert_one_line (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_null (strchr (text, '\n'));
}

static void
assert_faults_can_be_shown (const TrominoReport *report)
{
  TrominoRegion whole = { 0, 0, report->layout->height, report->layout->width };

  g_assert_cmpuint (report->faults->len, ==, MIN (report->n_faults, TROMINO_REPORT_MAX_FAULTS));

  for (guint i = 0; i < MIN (report->faults->len, 8); i++) {
    const TrominoFault *fault = tromino_report_get_fault (report, i);
    g_autofree char *sentence = tromino_report_describe_fault (report, i, 0);

    g_assert_true (tromino_region_contains (&whole, fault->square));
    assert_one_line (sentence);
  }
}

static gboolean
is_tiling (const TrominoLayout *layout)
{
  guint n_squares = layout->height * layout->width;
  guint n_special = 0;

  for (guint i = 0; i < n_squares; i++) {
    TrominoSquare square = { i / layout->width, i % layout->width };
    TrominoPiece piece;

    if (layout->squares[i] == TROMINO_LAYOUT_SPECIAL)
      n_special++;
    else if (!tromino_layout_find_tromino (layout, square, &piece))
      return FALSE;
  }

  for (guint i = 0; i < layout->pieces->len; i++)
    if (tromino_layout_get_piece (layout, i)->faulty)
      return FALSE;

  return n_special <= 1 && 3 * layout->pieces->len + n_special == n_squares;
}

static void
assert_survives_writing (const TrominoReport *report)
{
  g_autoptr (TrominoOutput) output = tromino_output_new_for_memory ();
  g_autoptr (GPtrArray) reports = NULL;
  const TrominoReport *again;

  g_autoptr (TrominoTiling) tiling = tromino_tiling_new_for_layout (report->layout, NULL);

  tromino_grid_write (tiling, tromino_style_get_default (), output, NULL, NULL);
  reports =
      tromino_check (tromino_output_steal_bytes (output), &(TrominoExpectation){ 0 }, NULL, NULL);

  g_assert_nonnull (reports);
  g_assert_cmpuint (reports->len, ==, 1);
  again = reports->pdata[0];
  g_assert_cmpint (again->verdict, !=, TROMINO_VERDICT_WRONG);
  g_assert_true (tromino_square_equal (again->special, report->special));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  /* The length picks the style, so that any text file can serve as a seed. */
  guint choice = size % (4 * tromino_style_count ());
  const TrominoStyle *style = choice < tromino_style_count () ? tromino_style_get (choice) : NULL;
  TrominoGivenBoard board = { tromino_board_of_k (2, (TrominoSquare){ 0, 1 }) };
  TrominoExpectation expected = { style, size % 5 == 0 ? &board : NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) reports = tromino_check (g_bytes_new (data, size), &expected, NULL, &error);

  if (reports == NULL) {
    g_assert_nonnull (error);
    assert_one_line (error->message);
    return 0;
  }

  g_assert_no_error (error);
  for (guint i = 0; i < reports->len; i++) {
    const TrominoReport *report = reports->pdata[i];
    g_autofree char *cause = tromino_report_describe_cause (report, 0);

    g_assert_cmpint (cause != NULL, ==, report->verdict == TROMINO_VERDICT_WRONG);
    assert_faults_can_be_shown (report);

    if (report->verdict < TROMINO_VERDICT_WRONG) {
      g_assert_true (is_tiling (report->layout));
      assert_survives_writing (report);
    } else if (report->verdict == TROMINO_VERDICT_WRONG && expected.board == NULL) {
      g_assert_false (is_tiling (report->layout));
    }
  }

  return 0;
}
