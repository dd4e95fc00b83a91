#include "core/reading/boards/tromino-indexes.h"

#include "core/reading/boards/tromino-found.h"
#include "core/reading/boards/tromino-refusals.h"

/* Returns what stands beside the row numbers that start at @row, if it is all tiles; or else a grid
 * with no rows. */
static TrominoGrid
find_indexed_tiling (const TrominoRow *row)
{
  const TrominoToken *first = row->line->tokens;
  int left = row->cells == first; /* a number with a colon is not among the cells */
  TrominoGrid grid = { row, 0, row->width - left, left };

  if (grid.width < 2 || (*first != 0 && *first != 1))
    return grid;

  while (tromino_row_is_bare (row + grid.height, row->width) &&
         *row[grid.height].line->tokens == *first + grid.height)
    grid.height++;

  return tromino_grid_is_all_tiles (grid) ? grid : (TrominoGrid){ 0 };
}

static gboolean
is_grid_of_size (const TrominoFound *board, gint64 height, gint64 width)
{
  return board->cells != NULL && board->height == height && board->width == width;
}

/**
 * tromino_doubt_misread_indexes:
 * @found: (element-type TrominoFound): the boards of @rows
 *
 * If most rows make tilings with row numbers, and those are not the boards that were @found, then
 * none of these is blamed for its faults. One grid of the size that was asked for still is.
 */
void
tromino_doubt_misread_indexes (const TrominoRows *rows, GArray *found)
{
  TrominoFound *board = (TrominoFound *) found->data, *end = board + found->len;
  const TrominoRow *misread = NULL;
  gsize n_tilings = 0, n_rows_in = 0, n_rows_out = 0;

  if (found->len == 1 && is_grid_of_size (board, rows->asked.height, rows->asked.width))
    return;

  for (const TrominoRow *row = rows->first; row < rows->end;) {
    TrominoGrid grid = find_indexed_tiling (row);
    const TrominoRow *last = row + MAX (grid.height - 1, 0);

    while (board + 1 < end && board->last_line < last->line->number)
      board++;
    if (grid.height > 0 && misread == NULL &&
        (board->last_line != last->line->number ||
         !is_grid_of_size (board, grid.height, grid.width)))
      misread = row;

    n_tilings += grid.height > 0;
    n_rows_in += grid.height;
    n_rows_out += grid.height == 0 && !row->has_words;
    row = last + 1;
  }

  if (misread == NULL || n_tilings < 2 || n_rows_in <= n_rows_out)
    return;

  for (board = (TrominoFound *) found->data; board < end; board++)
    if (board->doubt == NULL)
      tromino_refuse_indexed (misread, &board->doubt);
}
