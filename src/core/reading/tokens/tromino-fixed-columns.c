/* Cuts again, by position, the lines that have columns of a fixed width but that separators did not
 * cut evenly: "%2d" runs numbers together, and a special square may be printed as spaces.
 *
 *      9 01010
 *      9 9 810
 *
 * A width is taken only if the lines then look tiled. Wider ones come first, because the digits of
 * "11" and "10" can look like tiles, while pairs of letters cannot. */

#include <string.h>

#include "core/reading/tokens/tromino-scanner.h"
#include "core/reading/tokens/tromino-token-stages.h"

#define MAX_COLUMN_WIDTH 10

/* Enough of a large grid to tell whether it looks tiled. */
#define SAMPLE_ROWS 16
#define SAMPLE_COLUMNS 64

/* Its lengths are in characters, and leave out bars at both ends. */
typedef struct {
  const char *start;
  const char *end;
  int indent;
  int length; /* without the spaces at its end */
  int full_length;
} Line;

/* @origin is where the first of the @n_columns starts, which can be before the line does. */
typedef struct {
  int width;
  gboolean pads_left;
  int origin;
  int n_columns;
} Ruler;

typedef struct {
  TrominoTable *table;
  const char *text;
  Line *lines;      /* for each row, once it has been measured */
  guint first_free; /* the rows before it are settled */
  guint refuted_until[MAX_COLUMN_WIDTH + 1][2];
} Cutter;

/* The cells of a line, as hashes, so that trying a width adds nothing to the vocabulary. */
typedef struct {
  TrominoToken cells[SAMPLE_COLUMNS];
  guint32 length;
  gboolean has_inner_blank;
  guint32 n_numbers;
} Sample;

static const Line *
get_line (Cutter *self, guint index)
{
  Line *line = &self->lines[index];
  const char *last;

  if (line->start != NULL)
    return line;

  line->start = self->text + tromino_table_get_row (self->table, index)->offset;
  line->end = strchrnul (line->start, '\n');
  if (line->end - line->start > 2 && *line->start == '|' && line->end[-1] == '|') {
    line->start++;
    line->end--;
  }

  for (last = line->end; last > line->start && last[-1] == ' ';)
    last--;

  line->indent = strspn (line->start, " ");
  line->length = g_utf8_strlen (line->start, last - line->start);
  line->full_length = line->length + (line->end - last);
  return line;
}

/* Moves @next past @width characters. Returns FALSE if they cannot be one padded label. */
static gboolean
take_cell (const Line *line,
           const char **next,
           int width,
           const Ruler *ruler,
           const char **label,
           gsize *length)
{
  const char *start = *next, *end;

  for (int i = 0; i < width && *next < line->end; i++)
    *next = g_utf8_next_char (*next);

  for (end = *next; ruler->pads_left && start < end && *start == ' ';)
    start++;
  while (!ruler->pads_left && start < end && end[-1] == ' ')
    end--;

  *label = start;
  *length = end - start;
  for (; start < end && ruler->width > 1; start++)
    if (strchr (TROMINO_SEPARATORS ":", *start) != NULL)
      return FALSE;

  return **label != '\t' || *length == 0;
}

static int
count_columns (const Line *line, const Ruler *ruler)
{
  return (line->length - ruler->origin + ruler->width - 1) / ruler->width;
}

/* Adds the line's cells to @table, or else to @sample. Returns FALSE if the ruler cuts a label. */
static gboolean
cut (const Line *line, const Ruler *ruler, TrominoTable *table, Sample *sample)
{
  const char *next = g_utf8_offset_to_pointer (line->start, CLAMP (ruler->origin, 0, line->length));
  int n_cells = MIN (count_columns (line, ruler), table ? G_MAXINT : SAMPLE_COLUMNS);
  gboolean has_label = FALSE;

  *sample = (Sample){ .length = MIN (ruler->n_columns, SAMPLE_COLUMNS) };
  for (int i = 0; i < n_cells; i++) {
    int width = ruler->width + (i == 0 ? MIN (ruler->origin, 0) : 0);
    const char *label;
    gsize length;

    if (!take_cell (line, &next, width, ruler, &label, &length))
      return FALSE;

    if (table != NULL) {
      tromino_table_add (table, tromino_vocabulary_add (table->vocabulary, label, length));
      continue;
    }

    /* Blanks differ from each other, or a margin would look like tiles. */
    sample->cells[i] = length == 0 ? GPOINTER_TO_UINT (label) : 0;
    for (gsize j = 0; j < length; j++)
      sample->cells[i] = 257 * sample->cells[i] + (guchar) label[j];
    sample->has_inner_blank |= has_label && length == 0;
    sample->n_numbers += length > 0 && g_ascii_isdigit (label[length - 1]);
    has_label |= length > 0;
  }

  return TRUE;
}

/* A line may lack its last column: a blank special square is lost with the trailing spaces. */
static gboolean
fits (Cutter *self, gint64 index, const Ruler *ruler)
{
  const TrominoRow *row = tromino_table_get_row (self->table, index);
  const TrominoRow *above = tromino_table_get_row (self->table, index - 1);
  const Line *line;
  Sample sample;
  int n_lacking;

  if (row == NULL || index < self->first_free || row->is_in_brackets ||
      (above != NULL && above->offset == row->offset))
    return FALSE;

  line = get_line (self, index);
  n_lacking = ruler->n_columns - count_columns (line, ruler);

  return (n_lacking == 0 || n_lacking == 1) && line->indent >= ruler->origin &&
         (!ruler->pads_left || (line->length - ruler->origin) % ruler->width == 0) &&
         cut (line, ruler, NULL, &sample);
}

static gboolean
has_cell (const Sample *sample, TrominoToken cell)
{
  for (guint32 i = 0; i < sample->length; i++)
    if (sample->cells[i] == cell)
      return TRUE;

  return FALSE;
}

/* Tells the first or last row of a grid from a title that is just as long. A row that does not fit
 * the tiling is still a row if it is made of numbers, of pairs or of the grid's own labels. */
static gboolean
edge_belongs (Cutter *self, guint edge, int inward, guint n_rows, const Ruler *ruler)
{
  gboolean is_shared[SAMPLE_COLUMNS] = { FALSE };
  guint32 n_shared = 0, n_pairs = 0;
  Sample row, other;

  cut (get_line (self, edge), ruler, NULL, &row);
  for (guint i = 1; i < MIN (n_rows, SAMPLE_ROWS); i++) {
    cut (get_line (self, edge + inward * i), ruler, NULL, &other);
    if (i == 1 && tromino_count_corners (row.cells, other.cells, row.length) > 0)
      return TRUE;

    for (guint32 column = 0; column < row.length; column++)
      is_shared[column] |= has_cell (&other, row.cells[column]);
  }

  for (guint32 column = 0; column < row.length; column++) {
    n_shared += is_shared[column];
    n_pairs += column > 0 && row.cells[column] == row.cells[column - 1];
  }

  return count_columns (get_line (self, edge), ruler) == ruler->n_columns &&
         (!row.has_inner_blank || row.length > 3) &&
         (row.n_numbers + 1 >= row.length || 2 * n_shared > row.length || n_pairs > 1);
}

static gboolean
looks_tiled (Cutter *self, guint first, guint end, const Ruler *ruler)
{
  gsize n_corners = 0, n_rows = MIN (end - first, SAMPLE_ROWS);
  Sample above, below;

  cut (get_line (self, first), ruler, NULL, &above);
  for (guint i = 1; i < n_rows; i++, above = below) {
    cut (get_line (self, first + i), ruler, NULL, &below);
    if (above.has_inner_blank && below.has_inner_blank)
      return FALSE;
    n_corners += tromino_count_corners (above.cells, below.cells, above.length);
  }

  return tromino_looks_tiled (n_corners, n_rows * above.length);
}

static guint32
count_shared (const Sample *sample, const Sample *other)
{
  guint32 count = 0;

  for (guint32 i = 0; i < sample->length; i++)
    count += has_cell (other, sample->cells[i]);

  return count;
}

static void
cut_row (Cutter *self, guint index, const Ruler *ruler, gboolean has_prompt)
{
  TrominoTable *table = self->table;
  TrominoRow *row = tromino_table_get_row (table, index);
  const Line *line = get_line (self, index);
  guint32 start = table->n_tokens;
  gboolean ends_in_blank = count_columns (line, ruler) < ruler->n_columns &&
                           line->full_length >= ruler->origin + ruler->n_columns * ruler->width;
  Sample unused;

  row->is_aligned = TRUE;
  if (row->is_all_numbers && (int) row->width == count_columns (line, ruler) && !ends_in_blank)
    return;

  if (has_prompt)
    tromino_table_add (table, TROMINO_TOKEN_PROSE);
  if (!cut (line, ruler, table, &unused))
    return;
  if (ends_in_blank)
    tromino_table_add (table, TROMINO_TOKEN_BLANK);

  row->start = start;
  row->width = table->n_tokens - row->start;
  row->is_all_numbers = FALSE;
  tromino_table_note_pairs (table, row);
}

static gboolean
ends_like_a_prompt (const Line *line, int length)
{
  const char *end = g_utf8_offset_to_pointer (line->start, length);

  while (end > line->start && end[-1] == ' ')
    end--;

  return g_utf8_strlen (line->start, end - line->start) > line->indent + 1 &&
         (strchr (":>?=", end[-1]) != NULL || (guchar) end[-1] >= 0x80);
}

/* The first line is often out of line: a prompt stands before it, or its indent was not copied. */
static void
cut_shifted_row (Cutter *self, guint index, const Ruler *ruler)
{
  const Line *line = get_line (self, index);
  const Line *below = get_line (self, index + 1);
  int shifts[] = { line->full_length - below->full_length, line->length - below->length };
  Sample row, next;

  cut (below, ruler, NULL, &next);
  for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++) {
    Ruler shifted = { ruler->width, ruler->pads_left, ruler->origin + shifts[i], ruler->n_columns };
    gboolean has_prompt = shifted.origin > line->indent;

    if (shifted.origin + ruler->width > line->indent && shifted.origin < line->length &&
        count_columns (line, &shifted) <= ruler->n_columns &&
        (!has_prompt || ends_like_a_prompt (line, shifted.origin)) &&
        cut (line, &shifted, NULL, &row) &&
        tromino_count_corners (row.cells, next.cells, row.length) > 0 &&
        2 * count_shared (&row, &next) >= row.length) {
      cut_row (self, index, &shifted, has_prompt);
      return;
    }
  }
}

static void
cut_rows (Cutter *self, guint first, guint end, Ruler ruler)
{
  int indent = G_MAXINT;

  for (guint i = first; i < end; i++)
    indent = MIN (indent, get_line (self, i)->indent);
  for (; ruler.origin + ruler.width <= indent; ruler.origin += ruler.width)
    ruler.n_columns--;

  if (first > self->first_free)
    cut_shifted_row (self, first - 1, &ruler);
  for (guint i = first; i < end; i++)
    cut_row (self, i, &ruler, FALSE);

  self->first_free = end;
}

static gboolean
try_width (Cutter *self, guint index, int width, gboolean pads_left)
{
  const Line *line = get_line (self, index);
  Ruler ruler = { width, pads_left,
                  pads_left ? -((width - line->length % width) % width) : line->indent % width };
  guint *refuted_until = &self->refuted_until[width][pads_left];
  guint first = index, end = index + 1;

  ruler.n_columns = count_columns (line, &ruler);
  if (index < *refuted_until || ruler.n_columns < 2 || !fits (self, index, &ruler))
    return FALSE;

  while (first + SAMPLE_ROWS > *refuted_until && fits (self, (gint64) first - 1, &ruler))
    first--;
  while (fits (self, end, &ruler))
    end++;
  *refuted_until = end;

  while (end - first > 1 && !edge_belongs (self, first, 1, end - first, &ruler))
    first++;
  while (end - first > 1 && !edge_belongs (self, end - 1, -1, end - first, &ruler))
    end--;

  if (end - first < 2 || !looks_tiled (self, first, end, &ruler))
    return FALSE;

  cut_rows (self, first, end, ruler);
  return TRUE;
}

static gboolean
is_uneven (const TrominoTable *table, guint index)
{
  guint width = g_array_index (table->rows, TrominoRow, index).width;
  const TrominoRow *above = tromino_table_get_row (table, (gint64) index - 1);
  const TrominoRow *below = tromino_table_get_row (table, index + 1);

  return (above != NULL && above->width != width) || (below != NULL && below->width != width) ||
         width <= 3;
}

/**
 * tromino_cut_fixed_columns:
 * @text: the one that @table was made from
 */
gboolean
tromino_cut_fixed_columns (TrominoTable *table,
                           const char *text,
                           TrominoProgress *progress,
                           GError **error)
{
  g_autofree Line *lines = g_new0 (Line, table->rows->len);
  Cutter self = { table, text, lines };

  for (guint i = 0; i < table->rows->len; i++) {
    const TrominoRow *row = tromino_table_get_row (table, i);

    /* A list of tiles has millions of rows of three numbers, and no columns. */
    if (!is_uneven (table, i) || (row->is_all_numbers && row->width == 3 &&
                                  tromino_row_is_bare (tromino_table_get_row (table, i + 1), 3)))
      continue;
    if (!tromino_progress_report (progress, (double) i / table->rows->len, error))
      return FALSE;

    /* "4 4 5 5" fits either way. As it does not fill its columns, its spaces come after. */
    for (int width = MAX_COLUMN_WIDTH; width > 0 && i >= self.first_free; width--) {
      gboolean pads_left =
          get_line (&self, i)->indent > 0 || get_line (&self, i)->length % width == 0;

      if (!try_width (&self, i, width, pads_left) && width > 1)
        try_width (&self, i, width, !pads_left);
    }
  }

  return TRUE;
}
