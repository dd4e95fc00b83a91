/* Finds the one square grid in a table, or says where it is broken. */

#include "core/text/tromino-grid-finder.h"

#include "core/text/tromino-number-format.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

/* An echoed case has up to this many numbers. */
#define CASE_WIDTH 3

/* A label in a row of its own counts for more than one beside words. */
#define BARE_WEIGHT 3

/* However long a lone line is, it weighs less than the smallest grid. */
#define MAX_LINE_WEIGHT (2 * 2 * BARE_WEIGHT - 1)

/* Room for the grid, the empty board, headings and echoed input. */
#define MAX_CELLS_PER_SQUARE 4

static TrominoBlock
find_largest_block (TrominoTable *table)
{
  TrominoBlock largest = { table };
  gsize largest_weight = 0;

  for (guint first = 0; first < table->rows->len;) {
    TrominoBlock block = tromino_block_at (table, first);
    gsize weight = 0;

    for (; first < block.first + block.height; first++)
      weight += block.width * (tromino_table_get_row (table, first)->has_prose ? 1 : BARE_WEIGHT);
    if (block.height == 1)
      weight = MIN (MIN (weight, block.width + 1), MAX_LINE_WEIGHT);
    else if (tromino_block_is_untiled (&block))
      weight /= 2;

    if (weight > largest_weight) {
      largest = block;
      largest_weight = weight;
    }
  }

  return largest;
}

static gboolean
refuse_no_grid (GError **error)
{
  g_set_error_literal (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      _ ("No grid was found; it needs rows of numbers or letters, one per square"));
  return FALSE;
}

/* NumPy, pandas and Julia leave out the middle of a large array. */
static gboolean
check_not_elided (const TrominoBlock *block, GError **error)
{
  static const char *const ellipses[] = { "...", "…", "⋯", NULL };
  const TrominoToken *cells = tromino_block_get_cells (block, 0);

  for (guint i = 1; block->height > 1 && i + 1 < block->width; i++) {
    const char *name = tromino_table_get_name (block->table, cells[i]);

    if (name != NULL && g_strv_contains (ellipses, name)) {
      g_autofree char *line = tromino_number_format (tromino_block_get_line (block, 0));

      /* Translators: %s is the number of a line of text. */
      g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                   _ ("Line %s has “…” in place of some squares; print the whole grid"), line);
      return FALSE;
    }
  }

  return TRUE;
}

/* Whether the row before or after the block is one of the grid's, with a wrong width. */
static gboolean
is_stray_row (const TrominoBlock *block, gboolean before)
{
  gint64 index = before ? -1 : (gint64) block->height;
  const TrominoRow *row = tromino_block_get_row (block, index);
  const TrominoRow *beyond = tromino_block_get_row (block, before ? index - 1 : index + 1);
  const TrominoRow *edge = tromino_block_get_row (block, before ? 0 : index - 1);
  gboolean numeric = tromino_block_row_is_numeric (block, edge);

  if (row == NULL || row->width == block->width)
    return FALSE;

  /* When rows are missing, a row of any width will do. */
  if (block->height < block->width) {
    if (beyond != NULL && beyond->width == block->width)
      return TRUE;

    return row->width > 0 && numeric == tromino_block_row_is_numeric (block, row) &&
           (before ? row->width > CASE_WIDTH && !tromino_block_row_is_heading (block, row)
                   : !row->has_prose);
  }

  return numeric && !row->has_prose && row->width >= (before ? CASE_WIDTH + 1 : CASE_WIDTH) &&
         2 * row->width > block->width && tromino_block_row_is_numeric (block, row) &&
         !tromino_block_row_is_heading (block, row);
}

static gboolean
check_neighbors (const TrominoBlock *block, GError **error)
{
  for (int before = FALSE; before <= TRUE; before++) {
    if (is_stray_row (block, before)) {
      const TrominoRow *row = tromino_block_get_row (block, before ? -1 : (gint64) block->height);
      g_autofree char *line = tromino_number_format (row->line);
      g_autofree char *width = tromino_number_format (row->width);
      g_autofree char *expected = tromino_number_format (block->width);

      g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                   /* Translators: a line's number, the squares on it, and those on the others. */
                   ngettext ("Line %s has %s square, but the other rows have %s",
                             "Line %s has %s squares, but the other rows have %s",
                             tromino_number_plural (row->width)),
                   line, width, expected);
      return FALSE;
    }
  }

  return TRUE;
}

static gboolean
check_square (const TrominoBlock *block, GError **error)
{
  g_autofree char *line = NULL;
  g_autofree char *height = NULL;
  g_autofree char *width = NULL;

  if (block->height == block->width)
    return TRUE;

  line = tromino_number_format (tromino_block_get_line (block, block->height - 1));
  height = tromino_number_format (block->height);
  width = tromino_number_format (block->width);
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               /* Translators: a line's number, then the numbers of rows and of columns. */
               _ ("The grid that ends on line %s is %s × %s; one whole, square grid is needed"),
               line, height, width);
  return FALSE;
}

static gboolean
is_other_grid (const TrominoBlock *block, const TrominoBlock *grid)
{
  if (block->height < 2 || block->width < 2 ||
      (block->first < grid->first && tromino_block_is_untiled (block)))
    return FALSE;
  if (block->width >= grid->width && block->height >= grid->height)
    return TRUE;

  return block->width != CASE_WIDTH && block->height <= block->width + 1 &&
         tromino_block_measure_likeness (block) >= TROMINO_BLOCK_LIKELY;
}

static gboolean
check_alone (const TrominoBlock *grid, GError **error)
{
  TrominoBlock block;

  for (guint first = 0; first < grid->table->rows->len; first += block.height) {
    block = tromino_block_at (grid->table, first);

    if ((first > grid->first || first + block.height <= grid->first) &&
        is_other_grid (&block, grid)) {
      g_autofree char *line = tromino_number_format (
          MAX (tromino_block_get_line (&block, 0), tromino_block_get_line (grid, 0)));

      /* Translators: %s is the number of a line of text. */
      g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                   _ ("Another grid starts on line %s; check one at a time"), line);
      return FALSE;
    }
  }

  return TRUE;
}

/* The board for k = 0 is its special square and nothing else. */
static gboolean
is_lone_special_square (const TrominoBlock *block)
{
  gint64 number;

  return block->table->rows->len == 1 && block->width == 1 &&
         !tromino_table_get_row (block->table, 0)->has_prose &&
         tromino_table_get_number (block->table, block->table->cells[0], &number) &&
         ABS (number) <= 1;
}

/* A few short words can line up by chance. */
static gboolean
is_prose (const TrominoBlock *block)
{
  const TrominoRow *last = tromino_table_get_row (block->table, block->first + block->height - 1);
  gboolean is_numeric = tromino_block_row_is_numeric (block, last);

  if (block->width < 2)
    return TRUE;
  if (MIN (block->width, block->height) > CASE_WIDTH || tromino_block_measure_likeness (block) > 0)
    return FALSE;

  if (tromino_block_edge_is_joined (block, FALSE))
    return last->has_prose && !is_numeric;

  return last->has_prose || !is_numeric;
}

/* Among many ragged lines of numbers, a few can be equally long by chance. */
static gboolean
is_chance_square (const TrominoBlock *grid)
{
  gsize n_squares = (gsize) grid->width * grid->width;
  gsize n_bare = 0;

  for (guint i = 0; i < grid->table->rows->len; i++) {
    const TrominoRow *row = tromino_table_get_row (grid->table, i);

    n_bare += row->has_prose ? 0 : row->width;
  }

  return n_bare > MAX_CELLS_PER_SQUARE * n_squares && tromino_block_measure_likeness (grid) == 0;
}

/**
 * tromino_grid_find:
 * @table: its rows are changed
 * @may_fold: whether one long row or column can be the grid
 * @grid: (out): the grid, or on failure the block that came nearest
 */
gboolean
tromino_grid_find (TrominoTable *table, gboolean may_fold, TrominoBlock *grid, GError **error)
{
  gboolean folded;

  *grid = find_largest_block (table);
  if (grid->height == 0)
    return refuse_no_grid (error);
  if (is_lone_special_square (grid))
    return TRUE;

  tromino_block_trim (grid);
  folded = may_fold && tromino_block_fold (grid);

  if (is_prose (grid))
    return refuse_no_grid (error);
  if (grid->height > 1 && grid->width > TROMINO_MAX_CHECK_SIDE)
    return tromino_table_refuse_size (error);

  if (!check_not_elided (grid, error) || (!folded && !check_neighbors (grid, error)) ||
      !check_square (grid, error) || !check_alone (grid, error))
    return FALSE;

  return !is_chance_square (grid) || refuse_no_grid (error);
}
