#include "core/check/tromino-check-private.h"
#include "core/numbers/tromino-number-format.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-input.h"
#include "core/tromino-limits.h"

/* Where the reading ends, as a share of the time. */
#define READ 0.5

/* A diagnosis can take a tenth of a second, and nobody reads thousands. */
#define MAX_DIAGNOSES 16

/**
 * tromino_refuse_cut_short:
 *
 * Returns: %FALSE
 */
gboolean
tromino_refuse_cut_short (const TrominoReport *report, GError **error)
{
  g_autofree char *line = tromino_number_format (report->last_line);

  /* Translators: %s is the number of a line of text. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               _ ("The text seems to be cut short on line %s; all of the output is needed"), line);
  return FALSE;
}

static TrominoReadHint
get_hint (const TrominoExpectation *expected)
{
  TrominoReadHint hint = { TROMINO_FORM_ANY };

  if (expected->style != NULL)
    hint.form = expected->style->lists_tiles ? TROMINO_FORM_LIST : TROMINO_FORM_GRID;
  if (expected->board != NULL) {
    hint.height = expected->board->board.height;
    hint.width = expected->board->board.width;
  }

  return hint;
}

static TrominoReport *
check_board (TrominoFound *found,
             const TrominoVocabulary *vocabulary,
             const TrominoExpectation *expected,
             TrominoProgress *progress,
             GError **error)
{
  g_autoptr (TrominoReport) report =
      found->tiles ? tromino_check_list (found, expected, progress, error)
                   : tromino_check_grid (found, vocabulary, expected, progress, error);

  if (report == NULL)
    return NULL;

  if (found->is_step) {
    report->verdict = TROMINO_VERDICT_STEP;
    report->n_faults = g_array_set_size (report->faults, 0)->len;
  } else if (report->n_faults > 0 && found->doubt != NULL) {
    g_propagate_error (error, g_steal_pointer (&found->doubt));
    return NULL;
  } else {
    tromino_report_compare (report, expected);
  }

  return g_steal_pointer (&report);
}

/**
 * tromino_check:
 * @bytes: (transfer full): a program's output in any common encoding. Without another owner, its
 *   memory is given back halfway
 *
 * Takes linear time and memory. Any thread may call it.
 *
 * Returns: (element-type TrominoReport) (nullable): a report on each board, also a wrong one; %NULL
 *   if anything that looks like a board could not be read
 */
GPtrArray *
tromino_check (GBytes *bytes,
               const TrominoExpectation *expected,
               TrominoProgress *progress,
               GError **error)
{
  g_autoptr (GPtrArray) reports =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tromino_report_free);
  g_autoptr (TrominoProgress) reading_part = tromino_progress_new_part (progress, 0, READ);
  g_autoptr (TrominoReading) reading = NULL;
  TrominoReadHint hint = get_hint (expected);

  if (tromino_input_check_size (g_bytes_get_size (bytes), TROMINO_MAX_CHECK_BYTES, error))
    reading = tromino_read_boards (bytes, &hint, reading_part, error);
  else
    g_bytes_unref (bytes);
  if (reading == NULL)
    return NULL;

  for (guint i = 0, n_wrong = 0; i < reading->boards->len; i++) {
    double share = (1 - READ) / reading->boards->len;
    g_autoptr (TrominoProgress) part =
        tromino_progress_new_part (progress, READ + i * share, READ + (i + 1) * share);
    TrominoReport *report = check_board (&g_array_index (reading->boards, TrominoFound, i),
                                         reading->vocabulary, expected, part, error);

    if (report == NULL)
      return NULL;

    if (report->verdict == TROMINO_VERDICT_WRONG && n_wrong++ < MAX_DIAGNOSES)
      tromino_report_diagnose (report);
    g_ptr_array_add (reports, report);
  }

  return tromino_progress_report (progress, 1, error) ? g_steal_pointer (&reports) : NULL;
}

/**
 * tromino_reports_find_decisive:
 *
 * Returns: the index of the report that the whole text is judged by: the first wrong one, or the
 * last
 */
guint
tromino_reports_find_decisive (GPtrArray *reports)
{
  guint index = 0;

  while (index + 1 < reports->len &&
         ((TrominoReport *) reports->pdata[index])->verdict != TROMINO_VERDICT_WRONG)
    index++;

  return index;
}

/**
 * tromino_reports_count_cases:
 *
 * Returns: how many of the reports have a verdict, and are not steps
 */
guint
tromino_reports_count_cases (GPtrArray *reports)
{
  guint count = 0;

  for (guint i = 0; i < reports->len; i++)
    count += ((TrominoReport *) reports->pdata[i])->verdict != TROMINO_VERDICT_STEP;

  return count;
}

/**
 * tromino_reports_summarize:
 *
 * Returns: (nullable): the verdict on all the cases, if there are several
 */
char *
tromino_reports_summarize (GPtrArray *reports)
{
  guint n_cases = tromino_reports_count_cases (reports), n_wrong = 0;

  for (guint i = 0; i < reports->len; i++)
    n_wrong += ((TrominoReport *) reports->pdata[i])->verdict == TROMINO_VERDICT_WRONG;

  if (n_cases < 2)
    return NULL;
  if (n_wrong == 0)
    /* Translators: %u is how many boards a program printed, at least 2. */
    return g_strdup_printf (_ ("Correct cases: all %u"), n_cases);

  /* Translators: how many of a program's boards are wrong, then how many it printed. */
  return g_strdup_printf (_ ("Wrong cases: %u of %u"), n_wrong, n_cases);
}
