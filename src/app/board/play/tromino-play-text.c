#include "app/board/play/tromino-play-text.h"

#include "app/board/tromino-board-text.h"
#include "core/text/tromino-number-format.h"
#include "core/tromino-i18n.h"

static char *
describe_ways (mpz_srcptr ways)
{
  g_autofree char *number = tromino_number_format_big (ways);

  /* Translators: a number of up to 25 digits. */
  return g_strdup_printf (
      ngettext ("%s way to finish", "%s ways to finish", tromino_number_plural_big (ways)), number);
}

static char *
describe_tiles_left (const TrominoPosition *position)
{
  guint64 n_left = tromino_board_count_tiles (&position->board) - position->n_pieces;
  g_autofree char *number = tromino_number_format (n_left);

  /* Translators: a number from 1 to 85. */
  return g_strdup_printf (
      ngettext ("%s tile to place", "%s tiles to place", tromino_number_plural (n_left)), number);
}

char *
tromino_describe_game (TrominoGame *game)
{
  const TrominoPosition *position = tromino_game_get_position (game);
  const TrominoOutlook *outlook = tromino_game_get_outlook (game);
  const GError *error = tromino_game_get_load_error (game);

  if (tromino_game_is_picking (game))
    return g_strjoin ("\n", _ ("Pick the special square"), error ? error->message : NULL, NULL);

  if (tromino_position_is_finished (position))
    return g_strdup (tromino_position_is_recursive (position)
                         ? _ ("Finished! This is the recursive tiling")
                         : _ ("Finished! This is not the recursive tiling"));

  if (outlook != NULL && outlook->dead_end)
    return g_strdup (_ ("The board cannot be finished from here"));

  if (!tromino_game_is_counting (game))
    return describe_tiles_left (position);

  return outlook ? describe_ways (outlook->ways) : g_strdup (_ ("Counting…"));
}

static char *
describe_piece (const TrominoPiece *piece, int first)
{
  g_autoptr (GPtrArray) squares = g_ptr_array_new_with_free_func (g_free);

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoSquare square = tromino_piece_get_square (piece, corner);

    if (corner != piece->missing)
      g_ptr_array_add (squares, g_strdup_printf ("(%d, %d)", (int) square.row + first,
                                                 (int) square.column + first));
  }

  /* Translators: three squares, each written like (2, 5). */
  return g_strdup_printf (_ ("The tile fits on %s, %s and %s"), (char *) squares->pdata[0],
                          (char *) squares->pdata[1], (char *) squares->pdata[2]);
}

/**
 * tromino_describe_marks:
 *
 * Returns: what is on the cursor's square, and where a piece would go from there
 */
char *
tromino_describe_marks (const TrominoScene *scene, const TrominoPlayMarks *marks)
{
  g_autofree char *square = tromino_describe_square (scene, marks->square);
  g_autofree char *ghost = NULL;

  if (marks->ghost == TROMINO_GHOST_PIECE)
    ghost = marks->fit == TROMINO_FIT_OK ? describe_piece (&marks->piece, scene->look.first)
                                         : g_strdup (tromino_fit_describe (marks->fit));

  return g_strjoin (" · ", square, ghost, NULL);
}
