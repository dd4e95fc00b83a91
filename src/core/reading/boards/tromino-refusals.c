#include "core/reading/boards/tromino-refusals.h"

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/numbers/tromino-number-format.h"

/* How many lines of a kind it takes to name the form of a text. */
#define ENOUGH_LINES 3

/* A shorter row above a grid is not blamed for its length. */
#define MIN_FIRST_ROW 4

static gboolean
has_ellipsis (const TrominoRow *row, const GPtrArray *names)
{
  static const char *const ellipses[] = { "...", "…", "⋯", NULL };
  const TrominoToken *cells = row->cells;

  for (int i = 2; !row->line->is_numbers && row->width > 4 && i + 1 < row->width; i++)
    if (tromino_token_get_kind (cells[i]) == TROMINO_KIND_SYMBOL &&
        !tromino_tokens_have_pair (cells + i - 1, 3) &&
        g_strv_contains (ellipses, tromino_token_get_name (cells[i], names)))
      return TRUE;

  return FALSE;
}

/**
 * tromino_check_not_elided:
 *
 * NumPy, pandas, Node and Julia leave out the middle or the end of a large array.
 */
gboolean
tromino_check_not_elided (const TrominoRows *rows, GError **error)
{
  for (const TrominoRow *row = rows->first; row < rows->end; row++) {
    if (has_ellipsis (row, rows->lines->names) && has_ellipsis (row + 1, rows->lines->names)) {
      g_autofree char *line = tromino_number_format (row->line->number);

      /* Translators: %s is the number of a line of text. */
      g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                   _ ("Line %s has “…” in place of some squares; print the whole grid"), line);
      return FALSE;
    }
  }

  return TRUE;
}

/**
 * tromino_check_board_count:
 *
 * Returns: whether a text of @n_boards is within the limit; if not, @error names it
 */
gboolean
tromino_check_board_count (gsize n_boards, GError **error)
{
  g_autofree char *limit = NULL;

  if (n_boards <= TROMINO_MAX_CHECK_BOARDS)
    return TRUE;

  limit = tromino_number_format (TROMINO_MAX_CHECK_BOARDS);
  /* Translators: %s is 10,000. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
               _ ("A text can be checked with up to %s boards in it"), limit);
  return FALSE;
}

static gboolean
refuse_list (const TrominoRow *row, GError **error)
{
  g_autofree char *line = tromino_number_format (row->line->number);

  g_set_error (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      /* Translators: %s is the number of a line of text. */
      _ ("The list of tiles from line %s is in a form that cannot be read; print a grid, or a line for each tile with the row and column of its three squares"),
      line);
  return FALSE;
}

static gboolean
check_not_run_together (const TrominoRows *rows, GError **error)
{
  int n_rows = 0, n_uncut = 0;

  for (const TrominoRow *row = rows->first; row < rows->end; row++) {
    n_rows = row->line->is_unbroken ? n_rows + 1 : 0;
    n_uncut = row->line->is_unbroken ? n_uncut + (row->width < 2) : 0;
    if (n_rows >= ENOUGH_LINES && n_uncut > 0) {
      g_autofree char *line = tromino_number_format (row[1 - n_rows].line->number);

      g_set_error (
          error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
          /* Translators: %s is the number of a line of text. */
          _ ("The digits or letters from line %s have no separator between them; print a space after each square"),
          line);
      return FALSE;
    }
  }

  return TRUE;
}

static gboolean
check_not_drawn (const TrominoRows *rows, GError **error)
{
  int n_full_rows = 0;

  for (const TrominoRow *row = rows->first; row < rows->end; row++)
    n_full_rows += row->width >= 2 && 2 * tromino_row_count (row, TROMINO_KIND_SYMBOL) < row->width;

  if (rows->lines->n_walls < ENOUGH_LINES || n_full_rows > 1)
    return TRUE;

  g_set_error_literal (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      _ ("A line drawing cannot be checked; print a grid with each square’s tile number instead"));
  return FALSE;
}

/* Looks among the rows around @row, up to the nearest words, for one that is not as wide as most.
 */
static gboolean
check_even (const TrominoRow *row, GError **error)
{
  const TrominoRow *first = row, *end = row + 1;
  g_autofree char *line = NULL, *count = NULL, *expected = NULL;
  int width = 0, lead = 0;

  while (!first[-1].has_words)
    first--;
  while (!end->has_words)
    end++;
  while (first < row && first->width < MIN (MIN_FIRST_ROW, row->width) &&
         first->width + 1 != first[1].width)
    first++;

  /* Boyer and Moore's majority vote. */
  for (row = first; row < end; row++) {
    width = lead == 0 ? row->width : width;
    lead += row->width == width ? 1 : -1;
  }

  while (first < end && first->width == width)
    first++;
  if (first == end)
    return TRUE;

  line = tromino_number_format (first->line->number);
  count = tromino_number_format (first->width);
  expected = tromino_number_format (width);
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               /* Translators: a line's number, the squares on it, and those on the others. */
               ngettext ("Line %s has %s square, but the other rows have %s",
                         "Line %s has %s squares, but the other rows have %s",
                         tromino_number_plural (first->width)),
               line, count, expected);
  return FALSE;
}

static gboolean
refuse_stray_row (const TrominoRow *row, GError **error)
{
  g_autofree char *line = tromino_number_format (row->line->number);

  if (check_even (row, error))
    /* Translators: %s is the number of a line of text. */
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                 _ ("Line %s looks like a row of squares, but is not part of a whole grid"), line);
  return FALSE;
}

/**
 * tromino_refuse_rows:
 * @stray: (nullable): a row that looks like squares and is in no grid; %NULL if there is no grid
 */
gboolean
tromino_refuse_rows (const TrominoRows *rows, const TrominoRow *stray, GError **error)
{
  const TrominoRow *first_listed = NULL;
  int n_listed = 0;

  if (!check_not_drawn (rows, error) || !check_not_run_together (rows, error))
    return FALSE;
  if (stray != NULL)
    return refuse_stray_row (stray, error);

  for (const TrominoRow *row = rows->first; row < rows->end; row++) {
    if (!row->has_words && row->width >= MIN_FIRST_ROW && tromino_row_is_numeric (row))
      return refuse_stray_row (row, error);
    if (tromino_tokens_count (row->line->tokens, row->line->length, TROMINO_KIND_NUMBER) >= 2 &&
        n_listed++ == 0)
      first_listed = row;
  }

  if (n_listed > ENOUGH_LINES + 1)
    return refuse_list (first_listed, error);

  g_set_error_literal (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      _ ("No grid was found; it needs rows of numbers or letters, one per square"));
  return FALSE;
}

/**
 * tromino_refuse_cut:
 * @row: numbers beside a narrow grid, which may be squares of it
 */
gboolean
tromino_refuse_cut (const TrominoRow *row, GError **error)
{
  g_autofree char *line = tromino_number_format (row->line->number);

  g_set_error (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      /* Translators: %s is the number of a line of text. */
      _ ("Numbers on line %s may or may not be squares of the grid; say which board is expected"),
      line);
  return FALSE;
}

/**
 * tromino_refuse_indexed:
 * @row: the first of a board with row numbers, among others
 */
gboolean
tromino_refuse_indexed (const TrominoRow *row, GError **error)
{
  g_autofree char *line = tromino_number_format (row->line->number);

  /* Translators: %s is the number of a line of text. */
  g_set_error (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      _ ("Line %s seems to start one of several boards with row numbers; check one at a time"),
      line);
  return FALSE;
}

/**
 * tromino_refuse_oblong:
 * @grid: one of an unlikely size
 */
gboolean
tromino_refuse_oblong (TrominoGrid grid, GError **error)
{
  g_autofree char *line = tromino_number_format (grid.rows[grid.height - 1].line->number);
  g_autofree char *height = tromino_number_format (grid.height);
  g_autofree char *width = tromino_number_format (grid.width);

  if (grid.height > 2 * grid.width && !tromino_grid_looks_tiled (grid))
    return refuse_list (grid.rows, error);
  if (grid.height < grid.width && grid.rows->width == grid.width && !check_even (grid.rows, error))
    return FALSE;

  g_set_error (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      /* Translators: a line's number, then the numbers of rows and of columns. */
      _ ("The grid that ends on line %s is %s × %s, and not a correct tiling of that size; it may have a row or a column too many or too few"),
      line, height, width);
  return FALSE;
}
