#include "core/tiling/construction/tromino-step.h"

#include "core/numbers/tromino-number-format.h"
#include "core/tromino-i18n.h"

/**
 * tromino_step_get_last:
 *
 * Returns: the count at which the board is covered; 0 without a @root
 */
guint64
tromino_step_get_last (TrominoStepUnit unit, const TrominoSubBoard *root)
{
  if (root == NULL)
    return 0;

  return unit == TROMINO_STEP_LEVELS ? (guint64) tromino_sub_board_count_levels (root)
                                     : tromino_sub_board_count_tiles (root);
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

  switch (step->unit) {
  case TROMINO_STEP_TILES:
    if (step->count < sub->number)
      return 0;
    return step->count - sub->number + 1 >= tromino_sub_board_count_tiles (sub) ? all : -1;
  case TROMINO_STEP_LEVELS:
    return CLAMP ((int) step->count - sub->depth, 0, all);
  default:
    return all;
  }
}

/* A part of @sub whose calls go @n_levels deep; if it can be, the one with the @special square. */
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
  if (root == NULL || step->unit == TROMINO_STEP_NONE || step->count == 0)
    return 0;
  if (step->unit == TROMINO_STEP_TILES)
    return tromino_sub_board_trace_calls (root, step->count, calls);

  calls[0] = *root;
  for (guint64 depth = 1; depth < step->count; depth++)
    calls[depth] = choose_part (&calls[depth - 1], step->count - depth, root->taken);

  return step->count;
}

static char *
describe_quartering (const TrominoSubBoard *sub)
{
  g_autofree char *height = tromino_number_format (sub->region.height);
  g_autofree char *width = tromino_number_format (sub->region.width);
  g_autofree char *number = tromino_number_format (sub->number);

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
    return describe_quartering (sub);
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
 *
 * Returns: one translated sentence that explains the step
 */
char *
tromino_step_describe (const TrominoStep *step, const TrominoSubBoard *root)
{
  TrominoSubBoard calls[TROMINO_MAX_CALLS];
  int n_calls = tromino_step_trace_calls (step, root, calls);
  TrominoBoard board = tromino_sub_board_get_board (root);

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
