/* Echoed input describes the board that follows it: its size or k, and its special square. The more
 * some numbers could also be squares of a wrong board, the more of that they must get right. */

#include "core/reading/boards/tromino-echo.h"

static gboolean
is_size (TrominoToken number, gint64 side)
{
  return number == side || number == (int) g_bit_storage (side) - 1;
}

static gboolean
mentions_size (const TrominoRow *row, TrominoGrid grid)
{
  for (int i = 0; i < row->line->length; i++)
    if (is_size (row->line->tokens[i], grid.width))
      return TRUE;

  return FALSE;
}

static gboolean
starts_with_size (const TrominoToken *numbers, TrominoGrid grid)
{
  return numbers[0] == grid.height && numbers[1] == grid.width;
}

/* Whether @numbers are the row and column, from 0 or from 1, of a label that @grid has only once.
 */
static gboolean
names_special_square (const TrominoToken *numbers, TrominoGrid grid)
{
  TrominoRegion whole = { 0, 0, grid.height, grid.width };

  for (int first = 0; first <= 1; first++) {
    TrominoSquare square = { (gint64) numbers[0] - first, (gint64) numbers[1] - first };

    if (tromino_region_contains (&whole, square) &&
        tromino_grid_count_label (grid, tromino_grid_get_cells (grid, square.row)[square.column]) ==
            1)
      return TRUE;
  }

  return FALSE;
}

static gboolean
describes (const TrominoRow *row, TrominoGrid grid)
{
  gboolean has_size = starts_with_size (row->cells, grid);

  if (row->width == 2)
    return has_size || names_special_square (row->cells, grid);

  return row->width == 4 && has_size && names_special_square (row->cells + 2, grid);
}

/**
 * tromino_echo_names_special:
 *
 * Returns: whether two @numbers name the special square of @grid in any way that programs do: also
 *   with the column first, and then perhaps with the row counted from the bottom
 */
gboolean
tromino_echo_names_special (const TrominoToken *numbers, TrominoGrid grid)
{
  if (MIN (numbers[0], numbers[1]) < 0)
    return FALSE;

  return names_special_square (numbers, grid) ||
         names_special_square ((TrominoToken[]){ numbers[1], numbers[0] }, grid) ||
         names_special_square ((TrominoToken[]){ grid.height - numbers[1] + 1, numbers[0] }, grid);
}

static gboolean
is_whole_size (const TrominoToken *numbers, int length, TrominoGrid grid)
{
  return (length == 1 && grid.height == grid.width && is_size (*numbers, grid.width)) ||
         (length == 2 && (starts_with_size (numbers, grid) ||
                          (numbers[0] == grid.width && numbers[1] == grid.height)));
}

/* Whether @numbers are the size of @grid, with or without its special square, in any order. */
static gboolean
is_sized_case (const TrominoToken *numbers, int length, TrominoGrid grid)
{
  return is_whole_size (numbers, length, grid) ||
         (is_whole_size (numbers, length - 2, grid) &&
          tromino_echo_names_special (numbers + length - 2, grid)) ||
         (length > 2 && is_whole_size (numbers + 2, length - 2, grid) &&
          tromino_echo_names_special (numbers, grid)) ||
         (length == 3 && is_whole_size (numbers + 1, 1, grid) &&
          tromino_echo_names_special ((TrominoToken[]){ numbers[0], numbers[2] }, grid)) ||
         (length == 5 && numbers[0] == 0 && numbers[1] == 0 && numbers[4] == grid.width);
}

/**
 * tromino_echo_is_case:
 *
 * Returns: whether @numbers are the case of @grid, or the end of it
 */
gboolean
tromino_echo_is_case (const TrominoToken *numbers, int length, TrominoGrid grid)
{
  return length <= 1 || (length == 2 && tromino_echo_names_special (numbers, grid)) ||
         is_sized_case (numbers, length, grid);
}

/**
 * tromino_echo_ends_case:
 * @number: a token of a line, and not its first
 *
 * Returns: whether it is the last number of the case of @grid: its size, or where the special
 * square is
 */
gboolean
tromino_echo_ends_case (const TrominoToken *number, TrominoGrid grid)
{
  if (*number == grid.width || is_whole_size (number, 1, grid))
    return TRUE;

  /* The row may have had a prompt of its own, and the column is then all there is to go by. */
  return tromino_token_has_name (number[-1]) ? grid.height == grid.width && *number <= grid.width
                                             : tromino_echo_names_special (number - 1, grid);
}

/* Whether @row could be all or part of the case of @grid, however that counts. */
static gboolean
fits_case (const TrominoRow *row, TrominoGrid grid)
{
  for (int i = 0; i < row->width; i++)
    if (row->cells[i] > MAX (grid.height, grid.width))
      return FALSE;

  /* Only a 2^k board has a case of three numbers. */
  return row->width < TROMINO_CASE_WIDTH ||
         (grid.height == grid.width && mentions_size (row, grid));
}

/**
 * tromino_echo_is_row:
 * @row: numbers that are in no grid or list
 * @next: (nullable): the grid below them; %NULL if it is a list
 *
 * Returns: whether they are a case, or the textbook's first call, “0 0 ROW COL SIZE”
 */
gboolean
tromino_echo_is_row (const TrominoRow *row, const TrominoGrid *next)
{
  if (next != NULL && row->width == 4)
    return starts_with_size (row->cells, *next);
  if (next != NULL && row->width == 5)
    return row->cells[0] == 0 && row->cells[1] == 0 && row->cells[4] == next->width;

  /* Above a narrow board they may as well be a row of it that has gone wrong. A number that stands
   * apart from all other rows can also be a count. */
  if (next != NULL && next->width <= TROMINO_CASE_WIDTH && (row->width > 1 || !row[-1].has_words))
    return row->width <= TROMINO_CASE_WIDTH && fits_case (row, *next);

  return row->width <= TROMINO_CASE_WIDTH;
}

/**
 * tromino_echo_is_block:
 * @next: (nullable): the grid below @block
 *
 * Returns: whether @block is such as “8 8” above “2 5”, or all the cases above their answers
 */
gboolean
tromino_echo_is_block (TrominoGrid block, const TrominoGrid *next)
{
  const TrominoToken *numbers = tromino_grid_get_cells (block, 0);

  if (next == NULL || tromino_grid_get_area (*next) == 4)
    return FALSE;
  if (block.width == 2 && block.height == 2)
    return (is_size (numbers[0], next->width) && numbers[1] == TROMINO_TOKEN_BLANK) ||
           (starts_with_size (tromino_grid_get_cells (block, 1), *next) &&
            !tromino_grid_looks_tiled (block)) ||
           (starts_with_size (numbers, *next) &&
            (!tromino_grid_looks_tiled (block) ||
             names_special_square (tromino_grid_get_cells (block, 1), *next)));

  return block.width == TROMINO_CASE_WIDTH && block.width < next->width &&
         !tromino_grid_looks_tiled (block) && mentions_size (block.rows, *next);
}

/**
 * tromino_echo_ends_input:
 *
 * Returns: whether @row, below the last board, is the zeros that end the cases
 */
gboolean
tromino_echo_ends_input (const TrominoRow *row)
{
  return row->width <= TROMINO_CASE_WIDTH &&
         tromino_grid_count_label ((TrominoGrid){ row, 1, row->width }, 0) == row->width;
}

/* Whether the captions differ first in a number that is one more, like "Case 1" and "Case 2". */
static gboolean
caption_follows (const TrominoLine *earlier, const TrominoLine *later)
{
  int length = MIN (earlier->length, later->length), i = 0;

  while (i < length && earlier->tokens[i] == later->tokens[i])
    i++;

  return i > 0 && i < length && !tromino_token_has_name (later->tokens[i]) &&
         later->tokens[i] == earlier->tokens[i] + 1;
}

static gboolean
repeat_a_label (const TrominoRow *above, const TrominoRow *row)
{
  for (int i = 0; i < above->width; i++)
    if (tromino_tokens_contain (above->cells, i, above->cells[i]))
      return TRUE;

  for (int i = 0; i < row->width; i++)
    if (tromino_tokens_contain (row->cells, i, row->cells[i]) ||
        tromino_tokens_contain (above->cells, above->width, row->cells[i]))
      return TRUE;

  return FALSE;
}

/**
 * tromino_echo_find_impostor:
 * @first: with @end, rows above @next that are in no grid
 *
 * Short rows pass for echoed input one by one. Together they may not: “Case 1” and “0 1” above
 * “Case 2” is a board that has lost a row, and “0 1” above “1” one that has lost a square.
 *
 * Returns: (nullable): a row of such a board
 */
const TrominoRow *
tromino_echo_find_impostor (const TrominoRow *first, const TrominoRow *end, TrominoGrid next)
{
  const TrominoRow *caption = NULL, *short_row = NULL, *repeating = NULL;
  gboolean has_size = FALSE;

  for (const TrominoRow *row = first; row < end; row++) {
    const TrominoRow *above = row - 1;
    int width = MAX (above->width, row->width);

    has_size |= mentions_size (row, next);
    if (row->has_words) {
      if (short_row != NULL && caption != NULL && caption_follows (caption->line, row->line))
        return short_row;
      caption = short_row == NULL ? row : caption;
      continue;
    }

    if (short_row == NULL && row->width >= 2 &&
        tromino_row_count (row, TROMINO_KIND_SYMBOL) < row->width)
      short_row = row;
    if (row == first || above->has_words || width < 2 || width > TROMINO_CASE_WIDTH)
      continue;

    if (tromino_count_corners (above->cells, row->cells, MIN (above->width, row->width)) > 0)
      return row;
    if (repeat_a_label (above, row))
      repeating = row;
  }

  return has_size ? NULL : repeating;
}

/* Whether the first row of @grid is part of its tiling: it makes a corner with the next, and each
 * of its labels is on three squares, or on the one that the grid has to spare. */
static gboolean
is_top_tiled (TrominoGrid grid)
{
  gint64 n_spare = tromino_grid_get_area (grid) % 3;

  for (int i = 0; i < grid.width; i++) {
    gint64 count = tromino_grid_count_label (grid, tromino_grid_get_nth (grid, i));

    if (count != 3 && count != n_spare)
      return FALSE;
  }

  return n_spare < 2 && tromino_grid_count_corners (tromino_grid_crop (grid, 0, 0, 2, grid.width));
}

/* Whether @row is the size or k of the smallest board, alone or after a prompt. */
static gboolean
is_smallest_size (const TrominoRow *row)
{
  return row->width == 1 && is_size (*row->cells, 2) &&
         row->cells + 1 == row->line->tokens + row->line->length &&
         (row->line->length == 1 || row->cells[-1] == TROMINO_TOKEN_PROSE);
}

/* Two numbers above the smallest board, the @rest, can as well be a row too many. */
static gboolean
is_echo_above_smallest (TrominoGrid top, TrominoGrid rest, gboolean was_asked_for)
{
  const TrominoToken *numbers = top.rows->cells;
  const TrominoRow *above = top.rows - 1;
  gboolean has_words = above->has_words && above->line->length > 0;
  gboolean has_prompt =
      has_words && above->line->tokens[above->line->length - 1] == TROMINO_TOKEN_PROSE;
  gboolean has_size = is_smallest_size (above) || (has_prompt && is_smallest_size (above - 1));
  int n_shared = (tromino_grid_count_label (rest, numbers[0]) > 0) +
                 (tromino_grid_count_label (rest, numbers[1]) > 0);

  if (!tromino_grid_looks_tiled (rest) || MIN (numbers[0], numbers[1]) < 0 ||
      MAX (numbers[0], numbers[1]) > 2)
    return FALSE;
  if (tromino_grid_repeats (rest, top))
    return (has_size || has_prompt) && names_special_square (numbers, rest);
  if (describes (top.rows, rest))
    return has_size || has_words || was_asked_for || n_shared < 2;

  /* Input can count in other ways. Without a size it needs numbers of its own, and zeros are more
   * likely padding. */
  return has_size || (n_shared == 0 && !tromino_echo_ends_input (top.rows));
}

/**
 * tromino_echo_count_top_rows:
 *
 * A case can be just as wide as the narrow board below it.
 *
 * Returns: how many of the first rows of @grid are one
 */
int
tromino_echo_count_top_rows (TrominoGrid grid, const TrominoBoard *asked)
{
  TrominoGrid top = tromino_grid_crop (grid, 0, 0, 1, grid.width);

  if (grid.width > 4 || grid.width != grid.rows->width ||
      (grid.rows->line->is_in_brackets && grid.rows[1].line->is_in_brackets) ||
      tromino_row_count (grid.rows, TROMINO_KIND_NUMBER) < grid.width ||
      tromino_grid_has_size (grid, asked))
    return 0;

  /* The size and the special square may each have a line. */
  for (int n_rows = MIN (2, grid.height - 2); n_rows > 0; n_rows--) {
    TrominoGrid rest = tromino_grid_crop (grid, n_rows, 0, grid.height - n_rows, grid.width);
    gboolean was_asked_for = tromino_grid_has_size (rest, asked);

    if (!was_asked_for && is_top_tiled (grid))
      continue;
    if (tromino_grid_get_area (rest) == 4
            ? n_rows == 1 && is_echo_above_smallest (top, rest, was_asked_for)
            : describes (rest.rows - 1, rest) && !tromino_grid_repeats (rest, top) &&
                  (starts_with_size (top.rows->cells, rest) ||
                   (n_rows == 1 && (was_asked_for || top.rows->follows_prompt))))
      return n_rows;
  }

  return 0;
}

/**
 * tromino_echo_heads_list:
 *
 * “K ROW COL” can look like a tile. It is the case if the @rest is as many tiles as K needs, and
 * they leave its square free. A tile that is listed twice does not pass for it.
 *
 * Returns: whether @row is the case
 */
gboolean
tromino_echo_heads_list (const TrominoRow *row, const TrominoListedTile *rest, guint n_rest)
{
  const TrominoToken *numbers = row->cells;

  if (row->width != TROMINO_CASE_WIDTH || numbers[0] < 1 || numbers[0] > 15 ||
      tromino_count_tiles (numbers[0]) != n_rest)
    return FALSE;

  for (guint i = 0; i < n_rest && !row->has_words; i++)
    for (int j = 0; j < 3; j++)
      if (rest[i].rows[j] == numbers[1] && rest[i].columns[j] == numbers[2])
        return FALSE;

  return MIN (numbers[1], numbers[2]) >= 1 && MAX (numbers[1], numbers[2]) <= 1 << numbers[0];
}
