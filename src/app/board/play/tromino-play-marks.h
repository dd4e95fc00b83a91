/* What is painted over the board during play, and left out of exports. */

#pragma once

#include "core/tiling/puzzle/tromino-position.h"
#include "render/board/base/tromino-painter.h"

typedef enum {
  TROMINO_GHOST_NONE,
  TROMINO_GHOST_SPECIAL,
  TROMINO_GHOST_PIECE,
} TrominoGhost;

/**
 * TrominoPlayMarks:
 * @square: where the player points
 * @piece: the ghost, if that is a piece
 *
 * Members that are not in use are zero.
 */
typedef struct {
  TrominoSquare square;
  gboolean has_cursor;
  TrominoGhost ghost;
  TrominoPiece piece;
  TrominoFit fit;
  gboolean has_hint;
  TrominoPiece hint;
} TrominoPlayMarks;

gboolean tromino_play_marks_equal (const TrominoPlayMarks *a, const TrominoPlayMarks *b);
void tromino_play_marks_paint (const TrominoPlayMarks *self, const TrominoPainter *painter);
