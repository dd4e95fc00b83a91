#include "core/reading/tromino-reader.h"

#include "core/reading/boards/tromino-board-stages.h"
#include "core/reading/tokens/tromino-token-stages.h"
#include "core/reading/tromino-plain-text.h"

/* Where each stage ends, as a share of the time. */
#define DECODED 0.15
#define TOKENIZED 0.8

static void
clear_found (gpointer data)
{
  TrominoFound *found = data;

  g_free (found->cells);
  g_clear_pointer (&found->tiles, g_array_unref);
  g_clear_error (&found->doubt);
}

/**
 * tromino_reading_free:
 *
 * Frees the boards that were found, and the vocabulary of their labels.
 */
void
tromino_reading_free (TrominoReading *self)
{
  g_clear_pointer (&self->vocabulary, tromino_vocabulary_free);
  g_array_unref (self->boards);
  g_free (self);
}

static TrominoTable *
read_rows (GBytes *bytes, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoProgress) decoding = tromino_progress_new_part (progress, 0, DECODED);
  g_autoptr (TrominoProgress) tokenizing = tromino_progress_new_part (progress, DECODED, TOKENIZED);
  g_autoptr (TrominoProgress) cutting = tromino_progress_new_part (progress, TOKENIZED, 1);
  g_autofree char *text = tromino_read_plain_text (bytes, decoding, error);
  g_autoptr (TrominoTable) table = text ? tromino_tokenize (text, tokenizing, error) : NULL;

  if (table == NULL || !tromino_cut_fixed_columns (table, text, cutting, error))
    return NULL;

  g_clear_pointer (&text, g_free);
  tromino_set_words_aside (table);
  tromino_rejoin_rows (table);

  return g_steal_pointer (&table);
}

/**
 * tromino_read_boards:
 * @bytes: (transfer full): in any common encoding, with whatever stands around the boards
 *
 * Everything that looks like a row of squares is either part of a board or a reason to refuse the
 * text. Takes linear time.
 *
 * Returns: (nullable): the boards, in the order in which they were printed
 */
TrominoReading *
tromino_read_boards (GBytes *bytes,
                     const TrominoReadHint *hint,
                     TrominoProgress *progress,
                     GError **error)
{
  g_autoptr (TrominoTable) table = read_rows (bytes, progress, error);
  g_autoptr (TrominoReading) self = g_new0 (TrominoReading, 1);
  const TrominoListForm *list_form;

  self->boards = g_array_new (FALSE, FALSE, sizeof (TrominoFound));
  g_array_set_clear_func (self->boards, clear_found);
  if (table == NULL)
    return NULL;

  tromino_join_coordinate_pairs (table, hint);
  list_form = tromino_detect_list_form (table, hint);
  if (list_form != NULL ? !tromino_find_lists (table, list_form, hint, self->boards, error)
                        : !tromino_find_grids (table, hint, self->boards, error))
    return NULL;

  tromino_mark_steps (self->boards, table->vocabulary);
  self->vocabulary = g_steal_pointer (&table->vocabulary);

  return g_steal_pointer (&self);
}
