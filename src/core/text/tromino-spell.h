/* The pieces of a tiling's text, without the cost of printf(). Each function writes at @end, adds
 * no NUL, and returns the new end. */

#pragma once

#include "core/tiling/tromino-geometry.h"

/* A 32-bit number and a separator. */
#define TROMINO_SPELL_NUMBER_BYTES 11
#define TROMINO_SPELL_TILE_BYTES (3 * TROMINO_SPELL_NUMBER_BYTES)

static inline char *
tromino_spell_number (char *end, guint32 number)
{
  for (guint32 rest = number; rest >= 10; rest /= 10)
    end++;

  for (char *digit = end;; digit--, number /= 10) {
    *digit = '0' + number % 10;
    if (number < 10)
      return end + 1;
  }
}

/* A line of a tile list: the elbow and the missing corner, all from 1. */
static inline char *
tromino_spell_tile (char *end, const TrominoPiece *piece)
{
  TrominoSquare elbow = tromino_piece_get_elbow (piece);

  end = tromino_spell_number (end, elbow.row + 1);
  *end++ = ' ';
  end = tromino_spell_number (end, elbow.column + 1);
  *end++ = ' ';
  *end++ = '1' + piece->missing;
  *end++ = '\n';

  return end;
}
