#include "core/check/tromino-labeling.h"

/* Looks only at squares that come later, which still hold their tokens. */
static inline gboolean
starts_l (const TrominoLayout *layout, const guint32 *square, int row, int column)
{
  const guint32 *below = square + layout->width;
  gboolean has_right = column + 1 < layout->width;

  if (row + 1 == layout->height)
    return FALSE;
  if (has_right && square[1] == *square)
    return below[0] == *square || below[1] == *square;

  return below[0] == *square &&
         ((has_right && below[1] == *square) || (column > 0 && below[-1] == *square));
}

/**
 * tromino_collect_labels:
 * @layout: its squares hold tokens, and are left holding the index of their label
 *
 * Returns: (element-type TrominoLabel) (nullable): the labels in reading order, so far all tiles
 */
GArray *
tromino_collect_labels (TrominoLayout *layout, TrominoProgress *progress, GError **error)
{
  gsize n_squares = (gsize) layout->height * layout->width;
  g_autoptr (GArray) labels =
      g_array_sized_new (FALSE, FALSE, sizeof (TrominoLabel), n_squares / 3 + 1);
  /* For each token, one more than the index of its label. Tile numbers are seldom hashed. */
  gsize n_direct = n_squares + TROMINO_TOKEN_ZERO;
  g_autofree guint32 *direct = g_new0 (guint32, n_direct);
  g_autoptr (GHashTable) hashed = g_hash_table_new (NULL, NULL);
  guint32 *square = layout->squares, n_labels = 0;

  for (int row = 0; row < layout->height; row++) {
    g_array_set_size (labels, n_labels + layout->width);

    for (int column = 0; column < layout->width; column++, square++) {
      TrominoToken token = *square;
      guint32 number =
          token < n_direct
              ? direct[token]
              : GPOINTER_TO_UINT (g_hash_table_lookup (hashed, GUINT_TO_POINTER (token)));

      if (number == 0) {
        g_array_index (labels, TrominoLabel, n_labels) =
            (TrominoLabel){ token, 0, starts_l (layout, square, row, column) };
        number = ++n_labels;
        if (token < n_direct)
          direct[token] = number;
        else
          g_hash_table_insert (hashed, GUINT_TO_POINTER (token), GUINT_TO_POINTER (number));
      }

      g_array_index (labels, TrominoLabel, number - 1).n_squares++;
      *square = number - 1;
    }

    if (!tromino_progress_report (progress, (double) row / layout->height, error))
      return NULL;
  }

  return g_array_set_size (g_steal_pointer (&labels), n_labels);
}

/**
 * tromino_labeling_is_filler:
 *
 * Returns: whether @token is what an array starts with: 0, a dot or nothing
 */
gboolean
tromino_labeling_is_filler (const TrominoLabeling *self, TrominoToken token)
{
  const char *name = tromino_vocabulary_get_name (self->vocabulary, token);

  return name == NULL ? token == TROMINO_TOKEN_ZERO
                      : g_strv_contains ((const char *[]){ "", ".", "_", "·", NULL }, name);
}
