/* Whatever the bytes, a check gives a one-line error or a report that agrees with its layout. */

#include "fuzz-check.h"

#include <string.h>

#include "core/text/tromino-grid-writer.h"
#include "core/tiling/check/tromino-check.h"

static void
assert_one_line (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_null (strchr (text, '\n'));
}

static void
assert_faults_can_be_shown (const TrominoReport *report)
{
  TrominoRegion whole = { 0, 0, report->layout->width, report->layout->width };

  g_assert_cmpuint (report->faults->len, ==, MIN (report->n_faults, TROMINO_REPORT_MAX_FAULTS));

  for (guint i = 0; i < MIN (report->faults->len, 8); i++) {
    const TrominoFault *fault = tromino_report_get_fault (report, i);
    g_autofree char *sentence = tromino_fault_describe (fault, 0);

    g_assert_true (tromino_region_contains (&whole, fault->square));
    assert_one_line (sentence);
  }
}

static gboolean
is_tiling (const TrominoLayout *layout)
{
  guint n_squares = layout->width * layout->width;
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

  return n_special == 1 && 3 * layout->pieces->len + 1 == n_squares;
}

static void
assert_survives_writing (const TrominoReport *report)
{
  g_autoptr (TrominoOutput) output = tromino_output_new_for_memory ();
  g_autoptr (TrominoReport) again = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_autoptr (TrominoTiling) tiling = tromino_tiling_new_for_layout (report->layout, NULL);

  tromino_grid_write (tiling, tromino_style_get_default (), output, NULL, NULL);
  bytes = tromino_output_steal_bytes (output);
  again = tromino_check (bytes, NULL, NULL, NULL);

  g_assert_nonnull (again);
  g_assert_cmpint (again->verdict, !=, TROMINO_VERDICT_WRONG);
  g_assert_true (tromino_square_equal (again->special, report->special));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  /* The length picks the style, so that any text file can serve as a seed. */
  guint choice = size % (4 * tromino_style_count ());
  const TrominoStyle *style = choice < tromino_style_count () ? tromino_style_get (choice) : NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TrominoReport) report = tromino_check (bytes, style, NULL, &error);

  if (report == NULL) {
    g_assert_nonnull (error);
    assert_one_line (error->message);
    return 0;
  }

  g_assert_no_error (error);
  g_assert_cmpint (report->verdict != TROMINO_VERDICT_WRONG, ==, is_tiling (report->layout));
  assert_faults_can_be_shown (report);
  if (report->verdict != TROMINO_VERDICT_WRONG)
    assert_survives_writing (report);

  return 0;
}
