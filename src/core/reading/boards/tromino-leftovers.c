/* Prompts, headings, echoed input and logs may be set aside. A row of squares may not, for it could
 * be what is left of a wrong board. */

#include "core/reading/boards/tromino-leftovers.h"

#include "core/reading/boards/tromino-grid-frame.h"

/* An echoed case has up to this many numbers, unless it starts with the board's size. */
#define CASE_WIDTH 3

/* A line of a log has up to this many: a tile's number and three squares. */
#define LOG_WIDTH 7

static gboolean
has_number (const TrominoToken *cells, guint count, guint number)
{
  for (guint i = 0; i < count; i++)
    if (cells[i] == TROMINO_TOKEN_ZERO + number)
      return TRUE;

  return FALSE;
}

static gboolean
states_size (const TrominoTable *table, const TrominoRow *row, const TrominoCandidate *grid)
{
  const TrominoToken *line = tromino_table_get_cells (table, row) - row->n_before;
  guint length = row->n_before + row->width + row->n_after;

  return has_number (line, length, grid->width) ||
         has_number (line, length, g_bit_storage (grid->width) - 1);
}

static gboolean
starts_with_size (const TrominoToken *cells, const TrominoCandidate *grid)
{
  return cells[0] == TROMINO_TOKEN_ZERO + grid->height &&
         cells[1] == TROMINO_TOKEN_ZERO + grid->width;
}

/* A line for each tile, or for each call. */
static gboolean
is_log_of (const TrominoCandidate *candidate, const TrominoCandidate *grid)
{
  gsize n_tiles = grid ? tromino_candidate_count_squares (grid) / 3 : 0;
  gboolean has_words = tromino_candidate_get_row (candidate, 0)->has_words;
  gboolean looks_tiled;

  if (grid == NULL || (has_words && tromino_candidate_get_row (grid, 0)->has_words &&
                       candidate->height == candidate->width))
    return FALSE;
  if (!has_words && (candidate->width > LOG_WIDTH || candidate->height <= candidate->width + 1))
    return FALSE;

  looks_tiled = tromino_candidate_looks_tiled (candidate);
  if (has_words || candidate->height == n_tiles || candidate->height == 4 * n_tiles + 1)
    return !looks_tiled || candidate->width != grid->width;

  return !looks_tiled && candidate->height > 2 * candidate->width;
}

/* Such as "8 8" above "2 5", or all the cases at once above their answers. */
static gboolean
is_echo_of (const TrominoCandidate *candidate, const TrominoCandidate *grid)
{
  if (grid == NULL || candidate->width >= grid->width || tromino_candidate_looks_tiled (candidate))
    return FALSE;
  if (candidate->width == 2)
    return candidate->height == 2 &&
           starts_with_size (tromino_candidate_get_cells (candidate, 0), grid);

  return candidate->width == CASE_WIDTH &&
         states_size (candidate->table, tromino_candidate_get_row (candidate, 0), grid);
}

static gboolean
is_banner (const TrominoCandidate *candidate)
{
  for (guint row = 0; row < candidate->height; row++)
    if (!tromino_cells_are_decoration (candidate->table->vocabulary,
                                       tromino_candidate_get_cells (candidate, row),
                                       candidate->width))
      return FALSE;

  return candidate->height == 2 && candidate->width > 2;
}

/**
 * tromino_is_beside_the_point:
 * @candidate: at least 2 × 2
 * @previous: (nullable): the nearest grid above that is surely a board, as @next is below
 *
 * Returns: whether @candidate is a log, an echo or a banner that only happens to be a rectangle
 */
gboolean
tromino_is_beside_the_point (const TrominoCandidate *candidate,
                             const TrominoCandidate *previous,
                             const TrominoCandidate *next)
{
  if (is_log_of (candidate, previous) || is_log_of (candidate, next) ||
      is_echo_of (candidate, next) || is_banner (candidate))
    return TRUE;
  if (!tromino_candidate_get_row (candidate, 0)->has_words)
    return FALSE;

  /* Rows that each have a caption. */
  if (candidate->height == candidate->width && candidate->width > CASE_WIDTH)
    return FALSE;

  return candidate->height > candidate->width + 1 || !tromino_candidate_looks_tiled (candidate);
}

static gboolean
is_all_zeros (const TrominoToken *cells, guint count)
{
  while (count > 0 && cells[count - 1] == TROMINO_TOKEN_ZERO)
    count--;

  return count == 0;
}

/* The textbook's first call: "0 0 DR DC SIZE". */
static gboolean
is_first_call (const TrominoToken *cells, guint count, const TrominoCandidate *grid)
{
  return count == 5 && is_all_zeros (cells, 2) && cells[4] == TROMINO_TOKEN_ZERO + grid->width;
}

static gboolean
worded_row_is_explained (const TrominoTable *table,
                         const TrominoRow *row,
                         const TrominoCandidate *grid)
{
  const TrominoToken *cells = tromino_table_get_cells (table, row);
  guint length = row->n_before + row->width + row->n_after;
  guint n_pairs = 0;

  for (guint i = 1; i < row->width; i++)
    n_pairs += cells[i] == cells[i - 1] &&
               tromino_vocabulary_get_kind (table->vocabulary, cells[i]) != TROMINO_KIND_SYMBOL;

  if (row->width > LOG_WIDTH)
    return 4 * n_pairs < row->width;

  /* A row of words that are the grid's labels, but for one. */
  return n_pairs == 0 || length != grid->width || tromino_table_is_numeric (table, row);
}

static gboolean
is_explained (const TrominoTable *table,
              const TrominoRow *row,
              const TrominoCandidate *previous,
              const TrominoCandidate *next)
{
  const TrominoToken *cells = tromino_table_get_cells (table, row);
  const TrominoCandidate *grid = next ? next : previous;
  gboolean has_pair = tromino_cells_have_pair (cells, row->width);

  if (row->has_words)
    return worded_row_is_explained (table, row, grid);
  if (row->width < 2 || tromino_cells_are_headings (table->vocabulary, cells, row->width) ||
      tromino_cells_are_decoration (table->vocabulary, cells, row->width))
    return TRUE;

  if (!tromino_table_is_numeric (table, row))
    return !has_pair && (row->width <= CASE_WIDTH ||
                         tromino_table_is_numeric (table, tromino_candidate_get_row (grid, 0)));
  if (next != NULL)
    return row->width <= CASE_WIDTH || (row->width == 4 && starts_with_size (cells, next)) ||
           is_first_call (cells, row->width, next);

  /* After the last grid: the case that ends the input, or a count. */
  return row->width <= CASE_WIDTH &&
         (is_all_zeros (cells, row->width) || (!has_pair && 2 * row->width <= previous->width));
}

/* Whether the captions differ only in a number that is one more, like "Case 1" and "Case 2". */
static gboolean
caption_follows (const TrominoTable *table, const TrominoRow *earlier, const TrominoRow *later)
{
  const TrominoToken *a = tromino_table_get_cells (table, earlier) - earlier->n_before;
  const TrominoToken *b = tromino_table_get_cells (table, later) - later->n_before;
  guint length = MIN (earlier->n_before + earlier->width + earlier->n_after,
                      later->n_before + later->width + later->n_after);
  guint i = 0;

  while (i < length && a[i] == b[i])
    i++;

  return i > 0 && i < length && b[i] == a[i] + 1 && b[i] < TROMINO_TOKEN_FIRST_NAME;
}

static gboolean
repeat_a_label (const TrominoTable *table, const TrominoRow *a, const TrominoRow *b)
{
  TrominoToken cells[2 * CASE_WIDTH];
  guint count = 0;

  for (const TrominoRow *row = a; row <= b; row++) {
    for (guint i = 0; i < row->width; i++, count++) {
      cells[count] = tromino_table_get_cells (table, row)[i];
      for (guint j = 0; j < count; j++)
        if (cells[j] == cells[count])
          return TRUE;
    }
  }

  return FALSE;
}

/* Short rows pass for echoed input one by one. Together they may not: "Case 1" and "0 1" above
 * "Case 2" is a board that has lost a row, and "0 1" above "1" one that has lost a square. */
static gint64
find_broken_small_board (const TrominoTable *table,
                         guint first,
                         guint end,
                         const TrominoCandidate *next)
{
  const TrominoRow *caption = NULL;
  gint64 short_row = -1, adjoining = -1;
  gboolean has_size = FALSE;

  for (guint i = first; i < end; i++) {
    const TrominoRow *row = tromino_table_get_row (table, i);
    const TrominoRow *above = i > first ? row - 1 : NULL;

    has_size |= states_size (table, row, next);
    if (row->has_words) {
      if (short_row >= 0 && caption != NULL && caption_follows (table, caption, row))
        return short_row;
      caption = short_row < 0 ? row : caption;
      continue;
    }

    if (short_row < 0 && row->width >= 2 &&
        !tromino_cells_are_decoration (table->vocabulary, tromino_table_get_cells (table, row),
                                       row->width))
      short_row = i;
    if (above == NULL || above->has_words || MAX (above->width, row->width) < 2 ||
        MAX (above->width, row->width) > CASE_WIDTH)
      continue;

    if (tromino_count_corners (tromino_table_get_cells (table, above),
                               tromino_table_get_cells (table, row),
                               MIN (above->width, row->width)) > 0)
      return i;
    if (repeat_a_label (table, above, row))
      adjoining = i;
  }

  return has_size ? -1 : adjoining;
}

static gboolean
is_run_together (const TrominoTable *table, gint64 index)
{
  int n_around = 0;

  for (gint64 i = index - 2; i <= index + 2; i++)
    n_around +=
        tromino_table_get_row (table, i) != NULL && tromino_table_get_row (table, i)->is_unbroken;

  return tromino_table_get_row (table, index)->is_unbroken && n_around > 2;
}

/**
 * tromino_find_unexplained_row:
 * @first: with @end, rows that are in no candidate
 * @previous: (nullable): the grid above them, as @next is below; there is at least one
 *
 * Returns: the index of a row that looks like squares, or -1
 */
gint64
tromino_find_unexplained_row (const TrominoTable *table,
                              guint first,
                              guint end,
                              const TrominoCandidate *previous,
                              const TrominoCandidate *next)
{
  for (guint i = first; i < end; i++)
    if (is_run_together (table, i) ||
        !is_explained (table, tromino_table_get_row (table, i), previous, next))
      return i;

  return next != NULL ? find_broken_small_board (table, first, end, next) : -1;
}
