/* Puts together the rows of a grid that was broken up in print. A repair is made only if its result
 * looks tiled; otherwise the rows stay as they are, and the text will be refused. */

#include <math.h>

#include "core/reading/tokens/tromino-grid-candidate.h"
#include "core/reading/tokens/tromino-token-stages.h"

/* Fewer squares than this fit together by chance. */
#define MIN_SIDE 4

/* Lines of echoed input that may stand right above a grid. */
#define MAX_ECHO_LINES 3

static TrominoRow *
get_row (const TrominoTable *table, gint64 index)
{
  return tromino_table_get_row (table, index);
}

static gsize
count_corners (const TrominoTable *table, guint32 start, guint32 side)
{
  gsize count = 0;

  for (guint32 i = 1; i < side; i++, start += side)
    count += tromino_count_corners (table->tokens + start, table->tokens + start + side, side);

  return count;
}

/* Adds to @rows a square of the tokens from @start on, which were the rows from @first to @last. */
static void
add_square (GArray *rows,
            guint32 start,
            guint32 side,
            const TrominoRow *first,
            const TrominoRow *last)
{
  for (guint32 i = 0; i < side; i++) {
    TrominoRow row = { start + i * side, side, i == 0 ? first->line : last->line,
                       .gap = i == 0 ? G_MAXUINT8 : 0 };

    g_array_append_val (rows, row);
  }
}

/* A flat list of all the squares, or lines that a console broke, each at the same places. */
static gboolean
fold (TrominoTable *table, guint first, guint end, GArray *rows)
{
  guint32 start = table->n_tokens, n_squares = 0, side, period;
  TrominoCandidate unfolded = tromino_candidate_at (table, first);
  gsize n_corners;

  for (guint i = first; i < end; i++)
    n_squares += get_row (table, i)->width;

  side = lround (sqrt (n_squares));
  if (side < 2 || side * side != n_squares)
    return FALSE;

  period = (end - first) / side;
  if (end - first > 1 &&
      (period < 2 || period * side != end - first || (side < MIN_SIDE && unfolded.width > 1)))
    return FALSE;

  for (guint i = first + period; period > 0 && i < end; i++)
    if (get_row (table, i)->width != get_row (table, i - period)->width)
      return FALSE;

  for (guint i = first; i < end; i++)
    tromino_table_copy_tokens (table, get_row (table, i)->start, get_row (table, i)->width);

  /* A tall rectangle has as many squares as some square, and is left alone. */
  n_corners = count_corners (table, start, side);
  if (!tromino_looks_tiled (n_corners, n_squares) ||
      n_corners <= tromino_candidate_count_corners (&unfolded)) {
    table->n_tokens = start;
    return FALSE;
  }

  add_square (rows, start, side, get_row (table, first), get_row (table, end - 1));
  return TRUE;
}

static gboolean
is_flat_list (const TrominoTable *table, guint index)
{
  const TrominoRow *row = get_row (table, index), *above = get_row (table, (gint64) index - 1);

  return (!row->has_words || row->width >= MIN_SIDE * MIN_SIDE) &&
         tromino_candidate_at (table, index).height == 1 &&
         !tromino_row_is_bare (above, row->width);
}

static void
fold_rows (TrominoTable *table)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (TrominoRow));
  gboolean has_folded = FALSE;
  guint first = 0, end = 0, n_copied = 0;

  /* From @first to @end are rows without words. */
  for (guint i = 0; i < table->rows->len; i++) {
    g_autoptr (GArray) square = NULL;
    gboolean may_be_wrapped;
    guint after = 0;

    if (i >= end)
      for (first = end = i; end < table->rows->len && !get_row (table, end)->has_words;)
        end++;

    may_be_wrapped = i <= first + MAX_ECHO_LINES && i + 1 < end;
    if (!may_be_wrapped && (get_row (table, i)->width < 4 ||
                            (i > 0 && get_row (table, i - 1)->width == get_row (table, i)->width)))
      continue;

    square = g_array_new (FALSE, FALSE, sizeof (TrominoRow));
    if (may_be_wrapped && fold (table, i, end, square))
      after = end;
    else if (is_flat_list (table, i) && fold (table, i, i + 1, square))
      after = i + 1;
    else
      continue;

    g_array_append_vals (rows, get_row (table, n_copied), i - n_copied);
    g_array_append_vals (rows, square->data, square->len);
    n_copied = after;
    i = after - 1;
    has_folded = TRUE;
  }

  if (has_folded) {
    g_array_append_vals (rows, get_row (table, n_copied), table->rows->len - n_copied);
    g_array_set_size (table->rows, 0);
    g_array_append_vals (table->rows, rows->data, rows->len);
  }

  g_array_unref (rows);
}

/* Returns the tallest candidates, if only headings and captions stand between them. */
static GArray *
find_column_blocks (const TrominoTable *table)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (TrominoCandidate));
  guint height = MIN_SIDE;
  gboolean is_closed = FALSE;
  TrominoCandidate block;

  for (guint first = 0; first < table->rows->len; first += block.height) {
    block = tromino_candidate_at (table, first);
    if (get_row (table, first)->has_words)
      continue;

    if (block.height > height) {
      g_array_set_size (blocks, 0);
      height = block.height;
      is_closed = FALSE;
    }

    if (block.height == height && !is_closed)
      g_array_append_val (blocks, block);
    else if (block.height > 1 && blocks->len > 0)
      is_closed = TRUE;
  }

  return blocks;
}

/* MATLAB, R and pandas print a wide grid a few columns at a time, the last two with an index. */
static void
join_column_blocks (TrominoTable *table)
{
  g_autoptr (GArray) blocks = find_column_blocks (table);
  g_autoptr (GArray) square = g_array_new (FALSE, FALSE, sizeof (TrominoRow));
  TrominoCandidate *parts = (TrominoCandidate *) blocks->data;
  guint32 start = table->n_tokens, side, width = 0;
  gsize n_corners, n_own_corners = 0;
  gboolean has_index;
  guint end;

  if (blocks->len < 2)
    return;

  side = parts[0].height;
  for (guint i = 0; i < blocks->len; i++)
    width += parts[i].width;

  has_index = width == side + blocks->len;
  if (width != side && !has_index)
    return;

  for (guint i = 0; i < blocks->len; i++) {
    if (has_index && tromino_candidate_get_cells (&parts[i], side - 1)[0] !=
                         tromino_candidate_get_cells (&parts[i], 0)[0] + side - 1)
      return;

    parts[i].left = has_index;
    parts[i].width -= has_index;
    n_own_corners += tromino_candidate_count_corners (&parts[i]);
  }

  for (guint row = 0; row < side; row++)
    for (guint i = 0; i < blocks->len; i++)
      tromino_table_copy_tokens (
          table, tromino_candidate_get_row (&parts[i], row)->start + has_index, parts[i].width);

  /* Unless tiles lie across the seams, these are several boards. */
  n_corners = count_corners (table, start, side);
  if (!tromino_looks_tiled (n_corners, (gsize) side * side) || n_corners == n_own_corners)
    return;

  end = parts[blocks->len - 1].first + side;
  add_square (square, start, side, get_row (table, parts[0].first), get_row (table, end - 1));
  g_array_remove_range (table->rows, parts[0].first, end - parts[0].first);
  g_array_insert_vals (table->rows, parts[0].first, square->data, side);
}

/* A blank special square at the end of a line is lost with the trailing spaces or tabs. It is put
 * back only where a blank anywhere else would have been seen, and if all the rest is then tiled. */
static void
restore_blank_end (TrominoTable *table, guint index)
{
  TrominoRow *row = get_row (table, index), original = *row;
  TrominoCandidate grid = { table, index, 1, row->width + 1 };

  if (!row->is_aligned || row->has_words)
    return;

  for (; grid.height < grid.width &&
         tromino_row_is_bare (get_row (table, (gint64) grid.first - 1), grid.width);
       grid.height++)
    grid.first--;
  while (grid.height < grid.width &&
         tromino_row_is_bare (get_row (table, grid.first + grid.height), grid.width))
    grid.height++;
  if (grid.height != grid.width)
    return;

  row->start = table->n_tokens;
  row->width++;
  row->n_before = row->n_after = row->is_all_numbers = 0;
  tromino_table_copy_tokens (table, original.start, original.width);
  tromino_table_add (table, TROMINO_TOKEN_BLANK);

  if (3 * tromino_candidate_count_corners (&grid) + 1 != tromino_candidate_count_squares (&grid))
    *row = original;
}

/**
 * tromino_rejoin_rows:
 */
void
tromino_rejoin_rows (TrominoTable *table)
{
  for (guint i = 0; i < table->rows->len; i++)
    restore_blank_end (table, i);

  join_column_blocks (table);
  fold_rows (table);
}
