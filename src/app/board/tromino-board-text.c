#include "app/board/tromino-board-text.h"

#include "core/text/tromino-number-format.h"
#include "core/tromino-i18n.h"

char *
tromino_describe_size (const TrominoScene *scene)
{
  guint64 n_tiles = tromino_scene_count_tiles (scene);
  g_autofree char *side = tromino_number_format (tromino_scene_get_side (scene));
  g_autofree char *tiles = tromino_number_format (n_tiles);

  /* Translators: the board's side, twice, then the number of L-trominoes. */
  return g_strdup_printf (ngettext ("%s × %s board, %s tile", "%s × %s board, %s tiles",
                                    tromino_number_plural (n_tiles)),
                          side, side, tiles);
}

char *
tromino_describe_board (const TrominoScene *scene)
{
  g_autofree char *side = tromino_number_format (tromino_scene_get_side (scene));
  g_autofree char *row = tromino_number_format (scene->board.special.row + scene->look.first);
  g_autofree char *column = tromino_number_format (scene->board.special.column + scene->look.first);

  if (!tromino_scene_has_special (scene))
    return tromino_describe_size (scene);

  /* Translators: for screen readers. The board's side, twice, then a row and a column. */
  return g_strdup_printf (_ ("%s × %s board, special square at row %s, column %s"), side, side, row,
                          column);
}

char *
tromino_describe_square (const TrominoScene *scene, TrominoSquare square)
{
  g_autofree char *row = tromino_number_format (square.row + scene->look.first);
  g_autofree char *column = tromino_number_format (square.column + scene->look.first);
  guint32 content = TROMINO_LAYOUT_EMPTY;
  TrominoTile tile;

  if (scene->layout != NULL) {
    content = tromino_layout_get (scene->layout, square);
  } else if (!tromino_board_find_tile (&scene->board, square, &tile)) {
    content = TROMINO_LAYOUT_SPECIAL;
  } else if (tromino_step_has_placed (&scene->step, &tile)) {
    g_autofree char *number = tromino_number_format (tile.number);

    /* Translators: the depth is that of the recursion, from 0. */
    return g_strdup_printf (_ ("Row %s, column %s: tile %s, depth %d"), row, column, number,
                            tile.depth);
  }

  if (content == TROMINO_LAYOUT_SPECIAL)
    /* Translators: two numbers. */
    return g_strdup_printf (_ ("Row %s, column %s: the special square"), row, column);
  if (content == TROMINO_LAYOUT_EMPTY)
    /* Translators: two numbers. */
    return g_strdup_printf (_ ("Row %s, column %s: not covered"), row, column);

  /* Translators: two numbers, then a tile's number or label. */
  return g_strdup_printf (_ ("Row %s, column %s: tile %s"), row, column,
                          tromino_layout_get_label (scene->layout, content));
}

char *
tromino_describe_zoom (int level)
{
  g_autofree char *side = tromino_number_format ((guint64) 1 << level);

  /* Translators: the same power of two, twice. */
  return g_strdup_printf (_ ("Each drawn square stands for %s × %s squares"), side, side);
}
