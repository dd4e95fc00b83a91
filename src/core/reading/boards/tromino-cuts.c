/* Take a row or a column off a damaged narrow board, and the rest is often a correct tiling, with
 * what is left of one tile for its special square. What was taken off passes for input or headings,
 * so here it has to be just that. */

#include "core/reading/boards/tromino-cuts.h"

#include <string.h>

#include "core/reading/boards/tromino-echo.h"
#include "core/reading/boards/tromino-frame.h"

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

/* Whether @row is numbers that are bare, or that follow a prompt. */
static gboolean
could_be_row (const TrominoRow *row)
{
  return row->width > 0 && tromino_row_count (row, TROMINO_KIND_NUMBER) == row->width &&
         (!row->has_words ||
          (row->cells > row->line->tokens && row->cells[-1] == TROMINO_TOKEN_PROSE));
}

/* Whether the numbers right above @end, but not above @first, are the case of @grid. */
static gboolean
follows_its_case (TrominoGrid grid, const TrominoRow *first, const TrominoRow *end)
{
  TrominoToken numbers[MAX_NUMBERS];
  int start = MAX_NUMBERS;
  gboolean has_count = FALSE;

  for (const TrominoRow *row = end - 1; row >= first && could_be_row (row); row--) {
    if (row->has_words && row->width < grid.width)
      break;
    if (row->width > start)
      return FALSE;

    start -= row->width;
    has_count = row->width == 1;
    memcpy (numbers + start, row->cells, row->width * sizeof *numbers);
    if (row->has_words)
      break;
  }

  /* The count of cases has a line of its own. */
  return tromino_echo_is_case (numbers + start, MAX_NUMBERS - start, grid) ||
         (has_count && tromino_echo_is_case (numbers + start + 1, MAX_NUMBERS - start - 1, grid));
}

/* Whether @row is numbers with @label among them, and no further off than rows of @grid are.
 */
static gboolean
goes_on_in (const TrominoRow *row, TrominoToken label, TrominoGrid grid)
{
  return could_be_row (row) && tromino_tokens_contain (row->cells, row->width, label) &&
         MAX (row, grid.rows)->line->gap <= grid.rows[1].line->gap;
}

static gboolean
has_header (TrominoGrid grid, const GPtrArray *names)
{
  const TrominoRow *above = grid.rows - 1;

  return (grid.left > 0 || !above->has_words) && above->width >= grid.width &&
         tromino_is_headings ((TrominoGrid){ above, 1, grid.width, above->width - grid.width },
                              names);
}

/* Returns the row in which the label of the special square of @grid goes on, or NULL. Programs do
 * mark that square with 1, so a case above may have a 1, and so may the next board, from @end on.
 */
static const TrominoRow *
find_rest_of_tile (TrominoGrid grid, gboolean is_headed, const TrominoRow *end)
{
  const TrominoRow *above = grid.rows - 1, *below = grid.rows + grid.height;
  TrominoToken remnant = find_remnant (grid);
  gboolean may_be_case;

  if (remnant == 0)
    return NULL;
  if (!below->has_words && goes_on_in (below, remnant, grid) && (remnant > 1 || below < end))
    return below;

  /* A header and an index vouch for each other. */
  if (grid.left > 0)
    return !is_headed && remnant <= grid.height ? grid.rows : NULL;

  may_be_case =
      remnant == 1 && !is_headed && (grid.height == grid.width || above->width > grid.width);
  return goes_on_in (above, remnant, grid) && !may_be_case ? above : NULL;
}

/**
 * tromino_find_cut:
 * @first: with @end, the rows around @board that are in no other block
 *
 * Returns: (nullable): a row with numbers that were set aside, and may be squares
 */
const TrominoRow *
tromino_find_cut (const TrominoBlock *board,
                  const TrominoRow *first,
                  const TrominoRow *end,
                  const GPtrArray *names)
{
  TrominoGrid grid = board->grid;
  const TrominoRow *top = board->rejoined ? board->first : grid.rows;
  gboolean is_headed;

  if (MIN (grid.height, grid.width) > TROMINO_CASE_WIDTH ||
      3 * tromino_grid_count_corners (grid) + 1 < tromino_grid_get_area (grid))
    return NULL;

  is_headed = board->rejoined == NULL && has_header (grid, names);
  if (!follows_its_case (grid, first, top - is_headed))
    return top - 1;

  return board->rejoined ? NULL : find_rest_of_tile (grid, is_headed, end);
}
