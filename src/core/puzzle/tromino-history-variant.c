#include "core/puzzle/tromino-history-variant.h"

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"

#define VERSION 2

/* The row and column of its box, its missing corner, and its color. */
#define PIECE_TYPE "(yyyy)"

/* Its height, its width, and for each row a bit for each missing square. */
#define SHAPE_TYPE "(yyau)"

/* Its board, unless that is the board of the position before; how many pieces it shares with that
 * position; and its other pieces. */
#define POSITION_TYPE "(m" SHAPE_TYPE "qa" PIECE_TYPE ")"

/* The index of the current position, and the positions. */
#define GAME_TYPE "(ua" POSITION_TYPE ")"

/* In version 1 a position has k and the special square's row and column in place of a shape. */
#define VERSION_1_POSITION_TYPE "(yyyya" PIECE_TYPE ")"
#define VERSION_1_GAME_TYPE "(ua" VERSION_1_POSITION_TYPE ")"
#define VERSION_1_MAX_K 4

static GVariant *
write_shape (const TrominoShape *shape)
{
  GVariantBuilder rows;

  g_variant_builder_init (&rows, G_VARIANT_TYPE ("au"));
  for (int row = 0; row < shape->height; row++)
    g_variant_builder_add (&rows, "u", (guint32) shape->missing.rows[row]);

  return g_variant_new (SHAPE_TYPE, shape->height, shape->width, &rows);
}

static GVariant *
write_position (const TrominoPosition *position, const TrominoPosition *before)
{
  gboolean has_shape = before == NULL || !tromino_shape_equal (&position->shape, &before->shape);
  int n_shared = has_shape ? 0 : tromino_position_count_shared (before, position);
  GVariantBuilder pieces;

  g_variant_builder_init (&pieces, G_VARIANT_TYPE ("a" PIECE_TYPE));
  for (int i = n_shared; i < position->n_pieces; i++) {
    const TrominoPiece *piece = &position->pieces[i];

    g_variant_builder_add (&pieces, PIECE_TYPE, (int) piece->box.row, (int) piece->box.column,
                           piece->missing, position->colors[i]);
  }

  return g_variant_new ("(m@" SHAPE_TYPE "qa" PIECE_TYPE ")",
                        has_shape ? write_shape (&position->shape) : NULL, n_shared, &pieces);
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

    g_variant_builder_add_value (&positions, write_position (position, before));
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

static gboolean
read_version_1_head (GVariantIter *positions,
                     TrominoShape *shape,
                     int *n_shared,
                     GVariantIter **pieces)
{
  guint8 k, row, column, count;
  TrominoBoard board;

  if (!g_variant_iter_next (positions, VERSION_1_POSITION_TYPE, &k, &row, &column, &count,
                            pieces) ||
      k < 1 || k > VERSION_1_MAX_K)
    return FALSE;

  *n_shared = count;
  board = tromino_board_of_k (k, (TrominoSquare){ row, column });
  return tromino_board_is_valid (&board) && tromino_shape_from_board (shape, &board);
}

static gboolean
read_shape (GVariant *saved, TrominoShape *shape)
{
  g_autoptr (GVariantIter) rows = NULL;
  guint8 height, width;
  guint32 bits;

  g_variant_get (saved, SHAPE_TYPE, &height, &width, &rows);
  if (MIN (height, width) < 1 || MAX (height, width) > TROMINO_MAX_PUZZLE_SIDE ||
      g_variant_iter_n_children (rows) != height)
    return FALSE;

  *shape = (TrominoShape){ height, width };
  for (int row = 0; g_variant_iter_next (rows, "u", &bits); row++) {
    shape->missing.rows[row] = bits;
    if (shape->missing.rows[row] >> width != 0)
      return FALSE;
  }

  return TRUE;
}

/* Takes apart the next of @positions. @shape is that of the one before, and becomes this one's. */
static gboolean
read_head (GVariantIter *positions, TrominoShape *shape, int *n_shared, GVariantIter **pieces)
{
  g_autoptr (GVariant) saved_shape = NULL;
  guint16 count;

  if (!g_variant_iter_next (positions, "(m@" SHAPE_TYPE "qa" PIECE_TYPE ")", &saved_shape, &count,
                            pieces))
    return FALSE;

  *n_shared = count;
  return saved_shape != NULL ? read_shape (saved_shape, shape) : shape->height > 0;
}

/* Turns @position, which is the one before, into the next of @positions. */
static gboolean
read_position (GVariantIter *positions, guint32 version, TrominoPosition *position)
{
  g_autoptr (GVariantIter) pieces = NULL;
  TrominoShape shape = position->shape;
  guint8 row, column, missing, color;
  int n_shared;

  if (!(version == 1 ? read_version_1_head : read_head) (positions, &shape, &n_shared, &pieces))
    return FALSE;

  if (!tromino_shape_equal (&shape, &position->shape))
    tromino_position_init (position, &shape);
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
  if (version < 1 || version > VERSION ||
      !g_variant_is_of_type (game, G_VARIANT_TYPE (version == 1 ? VERSION_1_GAME_TYPE : GAME_TYPE)))
    return NULL;

  g_variant_get (game, "(ua*)", &index, &positions);
  length = g_variant_iter_n_children (positions);
  if (index >= length || length > TROMINO_MAX_HISTORY_LENGTH ||
      !read_position (positions, version, &position))
    return NULL;

  history = tromino_history_new (&position);
  for (gsize i = 1; i < length; i++)
    if (!read_position (positions, version, &position) ||
        !tromino_history_push (history, &position))
      return NULL;

  tromino_history_go (history, (int) index - tromino_history_get_index (history));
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
