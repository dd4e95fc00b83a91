#include "core/text/tromino-grid-writer.h"

#include <string.h>

#include "core/text/tromino-spell.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

/* Not 0, which in most styles is the special square. */
#define EMPTY_MARK "."

#define TILES_PER_REPORT 4096

/* A piece that is on the board. */
typedef struct {
  guint32 index;
  guint32 first_square;
  guint32 n_squares;
} Placed;

/* Shorter labels first, so that 9 comes before 10, and z before aa. */
static int
compare_labels (gconstpointer a, gconstpointer b, gpointer layout)
{
  const char *label_a = tromino_layout_get_label (layout, ((const Placed *) a)->index);
  const char *label_b = tromino_layout_get_label (layout, ((const Placed *) b)->index);
  int difference = (int) strlen (label_a) - (int) strlen (label_b);

  return difference != 0 ? difference : strcmp (label_a, label_b);
}

static GArray *
list_in_label_order (const TrominoLayout *layout)
{
  GArray *list = g_array_new (FALSE, TRUE, sizeof (Placed));
  guint n_placed = 0;

  g_array_set_size (list, layout->pieces->len);
  for (guint32 i = 0; i < (guint32) layout->side * layout->side; i++) {
    guint32 content = layout->squares[i];

    if (tromino_layout_is_piece (content) && g_array_index (list, Placed, content).n_squares++ == 0)
      g_array_index (list, Placed, content) = (Placed){ content, i, 1 };
  }

  for (guint i = 0; i < list->len; i++)
    if (g_array_index (list, Placed, i).n_squares > 0)
      g_array_index (list, Placed, n_placed++) = g_array_index (list, Placed, i);

  g_array_set_size (list, n_placed);
  g_array_sort_with_data (list, compare_labels, (gpointer) layout);

  return list;
}

static gboolean
write_tiles (const TrominoLayout *layout,
             GArray *placed,
             TrominoOutput *output,
             TrominoProgress *progress,
             GError **error)
{
  for (guint i = 0; i < placed->len; i++) {
    const Placed *piece = &g_array_index (placed, Placed, i);
    TrominoSquare first = { piece->first_square / layout->side,
                            piece->first_square % layout->side };
    char line[TROMINO_SPELL_TILE_BYTES];
    TrominoPiece tromino;

    if (piece->n_squares != 3 || !tromino_layout_find_tromino (layout, first, &tromino)) {
      g_autofree char *label =
          tromino_excerpt (tromino_layout_get_label (layout, piece->index), -1);

      /* Translators: %s is a tile's number or letter. */
      g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                   _ ("Tile “%s” is not an L, so it cannot be listed; choose another style"),
                   label);
      return FALSE;
    }

    tromino_output_write (output, line, tromino_spell_tile (line, &tromino) - line);
    if (i % TILES_PER_REPORT == 0 &&
        !tromino_progress_report (progress, (double) i / placed->len, error))
      return FALSE;
  }

  return tromino_output_check (output, error);
}

/**
 * tromino_grid_write_layout:
 *
 * Writes a stored tiling. Its pieces keep the order of their labels and are numbered as @style has
 * it; an empty square is a dot. A style that lists tiles refuses a piece that is not an L.
 */
gboolean
tromino_grid_write_layout (const TrominoLayout *layout,
                           const TrominoStyle *style,
                           TrominoOutput *output,
                           TrominoProgress *progress,
                           GError **error)
{
  g_autoptr (GArray) placed = list_in_label_order (layout);
  g_autofree guint32 *numbers = NULL;
  g_autofree char *line = NULL;

  if (style->lists_tiles)
    return write_tiles (layout, placed, output, progress, error);

  line = g_malloc ((gsize) layout->side * TROMINO_SPELL_NUMBER_BYTES);
  numbers = g_new (guint32, layout->pieces->len);
  for (guint i = 0; i < placed->len; i++)
    numbers[g_array_index (placed, Placed, i).index] = style->first_tile + i;

  for (int row = 0; row < layout->side; row++) {
    char *end = line;

    for (int column = 0; column < layout->side; column++) {
      guint32 content = tromino_layout_get (layout, (TrominoSquare){ row, column });

      if (tromino_layout_is_piece (content))
        end = tromino_spell_number (end, numbers[content]);
      else
        end = g_stpcpy (end, content == TROMINO_LAYOUT_SPECIAL ? style->special : EMPTY_MARK);
      *end++ = style->separator;
    }

    tromino_output_write (output, line, end - 1 - line);
    tromino_output_print (output, style->row_end);
    if (!tromino_output_check (output, error) ||
        !tromino_progress_report (progress, (row + 1.0) / layout->side, error))
      return FALSE;
  }

  return TRUE;
}
