#include "core/reading/tromino-reader.h"

#include "core/reading/boards/tromino-grids.h"
#include "core/reading/boards/tromino-indexes.h"
#include "core/reading/boards/tromino-lists.h"
#include "core/reading/tokens/tromino-columns.h"
#include "core/reading/tromino-plain-text.h"

static TrominoLines *
read_lines (GBytes *bytes, const TrominoBoard *asked, TrominoProgress *progress, GError **error)
{
  g_autofree char *text = tromino_read_plain_text (bytes, progress, error);
  g_autoptr (GArray) cut_lines = text ? tromino_cut_columns (text) : NULL;
  g_autoptr (TrominoLines) lines =
      text ? tromino_read_lines (text, cut_lines, progress, error) : NULL;

  return lines ? tromino_join_coordinate_pairs (lines, asked) : NULL;
}

/**
 * tromino_read_boards:
 * @bytes: (transfer full): in any common encoding, with whatever stands around the boards
 * @asked: the board that was asked for, or one of 0 × 0. It settles what the text leaves open, and
 *   hides nothing
 *
 * Everything that looks like a row of squares is either part of a board or a reason to refuse the
 * text. Takes linear time.
 *
 * Returns: (element-type TrominoFound) (nullable): at least one board, in the order of the text
 */
GArray *
tromino_read_boards (GBytes *bytes,
                     TrominoPrinted printed,
                     const TrominoBoard *asked,
                     TrominoProgress *progress,
                     GError **error)
{
  static const TrominoListForm known_list = { TROMINO_LIST_CORNER, 3, .counts_from_one = TRUE };
  g_autoptr (TrominoLines) lines = read_lines (bytes, asked, progress, error);
  g_autoptr (TrominoRows) rows = lines ? tromino_find_rows (lines, asked) : NULL;
  g_autoptr (GArray) blocks = NULL;
  const TrominoListForm *list;
  GArray *found;

  if (rows == NULL)
    return NULL;
  if (printed == TROMINO_PRINTED_AS_LIST)
    return tromino_find_lists (rows, &known_list, error);

  blocks = tromino_find_blocks (rows);
  list = printed == TROMINO_PRINTED_ANYHOW ? tromino_detect_list_form (rows, blocks) : NULL;
  found = list ? tromino_find_lists (rows, list, error) : tromino_find_grids (rows, blocks, error);
  if (found != NULL)
    tromino_doubt_misread_indexes (rows, found);

  return found;
}
