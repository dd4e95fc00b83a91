#include "core/judge/tromino-result-text.h"

#include <string.h>

#include "core/reading/tromino-decoder.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/writing/tromino-csv.h"
#include "core/writing/tromino-grid-writer.h"

#define MAX_LINES 24
#define MAX_LINE_CHARACTERS 160
#define MAX_SHOWN_BYTES ((gsize) 64 * 1024)
#define TAB_STOP 4

/* An array of 10 × 10 is first too small for this k. */
#define FIRST_LARGE_K 4

/**
 * tromino_result_describe:
 *
 * Returns: the verdict, and how many cases passed
 */
char *
tromino_result_describe (const TrominoResult *self, const TrominoExam *exam)
{
  if (self->grade >= TROMINO_GRADE_NOT_BUILT)
    return g_strdup (tromino_grade_get_title (self->grade));

  /* Translators: a verdict such as "Wrong answer", how many cases passed, and how many there are.
   */
  return g_strdup_printf (_ ("%s: passed %u of %u cases"), tromino_grade_get_title (self->grade),
                          self->n_passed, exam->cases->len);
}

/**
 * tromino_result_describe_pattern:
 *
 * Returns: (nullable): what the cases say together that none does alone
 */
char *
tromino_result_describe_pattern (const TrominoResult *self, const TrominoExam *exam)
{
  const TrominoCase *failed =
      self->failed_case >= 0 ? tromino_exam_get_case (exam, self->failed_case) : NULL;

  if (self->n_skipped > 0)
    return g_strdup_printf (ngettext ("After three time-outs, %u case was skipped.",
                                      "After three time-outs, %u cases were skipped.",
                                      self->n_skipped),
                            self->n_skipped);

  if (failed == NULL || failed->answers != NULL || failed->k < FIRST_LARGE_K ||
      self->n_passed != (guint) self->failed_case)
    return NULL;

  /* Translators: a board's side, twice. */
  return g_strdup_printf (
      _ ("Every smaller board passes, and none does from %d × %d on. Is an array too small?"),
      (int) failed->board.width, (int) failed->board.width);
}

static void
append_line (GString *shown, const char *line, const char *end)
{
  int column = 0;

  for (; line < end && column < MAX_LINE_CHARACTERS; line = g_utf8_next_char (line), column++) {
    gunichar character = g_utf8_get_char (line);

    for (; character == '\t' && (column + 1) % TAB_STOP != 0; column++)
      g_string_append_c (shown, ' ');
    g_string_append_unichar (shown, g_unichar_isprint (character)   ? character
                                    : g_unichar_isspace (character) ? ' '
                                                                    : 0xfffd);
  }

  g_string_append (shown, line < end ? "…\n" : "\n");
}

/**
 * tromino_abridge_lines:
 * @text: valid UTF-8 from a program, which may have anything in it
 *
 * Returns: (nullable): the start of its first lines that are not empty, fit for a terminal or a
 * label
 */
char *
tromino_abridge_lines (const char *text)
{
  GString *shown = g_string_new (NULL);
  int n_lines = 0;

  while (text != NULL && *text != '\0' && n_lines <= MAX_LINES) {
    const char *end = strchrnul (text, '\n');

    if (text + strspn (text, " \t\r") < end && n_lines++ < MAX_LINES)
      append_line (shown, text, end);
    text = *end == '\0' ? end : end + 1;
  }

  if (n_lines > MAX_LINES)
    g_string_append (shown, "…");

  return n_lines > 0 ? g_strchomp (g_string_free (shown, FALSE)) : g_string_free (shown, TRUE);
}

/**
 * tromino_abridge_output:
 * @output: (nullable): in any encoding
 *
 * As tromino_abridge_lines().
 */
char *
tromino_abridge_output (GBytes *output)
{
  g_autofree char *text = NULL, *valid = NULL;
  gsize length;

  if (output == NULL)
    return NULL;

  text = tromino_decode (
      g_bytes_new_from_bytes (output, 0, MIN (g_bytes_get_size (output), MAX_SHOWN_BYTES)),
      &length);
  valid = g_utf8_make_valid (text, length);
  return tromino_abridge_lines (valid);
}

/**
 * tromino_case_write_expected:
 *
 * Returns: the start of a correct answer
 */
char *
tromino_case_write_expected (const TrominoCase *self, const TrominoExam *exam)
{
  g_autoptr (TrominoOutput) output = NULL;
  g_autoptr (TrominoTiling) tiling = NULL;

  if (self->answers != NULL)
    return g_strjoinv ("\n", self->answers);

  output = tromino_output_new_for_memory ();
  tiling = tromino_tiling_new (&self->board);
  tromino_grid_write (tiling, exam->rules.style ? exam->rules.style : tromino_style_get_default (),
                      output, NULL, NULL);

  return tromino_abridge_lines (tromino_output_get_text (output));
}

/**
 * tromino_judgement_write_csv:
 *
 * A #TrominoWriteFunc for a #TrominoJudgement: a header, and a row for each program.
 */
gboolean
tromino_judgement_write_csv (gpointer judgement,
                             TrominoOutput *output,
                             TrominoProgress *progress,
                             GError **error)
{
  const TrominoJudgement *self = judgement;

  tromino_csv_write_row (output, "file", "verdict", "passed", "cases", "input", NULL);
  for (const TrominoResult *result = self->results; result < self->results + self->n_programs;
       result++) {
    g_autofree char *name = g_filename_display_name (result->path);
    g_autofree char *passed = g_strdup_printf ("%u", result->n_passed);
    g_autofree char *cases = g_strdup_printf ("%u", self->exam->cases->len);

    tromino_csv_write_row (output, name, tromino_grade_get_name (result->grade), passed, cases,
                           result->failed_case >= 0
                               ? tromino_exam_get_case (self->exam, result->failed_case)->title
                               : "",
                           NULL);
  }

  return tromino_output_check (output, error);
}

/**
 * tromino_judgement_write_sheet:
 *
 * The same after a byte order mark, without which Excel garbles Chinese names.
 */
gboolean
tromino_judgement_write_sheet (gpointer judgement,
                               TrominoOutput *output,
                               TrominoProgress *progress,
                               GError **error)
{
  tromino_output_print (output, "\xef\xbb\xbf");
  return tromino_judgement_write_csv (judgement, output, progress, error);
}
