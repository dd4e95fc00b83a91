/* A tiling that is stored square by square: a pasted grid, or a puzzle in progress. */

#pragma once

#include "core/tiling/base/tromino-board.h"

/* What a square holds when it is not a piece's index. */
#define TROMINO_LAYOUT_EMPTY G_MAXUINT32
#define TROMINO_LAYOUT_SPECIAL (G_MAXUINT32 - 1)

/* Four are always enough for a map, but finding four is not always quick. */
#define TROMINO_LAYOUT_N_COLORS 6

/**
 * TrominoLayoutPiece:
 * @label: the offset of its label; see tromino_layout_get_label()
 * @color: below %TROMINO_LAYOUT_N_COLORS
 * @faulty: whether to mark it as wrong
 *
 * All the squares that share a label. In a wrong tiling they can have any shape, or lie apart.
 */
typedef struct {
  guint32 label;
  guint8 color;
  guint8 faulty;
} TrominoLayoutPiece;

/**
 * TrominoLayout:
 * @squares: row by row, the index of a piece, %TROMINO_LAYOUT_EMPTY or %TROMINO_LAYOUT_SPECIAL
 * @pieces: (element-type TrominoLayoutPiece): the pieces
 * @labels: the pieces' labels, each ending in a NUL
 *
 * It is reference counted. Nothing changes it once it is shared, so threads need no lock.
 */
typedef struct {
  int height;
  int width;
  guint32 *squares;
  GArray *pieces;
  GString *labels;
} TrominoLayout;

TrominoLayout *tromino_layout_new (int height, int width);
TrominoLayout *tromino_layout_new_take (int height, int width, guint32 *squares);
TrominoLayout *tromino_layout_ref (TrominoLayout *self);
void tromino_layout_unref (TrominoLayout *self);

guint32 tromino_layout_add_piece (TrominoLayout *self, const char *label, gssize length);
void tromino_layout_place_next (TrominoLayout *self, const TrominoPiece *piece, guint8 color);
TrominoBoard tromino_layout_get_board (const TrominoLayout *self);
gboolean tromino_layout_find_tromino (const TrominoLayout *self,
                                      TrominoSquare square,
                                      TrominoPiece *tromino);

/* Whether a square's @content is the index of a piece, and not special or empty. */
static inline gboolean
tromino_layout_is_piece (guint32 content)
{
  return content < TROMINO_LAYOUT_SPECIAL;
}

/* Squares off the board are empty. */
static inline guint32
tromino_layout_get (const TrominoLayout *self, TrominoSquare square)
{
  TrominoRegion whole = { 0, 0, self->height, self->width };

  if (!tromino_region_contains (&whole, square))
    return TROMINO_LAYOUT_EMPTY;

  return self->squares[square.row * self->width + square.column];
}

/* Returns what all three squares of @piece hold, or %TROMINO_LAYOUT_EMPTY if they differ. */
static inline guint32
tromino_layout_get_piece_at (const TrominoLayout *self, const TrominoPiece *piece)
{
  guint32 content = tromino_layout_get (self, tromino_piece_get_covered (piece, 1));

  return tromino_layout_get (self, tromino_piece_get_covered (piece, 2)) == content &&
                 tromino_layout_get (self, tromino_piece_get_covered (piece, 3)) == content
             ? content
             : TROMINO_LAYOUT_EMPTY;
}

/* Puts @content on a @square of the board. */
static inline void
tromino_layout_set (TrominoLayout *self, TrominoSquare square, guint32 content)
{
  self->squares[square.row * self->width + square.column] = content;
}

/* The piece with @index, until another is added. */
static inline TrominoLayoutPiece *
tromino_layout_get_piece (const TrominoLayout *self, guint32 index)
{
  return &g_array_index (self->pieces, TrominoLayoutPiece, index);
}

/* What the user's text called the piece with @index. */
static inline const char *
tromino_layout_get_label (const TrominoLayout *self, guint32 index)
{
  return self->labels->str + tromino_layout_get_piece (self, index)->label;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoLayout, tromino_layout_unref)
