#include "core/reading/boards/tromino-refusals.h"

#include "core/numbers/tromino-number-format.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

/* How many lines of a kind it takes to name the form of a text. */
#define ENOUGH_LINES 3

/* A shorter row above a grid is more likely echoed input than one of its rows. */
#define MIN_FIRST_ROW 4

static gboolean
refuse (GError **error, char *message)
{
  g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_INVALID, message);
  g_free (message);
  return FALSE;
}

static gboolean
has_ellipsis (const TrominoTable *table, const TrominoRow *row)
{
  static const char *const ellipses[] = { "...", "…", "⋯", NULL };
  const TrominoToken *cells = tromino_table_get_cells (table, row);

  for (guint i = 2; !row->is_all_numbers && i + 1 < row->width; i++) {
    const char *name = tromino_vocabulary_get_name (table->vocabulary, cells[i]);

    if (name != NULL && g_strv_contains (ellipses, name) && cells[i - 1] != cells[i] &&
        cells[i + 1] != cells[i] && row->width > 4)
      return TRUE;
  }

  return FALSE;
}

/**
 * tromino_check_not_elided:
 *
 * NumPy, pandas, Node and Julia leave out the middle or the end of a large array.
 */
gboolean
tromino_check_not_elided (const TrominoTable *table, GError **error)
{
  for (guint i = 0; i + 1 < table->rows->len; i++) {
    const TrominoRow *row = tromino_table_get_row (table, i);

    if (has_ellipsis (table, row) && has_ellipsis (table, row + 1)) {
      g_autofree char *line = tromino_number_format (row->line);

      /* Translators: %s is the number of a line of text. */
      return refuse (
          error, g_strdup_printf (
                     _ ("Line %s has “…” in place of some squares; print the whole grid"), line));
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
  g_autofree char *line = tromino_number_format (row->line);

  return refuse (
      error,
      g_strdup_printf (
          /* Translators: %s is the number of a line of text. */
          _ ("The list of tiles from line %s is in a form that cannot be read; print a grid, or a line for each tile with the row and column of its three squares"),
          line));
}

static gboolean
check_not_run_together (const TrominoTable *table, GError **error)
{
  for (guint i = 0, n_rows = 0, n_uncut = 0; i < table->rows->len; i++) {
    const TrominoRow *row = tromino_table_get_row (table, i);

    n_rows = row->is_unbroken ? n_rows + 1 : 0;
    n_uncut = row->is_unbroken ? n_uncut + (row->width < 2) : 0;
    if (n_rows >= ENOUGH_LINES && n_uncut > 0) {
      g_autofree char *line = tromino_number_format ((row + 1 - n_rows)->line);

      return refuse (
          error,
          g_strdup_printf (
              /* Translators: %s is the number of a line of text. */
              _ ("The digits or letters from line %s have no separator between them; print a space after each square"),
              line));
    }
  }

  return TRUE;
}

static gboolean
check_not_drawn (const TrominoTable *table, GError **error)
{
  guint n_full_rows = 0;

  for (guint i = 0; i < table->rows->len; i++) {
    const TrominoRow *row = tromino_table_get_row (table, i);

    n_full_rows +=
        row->width >= 2 &&
        2 * tromino_vocabulary_count_kind (table->vocabulary, tromino_table_get_cells (table, row),
                                           row->width, TROMINO_KIND_SYMBOL) <
            row->width;
  }

  if (table->n_wall_lines < ENOUGH_LINES || n_full_rows > 1)
    return TRUE;

  g_set_error_literal (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      _ ("A line drawing cannot be checked; print a grid with each square’s tile number instead"));
  return FALSE;
}

/**
 * tromino_refuse_text:
 * @table: one with no grid in it
 */
gboolean
tromino_refuse_text (const TrominoTable *table, GError **error)
{
  const TrominoRow *first_listed = NULL;
  guint n_listed = 0;

  if (!check_not_drawn (table, error) || !check_not_run_together (table, error))
    return FALSE;

  for (guint i = 0; i < table->rows->len; i++) {
    const TrominoRow *row = tromino_table_get_row (table, i);

    if (!row->has_words && row->width >= MIN_FIRST_ROW && tromino_table_is_numeric (table, row))
      return tromino_refuse_row (table, i, error);

    if (tromino_vocabulary_count_kind (
            table->vocabulary, tromino_table_get_cells (table, row) - row->n_before,
            row->n_before + row->width + row->n_after, TROMINO_KIND_NUMBER) >= 2 &&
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

static gboolean
is_squares (const TrominoRow *row)
{
  return row != NULL && !row->has_words;
}

/* Looks among the rows around @index, up to the nearest words, for one that is not as wide as most.
 */
static gboolean
check_even (const TrominoTable *table, guint index, GError **error)
{
  const TrominoRow *rows = tromino_table_get_row (table, 0);
  gint64 first = index, end = index + 1;
  guint width = 0, lead = 0;

  while (is_squares (tromino_table_get_row (table, first - 1)))
    first--;
  while (is_squares (tromino_table_get_row (table, end)))
    end++;
  while (first < index && rows[first].width < MIN (MIN_FIRST_ROW, rows[index].width) &&
         rows[first].width + 1 != rows[first + 1].width)
    first++;

  /* Boyer and Moore's majority vote. */
  for (gint64 i = first; i < end; i++) {
    width = lead == 0 ? rows[i].width : width;
    lead += rows[i].width == width ? 1 : -1;
  }

  for (gint64 i = first; i < end; i++) {
    g_autofree char *line = NULL, *count = NULL, *expected = NULL;

    if (rows[i].width == width)
      continue;

    line = tromino_number_format (rows[i].line);
    count = tromino_number_format (rows[i].width);
    expected = tromino_number_format (width);
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                 /* Translators: a line's number, the squares on it, and those on the others. */
                 ngettext ("Line %s has %s square, but the other rows have %s",
                           "Line %s has %s squares, but the other rows have %s",
                           tromino_number_plural (rows[i].width)),
                 line, count, expected);
    return FALSE;
  }

  return TRUE;
}

/**
 * tromino_refuse_row:
 * @index: a row that looks like squares, but is in no grid
 */
gboolean
tromino_refuse_row (const TrominoTable *table, guint index, GError **error)
{
  g_autofree char *line = tromino_number_format (tromino_table_get_row (table, index)->line);

  if (!check_not_drawn (table, error) || !check_not_run_together (table, error) ||
      !check_even (table, index, error))
    return FALSE;

  /* Translators: %s is the number of a line of text. */
  return refuse (
      error, g_strdup_printf (
                 _ ("Line %s looks like a row of squares, but is not part of a whole grid"), line));
}

/**
 * tromino_refuse_oblong:
 * @grid: one that is not square
 */
gboolean
tromino_refuse_oblong (const TrominoCandidate *grid, GError **error)
{
  g_autofree char *line =
      tromino_number_format (tromino_candidate_get_row (grid, grid->height - 1)->line);
  g_autofree char *height = tromino_number_format (grid->height);
  g_autofree char *width = tromino_number_format (grid->width);
  const TrominoRow *top = tromino_candidate_get_row (grid, 0);

  if (grid->height > 2 * grid->width && !tromino_candidate_looks_tiled (grid))
    return refuse_list (top, error);
  if (grid->height < grid->width && grid->left == 0 && top->width == grid->width &&
      !check_even (grid->table, grid->first, error))
    return FALSE;

  g_set_error (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      /* Translators: a line's number, then the numbers of rows and of columns. */
      _ ("The grid that ends on line %s is %s × %s, and not a correct tiling of that size; it may have a row or a column too many or too few"),
      line, height, width);
  return FALSE;
}
