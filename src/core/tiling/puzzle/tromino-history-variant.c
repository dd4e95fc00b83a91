#include "core/tiling/puzzle/tromino-history-variant.h"

#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

#define VERSION 1

/* The row and column of its box, its missing corner, and its color. */
#define PIECE_TYPE "(yyyy)"

/* k, the special square's row and column, how many pieces it shares with the position before, and
 * its other pieces. */
#define POSITION_TYPE "(yyyya" PIECE_TYPE ")"

/* The index of the current position, and the positions. */
#define GAME_TYPE "(ua" POSITION_TYPE ")"

static GVariant *
write_position (const TrominoPosition *position, int n_shared)
{
  const TrominoBoard *board = &position->board;
  GVariantBuilder pieces;

  g_variant_builder_init (&pieces, G_VARIANT_TYPE ("a" PIECE_TYPE));
  for (int i = n_shared; i < position->n_pieces; i++) {
    const TrominoPiece *piece = &position->pieces[i];

    g_variant_builder_add (&pieces, PIECE_TYPE, (int) piece->box.row, (int) piece->box.column,
                           piece->missing, position->colors[i]);
  }

  return g_variant_new (POSITION_TYPE, tromino_board_get_k (board), (int) board->special.row,
                        (int) board->special.column, n_shared, &pieces);
}

/**
 * tromino_history_to_variant:
 *
 * Returns: (transfer floating): a value of %TROMINO_HISTORY_VARIANT_TYPE
 */
GVariant *
tromino_history_to_variant (const TrominoHistory *self)
{
  const TrominoPosition *before = NULL;
  GVariantBuilder positions;

  g_variant_builder_init (&positions, G_VARIANT_TYPE ("a" POSITION_TYPE));
  for (int i = 0; i < tromino_history_get_length (self); i++) {
    const TrominoPosition *position = tromino_history_get (self, i);
    int n_shared = before != NULL ? tromino_position_count_shared (before, position) : 0;

    g_variant_builder_add_value (&positions, write_position (position, n_shared));
    before = position;
  }

  return g_variant_new (TROMINO_HISTORY_VARIANT_TYPE, VERSION,
                        g_variant_new (GAME_TYPE, tromino_history_get_index (self), &positions));
}

static gboolean
restore_piece (TrominoPosition *position, const TrominoPiece *piece, guint8 color)
{
  if (piece->missing > TROMINO_BOTTOM_RIGHT || color >= TROMINO_LAYOUT_N_COLORS ||
      tromino_position_check_fit (position, piece) != TROMINO_FIT_OK)
    return FALSE;

  for (int i = 0; i < position->n_pieces; i++)
    if (position->colors[i] == color &&
        tromino_piece_count_shared_edges (piece, &position->pieces[i]) > 0)
      return FALSE;

  position->pieces[position->n_pieces] = *piece;
  position->colors[position->n_pieces++] = color;
  return TRUE;
}

/* Turns @position, which is the one before, into the next of @positions. */
static gboolean
read_position (GVariantIter *positions, TrominoPosition *position)
{
  g_autoptr (GVariantIter) pieces = NULL;
  guint8 k, row, column, n_shared, missing, color;
  TrominoBoard board;

  if (!g_variant_iter_next (positions, POSITION_TYPE, &k, &row, &column, &n_shared, &pieces))
    return FALSE;

  board = tromino_board_of_k (MIN (k, TROMINO_MAX_K), (TrominoSquare){ row, column });
  if (k < 1 || k > TROMINO_MAX_PUZZLE_K || !tromino_board_is_valid (&board))
    return FALSE;

  if (!tromino_board_equal (&board, &position->board))
    tromino_position_init (position, &board);
  if (n_shared > position->n_pieces)
    return FALSE;

  position->n_pieces = n_shared;
  while (g_variant_iter_next (pieces, PIECE_TYPE, &row, &column, &missing, &color))
    if (!restore_piece (position, &(TrominoPiece){ { row, column }, missing }, color))
      return FALSE;

  return TRUE;
}

static TrominoHistory *
read_game (GVariant *saved)
{
  g_autoptr (GVariant) game = NULL;
  g_autoptr (GVariantIter) positions = NULL;
  g_autoptr (TrominoHistory) history = NULL;
  TrominoPosition position = { 0 };
  guint32 version, index;
  gsize length;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (TROMINO_HISTORY_VARIANT_TYPE)))
    return NULL;

  g_variant_get (saved, TROMINO_HISTORY_VARIANT_TYPE, &version, &game);
  if (version != VERSION || !g_variant_is_of_type (game, G_VARIANT_TYPE (GAME_TYPE)))
    return NULL;

  g_variant_get (game, GAME_TYPE, &index, &positions);
  length = g_variant_iter_n_children (positions);
  if (index >= length || length > TROMINO_MAX_HISTORY_LENGTH ||
      !read_position (positions, &position))
    return NULL;

  history = tromino_history_new (&position);
  for (gsize i = 1; i < length; i++)
    if (!read_position (positions, &position) || !tromino_history_push (history, &position))
      return NULL;

  tromino_history_go_to (history, index);
  return g_steal_pointer (&history);
}

/**
 * tromino_history_new_from_variant:
 * @saved: any value at all
 *
 * Returns: (transfer full): the game, or %NULL unless every position in @saved is legal
 */
TrominoHistory *
tromino_history_new_from_variant (GVariant *saved, GError **error)
{
  TrominoHistory *history = read_game (saved);

  if (history == NULL)
    g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                         _ ("The saved puzzle is damaged, or comes from a newer version"));

  return history;
}
