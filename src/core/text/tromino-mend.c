#include "core/text/tromino-mend.h"

#include <math.h>
#include <string.h>

#include "core/text/tromino-block.h"

/* Fewer squares than this fit together by chance. */
#define MIN_SIDE 4

/* Lines of echoed input that may stand right above a grid. */
#define MAX_ECHO_LINES 3

static void
copy_cells (TrominoTable *to, const TrominoTable *from, guint row_index, guint first_column)
{
  const TrominoRow *row = tromino_table_get_row (from, row_index);

  for (guint column = first_column; column < row->width; column++) {
    TrominoToken cell = tromino_table_get_cells (from, row)[column];
    const char *name = tromino_table_get_name (from, cell);

    if (name != NULL)
      tromino_table_add_label (to, name, strlen (name));
    else
      tromino_table_add_number (to, cell);
  }
}

/* A second grid, or a stray row, must not be lost with the text around the first. */
static gboolean
is_most_of (const TrominoTable *table, gsize side)
{
  return side >= MIN_SIDE && side * side <= table->n_cells + 1 &&
         table->n_cells < side * side + MAX (side * side / 2, 16);
}

/**
 * tromino_mend_column_blocks:
 *
 * MATLAB, R and pandas print a wide grid a few columns at a time.
 */
TrominoTable *
tromino_mend_column_blocks (TrominoTable *table)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (guint));
  TrominoTable *mended;
  TrominoBlock block;
  guint side = 0, width = 0;
  gboolean has_index;

  for (guint first = 0; first < table->rows->len; first += block.height) {
    block = tromino_block_at (table, first);
    if (block.width > 0 && block.height > side) {
      g_array_set_size (parts, 0);
      side = block.height;
      width = 0;
    }
    if (block.width > 0 && block.height == side) {
      g_array_append_val (parts, first);
      width += block.width;
    }
  }

  has_index = width == side + parts->len;
  if (parts->len < 2 || (width != side && !has_index) || !is_most_of (table, side))
    return NULL;

  mended = tromino_table_new (table->n_plain);
  for (guint row = 0; row < side; row++) {
    guint index = 0;

    for (guint i = 0; i < parts->len; i++) {
      index = g_array_index (parts, guint, i) + row;
      copy_cells (mended, table, index, has_index);
    }

    /* So that the grid is said to reach from its first line to its last. */
    index = row == 0 ? g_array_index (parts, guint, 0) : index;
    tromino_table_end_row (mended, tromino_table_get_row (table, index)->line);
  }

  return mended;
}

/* The rows from @first up to @end are the grid if every row of it is broken at the same places. */
static TrominoTable *
join_lines (const TrominoTable *table, guint first, guint end)
{
  TrominoTable *mended;
  gsize n_cells = 0, side;
  guint n_lines;

  for (guint i = first; i < end; i++)
    n_cells += tromino_table_get_row (table, i)->width;

  side = lround (sqrt (n_cells));
  if (side * side != n_cells || !is_most_of (table, side) || (end - first) % side != 0 ||
      end - first == side)
    return NULL;

  n_lines = (end - first) / side;
  for (guint i = first + n_lines; i < end; i++)
    if (tromino_table_get_row (table, i)->width !=
        tromino_table_get_row (table, i - n_lines)->width)
      return NULL;

  mended = tromino_table_new (table->n_plain);
  for (guint i = first; i < end; i += n_lines) {
    for (guint part = 0; part < n_lines; part++)
      copy_cells (mended, table, i + part, 0);
    tromino_table_end_row (mended,
                           tromino_table_get_row (table, i == first ? i : i + n_lines - 1)->line);
  }

  return mended;
}

/**
 * tromino_mend_wrapped_lines:
 *
 * A console breaks a line that is wider than its window.
 */
TrominoTable *
tromino_mend_wrapped_lines (TrominoTable *table)
{
  TrominoTable *mended = NULL;
  guint first = 0;

  for (guint end = 0; end <= table->rows->len && mended == NULL; end++) {
    if (end < table->rows->len && !tromino_table_get_row (table, end)->has_prose)
      continue;

    for (guint i = first; i < end && i <= first + MAX_ECHO_LINES && mended == NULL; i++)
      mended = join_lines (table, i, end);
    first = end + 1;
  }

  return mended;
}

/* Whether the rows around the one at @index make a square with it, but for its last cell. */
static gboolean
find_square_around (const TrominoTable *table, guint index, guint *first)
{
  guint side = tromino_table_get_row (table, index)->width + 1;
  guint end = index + 1;

  *first = index;
  while (*first > 0 && tromino_table_get_row (table, *first - 1)->width == side)
    (*first)--;
  while (end < table->rows->len && tromino_table_get_row (table, end)->width == side)
    end++;

  return end - *first == side;
}

/**
 * tromino_mend_blank_end:
 * @table: cut so that a blank cell anywhere else in a row would have been seen
 *
 * A blank special square at the end of a line is lost with the trailing spaces. It is put back only
 * if all the rest is then tiled.
 */
TrominoTable *
tromino_mend_blank_end (TrominoTable *table)
{
  for (guint index = 0, first; index < table->rows->len; index++) {
    guint side = tromino_table_get_row (table, index)->width + 1;
    g_autoptr (TrominoTable) mended = NULL;

    if (!is_most_of (table, side) || !find_square_around (table, index, &first))
      continue;

    mended = tromino_table_new (table->n_plain);
    for (guint i = first; i < first + side; i++) {
      copy_cells (mended, table, i, 0);
      if (i == index)
        tromino_table_add_label (mended, "", 0);
      tromino_table_end_row (mended, tromino_table_get_row (table, i)->line);
    }

    if (mended->rows->len == side &&
        tromino_block_measure_likeness (&(TrominoBlock){ mended, 0, side, side }) == 1)
      return g_steal_pointer (&mended);

    break;
  }

  return NULL;
}
