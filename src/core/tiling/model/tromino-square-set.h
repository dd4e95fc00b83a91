/* Some of the squares of a small board, a bit for each. */

#pragma once

#include "core/base/tromino-limits.h"
#include "core/tiling/base/tromino-geometry.h"

/* A square can be any of three in a piece, which can lie four ways. */
#define TROMINO_MAX_FITS 12

/* Where tromino_square_set_next() starts. */
#define TROMINO_BEFORE_FIRST ((TrominoSquare){ 0, -1 })

/**
 * TrominoSquareSet:
 * @rows: bit c of row r stands for the square (r, c)
 */
typedef struct {
  guint64 rows[TROMINO_MAX_SHAPE_SIDE];
} TrominoSquareSet;

/* Any square can be asked about, however far away. */
static inline gboolean
tromino_square_set_has (const TrominoSquareSet *self, TrominoSquare square)
{
  return ((guint64) square.row | (guint64) square.column) < TROMINO_MAX_SHAPE_SIDE &&
         (self->rows[square.row] >> square.column & 1);
}

/* Adds @square if it is to be @present, and otherwise removes it. */
static inline void
tromino_square_set_put (TrominoSquareSet *self, TrominoSquare square, gboolean present)
{
  self->rows[square.row] &= ~((guint64) 1 << square.column);
  self->rows[square.row] |= (guint64) (present != FALSE) << square.column;
}

TrominoSquareSet tromino_square_set_of_rectangle (int height, int width);
int tromino_square_set_count (const TrominoSquareSet *self);
gboolean tromino_square_set_equal (const TrominoSquareSet *a, const TrominoSquareSet *b);
gboolean tromino_square_set_next (const TrominoSquareSet *self, TrominoSquare *square);
TrominoRegion tromino_square_set_get_bounds (const TrominoSquareSet *self);

void tromino_square_set_remove (TrominoSquareSet *self, const TrominoSquareSet *other);
void tromino_square_set_keep (TrominoSquareSet *self, const TrominoSquareSet *other);
gboolean tromino_square_set_spread (TrominoSquareSet *self, const TrominoSquareSet *within);
gboolean tromino_square_set_take_part (TrominoSquareSet *self, TrominoSquareSet *part);

void
tromino_square_set_put_piece (TrominoSquareSet *self, const TrominoPiece *piece, gboolean present);
int tromino_square_set_count_under (const TrominoSquareSet *self, const TrominoPiece *piece);
int tromino_square_set_list_fits (const TrominoSquareSet *self,
                                  TrominoSquare square,
                                  TrominoPiece *fits);
