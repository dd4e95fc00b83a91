#include "core/tiling/construction/tromino-step.h"

#include "core/base/tromino-i18n.h"
#include "core/numbers/tromino-number-format.h"
#include "core/tiling/construction/tromino-induction.h"
#include "core/tiling/construction/tromino-line-trace.h"

/**
 * tromino_sub_board_is_textbook:
 * @root: (nullable): the root of a tiling
 *
 * Returns: whether it is a 2^k board that takes tiles, which the code and the induction are about
 */
gboolean
tromino_sub_board_is_textbook (const TrominoSubBoard *root)
{
  TrominoBoard board = root ? tromino_sub_board_get_board (root) : (TrominoBoard){ 1, 1 };

  return board.has_special && tromino_board_get_k (&board) > 0;
}

/**
 * tromino_step_new:
 * @position: from 0 to tromino_step_get_last()
 *
 * Returns: the step at @position
 */
TrominoStep
tromino_step_new (TrominoStepUnit unit, guint64 position, const TrominoSubBoard *root)
{
  TrominoLineTrace trace;

  if (unit == TROMINO_STEP_INDUCTION)
    return (TrominoStep){ unit, tromino_induction_count_tiles (position, root), position };
  if (unit != TROMINO_STEP_LINES || position == 0)
    return (TrominoStep){ unit, position };

  tromino_line_trace_init (&trace, root, position);
  return (TrominoStep){ unit, trace.n_tiles, position };
}

/**
 * tromino_step_get_last:
 *
 * Returns: the position at which the board is covered; 0 without a @root
 */
guint64
tromino_step_get_last (TrominoStepUnit unit, const TrominoSubBoard *root)
{
  if (root == NULL)
    return 0;

  switch (unit) {
  case TROMINO_STEP_LEVELS:
    return tromino_sub_board_count_levels (root);
  case TROMINO_STEP_LINES:
    return tromino_line_count (root);
  case TROMINO_STEP_INDUCTION:
    return TROMINO_INDUCTION_DONE;
  default:
    return tromino_sub_board_count_tiles (root);
  }
}

/**
 * tromino_step_get_code_place:
 * @root: one that tromino_sub_board_is_textbook()
 * @frames_up: which call of the step, counting outward from the innermost
 * @first: the number of the first row and column
 *
 * Returns: where ChessBoard() is. A tile or a level stands at the lines that write its tile
 */
TrominoCodePlace
tromino_step_get_code_place (const TrominoStep *step,
                             const TrominoSubBoard *root,
                             int frames_up,
                             int first)
{
  TrominoLineTrace trace;
  int n_calls = tromino_step_trace_calls (step, root, trace.calls);

  if (n_calls == 0 || step->unit == TROMINO_STEP_INDUCTION)
    return (TrominoCodePlace){ TROMINO_CHESSBOARD_PROGRAM, -1 };

  tromino_line_trace_init (&trace, root,
                           step->unit == TROMINO_STEP_LINES
                               ? step->position
                               : tromino_line_find_tile (root, trace.calls[n_calls - 1].number));
  return step->unit == TROMINO_STEP_LINES || frames_up > 0
             ? tromino_line_trace_get_place (&trace, frames_up, first)
             : tromino_line_trace_get_tile_place (&trace, first);
}

/**
 * tromino_step_count_levels:
 * @n_levels: how many the whole tree has
 *
 * Returns: how many levels are placed from that of @sub down, or -1 if its parts are not all
 *   equally far
 */
int
tromino_step_count_levels (const TrominoStep *step, const TrominoSubBoard *sub, int n_levels)
{
  int all = n_levels - sub->depth;

  if (step->unit == TROMINO_STEP_NONE)
    return all;
  if (step->unit == TROMINO_STEP_LEVELS)
    return CLAMP ((int) step->count - sub->depth, 0, all);
  if (step->count < sub->number)
    return 0;

  return step->count - sub->number + 1 >= tromino_sub_board_count_tiles (sub) ? all : -1;
}

/* A part of @sub whose calls go @n_levels deep, preferably the one with the @special square. */
static TrominoSubBoard
choose_part (const TrominoSubBoard *sub, int n_levels, TrominoSquare special)
{
  TrominoSubBoard parts[TROMINO_N_CORNERS];
  int n_parts = tromino_sub_board_get_parts (sub, parts);

  for (int any = 0; any <= 1; any++)
    for (int i = 0; i < n_parts; i++)
      if ((any || tromino_region_contains (&parts[i].region, special)) &&
          tromino_sub_board_is_call (&parts[i]) &&
          tromino_sub_board_count_levels (&parts[i]) >= n_levels)
        return parts[i];

  g_return_val_if_reached (*sub);
}

/**
 * tromino_step_trace_calls:
 * @root: (nullable): without one there are no steps
 * @calls: (out): room for %TROMINO_MAX_CALLS sub-boards
 *
 * Finds the call stack of the step, outermost call first. A level is many calls at once; the ones
 * that hold the special square stand for them.
 *
 * Returns: the number of calls, which is 0 before the first step
 */
int
tromino_step_trace_calls (const TrominoStep *step,
                          const TrominoSubBoard *root,
                          TrominoSubBoard *calls)
{
  TrominoLineTrace trace;

  if (root == NULL || step->unit == TROMINO_STEP_NONE || tromino_step_get_position (step) == 0)
    return 0;
  if (step->unit == TROMINO_STEP_INDUCTION)
    return tromino_induction_trace_calls (step->position, root, calls);
  if (step->unit == TROMINO_STEP_TILES)
    return tromino_sub_board_trace_calls (root, step->count, calls);

  if (step->unit == TROMINO_STEP_LINES) {
    tromino_line_trace_init (&trace, root, step->position);
    memcpy (calls, trace.calls, trace.n_calls * sizeof *calls);
    return trace.n_calls;
  }

  calls[0] = *root;
  for (guint64 depth = 1; depth < step->count; depth++)
    calls[depth] = choose_part (&calls[depth - 1], step->count - depth, root->taken);

  return step->count;
}

static char *
describe_call (const TrominoSubBoard *sub, guint64 tile)
{
  g_autofree char *height = tromino_number_format (sub->region.height);
  g_autofree char *width = tromino_number_format (sub->region.width);
  g_autofree char *number = tromino_number_format (tile);

  switch (sub->rule) {
  case TROMINO_RULE_TRIM:
    return g_strdup_printf (
        /* Translators: the sub-board's rows and columns, then a tile's number. */
        _ ("This %s × %s sub-board cannot be quartered, so a strip of 2 × 3 bricks is trimmed off; tile %s is half a brick."),
        height, width, number);
  case TROMINO_RULE_BRICKS:
    return g_strdup_printf (
        /* Translators: the board's rows and columns, then a tile's number. */
        _ ("This %s × %s board is made of 2 × 3 bricks, and tile %s is half of one."), height,
        width, number);
  case TROMINO_RULE_SEARCH:
    return g_strdup_printf (
        /* Translators: the sub-board's rows and columns, then a tile's number. */
        _ ("This %s × %s sub-board can be neither quartered nor trimmed, so it is solved directly; tile %s is part of the solution."),
        height, width, number);
  default:
    break;
  }

  switch (tromino_sub_board_get_center (sub).missing) {
  case TROMINO_TOP_LEFT:
    return g_strdup_printf (
        /* Translators: the sub-board's rows and columns, then a tile's number. */
        _ ("This %s × %s sub-board’s taken square is in the top left, so tile %s covers the other three center squares."),
        height, width, number);
  case TROMINO_TOP_RIGHT:
    return g_strdup_printf (
        /* Translators: the sub-board's rows and columns, then a tile's number. */
        _ ("This %s × %s sub-board’s taken square is in the top right, so tile %s covers the other three center squares."),
        height, width, number);
  case TROMINO_BOTTOM_LEFT:
    return g_strdup_printf (
        /* Translators: the sub-board's rows and columns, then a tile's number. */
        _ ("This %s × %s sub-board’s taken square is in the bottom left, so tile %s covers the other three center squares."),
        height, width, number);
  default:
    return g_strdup_printf (
        /* Translators: the sub-board's rows and columns, then a tile's number. */
        _ ("This %s × %s sub-board’s taken square is in the bottom right, so tile %s covers the other three center squares."),
        height, width, number);
  }
}

static char *
describe_level (const TrominoSubBoard *sub)
{
  guint64 n_sub_boards = (guint64) 1 << (2 * sub->depth);
  g_autofree char *count = tromino_number_format (n_sub_boards);
  g_autofree char *side = tromino_number_format (sub->region.width);

  return g_strdup_printf (
      ngettext (
          /* Translators: how many sub-boards there are, at least 4, then their side, twice. */
          "The %s sub-board of %s × %s has one taken square, and gets a tile at its center.",
          "The %s sub-boards of %s × %s each have one taken square, and each gets a tile at its center.",
          tromino_number_plural (n_sub_boards)),
      count, side, side);
}

/**
 * tromino_step_describe:
 * @first: the number of the first row and column
 *
 * Returns: one translated sentence that explains the step
 */
char *
tromino_step_describe (const TrominoStep *step, const TrominoSubBoard *root, int first)
{
  TrominoSubBoard calls[TROMINO_MAX_CALLS];
  int n_calls = tromino_step_trace_calls (step, root, calls);
  TrominoBoard board = tromino_sub_board_get_board (root);

  if (step->unit == TROMINO_STEP_INDUCTION)
    return tromino_induction_describe (step->position, root);

  if (step->unit == TROMINO_STEP_LINES && n_calls > 0) {
    TrominoLineTrace trace;

    tromino_line_trace_init (&trace, root, step->position);
    return tromino_line_trace_describe (&trace, first);
  }

  if (tromino_sub_board_count_tiles (root) == 0)
    return g_strdup (_ ("The special square is the whole board, so no tile is needed."));
  if (n_calls == 0 && !root->has_taken)
    return g_strdup (_ ("No square is special; every square is still to be covered."));
  if (n_calls == 0)
    return g_strdup (
        _ ("Only the special square is taken; every other square is still to be covered."));
  if (step->unit == TROMINO_STEP_TILES || n_calls == 1)
    return describe_call (&calls[n_calls - 1], step->unit == TROMINO_STEP_TILES ? step->count : 1);
  if (tromino_board_get_k (&board) >= 0)
    return describe_level (&calls[n_calls - 1]);

  return g_strdup_printf (
      _ ("At depth %d, each sub-board is quartered if it can be, or else trimmed or solved directly."),
      n_calls - 1);
}

/**
 * tromino_step_describe_lack:
 *
 * Returns: the sentence for a tiling that has no construction
 */
const char *
tromino_step_describe_lack (void)
{
  return _ ("This board is tiled by search, not by recursion, so it has no steps.");
}

/**
 * tromino_sub_board_format_call:
 * @first: the number of the first row and column
 *
 * Returns: such as "ChessBoard(0, 2, 1, 2, 2)". It is a line of a program, so it is neither
 *   translated nor are its digits grouped
 */
char *
tromino_sub_board_format_call (const TrominoSubBoard *call, int first)
{
  const TrominoRegion *region = &call->region;
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "ChessBoard(%d, %d, ", (int) region->top + first,
                          (int) region->left + first);
  if (call->has_taken)
    g_string_append_printf (text, "%d, %d, ", (int) call->taken.row + first,
                            (int) call->taken.column + first);
  else
    g_string_append (text, "–, –, ");
  if (region->height != region->width)
    g_string_append_printf (text, "%d×", (int) region->height);
  g_string_append_printf (text, "%d)", (int) region->width);

  return g_string_free (text, FALSE);
}
