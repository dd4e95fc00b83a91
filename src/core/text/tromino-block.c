#include "core/text/tromino-block.h"

#include <math.h>
#include <string.h>

/* From this length up, a row that counts 0, 1, 2, … is no accident. */
#define SURE_HEADING 5

/**
 * tromino_block_at:
 *
 * Returns: the row @first and those after it that are as wide
 */
TrominoBlock
tromino_block_at (TrominoTable *table, guint first)
{
  TrominoBlock self = { table, first, 1, tromino_table_get_row (table, first)->width };

  while (first + self.height < table->rows->len &&
         tromino_table_get_row (table, first + self.height)->width == self.width)
    self.height++;

  return self;
}

gboolean
tromino_block_row_is_numeric (const TrominoBlock *self, const TrominoRow *row)
{
  const TrominoToken *cells = tromino_table_get_cells (self->table, row);

  return 2 * tromino_table_count_kind (self->table, cells, row->width, TROMINO_CELL_NUMBER) >=
         MAX (row->width, 1);
}

/* The place of a heading such as 3, c, AB or V12 in its series, or -1. */
static gint64
get_ordinal (const TrominoTable *table, TrominoToken cell)
{
  const char *name = tromino_table_get_name (table, cell);
  gint64 ordinal = 0;

  if (name == NULL)
    return cell;
  if (strpbrk (name, "0123456789") != NULL)
    return MIN (g_ascii_strtoull (strpbrk (name, "0123456789"), NULL, 10), G_MAXINT);

  for (; g_ascii_isalpha (*name) && ordinal < G_MAXINT; name++)
    ordinal = ordinal * 26 + (g_ascii_tolower (*name) - 'a' + 1);

  return *name == '\0' && ordinal > 0 ? ordinal : -1;
}

/* Headings count from 0, 1 or A, from either end. */
static gboolean
cells_are_headings (const TrominoTable *table, const TrominoToken *cells, guint count)
{
  gint64 first, last;

  if (count < 2)
    return FALSE;

  first = get_ordinal (table, cells[0]);
  last = get_ordinal (table, cells[count - 1]);
  for (guint i = 1; i < count; i++)
    if (get_ordinal (table, cells[i]) != (last > first ? first + i : first - i))
      return FALSE;

  return MIN (first, last) == 0 || MIN (first, last) == 1;
}

gboolean
tromino_block_row_is_heading (const TrominoBlock *self, const TrominoRow *row)
{
  return cells_are_headings (self->table, tromino_table_get_cells (self->table, row), row->width);
}

static gboolean
column_is_heading (const TrominoBlock *self, guint column, guint from_row)
{
  g_autofree TrominoToken *cells = g_new (TrominoToken, self->height);

  for (guint row = from_row; row < self->height; row++)
    cells[row - from_row] = tromino_block_get_cells (self, row)[column];

  return cells_are_headings (self->table, cells, self->height - from_row);
}

/* Blank from top to bottom, or a border drawn with one symbol. */
static gboolean
column_is_margin (const TrominoBlock *self, guint column)
{
  TrominoToken top = tromino_block_get_cells (self, 0)[column];
  TrominoCellKind kind = tromino_table_get_kind (self->table, top);

  for (guint row = 1; row < self->height; row++)
    if (tromino_block_get_cells (self, row)[column] != top)
      return FALSE;

  return kind == TROMINO_CELL_BLANK || (kind == TROMINO_CELL_SYMBOL && self->width > self->height);
}

static void
drop_row (TrominoBlock *self, gboolean first)
{
  TrominoRow *row =
      tromino_table_get_row (self->table, self->first + (first ? 0 : self->height - 1));

  /* From now on it is part of the text around the grid. */
  row->width = 0;
  self->first += first;
  self->height--;
}

static void
drop_column (TrominoBlock *self, gboolean first)
{
  self->width--;
  for (guint i = 0; i < self->height; i++) {
    TrominoRow *row = tromino_table_get_row (self->table, self->first + i);

    row->start += first;
    row->width--;
  }
}

/* A prompt on the first row's line, or a footer on the last's, can have labels of its own. */
static void
take_in_neighbor (TrominoBlock *self, gboolean before)
{
  TrominoRow *row = tromino_block_get_row (self, before ? -1 : (gint64) self->height);
  TrominoBlock grown = { self->table, self->first - before, self->height + 1, self->width };
  const TrominoToken *extra;
  TrominoRow whole_row;
  guint n_extra;

  if (row == NULL || row->width <= self->width || self->height >= self->width ||
      tromino_block_count_prose (self) > 1)
    return;

  n_extra = row->width - self->width;
  extra = tromino_table_get_cells (self->table, row) + (before ? 0 : self->width);
  if (tromino_block_row_is_numeric (self, row) !=
      tromino_block_row_is_numeric (self, tromino_table_get_row (self->table, self->first)))
    return;
  if (!row->has_prose &&
      (!tromino_block_row_is_numeric (self, row) ||
       tromino_table_count_kind (self->table, extra, n_extra, TROMINO_CELL_NUMBER) > 0))
    return;

  whole_row = *row;
  *row = (TrominoRow){ row->start + (before ? n_extra : 0), self->width, row->line, TRUE };
  if (tromino_block_edge_is_joined (&grown, before))
    *self = grown;
  else
    *row = whole_row;
}

/**
 * tromino_block_count_prose:
 *
 * Returns: how many of its rows have words beside them
 */
guint
tromino_block_count_prose (const TrominoBlock *self)
{
  guint count = 0;

  for (guint i = 0; i < self->height; i++)
    count += tromino_table_get_row (self->table, self->first + i)->has_prose;

  return count;
}

/**
 * tromino_block_edge_is_joined:
 * @first: whether to look at the first row or the last
 *
 * Returns: whether a label goes on into the next row, as some do in any tiling
 */
gboolean
tromino_block_edge_is_joined (const TrominoBlock *self, gboolean first)
{
  const TrominoToken *edge, *inner;

  if (self->height < 2)
    return FALSE;

  edge = tromino_block_get_cells (self, first ? 0 : self->height - 1);
  inner = tromino_block_get_cells (self, first ? 1 : self->height - 2);
  for (guint i = 0; i < self->width; i++)
    if (edge[i] == inner[i] || (i > 0 && (edge[i] == inner[i - 1] || edge[i - 1] == inner[i])))
      return TRUE;

  return FALSE;
}

/* Titles and footers that happen to be as wide as the grid. */
static void
drop_asides (TrominoBlock *self, gboolean first)
{
  guint n_bare = self->height - tromino_block_count_prose (self);

  while (self->height > self->width) {
    const TrominoRow *row =
        tromino_table_get_row (self->table, self->first + (first ? 0 : self->height - 1));
    guint n_blank = tromino_table_count_kind (
        self->table, tromino_table_get_cells (self->table, row), self->width, TROMINO_CELL_BLANK);

    /* Prose does not count where each row has some, as in "Row 3:". */
    if (!(row->has_prose && n_bare + 1 >= self->width) && 2 * n_blank <= self->width &&
        (self->width == 1 || tromino_block_row_is_numeric (self, row) ||
         tromino_block_edge_is_joined (self, first)))
      return;

    drop_row (self, first);
  }
}

static void
drop_margins (TrominoBlock *self)
{
  while (self->width > 1 && column_is_margin (self, 0))
    drop_column (self, TRUE);
  while (self->width > 1 && column_is_margin (self, self->width - 1))
    drop_column (self, FALSE);
}

static void
drop_headings (TrominoBlock *self)
{
  const TrominoToken *top = tromino_block_get_cells (self, 0);

  /* The corner between a header row and an index column can hold anything. */
  if (self->height > 2 && cells_are_headings (self->table, top + 1, self->width - 1) &&
      column_is_heading (self, 0, 1)) {
    drop_row (self, TRUE);
    drop_column (self, TRUE);
  }

  /* Two or three labels can count up or down by chance, so those must be in the usual place. */
  for (int first = TRUE; first >= (MIN (self->width, self->height) <= 3); first--) {
    guint row = first ? 0 : self->height - 1;

    if (self->height > self->width &&
        cells_are_headings (self->table, tromino_block_get_cells (self, row), self->width))
      drop_row (self, first);
    if (self->width > self->height && self->height != 3 &&
        column_is_heading (self, first ? 0 : self->width - 1, 0))
      drop_column (self, first);
  }

  /* A heading must not stand in for a row or a column that was lost. */
  if (self->width != self->height || self->width <= 3 ||
      tromino_block_measure_likeness (self) < TROMINO_BLOCK_LIKELY / 2)
    return;

  top = tromino_block_get_cells (self, 0);
  if (cells_are_headings (self->table, top, self->width) &&
      (self->width >= SURE_HEADING ||
       tromino_table_get_kind (self->table, top[1]) !=
           tromino_table_get_kind (self->table, tromino_block_get_cells (self, 1)[1])))
    drop_row (self, TRUE);
  else if (self->width >= SURE_HEADING && column_is_heading (self, 0, 0))
    drop_column (self, TRUE);
}

/**
 * tromino_block_is_untiled:
 *
 * Returns: whether it is a board as programs print it before they begin: one mark on all its
 *   squares but at most one
 */
gboolean
tromino_block_is_untiled (const TrominoBlock *self)
{
  const TrominoToken *top = tromino_block_get_cells (self, 0);
  guint n_others = 0;
  TrominoToken mark;

  if (self->width < 3 || self->height != self->width)
    return FALSE;

  mark = top[0] == top[1] ? top[0] : top[2];
  for (guint row = 0; row < self->height && n_others <= 1; row++)
    for (guint column = 0; column < self->width; column++)
      n_others += tromino_block_get_cells (self, row)[column] != mark;

  return n_others <= 1;
}

static void
drop_untiled_board (TrominoBlock *self)
{
  TrominoBlock top = { self->table, self->first, self->width, self->width };

  if (self->height == 2 * self->width && tromino_block_is_untiled (&top))
    while (self->height > self->width)
      drop_row (self, TRUE);
}

/* Above the smallest board, the echo of two numbers looks like one more row. */
static gboolean
starts_with_echo (const TrominoBlock *self)
{
  TrominoBlock rest = { self->table, self->first + 1, 2, 2 };

  return self->width == 2 && self->height == 3 &&
         (self->first > 0 || tromino_table_get_row (self->table, 0)->has_prose ||
          tromino_block_measure_likeness (&rest) > 0);
}

/**
 * tromino_block_trim:
 *
 * Takes away what frames a grid: prompts, titles, margins, a header row and an index column. It
 * changes the table's rows.
 */
void
tromino_block_trim (TrominoBlock *self)
{
  take_in_neighbor (self, TRUE);
  take_in_neighbor (self, FALSE);
  if (self->height < 2)
    return;

  drop_untiled_board (self);
  drop_margins (self);
  drop_asides (self, TRUE);
  drop_asides (self, FALSE);
  drop_margins (self);

  if (starts_with_echo (self))
    drop_row (self, TRUE);

  drop_headings (self);
}

/**
 * tromino_block_fold:
 *
 * Makes a square of a block that is one row or one column, if that gives a likely tiling. The
 * square's rows are added at the end of the table.
 */
gboolean
tromino_block_fold (TrominoBlock *self)
{
  GArray *rows = self->table->rows;
  guint n_cells = self->height * self->width;
  guint side = lround (sqrt (n_cells));
  guint32 start = tromino_table_get_row (self->table, self->first)->start;
  TrominoBlock square = { self->table, rows->len, side, side };

  if (MIN (self->height, self->width) != 1 || side < 2 || side * side != n_cells ||
      tromino_block_get_cells (self, self->height - 1) + self->width !=
          self->table->cells + start + n_cells)
    return FALSE;

  /* A number from a footer must not make up for one that is missing. */
  if (self->height > 1 && tromino_block_count_prose (self) > 0)
    return FALSE;

  for (guint i = 0; i < side; i++) {
    TrominoRow row = { start + i * side, side,
                       tromino_block_get_line (self, i * side / self->width) };

    g_array_append_val (rows, row);
  }

  if (tromino_block_measure_likeness (&square) < TROMINO_BLOCK_LIKELY) {
    g_array_set_size (rows, square.first);
    return FALSE;
  }

  *self = square;
  return TRUE;
}

/**
 * tromino_block_measure_likeness:
 *
 * Returns: about the share of its squares that lie in an L: 1 for a correct tiling
 */
double
tromino_block_measure_likeness (const TrominoBlock *self)
{
  gsize n_trominoes = 0;

  for (guint row = 1; row < self->height; row++) {
    const TrominoToken *above = tromino_block_get_cells (self, row - 1);
    const TrominoToken *below = tromino_block_get_cells (self, row);

    /* Of the six pairs in a 2 × 2 box, three are equal exactly when it holds an L. */
    for (guint i = 1; i < self->width; i++)
      n_trominoes += (above[i - 1] == above[i]) + (below[i - 1] == below[i]) +
                         (above[i - 1] == below[i - 1]) + (above[i] == below[i]) +
                         (above[i - 1] == below[i]) + (above[i] == below[i - 1]) ==
                     3;
  }

  return n_trominoes == 0 ? 0 : 3.0 * n_trominoes / (self->height * self->width - 1);
}
