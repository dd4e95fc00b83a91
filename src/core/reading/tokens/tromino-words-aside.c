/* Narrows each row to the tokens that may be squares, leaving out prompts, footers and margins.
 *
 * By itself a row keeps its longest stretch of labels. Its neighbors can then correct that: they
 * show that "2 hole 3 3" is four squares, and where the row starts in "Size: 4 2 0 3 3". */

#include "core/reading/tokens/tromino-token-stages.h"

/* Up to this width, a caption can make a corner with the row below it by chance. */
#define MAX_CHANCE_WIDTH 3

typedef struct {
  guint32 start;
  guint32 end;
} Span;

static Span
get_whole_line (const TrominoRow *row)
{
  return (Span){ row->start - row->n_before, row->start + row->width + row->n_after };
}

static guint32
count_kind (const TrominoTable *table, Span span, TrominoTokenKind kind)
{
  return tromino_vocabulary_count_kind (table->vocabulary, table->tokens + span.start,
                                        span.end - span.start, kind);
}

static gboolean
is_blank (const TrominoTable *table, Span span)
{
  return count_kind (table, span, TROMINO_KIND_BLANK) == span.end - span.start;
}

static void
set_squares (TrominoRow *row, Span squares)
{
  Span line = get_whole_line (row);

  row->start = squares.start;
  row->width = squares.end - squares.start;
  row->n_before = MIN (squares.start - line.start, G_MAXUINT8);
  row->n_after = MIN (line.end - squares.end, G_MAXUINT8);
}

/* Such as "x 2 y 5" or "第 1 步". */
static gboolean
names_its_numbers (const TrominoTable *table, Span span)
{
  guint32 n_lone_letters = 0;

  for (guint32 i = span.start; i < span.end; i++)
    n_lone_letters +=
        tromino_vocabulary_get_kind (table->vocabulary, table->tokens[i]) == TROMINO_KIND_LETTER &&
        !tromino_vocabulary_is_paired (table->vocabulary, table->tokens[i]);

  return 2 * n_lone_letters >= span.end - span.start &&
         count_kind (table, span, TROMINO_KIND_NUMBER) > 0;
}

static void
keep_longest_stretch (TrominoTable *table, TrominoRow *row)
{
  guint32 end = row->start + row->width;
  Span longest = { row->start, row->start };

  for (guint32 next = row->start; next < end; next++) {
    Span stretch = { next, next };

    while (next < end && tromino_vocabulary_is_label (table->vocabulary, table->tokens[next]))
      next++;
    row->has_words |= next < end;

    for (stretch.end = next;
         stretch.start < stretch.end && table->tokens[stretch.start] == TROMINO_TOKEN_BLANK;)
      stretch.start++;
    while (stretch.start < stretch.end && table->tokens[stretch.end - 1] == TROMINO_TOKEN_BLANK)
      stretch.end--;
    if (stretch.end - stretch.start >= longest.end - longest.start)
      longest = stretch;
  }

  row->has_words |= names_its_numbers (table, longest);
  set_squares (row, longest);
}

/* In lines with equally many cells, an empty cell at an end is a margin only if all have it. */
static void
share_margins (TrominoRow *row, const TrominoRow *other)
{
  if (row->has_words || other->has_words ||
      row->n_before + row->width + row->n_after != other->n_before + other->width + other->n_after)
    return;

  set_squares (row, (Span){ row->start - MAX (row->n_before - other->n_before, 0),
                            row->start + row->width + MAX (row->n_after - other->n_after, 0) });
}

static gboolean
shares_a_label (const TrominoToken *a, const TrominoToken *b, guint32 width)
{
  for (guint32 i = 0; i < width; i++)
    for (guint32 j = i - MIN (i, MAX_CHANCE_WIDTH); j < MIN (width, i + MAX_CHANCE_WIDTH + 1); j++)
      if (a[i] == b[j])
        return TRUE;

  return FALSE;
}

/* Whether a square grid lacks a row just where this one is. */
static gboolean
fills_a_vacancy (const TrominoTable *table,
                 gint64 index,
                 guint32 width,
                 int toward,
                 gboolean is_edge)
{
  guint32 height = 1;

  for (int side = 0; side < (is_edge ? 1 : 2); side++, toward = -toward)
    for (gint64 i = index + toward;
         height <= width && tromino_row_is_bare (tromino_table_get_row (table, i), width) &&
         tromino_table_get_row (table, toward > 0 ? i : i + 1)->gap != G_MAXUINT8;
         i += toward)
      height++;

  return is_edge ? height == width : height <= width;
}

/* Only a prompt can come before the squares of a first row, and only a footer after a last one. */
static gboolean
can_leave_out (const TrominoTable *table,
               const TrominoRow *row,
               Span squares,
               const TrominoRow *other)
{
  Span line = get_whole_line (row);
  Span before = { line.start, squares.start }, after = { squares.end, line.end };
  gboolean is_first = other > row;
  Span rest = is_first ? before : after;
  guint32 width = squares.end - squares.start;

  if (!is_blank (table, is_first ? after : before))
    return FALSE;

  /* The empty cell after a last separator must not make up for a square that was lost. */
  if ((table->tokens[squares.start] == TROMINO_TOKEN_BLANK &&
       before.end - before.start < other->n_before) ||
      (table->tokens[squares.end - 1] == TROMINO_TOKEN_BLANK &&
       after.end - after.start < other->n_after))
    return FALSE;

  if (is_blank (table, rest))
    return width > 2 || tromino_vocabulary_get_kind (
                            table->vocabulary, table->tokens[squares.start]) != TROMINO_KIND_WORD;
  if (!is_first && row->has_words)
    return squares.end >= row->start + row->width ||
           count_kind (table, (Span){ squares.end, row->start + row->width },
                       TROMINO_KIND_NUMBER) == 0;

  return row->has_words || (count_kind (table, rest, TROMINO_KIND_NUMBER) == 0 &&
                            2 * count_kind (table, squares, TROMINO_KIND_NUMBER) > width);
}

static gboolean
try_squares (TrominoTable *table, gint64 index, int toward, gint64 start)
{
  TrominoRow *row = tromino_table_get_row (table, index);
  const TrominoRow *other = row + toward;
  const TrominoToken *cells = tromino_table_get_cells (table, other);
  Span line = get_whole_line (row), squares = { start, start + other->width };
  guint32 n_words = 0;
  gboolean is_edge;

  if (start < line.start || squares.end > line.end ||
      count_kind (table, squares, TROMINO_KIND_PROSE) > 0 ||
      !can_leave_out (table, row, squares, other))
    return FALSE;

  for (guint32 i = squares.start; i < squares.end; i++)
    n_words += !tromino_vocabulary_is_label (table->vocabulary, table->tokens[i]);
  if (2 * n_words > other->width)
    return FALSE;

  is_edge = !is_blank (table, (Span){ line.start, squares.start }) ||
            !is_blank (table, (Span){ squares.end, line.end });
  if (!(other->width > MAX_CHANCE_WIDTH &&
        tromino_count_corners (table->tokens + start, cells, other->width) > 0) &&
      !(fills_a_vacancy (table, index, other->width, toward, is_edge) &&
        shares_a_label (table->tokens + start, cells, other->width)))
    return FALSE;

  set_squares (row, squares);
  row->has_words = FALSE;
  if (is_edge && toward > 0)
    row->gap = G_MAXUINT8; /* a prompt parts two boards as an empty line does */

  return TRUE;
}

/* Returns how many tokens of the line lead in to its squares, as "Row 1:" does. */
static guint32
measure_caption (const TrominoTable *table, const TrominoRow *row)
{
  Span line = get_whole_line (row);

  if (row->is_in_brackets || !row->has_words)
    return row->has_words ? row->n_before : 0;

  while (line.end > line.start && table->tokens[line.end - 1] != TROMINO_TOKEN_PROSE)
    line.end--;

  return line.end - line.start;
}

/* Two captions are alike if only their numbers differ. */
static gboolean
has_like_caption (const TrominoTable *table,
                  const TrominoRow *row,
                  const TrominoRow *other,
                  guint32 length)
{
  const TrominoToken *a = table->tokens + get_whole_line (row).start,
                     *b = table->tokens + get_whole_line (other).start;

  if (measure_caption (table, other) != length)
    return FALSE;

  for (guint32 i = 0; i < length; i++)
    if (a[i] != b[i] && MAX (a[i], b[i]) >= TROMINO_TOKEN_FIRST_NAME)
      return FALSE;

  return TRUE;
}

static Span
get_captioned (const TrominoTable *table, const TrominoRow *row, guint32 length)
{
  Span line = get_whole_line (row);

  for (line.start += length; line.start < line.end &&
                             table->tokens[line.start] == TROMINO_TOKEN_BLANK &&
                             row->start > line.start;)
    line.start++;
  while (line.start < line.end && table->tokens[line.end - 1] == TROMINO_TOKEN_BLANK)
    line.end--;

  return line;
}

/* Rows that each have a caption are a grid's if they are numbered and make a square, or if tiles
 * lie across them and there are not so many that they are more likely a log. Returns the end of the
 * rows that are like @first. */
static guint
strip_captions (TrominoTable *table, guint first)
{
  TrominoRow *rows = tromino_table_get_row (table, 0);
  guint32 length = measure_caption (table, &rows[first]), width = 0;
  gsize n_corners = 0;
  guint end = first + 1;

  for (; length > 0 && end < table->rows->len &&
         has_like_caption (table, &rows[first], &rows[end], length);
       end++) {
    Span above = get_captioned (table, &rows[end - 1], length),
         below = get_captioned (table, &rows[end], length);

    width = MAX (width, below.end - below.start);
    n_corners += tromino_count_corners (table->tokens + above.start, table->tokens + below.start,
                                        MIN (above.end - above.start, below.end - below.start));
  }

  /* A function's calls have no numbers in their caption, which is just its name. */
  if ((n_corners == 0 && (end - first != width || length <= 2)) ||
      (length == 1 && rows[first].is_in_brackets) ||
      (end - first > width + 1 && !tromino_looks_tiled (n_corners, (gsize) (end - first) * width)))
    return end;

  for (guint i = first; i < end; i++) {
    set_squares (&rows[i], get_captioned (table, &rows[i], length));
    rows[i].has_words = FALSE;
  }

  return end;
}

static void
follow_neighbor (TrominoTable *table, gint64 index, int toward)
{
  TrominoRow *row = tromino_table_get_row (table, index);
  const TrominoRow *other = row + toward;
  gint64 width = other->width;
  Span line = get_whole_line (row);
  gint64 starts[] = { row->start + row->width - width, row->start, line.end - width, line.start };

  if (other->has_words || width < 2 || tromino_row_is_bare (row, width) ||
      (row->is_all_numbers && line.end - line.start == row->width) ||
      (row->is_in_brackets && row->width > width))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    if (try_squares (table, index, toward, starts[i]))
      return;
}

/**
 * tromino_set_words_aside:
 *
 * Afterwards each row's width is its number of squares.
 */
void
tromino_set_words_aside (TrominoTable *table)
{
  gint64 n_rows = table->rows->len;

  for (gint64 i = 0; i < n_rows; i++)
    if (!tromino_table_get_row (table, i)->is_all_numbers)
      keep_longest_stretch (table, tromino_table_get_row (table, i));

  for (gint64 i = 1; i < n_rows; i++)
    share_margins (tromino_table_get_row (table, i), tromino_table_get_row (table, i - 1));
  for (gint64 i = n_rows - 2; i >= 0; i--)
    share_margins (tromino_table_get_row (table, i), tromino_table_get_row (table, i + 1));

  for (gint64 i = 0; i < n_rows;)
    i = strip_captions (table, i);

  for (gint64 i = 1; i < n_rows; i++)
    follow_neighbor (table, i, -1);
  for (gint64 i = n_rows - 2; i >= 0; i--)
    follow_neighbor (table, i, 1);
}
