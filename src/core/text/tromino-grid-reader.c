/* Nothing in a paste says how it is to be cut, so the ways are tried in turn. A way counts only if
 * it gives one square grid, and an unusual way only if that grid also looks like a tiling. */

#include "core/text/tromino-grid-reader.h"

#include <string.h>

#include "core/text/tromino-cut.h"
#include "core/text/tromino-grid-finder.h"
#include "core/text/tromino-mend.h"
#include "core/tromino-error.h"

#define MAX_COLUMN_WIDTH 10

/* See edge_belongs(). A narrower row proves nothing, and a wider one has too many tiles to part. */
#define MIN_PARTED_WIDTH 4
#define MAX_PARTED_WIDTH 8

/* How far prompts and titles can put off the estimates of a line's length, and the text's. */
#define LINE_SLACK 512
#define TEXT_SLACK 65536

/* A long text is cut in a further way only if that way suits a sample from its middle. */
#define LONG_TEXT_BYTES ((gsize) 1024 * 1024)
#define SAMPLE_BYTES ((gsize) 128 * 1024)

/* In a tiling, one square in three repeats the label to its left. */
#define MAX_CELLS_PER_REPEAT 8

typedef struct {
  const GString *text;
  const GString *sample; /* NULL for a short text */
  TrominoProgress *progress;

  TrominoBlock best; /* owns its table, which is NULL until a grid is found */
  double likeness;
  TrominoTable *mended; /* the last resort */

  GError *error; /* of the way that came nearest to a grid */
  gsize error_squares;
  guint first_width; /* of the rows that the first way saw */
} Reader;

static GString *
take_sample (const GString *text)
{
  const char *start = text->str + text->len / 2;
  const char *line_end;

  if (text->len < LONG_TEXT_BYTES)
    return NULL;

  line_end = memchr (start, '\n', SAMPLE_BYTES);
  start = line_end != NULL ? line_end + 1 : g_utf8_prev_char (start);

  return g_string_new_len (start, g_utf8_prev_char (start + SAMPLE_BYTES) - start);
}

static guint
count_prose (TrominoTable *table)
{
  return tromino_block_count_prose (&(TrominoBlock){ table, 0, table->rows->len });
}

/* Takes @sample_cut. The usual ways must also read a grid that is nothing like a tiling. */
static gboolean
is_promising (TrominoTable *sample_cut, gboolean is_usual)
{
  g_autoptr (TrominoTable) table = sample_cut;
  gsize n_repeats = 0;

  /* The whole text will then be refused, with the reason. */
  if (table == NULL)
    return TRUE;

  for (guint32 i = 1; i < table->n_cells; i++)
    n_repeats += table->cells[i] == table->cells[i - 1];

  return n_repeats * MAX_CELLS_PER_REPEAT > table->n_cells ||
         (is_usual && 2 * count_prose (table) < table->rows->len);
}

/* A lone line of names may be only a title. */
static guint
measure_sure_width (const TrominoBlock *block)
{
  if (block->height == 1 &&
      (tromino_block_count_prose (block) > 0 ||
       !tromino_block_row_is_numeric (block, tromino_block_get_row (block, 0))))
    return 0;

  return block->width;
}

static guint
count_squares (const TrominoBlock *grid, TrominoToken label)
{
  guint count = 0;

  for (guint row = 0; row < grid->height; row++)
    for (guint column = 0; column < grid->width; column++)
      count += tromino_block_get_cells (grid, row)[column] == label;

  return count;
}

/* In a small grid, two swapped labels can part an edge row from the next. Its labels still come in
 * threes; in a title or a footer, only dots do. */
static gboolean
edge_belongs (const TrominoBlock *grid, gboolean first)
{
  const TrominoToken *edge = tromino_block_get_cells (grid, first ? 0 : grid->height - 1);
  guint n_in_threes = 0;

  if (tromino_block_edge_is_joined (grid, first))
    return TRUE;
  if (grid->width < MIN_PARTED_WIDTH || grid->width > MAX_PARTED_WIDTH ||
      grid->height != grid->width)
    return FALSE;

  for (guint i = 0; i < grid->width; i++)
    n_in_threes += count_squares (grid, edge[i]) == 3 &&
                   tromino_table_get_kind (grid->table, edge[i]) != TROMINO_CELL_SYMBOL;

  /* One of them may be the special square. */
  return n_in_threes + 1 >= grid->width;
}

static gboolean
is_credible (const Reader *self, const TrominoBlock *grid, double likeness, gboolean is_usual)
{
  /* A narrower grid would be only a part of the rows, though they may have had an index. */
  if (is_usual)
    return grid->width + 1 >= self->first_width;

  /* Words can only be a prompt on the first line and a footer on the last. */
  return grid->width >= self->first_width && tromino_block_count_prose (grid) <= 2 &&
         likeness >= TROMINO_BLOCK_LIKELY && edge_belongs (grid, TRUE) &&
         edge_belongs (grid, FALSE);
}

/* Takes @table, which is NULL if the cut was past the limit or cancelled. */
static void
consider (Reader *self, TrominoTable *table, gboolean is_usual)
{
  g_autoptr (TrominoTable) owned = table;
  g_autoptr (GError) error = NULL;
  TrominoBlock grid;
  gboolean found;
  gsize n_squares;
  double likeness;

  if (table == NULL)
    return;

  found = tromino_grid_find (table, is_usual, &grid, &error);
  n_squares = (gsize) grid.height * grid.width;
  likeness = tromino_block_measure_likeness (&grid);
  if (self->error == NULL && self->best.table == NULL)
    self->first_width = measure_sure_width (&grid);
  if (!is_credible (self, &grid, likeness, is_usual))
    return;

  if (!found) {
    /* The first way's message is the plainest, so another must do clearly better. */
    if (self->error == NULL || (likeness > 0 && 2 * n_squares > 3 * self->error_squares)) {
      g_clear_error (&self->error);
      self->error = g_steal_pointer (&error);
      self->error_squares = likeness > 0 ? n_squares : 0;
    }
  } else if (self->best.table ? likeness > self->likeness && grid.width >= self->best.width
                              : 2 * n_squares >= self->error_squares) {
    g_clear_pointer (&self->best.table, tromino_table_free);
    self->best = grid;
    self->best.table = g_steal_pointer (&owned);
    self->likeness = likeness;
  }
}

/* For a cut that keeps blank cells in their places. */
static void
consider_aligned (Reader *self, TrominoTable *table, gboolean is_usual)
{
  if (table != NULL && self->mended == NULL)
    self->mended = tromino_mend_blank_end (table);

  consider (self, table, is_usual);
}

static gboolean
is_settled (const Reader *self, double enough)
{
  return self->likeness >= enough || !tromino_progress_check (self->progress, NULL) ||
         g_error_matches (self->error, TROMINO_ERROR, TROMINO_ERROR_LIMIT);
}

static void
try_separators (Reader *self, gboolean has_prose)
{
  gboolean has_brackets = strpbrk (self->text->str, "([{") != NULL;
  gboolean has_delimiters = strpbrk (self->text->str, "|,;\t") != NULL;
  const struct {
    TrominoCutFlags flags;
    gboolean can_differ;
  } ways[] = {
    { TROMINO_CUT_JOIN_LINES, has_brackets },
    { TROMINO_CUT_KEEP_BLANKS, has_delimiters },
    { TROMINO_CUT_KEEP_WORDS, has_prose },
    { TROMINO_CUT_KEEP_WORDS | TROMINO_CUT_JOIN_LINES, has_prose && has_brackets },
    { TROMINO_CUT_AT_COLONS, strchr (self->text->str, ':') != NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ways) && !is_settled (self, TROMINO_BLOCK_LIKELY); i++) {
    TrominoCutFlags flags = ways[i].flags;
    gboolean is_usual = !(flags & (TROMINO_CUT_KEEP_WORDS | TROMINO_CUT_AT_COLONS));
    TrominoTable *table;

    if (!ways[i].can_differ ||
        (self->sample != NULL &&
         !is_promising (tromino_cut_at_separators (self->sample, flags, NULL, NULL), is_usual)))
      continue;

    /* Tabs are trimmed from the ends of lines, but commas are not. */
    table = tromino_cut_at_separators (self->text, flags, self->progress, NULL);
    if (flags == TROMINO_CUT_KEEP_BLANKS && strchr (self->text->str, '\t') != NULL)
      consider_aligned (self, table, TRUE);
    else
      consider (self, table, is_usual);
  }
}

static gint64
measure_longest_line (const GString *text)
{
  gint64 longest = 0;

  for (const char *line = text->str, *end; line < text->str + text->len; line = end + 1) {
    end = strchrnul (line, '\n');
    longest = MAX (longest, end - line);
  }

  return longest;
}

/* Columns cut a little off can still look like a tiling, so here the best way wins, not the first.
 */
static void
try_columns (Reader *self, gint64 n_rows)
{
  gint64 length = measure_longest_line (self->text);

  for (int width = 0; width <= MAX_COLUMN_WIDTH; width++) {
    /* In a long text, few widths can make the lines as long as they are, and fill it. */
    if (width > 0 && (ABS (width * n_rows - length) > length / 8 + LINE_SLACK ||
                      (guint64) width * n_rows * n_rows + TEXT_SLACK < self->text->len / 2))
      continue;

    for (int from_right = FALSE; from_right <= (width > 0) && !is_settled (self, 1); from_right++) {
      TrominoColumns columns = { width, from_right };
      TrominoTable *table;

      if (self->sample != NULL &&
          !is_promising (tromino_cut_into_columns (self->sample, columns, NULL, NULL), FALSE))
        continue;

      table = tromino_cut_into_columns (self->text, columns, self->progress, NULL);
      if (width > 0 && !from_right)
        consider_aligned (self, table, FALSE);
      else
        consider (self, table, FALSE);
    }
  }
}

/**
 * tromino_grid_read:
 * @text: from tromino_decode()
 * @first_cut: (transfer full): @text cut with %TROMINO_CUT_DEFAULT
 * @grid: (out): the square grid in @text
 *
 * Returns: (transfer full) (nullable): the table that @grid lies in
 */
TrominoTable *
tromino_grid_read (const GString *text,
                   TrominoTable *first_cut,
                   TrominoBlock *grid,
                   TrominoProgress *progress,
                   GError **error)
{
  g_autoptr (GString) sample = take_sample (text);
  Reader self = { text, sample, progress };
  g_autoptr (TrominoTable) table = NULL;
  g_autoptr (GError) nearest_error = NULL;
  guint n_rows = first_cut->rows->len;
  gboolean has_prose = count_prose (first_cut) > 0;

  /* Looking for the grid changes a table, so mending comes first. */
  self.mended = tromino_mend_column_blocks (first_cut);
  if (self.mended == NULL)
    self.mended = tromino_mend_wrapped_lines (first_cut);

  consider (&self, first_cut, TRUE);
  if (!is_settled (&self, TROMINO_BLOCK_LIKELY))
    try_separators (&self, has_prose);
  if (!is_settled (&self, TROMINO_BLOCK_LIKELY))
    try_columns (&self, n_rows);
  if (!is_settled (&self, TROMINO_BLOCK_LIKELY))
    consider (&self, g_steal_pointer (&self.mended), FALSE);
  g_clear_pointer (&self.mended, tromino_table_free);

  table = self.best.table;
  nearest_error = self.error;
  if (!tromino_progress_report (progress, 1, error))
    return NULL;
  if (table == NULL)
    g_propagate_error (error, g_steal_pointer (&nearest_error));

  *grid = self.best;
  return g_steal_pointer (&table);
}
