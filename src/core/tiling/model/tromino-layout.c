#include "core/tiling/model/tromino-layout.h"

/**
 * tromino_layout_new_take:
 * @squares: (transfer full): @height × @width of them
 */
TrominoLayout *
tromino_layout_new_take (int height, int width, guint32 *squares)
{
  TrominoLayout *self = g_atomic_rc_box_new0 (TrominoLayout);

  self->height = height;
  self->width = width;
  self->squares = squares;
  self->pieces = g_array_new (FALSE, FALSE, sizeof (TrominoLayoutPiece));
  self->labels = g_string_new (NULL);

  return self;
}

/**
 * tromino_layout_new:
 *
 * Returns: a layout of @height × @width empty squares
 */
TrominoLayout *
tromino_layout_new (int height, int width)
{
  gsize n_squares = (gsize) height * width;
  guint32 *squares = g_new (guint32, n_squares);

  for (gsize i = 0; i < n_squares; i++)
    squares[i] = TROMINO_LAYOUT_EMPTY;

  return tromino_layout_new_take (height, width, squares);
}

/**
 * tromino_layout_ref:
 *
 * Returns: (transfer full): @self. Any thread may call this
 */
TrominoLayout *
tromino_layout_ref (TrominoLayout *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_layout (gpointer data)
{
  TrominoLayout *self = data;

  g_free (self->squares);
  g_array_unref (self->pieces);
  g_string_free (self->labels, TRUE);
}

/**
 * tromino_layout_unref:
 *
 * Drops a reference, on any thread.
 */
void
tromino_layout_unref (TrominoLayout *self)
{
  g_atomic_rc_box_release_full (self, clear_layout);
}

/**
 * tromino_layout_add_piece:
 * @label: valid UTF-8
 * @length: its length in bytes, or -1 if it ends in a NUL
 *
 * Returns: the index of a new piece that has no squares yet
 */
guint32
tromino_layout_add_piece (TrominoLayout *self, const char *label, gssize length)
{
  TrominoLayoutPiece piece = { .label = self->labels->len };

  g_string_append_len (self->labels, label, length);
  g_string_append_c (self->labels, '\0');
  g_array_append_val (self->pieces, piece);

  return self->pieces->len - 1;
}

/**
 * tromino_layout_place_next:
 * @piece: an L on the board
 *
 * Adds a piece on those squares, with the next number from 1 for its label.
 */
void
tromino_layout_place_next (TrominoLayout *self, const TrominoPiece *piece, guint8 color)
{
  g_autofree char *label = g_strdup_printf ("%u", self->pieces->len + 1);
  guint32 index = tromino_layout_add_piece (self, label, -1);

  tromino_layout_get_piece (self, index)->color = color;
  for (int n = 1; n <= 3; n++)
    tromino_layout_set (self, tromino_piece_get_covered (piece, n), index);
}

/**
 * tromino_layout_get_board:
 *
 * Returns: its size, and its special square if it has exactly one
 */
TrominoBoard
tromino_layout_get_board (const TrominoLayout *self)
{
  TrominoBoard board = { self->height, self->width };

  for (gint64 i = 0; i < board.height * board.width; i++) {
    if (self->squares[i] != TROMINO_LAYOUT_SPECIAL)
      continue;
    if (board.has_special)
      return (TrominoBoard){ self->height, self->width };

    board.has_special = TRUE;
    board.special = (TrominoSquare){ i / board.width, i % board.width };
  }

  return board;
}

/**
 * tromino_layout_find_tromino:
 * @tromino: (out): the L
 *
 * Returns: whether @square and two more squares of its piece make an L
 */
gboolean
tromino_layout_find_tromino (const TrominoLayout *self, TrominoSquare square, TrominoPiece *tromino)
{
  guint32 content = tromino_layout_get (self, square);

  if (!tromino_layout_is_piece (content))
    return FALSE;

  for (int own = 0; own < TROMINO_N_CORNERS; own++) {
    int n_covered = 0;

    tromino->box = (TrominoSquare){ square.row - (own >> 1), square.column - (own & 1) };
    for (int corner = 0; corner < TROMINO_N_CORNERS; corner++) {
      if (tromino_layout_get (self, tromino_piece_get_square (tromino, corner)) == content)
        n_covered++;
      else
        tromino->missing = corner;
    }

    if (n_covered == 3)
      return TRUE;
  }

  return FALSE;
}
