#include "core/reading/tokens/tromino-token-table.h"

#include <string.h>

#include "core/numbers/tromino-number-format.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

#define MIN_CAPACITY 1024

/**
 * tromino_table_new:
 *
 * Returns: (transfer full): a table without rows, with a vocabulary of its own
 */
TrominoTable *
tromino_table_new (void)
{
  TrominoTable *self = g_new0 (TrominoTable, 1);

  self->vocabulary = tromino_vocabulary_new ();
  self->rows = g_array_new (FALSE, FALSE, sizeof (TrominoRow));
  tromino_table_reserve (self, MIN_CAPACITY);

  return self;
}

/**
 * tromino_table_free:
 *
 * Frees the table, and its vocabulary unless that has been taken.
 */
void
tromino_table_free (TrominoTable *self)
{
  g_clear_pointer (&self->vocabulary, tromino_vocabulary_free);
  g_array_unref (self->rows);
  g_free (self->tokens);
  g_free (self);
}

/**
 * tromino_table_reserve:
 *
 * Makes room for @n_more tokens, which may move those that are there.
 */
void
tromino_table_reserve (TrominoTable *self, guint32 n_more)
{
  if (self->n_tokens + n_more > self->capacity) {
    self->capacity = MAX (2 * self->capacity, self->n_tokens + n_more);
    self->tokens = g_renew (TrominoToken, self->tokens, self->capacity);
  }
}

/**
 * tromino_table_copy_tokens:
 *
 * Adds copies of earlier tokens, for a row that is put together from others.
 */
void
tromino_table_copy_tokens (TrominoTable *self, guint32 start, guint32 count)
{
  tromino_table_reserve (self, count);
  memcpy (self->tokens + self->n_tokens, self->tokens + start, count * sizeof (TrominoToken));
  self->n_tokens += count;
}

/**
 * tromino_table_note_pairs:
 *
 * Tells the vocabulary of the names that stand twice side by side in @row.
 */
void
tromino_table_note_pairs (TrominoTable *self, const TrominoRow *row)
{
  const TrominoToken *cells = tromino_table_get_cells (self, row);

  for (guint32 i = 1; i < row->width; i++)
    if (cells[i] == cells[i - 1])
      tromino_vocabulary_note_pair (self->vocabulary, cells[i]);
}

/**
 * tromino_table_is_numeric:
 *
 * Returns: whether at least half of the squares of @row are numbers
 */
gboolean
tromino_table_is_numeric (const TrominoTable *self, const TrominoRow *row)
{
  return row->is_all_numbers ||
         2 * tromino_vocabulary_count_kind (self->vocabulary, tromino_table_get_cells (self, row),
                                            row->width, TROMINO_KIND_NUMBER) >=
             MAX (row->width, 1);
}

/**
 * tromino_refuse_grid_size:
 *
 * Returns: %FALSE
 */
gboolean
tromino_refuse_grid_size (GError **error)
{
  g_autofree char *limit = tromino_number_format (TROMINO_MAX_CHECK_SIDE);

  /* Translators: %s is 4,096. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
               _ ("A grid can be checked up to %s squares a side"), limit);
  return FALSE;
}

/**
 * tromino_count_corners:
 *
 * A tile shows as a 2 × 2 box with three equal labels. Such corners are the evidence that two rows
 * are part of one board.
 *
 * Returns: how many of those boxes lie across the two rows
 */
gsize
tromino_count_corners (const TrominoToken *above, const TrominoToken *below, guint32 width)
{
  gsize count = 0;

  /* Of the six pairs in a box, three are equal exactly when it holds an L. */
  for (guint32 i = 1; i < width; i++)
    count += (above[i - 1] == above[i]) + (below[i - 1] == below[i]) +
                 (above[i - 1] == below[i - 1]) + (above[i] == below[i]) +
                 (above[i - 1] == below[i]) + (above[i] == below[i - 1]) ==
             3;

  return count;
}
