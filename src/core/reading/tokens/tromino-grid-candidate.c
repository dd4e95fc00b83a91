#include "core/reading/tokens/tromino-grid-candidate.h"

/**
 * tromino_candidate_at:
 *
 * Returns: the row @first and those after it that are as wide, and like it have words or have none
 */
TrominoCandidate
tromino_candidate_at (const TrominoTable *table, guint first)
{
  const TrominoRow *top = tromino_table_get_row (table, first);
  TrominoCandidate self = { table, first, 1, top->width };

  while (first + self.height < table->rows->len && top[self.height].width == top->width &&
         top[self.height].has_words == top->has_words)
    self.height++;

  return self;
}

/**
 * tromino_candidate_count_corners:
 *
 * Returns: how many 2 × 2 boxes have three equal labels; in a numbered tiling, one for each tile
 */
gsize
tromino_candidate_count_corners (const TrominoCandidate *self)
{
  gsize count = 0;

  for (guint row = 1; row < self->height; row++)
    count += tromino_count_corners (tromino_candidate_get_cells (self, row - 1),
                                    tromino_candidate_get_cells (self, row), self->width);

  return count;
}

/**
 * tromino_candidate_looks_tiled:
 *
 * Returns: whether enough of its 2 × 2 boxes have three equal labels for it to be a tiling
 */
gboolean
tromino_candidate_looks_tiled (const TrominoCandidate *self)
{
  return tromino_looks_tiled (tromino_candidate_count_corners (self),
                              tromino_candidate_count_squares (self));
}
