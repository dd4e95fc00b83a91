/* Prompts, headings, echoed input and logs may be set aside. A row of squares may not, for it could
 * be what is left of a wrong board. */

#include "core/reading/boards/tromino-grids.h"

#include <string.h>

#include "core/base/tromino-limits.h"
#include "core/reading/boards/tromino-cuts.h"
#include "core/reading/boards/tromino-echo.h"
#include "core/reading/boards/tromino-frame.h"
#include "core/reading/boards/tromino-refusals.h"

/* A line of a log has up to this many numbers: a tile's own and three squares. */
#define LOG_WIDTH 7

static gboolean
is_surely_a_board (TrominoGrid grid)
{
  gboolean is_wide = grid.width > TROMINO_CASE_WIDTH, is_bare = !grid.rows->has_words;

  if (is_bare &&
      (grid.height == grid.width ? is_wide
                                 : grid.width == 2 && tromino_grid_is_mostly_tiles (grid)))
    return TRUE;

  return grid.height <= grid.width + 1 && (is_wide || is_bare) && tromino_grid_looks_tiled (grid);
}

/* A line for each tile of @board, or for each call. */
static gboolean
is_log_of (TrominoGrid block, const TrominoGrid *board)
{
  gint64 n_tiles = board ? tromino_grid_get_area (*board) / 3 : 0;
  gboolean has_words = block.rows->has_words;

  if (board == NULL || (has_words ? board->rows->has_words && block.height == block.width
                                  : block.width > LOG_WIDTH || block.height <= block.width + 1))
    return FALSE;
  if (has_words || block.height == n_tiles || block.height == 4 * n_tiles + 1)
    return block.width != board->width || !tromino_grid_looks_tiled (block);

  return block.height > 2 * block.width && block.width != board->width &&
         !tromino_grid_looks_tiled (block);
}

/* @previous and @next are the nearest grids that are surely boards, or NULL. */
static gboolean
is_board (TrominoGrid block, const TrominoGrid *previous, const TrominoGrid *next)
{
  gboolean is_banner = block.height == 2 && block.width > 2 &&
                       tromino_is_decoration (tromino_grid_crop (block, 0, 0, 1, block.width)) &&
                       tromino_is_decoration (tromino_grid_crop (block, 1, 0, 1, block.width));

  if (is_banner || is_log_of (block, previous) || is_log_of (block, next) ||
      tromino_echo_is_block (block, next))
    return FALSE;

  /* Rows that each have a caption must make a square or look tiled. */
  return !block.rows->has_words ||
         (block.height == block.width && block.width > TROMINO_CASE_WIDTH) ||
         (block.height <= block.width + 1 && tromino_grid_looks_tiled (block));
}

/* Returns the blocks that are boards. */
static GPtrArray *
choose_boards (TrominoBlock *blocks, guint n_blocks)
{
  GPtrArray *boards = g_ptr_array_new ();
  const TrominoGrid *previous = NULL;

  for (guint i = 0, next = 0; i < n_blocks; i++) {
    while (next <= i || (next < n_blocks && !is_surely_a_board (blocks[next].grid)))
      next++;
    if (!is_board (blocks[i].grid, previous, next < n_blocks ? &blocks[next].grid : NULL))
      continue;

    g_ptr_array_add (boards, &blocks[i]);
    if (is_surely_a_board (blocks[i].grid))
      previous = &blocks[i].grid;
  }

  return boards;
}

static gboolean
is_sentence (const TrominoRow *row, TrominoGrid grid)
{
  int n_pairs = 0;

  for (int i = 1; i < row->width; i++)
    n_pairs += row->cells[i] == row->cells[i - 1] &&
               tromino_token_get_kind (row->cells[i]) != TROMINO_KIND_SYMBOL;

  if (row->width > LOG_WIDTH)
    return 4 * n_pairs < row->width;

  /* Else it is a row of words that are the grid's labels, but for one. */
  return n_pairs == 0 || row->line->length != grid.width || tromino_row_is_numeric (row);
}

static gboolean
is_run_together (const TrominoRows *rows, const TrominoRow *row)
{
  int n_unbroken = 0;

  for (const TrominoRow *near = row - MIN (row - rows->first, 2);
       near < rows->end && near - row <= 2; near++)
    n_unbroken += near->line->is_unbroken;

  return row->line->is_unbroken && n_unbroken > 2;
}

/* Whether @line touches @grid and repeats a row of it, though it was taken for words. */
static gboolean
is_row_too_many (TrominoGrid line, TrominoGrid grid)
{
  return (line.rows + 1 == grid.rows || line.rows == grid.rows + grid.height) &&
         line.width == grid.width && grid.left == 0 && tromino_grid_repeats (grid, line) &&
         !(line.width == 2 && tromino_echo_names_special (line.rows->cells, grid));
}

/* Whether a number between a prompt and the first row of @grid repeats its first square, and is
 * nothing that the program could have been told. */
static gboolean
has_square_too_many (TrominoGrid grid)
{
  const TrominoToken *cells = grid.rows->cells;

  return grid.rows->follows_prompt && cells - grid.rows->line->tokens >= 2 && cells[-1] == *cells &&
         !tromino_echo_ends_case (cells - 1, grid);
}

/* @grid is the board below @row, or if there is none the last one. */
static gboolean
is_explained (const TrominoRows *rows, const TrominoRow *row, TrominoGrid grid, gboolean is_above)
{
  TrominoGrid line = { row, 1, row->width };
  gboolean has_pair = tromino_tokens_have_pair (row->cells, row->width);

  if (is_run_together (rows, row) || is_row_too_many (line, grid))
    return FALSE;
  if (row->has_words)
    return is_sentence (row, grid);
  if (row->width == 1 && is_above && tromino_row_is_numeric (row))
    return tromino_echo_is_row (row, &grid);
  if (row->width < 2 || tromino_is_headings (line, rows->lines->names) ||
      tromino_is_decoration (line))
    return TRUE;
  if (!tromino_row_is_numeric (row))
    return !has_pair && (row->width <= TROMINO_CASE_WIDTH || tromino_row_is_numeric (grid.rows));
  if (is_above)
    return tromino_echo_is_row (row, &grid);

  /* A few numbers at the end may also be counts. */
  return tromino_echo_ends_input (row) ||
         (!has_pair && row->width <= MIN (TROMINO_CASE_WIDTH, grid.width / 2));
}

/* Returns a row that is in no block and looks like squares, or NULL. */
static const TrominoRow *
find_stray_row (const TrominoRows *rows,
                const TrominoBlock *blocks,
                guint n_blocks,
                const GPtrArray *boards)
{
  for (guint i = 0, next = 0; i <= n_blocks; i++) {
    const TrominoRow *first = i > 0 ? blocks[i - 1].end : rows->first;
    const TrominoRow *end = i < n_blocks ? blocks[i].first : rows->end, *impostor;
    const TrominoBlock *board = boards->pdata[MIN (next, boards->len - 1)];

    for (const TrominoRow *row = first; row < end; row++)
      if (!is_explained (rows, row, board->grid, next < boards->len))
        return row;

    if (next < boards->len &&
        (impostor = tromino_echo_find_impostor (first, end, board->grid)) != NULL)
      return impostor;
    if (i == n_blocks || board != &blocks[i])
      continue;

    next++;
    if (has_square_too_many (board->grid))
      return board->grid.rows;
  }

  return NULL;
}

/* A case above the smallest board and its index makes a square too, of 3 × 3. */
static gboolean
has_likely_size (TrominoGrid grid, const TrominoRows *rows)
{
  return tromino_grid_has_size (grid, &rows->asked) ||
         (grid.height == grid.width &&
          (grid.width != TROMINO_CASE_WIDTH ||
           !tromino_is_headings (tromino_grid_crop (grid, 1, 0, 2, 1), rows->lines->names)));
}

static gboolean
add_board (GArray *found, const TrominoRows *rows, TrominoGrid grid, GError **error)
{
  const TrominoLine *last_line = grid.rows[grid.height - 1].line;
  TrominoFound board = {
    .height = grid.height,
    .width = grid.width,
    .first_line = grid.rows->line->number,
    .last_line = last_line->number,
    .may_be_cut_short = rows->lines->ends_in_digit && last_line == rows->end[-1].line,
  };

  if (MAX (grid.height, grid.width) > TROMINO_MAX_CHECK_SIDE)
    return grid.width <= TROMINO_CASE_WIDTH ? tromino_refuse_oblong (grid, error)
                                            : tromino_refuse_grid_size (error);

  if (!has_likely_size (grid, rows))
    tromino_refuse_oblong (grid, &board.doubt);

  board.names = g_ptr_array_ref (rows->lines->names);
  board.cells = g_new (TrominoToken, tromino_grid_get_area (grid));
  for (int row = 0; row < grid.height; row++)
    memcpy (board.cells + (gsize) row * grid.width, tromino_grid_get_cells (grid, row),
            grid.width * sizeof (TrominoToken));

  g_array_append_val (found, board);
  return TRUE;
}

/**
 * tromino_find_grids:
 * @blocks: (element-type TrominoBlock): those of @rows
 *
 * Returns: (element-type TrominoFound) (nullable): at least one grid; %NULL if there is none, or if
 *   some squares are in none
 */
GArray *
tromino_find_grids (const TrominoRows *rows, const GArray *blocks, GError **error)
{
  g_autoptr (GArray) found = tromino_found_array_new ();
  g_autoptr (GPtrArray) boards = choose_boards ((TrominoBlock *) blocks->data, blocks->len);
  TrominoBlock lone_square = { { rows->first, 1, 1 } };
  const TrominoRow *stray = NULL;

  /* The board for k = 0 is its special square and nothing else. */
  if (rows->end == rows->first + 1 && tromino_row_is_bare (rows->first, 1) &&
      *rows->first->cells >= -1 && *rows->first->cells <= 1)
    g_ptr_array_add (boards, &lone_square);
  else if (boards->len > 0)
    stray = find_stray_row (rows, (TrominoBlock *) blocks->data, blocks->len, boards);

  if (!tromino_check_not_elided (rows, error) || !tromino_check_board_count (boards->len, error))
    return NULL;
  if (boards->len == 0 || stray != NULL) {
    tromino_refuse_rows (rows, stray, error);
    return NULL;
  }

  for (guint i = 0; i < boards->len; i++) {
    const TrominoBlock *board = boards->pdata[i];

    if ((board != &lone_square && !tromino_check_not_cut (board, rows, blocks, error)) ||
        !add_board (found, rows, board->grid, error))
      return NULL;
  }

  return g_steal_pointer (&found);
}
