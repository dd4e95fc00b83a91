/* By itself a line keeps its longest stretch of labels. Its neighbors can then correct that: they
 * show that "2 hole 3 3" is four squares, and where the row starts in "Size: 4 2 0 3 3". */

#include "core/reading/rows/tromino-rows.h"

#include <string.h>

#include "core/base/tromino-limits.h"
#include "core/reading/rows/tromino-paired-names.h"

/* Up to this width, a command or a caption can make a corner with a row of squares by chance. */
#define MAX_CHANCE_WIDTH 5

/* How far the rows of such a narrow board are counted. */
#define MAX_NARROW_HEIGHT 64

/* How far apart a label may be in two rows that are taken to be neighbors. */
#define NEARBY 3

typedef struct {
  const guint8 *is_paired;
  const TrominoBoard *asked;
} Context;

typedef struct {
  const TrominoToken *start;
  const TrominoToken *end;
} Span;

static Span
get_line (const TrominoRow *row)
{
  return (Span){ row->line->tokens, row->line->tokens + row->line->length };
}

static int
count_kind (Span span, TrominoTokenKind kind)
{
  return tromino_tokens_count (span.start, span.end - span.start, kind);
}

static gboolean
is_blank (Span span)
{
  return count_kind (span, TROMINO_KIND_BLANK) == span.end - span.start;
}

static Span
trim_blanks (Span span)
{
  while (span.start < span.end && *span.start == TROMINO_TOKEN_BLANK)
    span.start++;
  while (span.start < span.end && span.end[-1] == TROMINO_TOKEN_BLANK)
    span.end--;

  return span;
}

static void
set_squares (TrominoRow *row, Span squares, gboolean has_words)
{
  row->cells = squares.start;
  row->width = squares.end - squares.start;
  row->has_words = has_words;
}

/* Whether @token is of that @kind, and nowhere in the text stands twice in a row. */
static gboolean
is_lone (const Context *self, TrominoToken token, TrominoTokenKind kind)
{
  return tromino_token_get_kind (token) == kind &&
         !self->is_paired[tromino_token_get_index (token)];
}

static int
count_lone (const Context *self, Span span, TrominoTokenKind kind)
{
  int count = 0;

  for (; span.start < span.end; span.start++)
    count += is_lone (self, *span.start, kind);

  return count;
}

static void
keep_longest_stretch (const Context *self, TrominoRow *row)
{
  Span longest = { row->cells, row->cells };
  gboolean has_words = row->has_words;

  for (const TrominoToken *next = row->cells, *end = next + row->width; next < end; next++) {
    Span stretch = { next };

    while (next < end && *next != TROMINO_TOKEN_PROSE && !is_lone (self, *next, TROMINO_KIND_WORD))
      next++;
    has_words |= next < end;

    stretch = trim_blanks ((Span){ stretch.start, next });
    if (stretch.end - stretch.start >= longest.end - longest.start)
      longest = stretch;
  }

  /* Letters can be words too, as in "x 2 y 5" or "第 1 步". */
  has_words |= count_kind (longest, TROMINO_KIND_NUMBER) > 0 &&
               tromino_token_has_name (*longest.start) &&
               2 * count_lone (self, longest, TROMINO_KIND_LETTER) >= longest.end - longest.start;
  set_squares (row, longest, has_words);
}

/* In lines with equally many cells, an empty cell at an end is a margin only if all have it. */
static void
share_margins (TrominoRow *row, const TrominoRow *other)
{
  const TrominoToken *start;

  if (row->has_words || other->has_words || row->line->length != other->line->length ||
      row->line->delimiter != other->line->delimiter)
    return;

  start = row->line->tokens + (other->cells - other->line->tokens);
  set_squares (
      row, (Span){ MIN (row->cells, start), MAX (row->cells + row->width, start + other->width) },
      FALSE);
}

/* Returns how many tokens of the line lead in to its squares, as "Row 1:" does. */
static int
measure_caption (const TrominoRow *row)
{
  int length = row->line->length;

  if (!row->has_words || row->line->is_coordinates)
    return 0;
  if (row->line->is_in_brackets)
    return row->cells - row->line->tokens;

  while (length > 0 && row->line->tokens[length - 1] != TROMINO_TOKEN_PROSE)
    length--;

  return length;
}

/* Two captions are alike if only their numbers differ. */
static gboolean
has_like_caption (const TrominoRow *row, const TrominoRow *other, int length)
{
  const TrominoToken *a = row->line->tokens, *b = other->line->tokens;

  if (measure_caption (other) != length)
    return FALSE;

  for (int i = 0; i < length; i++)
    if (a[i] != b[i] && tromino_token_has_name (MAX (a[i], b[i])))
      return FALSE;

  return TRUE;
}

/* Whether numbered captions start again at @row, as "Row 0" does on the next board. */
static gboolean
starts_again (const TrominoRow *first, const TrominoRow *row, int length)
{
  gsize size = length * sizeof (TrominoToken);

  return memcmp (row->line->tokens, first->line->tokens, size) == 0 &&
         memcmp (row->line->tokens, row[-1].line->tokens, size) != 0;
}

static Span
get_captioned (const TrominoRow *row, int length)
{
  Span line = get_line (row);

  return trim_blanks ((Span){ line.start + length, line.end });
}

/* Rows that each have a caption are a grid's if they are numbered and make a square, or if tiles
 * lie across them and there are not so many that they are more likely a log. Returns the end of the
 * rows that are like @first. */
static TrominoRow *
strip_captions (TrominoRow *first)
{
  int length = measure_caption (first), height = 1, width = 0, n_corners = 0;

  for (; length > 0 && has_like_caption (first, first + height, length) &&
         !starts_again (first, first + height, length);
       height++) {
    Span above = get_captioned (first + height - 1, length);
    Span below = get_captioned (first + height, length);

    width = MAX (width, below.end - below.start);
    n_corners += tromino_count_corners (above.start, below.start,
                                        MIN (above.end - above.start, below.end - below.start));
  }

  /* A function's calls have no numbers in their caption, which is just its name. */
  if ((n_corners == 0 && (height != width || length <= 2)) ||
      (length == 1 && first->line->is_in_brackets) ||
      (height > width + 1 && !tromino_looks_tiled (n_corners, (gint64) height * width)))
    return first + height;

  for (TrominoRow *row = first; row < first + height; row++)
    set_squares (row, get_captioned (row, length), FALSE);

  return first + height;
}

/* Only a prompt can come before the squares of a first row, and only a footer after a last one. */
static gboolean
can_leave_out (const TrominoRow *row, Span squares, const TrominoRow *other)
{
  Span line = get_line (row), other_line = get_line (other);
  Span before = { line.start, squares.start }, after = { squares.end, line.end };
  gboolean is_first = other > row;
  Span rest = is_first ? before : after;

  if (!is_blank (is_first ? after : before))
    return FALSE;

  /* An empty cell at an end must not make up for a square that was lost, or that a line of another
   * kind has more. */
  if ((row->line->delimiter != other->line->delimiter && !row->has_words &&
       (*squares.start == TROMINO_TOKEN_BLANK || squares.end[-1] == TROMINO_TOKEN_BLANK)) ||
      (*squares.start == TROMINO_TOKEN_BLANK &&
       before.end - before.start < other->cells - other_line.start) ||
      (squares.end[-1] == TROMINO_TOKEN_BLANK &&
       after.end - after.start < other_line.end - other->cells - other->width))
    return FALSE;

  /* "Case 1" is not a row of two. */
  if (is_blank (rest))
    return other->width > 2 || tromino_token_get_kind (*squares.start) != TROMINO_KIND_WORD;
  if (row->has_words)
    return is_first ||
           count_kind ((Span){ squares.end, row->cells + row->width }, TROMINO_KIND_NUMBER) == 0;

  return count_kind (rest, TROMINO_KIND_NUMBER) == 0 &&
         2 * count_kind (squares, TROMINO_KIND_NUMBER) > other->width;
}

static gboolean
share_a_nearby_label (const TrominoToken *a, const TrominoToken *b, int width)
{
  for (int i = 0; i < width; i++) {
    int from = MAX (i - NEARBY, 0), to = MIN (i + NEARBY + 1, width);

    if (tromino_tokens_contain (b + from, to - from, a[i]))
      return TRUE;
  }

  return FALSE;
}

/* Counts up to @limit rows of @width squares that follow @row in one direction, on one board. */
static int
count_rows (const TrominoRow *row, int toward, int width, int limit)
{
  int count = 0;

  for (row += toward;
       count < limit && tromino_row_is_bare (row, width) && !row[toward < 0].follows_prompt;
       row += toward)
    count++;

  return count;
}

/* How many rows the board that @other is on lacks without @row, or −1 if it has too many. It should
 * be as tall as was asked for, or else square. */
static int
count_lacking (const Context *self,
               const TrominoRow *row,
               const TrominoRow *other,
               gboolean is_edge)
{
  int width = other->width, toward = other - row;
  int height =
      self->asked->width == width ? MIN (self->asked->height, TROMINO_MAX_CHECK_SIDE) : width;
  int n_rows = count_rows (row, toward, width, height + 1);

  if (!is_edge && n_rows < height)
    n_rows += count_rows (row, -toward, width, height + 1 - n_rows);

  return height - n_rows;
}

/* Whether the @word that starts @row is the special square, and not a command as in "a.out 2 1 2".
 * It is if the board has a square to spare, or has that word too. */
static gboolean
starts_with_special (const TrominoRow *row, TrominoToken word, int width)
{
  int n_above = count_rows (row, -1, width, MAX_NARROW_HEIGHT);
  int n_below = count_rows (row, 1, width, MAX_NARROW_HEIGHT);

  for (int i = -n_above; i <= n_below; i++)
    if (i != 0 && tromino_tokens_contain (row[i].cells, width, word))
      return TRUE;

  return (n_above + 1 + n_below) * width % 3 == 1;
}

/* Whether @squares of the line of @row are one more row of the board that @other is on. */
static gboolean
continues_board (const Context *self, const TrominoRow *row, Span squares, const TrominoRow *other)
{
  Span prompt = trim_blanks ((Span){ row->line->tokens, squares.start });
  gboolean has_prompt = !is_blank (prompt);
  gboolean has_footer = !is_blank ((Span){ squares.end, get_line (row).end });
  gboolean starts_with_word = is_lone (self, *squares.start, TROMINO_KIND_WORD) ||
                              is_lone (self, *squares.start, TROMINO_KIND_LETTER);
  int width = other->width, n_words = count_lone (self, squares, TROMINO_KIND_WORD), n_lacking;
  gboolean has_corner = tromino_count_corners (squares.start, other->cells, width) > 0;

  if (count_kind (squares, TROMINO_KIND_PROSE) > 0 || !can_leave_out (row, squares, other) ||
      2 * n_words > width || (starts_with_word && (width == 3 || n_words > 1)))
    return FALSE;

  /* “2 2 0 1” is a whole case, and not the size of the smallest board before its first row. */
  if (width == 2 && prompt.end - prompt.start > 2 && prompt.end[-2] == 2 && prompt.end[-1] == 2 &&
      tromino_token_has_name (prompt.end[-3]))
    return FALSE;

  n_lacking = count_lacking (self, row, other, has_prompt || has_footer);
  if ((has_prompt || has_footer ? n_lacking == 1 : n_lacking > 0) &&
      share_a_nearby_label (squares.start, other->cells, width))
    return TRUE;

  /* Two numbers are easily found in a sentence, so a whole board does not take them. */
  if (width == 2 && (n_lacking == 0 || (n_lacking < 0 && self->asked->width == 2)))
    return FALSE;
  if (starts_with_word && width <= MAX_CHANCE_WIDTH)
    return has_corner && !has_footer && starts_with_special (row, *squares.start, width);
  if (!has_prompt)
    return has_corner;

  /* After a colon or “?” come squares, or else input, which tromino-echo.c takes off again. After a
   * word, a few numbers are more likely the arguments of a command. */
  if (prompt.end[-1] == TROMINO_TOKEN_PROSE ||
      tromino_token_get_kind (prompt.end[-1]) == TROMINO_KIND_SYMBOL)
    return n_words == 0 &&
           (has_corner || (width > 2 && tromino_tokens_have_pair (squares.start, width)));

  return n_words == 0 && has_corner && width > MAX_CHANCE_WIDTH;
}

/* Tries as many squares as @other has, at both ends of the row's own and of its whole line. */
static void
follow_neighbor (const Context *self, TrominoRow *row, const TrominoRow *other)
{
  int width = other->width, own = row->cells - row->line->tokens, length = row->line->length;
  int starts[] = { own + row->width - width, own, length - width, 0 };

  if (other->has_words || width < 2 || tromino_row_is_bare (row, width) ||
      (row->line->is_numbers && length == row->width) ||
      (row->line->is_in_brackets && row->width > width) || row->line->is_coordinates)
    return;

  /* Nothing comes before a first row, or before a header, which lacks the index of the rows below.
   */
  if (other > row && (other->follows_prompt || count_rows (other, 1, width + 1, 2) == 2))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++) {
    Span squares;

    if (starts[i] < 0 || starts[i] + width > length)
      continue;

    squares = (Span){ row->line->tokens + starts[i], row->line->tokens + starts[i] + width };
    if (continues_board (self, row, squares, other)) {
      set_squares (row, squares, FALSE);
      row->follows_prompt = !is_blank ((Span){ row->line->tokens, squares.start });
      return;
    }
  }
}

/* A blank special square at the end of a line is lost with the trailing spaces or tabs. It counts
 * only where a blank anywhere else would have been seen, and if all the rest is then tiled. */
static gboolean
ends_in_special_square (const TrominoRow *row)
{
  int side = row->width + 1, n_above, n_below;
  gint64 n_corners = 0;

  if (!row->line->is_aligned || row->has_words)
    return FALSE;

  /* Above or below a whole board it is more likely a case or a count, and so is a single number
   * beside more rows than one. */
  n_above = count_rows (row, -1, side, side + 1);
  n_below = count_rows (row, 1, side, side + 1);
  if (n_above + 1 + n_below < side || (MIN (n_above, n_below) == 0 && n_above + n_below == side) ||
      (side == 2 && n_above + n_below > 1) || row->cells[row->width] != TROMINO_TOKEN_BLANK)
    return FALSE;

  n_above = MIN (n_above, side - 1);
  for (int i = 1; i < side; i++)
    n_corners += tromino_count_corners (row[i - 1 - n_above].cells, row[i - n_above].cells, side);

  return 3 * n_corners + 1 == (gint64) side * side;
}

/**
 * tromino_find_rows:
 * @lines: must outlive the rows
 * @asked: the board that was asked for, or one of 0 × 0
 *
 * Returns: a row for each line
 */
TrominoRows *
tromino_find_rows (const TrominoLines *lines, const TrominoBoard *asked)
{
  static const TrominoToken no_token = TROMINO_TOKEN_PROSE;
  static const TrominoLine no_line = { &no_token };
  g_autofree guint8 *is_paired = tromino_find_paired_names (lines);
  TrominoRow *first = g_new (TrominoRow, lines->lines->len + 2) + 1,
             *end = first + lines->lines->len;
  Context self = { is_paired, asked };

  first[-1] = *end = (TrominoRow){ &no_line, no_line.tokens, .has_words = TRUE };
  for (TrominoRow *row = first; row < end; row++) {
    const TrominoLine *line = &g_array_index (lines->lines, TrominoLine, row - first);

    *row = (TrominoRow){ line, line->tokens + line->n_outside, line->length - line->n_outside,
                         line->n_outside > 0 };
    if (!line->is_numbers)
      keep_longest_stretch (&self, row);
  }

  for (TrominoRow *row = first; row < end; row++)
    share_margins (row, row - 1);
  for (TrominoRow *row = end - 1; row >= first; row--)
    share_margins (row, row + 1);

  for (TrominoRow *row = first; row < end;)
    row = strip_captions (row);

  /* Prompts go first, or a footer could take the place of the row that one of them is on. */
  for (TrominoRow *row = end - 1; row >= first; row--)
    follow_neighbor (&self, row, row + 1);
  for (TrominoRow *row = first; row < end; row++)
    follow_neighbor (&self, row, row - 1);
  for (TrominoRow *row = end - 1; row >= first; row--)
    follow_neighbor (&self, row, row + 1);

  for (TrominoRow *row = first; row < end; row++)
    row->width += ends_in_special_square (row);

  return g_memdup2 (&(TrominoRows){ lines, *asked, first, end }, sizeof (TrominoRows));
}

/**
 * tromino_rows_free:
 *
 * Frees the rows, but not their lines.
 */
void
tromino_rows_free (TrominoRows *self)
{
  g_free (self->first - 1);
  g_free (self);
}
