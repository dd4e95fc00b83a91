/* Take a row or a column off a damaged narrow board, and the rest is often a correct tiling, with
 * what is left of one tile for its special square. What was taken off passes for input or headings,
 * so here it has to be just that. */

#include "core/reading/boards/tromino-cuts.h"

#include <string.h>

#include "core/reading/boards/tromino-echo.h"
#include "core/reading/boards/tromino-frame.h"
#include "core/reading/boards/tromino-refusals.h"

/* A count of cases, and the textbook's first call. */
#define MAX_NUMBERS 6

/* Returns the label of the special square if it could as well be a tile's, or else 0. */
static TrominoToken
find_remnant (TrominoGrid grid)
{
  TrominoToken lone = 0, highest = 0;

  for (int i = 0; i < tromino_grid_get_area (grid); i++) {
    TrominoToken label = tromino_grid_get_nth (grid, i);
    int row = i / grid.width, column = i % grid.width;
    int top = MAX (row - 1, 0), left = MAX (column - 1, 0);
    TrominoGrid around = tromino_grid_crop (grid, top, left, MIN (row + 2, grid.height) - top,
                                            MIN (column + 2, grid.width) - left);

    if (tromino_grid_count_label (around, label) == 1)
      lone = label;
    else
      highest = MAX (highest, label);
  }

  return tromino_token_has_name (lone) || lone > highest + 1 ? 0 : MAX (lone, 0);
}

/* Whether @row is bare numbers or, after a prompt, about as many and as small as a row has. */
static gboolean
could_be_row (const TrominoRow *row, TrominoGrid grid)
{
  if (row->width == 0 || tromino_row_count (row, TROMINO_KIND_NUMBER) < row->width)
    return FALSE;
  if (!row->has_words)
    return TRUE;

  for (int i = 0; i < row->width; i++)
    if (row->cells[i] > tromino_grid_get_area (grid) / 3 + 2)
      return FALSE;

  return row->width <= grid.width + 1 && row->cells > row->line->tokens &&
         row->cells[-1] == TROMINO_TOKEN_PROSE;
}

/* Gathers the numbers from the row before @end upward, as far as @first or a line of words, and
 * returns whether they are the case of @grid. */
static gboolean
follows_its_case (TrominoGrid grid, const TrominoRow *first, const TrominoRow *end)
{
  TrominoToken numbers[MAX_NUMBERS];
  int length = 0;
  gboolean is_case = TRUE;

  for (const TrominoRow *row = end - 1; row >= first && could_be_row (row, grid); row--) {
    /* Anything may come before a whole case on one line. Before any other, a count may. */
    if ((is_case && row == end - 2 && length >= TROMINO_CASE_WIDTH) ||
        (row->has_words && row->width < grid.width))
      break;
    if (length + row->width > MAX_NUMBERS)
      return FALSE;

    memmove (numbers + row->width, numbers, length * sizeof *numbers);
    memcpy (numbers, row->cells, row->width * sizeof *numbers);
    length += row->width;
    is_case = tromino_echo_is_case (numbers, length, grid) ||
              (is_case && row->width == 1 && (row == first || !could_be_row (row - 1, grid)));
    if (row->has_words)
      break;
  }

  return is_case;
}

/* Whether the row above @grid heads its columns. With an index, it may have a cell for that too. */
static gboolean
has_header (TrominoGrid grid, const GPtrArray *names)
{
  const TrominoRow *above = grid.rows - 1;
  TrominoGrid headings = { above, 1, grid.width, above->width - grid.width };

  return (grid.left > 0 ? headings.left >= 0 : tromino_row_is_bare (above, grid.width)) &&
         tromino_is_headings (headings, names);
}

/* Whether @label is both on @row, which is just above or below @grid, and on the edge beside it.
 * More empty lines between them than between the grid's own rows keep them apart. */
static gboolean
goes_on_in (const TrominoRow *row, TrominoToken label, TrominoGrid grid)
{
  gboolean is_above = row < grid.rows;
  TrominoGrid edge = tromino_grid_crop (grid, is_above ? 0 : grid.height - 1, 0, 1, grid.width);

  return could_be_row (row, grid) && tromino_tokens_contain (row->cells, row->width, label) &&
         tromino_grid_count_label (edge, label) > 0 &&
         (is_above ? grid.rows : row)->line->gap <= grid.rows[1].line->gap;
}

/* Returns the row in which the label of the special square of @grid goes on, as the 2 does in
 * “1 1”, “1 2”, “2”; or NULL. Another board starts at @end. */
static const TrominoRow *
find_rest_of_tile (TrominoGrid grid, gboolean is_headed, const TrominoRow *end)
{
  const TrominoRow *above = grid.rows - 1, *below = grid.rows + grid.height;
  TrominoToken remnant = find_remnant (grid);

  /* Programs do mark the special square with 1: on the next board too, and beside 2 × 2 that is
   * also k, a row, a column and the count of tiles. */
  if (remnant == 0 || (remnant == 1 && grid.height == grid.width))
    return NULL;
  if (!below->has_words && goes_on_in (below, remnant, grid) && (remnant > 1 || below < end))
    return below;
  if (grid.left == 0)
    return goes_on_in (above, remnant, grid) ? above : NULL;

  /* An index of just two numbers needs a header to vouch for it. */
  return !is_headed && grid.height == 2 &&
                 tromino_grid_count_label (tromino_grid_crop (grid, 0, 0, 2, 1), remnant) > 0
             ? grid.rows
             : NULL;
}

/* Whether the lines from @first to before @end give the height and then the width of @grid. */
static gboolean
is_size_stated (TrominoGrid grid, const TrominoRow *first, const TrominoRow *end)
{
  TrominoToken last = 0;

  for (const TrominoRow *row = first; row < end; row++) {
    for (int i = 0; i < row->line->length; i++) {
      TrominoToken token = row->line->tokens[i];

      if (last == grid.height && token == grid.width)
        return TRUE;
      last = tromino_token_has_name (token) ? last : token;
    }
  }

  return FALSE;
}

/* @first and @end bound the rows around @board that are in no other block. */
static const TrominoRow *
find_cut (const TrominoBlock *board,
          const TrominoRow *first,
          const TrominoRow *end,
          const GPtrArray *names)
{
  TrominoGrid grid = board->grid;
  const TrominoRow *top = board->rejoined ? board->first : grid.rows;
  gboolean is_headed = board->rejoined == NULL && has_header (grid, names);

  if (!follows_its_case (grid, first, top) &&
      !(is_headed && follows_its_case (grid, first, top - 1)))
    return top - 1;

  return board->rejoined ? NULL : find_rest_of_tile (grid, is_headed, end);
}

/**
 * tromino_check_not_cut:
 * @board: one of the @blocks of @rows
 *
 * Returns: whether no numbers that were set aside around @board may be squares of it
 */
gboolean
tromino_check_not_cut (const TrominoBlock *board,
                       const TrominoRows *rows,
                       const GArray *blocks,
                       GError **error)
{
  TrominoGrid grid = board->grid;
  guint index = board - (const TrominoBlock *) blocks->data;
  const TrominoBlock *before = index > 0 ? board - 1 : NULL;
  const TrominoRow *first, *cut;

  /* Only a narrow grid that is wholly tiled can pass by mistake, and not if its size was given. */
  if (MIN (grid.height, grid.width) > TROMINO_CASE_WIDTH ||
      tromino_grid_has_size (grid, &rows->asked) || !tromino_grid_is_all_tiles (grid))
    return TRUE;

  first = before ? before->end : rows->first;
  cut = find_cut (board, first, index + 1 < blocks->len ? board[1].first : rows->end,
                  rows->lines->names);
  if (cut == NULL)
    return TRUE;

  /* The text may state a rectangle's size, also in a block such as “2 5” above “0 0”. */
  if (before != NULL && tromino_grid_get_area (before->grid) == 4)
    first = before->first;

  return (grid.height != grid.width && is_size_stated (grid, first, grid.rows)) ||
         tromino_refuse_cut (cut, error);
}
