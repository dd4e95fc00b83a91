/* Finds every grid in a table, and makes sure that nothing else in it looks like one. */

#include <string.h>

#include "core/reading/boards/tromino-board-stages.h"
#include "core/reading/boards/tromino-grid-frame.h"
#include "core/reading/boards/tromino-grid-stack.h"
#include "core/reading/boards/tromino-leftovers.h"
#include "core/reading/boards/tromino-refusals.h"
#include "core/tromino-limits.h"

/* A smaller square of numbers can be echoed input. */
#define SURE_SIDE 4

/* A candidate, and the rows from @first to @end that it has with its frame. */
typedef struct {
  TrominoCandidate grid;
  guint first;
  guint end;
  gboolean is_sure;
  gboolean is_board;
} Block;

static gboolean
is_surely_a_board (const TrominoCandidate *grid)
{
  if (grid->height == grid->width && grid->width >= SURE_SIDE &&
      !tromino_candidate_get_row (grid, 0)->has_words)
    return TRUE;

  return grid->height <= grid->width + 1 && tromino_candidate_looks_tiled (grid) &&
         (grid->width >= SURE_SIDE || !tromino_candidate_get_row (grid, 0)->has_words);
}

static void
add_blocks (GArray *blocks, const TrominoCandidate *framed, const TrominoReadHint *hint)
{
  TrominoCandidate stack = *framed;
  guint height;

  tromino_strip_frame (&stack);
  height = tromino_stack_measure_by_size (&stack, hint);

  for (guint row = 0; row < stack.height; row += height) {
    Block block = { tromino_candidate_slice (&stack, row, height) };

    block.first = row == 0 ? framed->first : block.grid.first;
    block.end =
        row + height == stack.height ? framed->first + framed->height : block.grid.first + height;
    block.is_sure = is_surely_a_board (&block.grid);
    g_array_append_val (blocks, block);
  }
}

static GArray *
find_blocks (const TrominoTable *table, const TrominoReadHint *hint)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  TrominoCandidate run;

  for (guint first = 0; first < table->rows->len; first += run.height) {
    run = tromino_candidate_at (table, first);
    if (run.height < 2 || run.width < 2)
      continue;

    for (guint row = 0, height = tromino_stack_measure_by_gaps (&run, hint); row < run.height;
         row += height) {
      TrominoCandidate part = tromino_candidate_slice (&run, row, height);

      add_blocks (blocks, &part, hint);
    }
  }

  return blocks;
}

/* Returns how many of the blocks are boards. */
static guint
choose_boards (Block *blocks, guint n_blocks)
{
  const TrominoCandidate *previous = NULL;
  guint n_boards = 0;

  for (guint i = 0, next = 0; i < n_blocks; i++) {
    while (next <= i || (next < n_blocks && !blocks[next].is_sure))
      next++;

    blocks[i].is_board = !tromino_is_beside_the_point (&blocks[i].grid, previous,
                                                       next < n_blocks ? &blocks[next].grid : NULL);
    n_boards += blocks[i].is_board;
    if (blocks[i].is_board && blocks[i].is_sure)
      previous = &blocks[i].grid;
  }

  return n_boards;
}

static gboolean
account_for_other_rows (const TrominoTable *table,
                        const Block *blocks,
                        guint n_blocks,
                        GError **error)
{
  const TrominoCandidate *previous = NULL;

  for (guint i = 0, next = 0; i <= n_blocks; i++) {
    gint64 row;

    while (next < i || (next < n_blocks && !blocks[next].is_board))
      next++;

    row = tromino_find_unexplained_row (table, i > 0 ? blocks[i - 1].end : 0,
                                        i < n_blocks ? blocks[i].first : table->rows->len, previous,
                                        next < n_blocks ? &blocks[next].grid : NULL);
    if (row >= 0)
      return tromino_refuse_row (table, row, error);

    if (i < n_blocks && blocks[i].is_board)
      previous = &blocks[i].grid;
  }

  return TRUE;
}

/* A large grid is usually all the tokens there are, and then needs no copy. */
static TrominoToken *
take_cells (TrominoTable *table, const TrominoCandidate *grid, gboolean is_last)
{
  gsize row_bytes = grid->width * sizeof (TrominoToken);
  gboolean is_in_place = is_last && 2 * tromino_candidate_count_squares (grid) > table->n_tokens;
  TrominoToken *cells;

  for (guint row = 1; row < grid->height; row++)
    is_in_place &= tromino_candidate_get_row (grid, row)->start >
                   tromino_candidate_get_row (grid, row - 1)->start;

  cells = is_in_place ? table->tokens : g_malloc (grid->height * row_bytes);
  for (guint row = 0; row < grid->height; row++)
    if (cells + (gsize) row * grid->width != tromino_candidate_get_cells (grid, row))
      memmove (cells + (gsize) row * grid->width, tromino_candidate_get_cells (grid, row),
               row_bytes);

  if (is_in_place)
    table->tokens = NULL;

  return cells;
}

static gboolean
add_board (GArray *boards,
           TrominoTable *table,
           const TrominoCandidate *grid,
           gboolean is_last,
           const TrominoReadHint *hint,
           GError **error)
{
  TrominoFound found = {
    grid->height,
    grid->width,
    .may_be_cut_short =
        grid->table->ends_in_digit && grid->first + grid->height == grid->table->rows->len,
    .first_line = tromino_candidate_get_row (grid, 0)->line,
    .last_line = tromino_candidate_get_row (grid, grid->height - 1)->line,
  };

  if (MAX (grid->height, grid->width) > TROMINO_MAX_CHECK_SIDE)
    return grid->width < SURE_SIDE ? tromino_refuse_oblong (grid, error)
                                   : tromino_refuse_grid_size (error);

  if (found.height != found.width && (found.height != hint->height || found.width != hint->width))
    tromino_refuse_oblong (grid, &found.doubt);

  found.cells = take_cells (table, grid, is_last);
  g_array_append_val (boards, found);
  return TRUE;
}

/* The board for k = 0 is its special square and nothing else. */
static gboolean
is_lone_special_square (const TrominoTable *table)
{
  const TrominoRow *row = tromino_table_get_row (table, 0);

  return table->rows->len == 1 && tromino_row_is_bare (row, 1) &&
         tromino_table_get_cells (table, row)[0] - (TROMINO_TOKEN_ZERO - 1) <= 2;
}

/**
 * tromino_find_grids:
 * @table: loses its tokens
 * @boards: (element-type TrominoFound): gets at least one, unless there is an error
 */
gboolean
tromino_find_grids (TrominoTable *table,
                    const TrominoReadHint *hint,
                    GArray *boards,
                    GError **error)
{
  g_autoptr (GArray) array = find_blocks (table, hint);
  Block *blocks = (Block *) array->data;
  guint n_boards = choose_boards (blocks, array->len);

  if (is_lone_special_square (table))
    return add_board (boards, table, &(TrominoCandidate){ table, 0, 1, 1 }, TRUE, hint, error);

  if (!tromino_check_not_elided (table, error) || !tromino_check_board_count (n_boards, error))
    return FALSE;
  if (n_boards == 0)
    return tromino_refuse_text (table, error);
  if (!account_for_other_rows (table, blocks, array->len, error))
    return FALSE;

  for (guint i = 0; i < array->len; i++)
    if (blocks[i].is_board &&
        !add_board (boards, table, &blocks[i].grid, boards->len + 1 == n_boards, hint, error))
      return FALSE;

  return TRUE;
}
