#include "core/reading/boards/tromino-grid-stack.h"

static gboolean
is_one_board (const TrominoCandidate *stack, const TrominoReadHint *hint)
{
  return stack->height == stack->width ||
         ((int) stack->height == hint->height && (int) stack->width == hint->width);
}

static gboolean
has_tile_across (const TrominoCandidate *stack, guint height)
{
  for (guint row = height; row < stack->height; row += height)
    if (tromino_count_corners (tromino_candidate_get_cells (stack, row - 1),
                               tromino_candidate_get_cells (stack, row), stack->width) > 0)
      return TRUE;

  return FALSE;
}

/* Whether the first two boards have far fewer labels than one board of their size has tiles. */
static gboolean
labels_start_again (const TrominoCandidate *stack, guint height)
{
  g_autoptr (GHashTable) labels = g_hash_table_new (NULL, NULL);
  gsize n_tiles = (gsize) 2 * height * stack->width / 3;

  for (guint row = 0; row < 2 * height; row++)
    for (guint column = 0; column < stack->width; column++)
      g_hash_table_add (labels,
                        GUINT_TO_POINTER (tromino_candidate_get_cells (stack, row)[column] + 1));

  return g_hash_table_size (labels) <= 2 * n_tiles / 3 + 1;
}

static gboolean
parts_at (const TrominoCandidate *stack, guint height, const TrominoReadHint *hint)
{
  if (height < 2 || stack->height <= height || stack->height % height != 0)
    return FALSE;

  /* A program may go on counting in the next case, but then its boards must have a likely size. */
  return labels_start_again (stack, height) ||
         ((height == stack->width || (int) height == hint->height) &&
          !has_tile_across (stack, height));
}

/**
 * tromino_stack_measure_by_gaps:
 *
 * Boards are parted by more empty lines than their rows are, at even intervals. A stray empty line
 * parts nothing.
 *
 * Returns: the height of each board, which may be that of @stack
 */
guint
tromino_stack_measure_by_gaps (const TrominoCandidate *stack, const TrominoReadHint *hint)
{
  guint least = G_MAXUINT, height = 0;

  if (is_one_board (stack, hint))
    return stack->height;

  for (guint row = 1; row < stack->height; row++)
    least = MIN (least, tromino_candidate_get_row (stack, row)->gap);

  for (guint row = 1; row < stack->height; row++) {
    gboolean is_parted = tromino_candidate_get_row (stack, row)->gap > least;

    if (height == 0 && is_parted)
      height = row;
    if (height > 0 && is_parted != (row % height == 0))
      return stack->height;
  }

  return (height == stack->width && height % 3 != 0 && stack->height % height == 0) ||
                 parts_at (stack, height, hint)
             ? height
             : stack->height;
}

/**
 * tromino_stack_measure_by_size:
 *
 * With nothing between them, boards are taken to be square, or of the size that was asked for.
 *
 * Returns: the height of each board, which may be that of @stack
 */
guint
tromino_stack_measure_by_size (const TrominoCandidate *stack, const TrominoReadHint *hint)
{
  if (is_one_board (stack, hint))
    return stack->height;
  if ((int) stack->width == hint->width && parts_at (stack, hint->height, hint))
    return hint->height;

  /* Squares without a special square may as well be one rectangle. */
  return stack->width % 3 != 0 && parts_at (stack, stack->width, hint) ? stack->width
                                                                       : stack->height;
}
