#pragma once

#include "render/board/tromino-scene.h"
#include "render/canvas/tromino-color.h"

/* The order of placement runs through this many colors: enough to look smooth, and few enough for
 * a PNG's palette. */
#define TROMINO_MAX_TILE_INKS 48

/* Indexes of a palette's inks. */
enum {
  TROMINO_INK_EMPTY,
  TROMINO_INK_SPECIAL,
  TROMINO_INK_UNFINISHED, /* zoomed out: a block that the recursion has yet to fill */
  TROMINO_INK_FAULT,
  TROMINO_INK_FIRST_TILE,
  TROMINO_MAX_INKS = TROMINO_INK_FIRST_TILE + TROMINO_MAX_TILE_INKS,
};

/**
 * TrominoInk:
 * @edge: the color of the gap around a piece
 */
typedef struct {
  TrominoColor fill;
  TrominoColor edge;
  TrominoColor text;
} TrominoInk;

/**
 * TrominoPalette:
 * @outlined: whether pieces have square corners and a line around them, instead of a gap
 * @foreground: for text and marks on the background
 * @accent: for what the recursion is working on
 */
typedef struct {
  TrominoScheme scheme;
  gboolean outlined;
  TrominoColor background;
  TrominoColor foreground;
  TrominoColor accent;
  TrominoInk inks[TROMINO_MAX_INKS];
  int n_inks;
} TrominoPalette;

void tromino_palette_init (TrominoPalette *self, const TrominoScene *scene, gboolean transparent);

int tromino_palette_find_depth_ink (int k, int depth);
int tromino_palette_find_layout_ink (const TrominoPalette *self,
                                     const TrominoLayout *layout,
                                     TrominoSquare square);

static inline int
tromino_palette_find_order_ink (guint64 index, guint64 count)
{
  return TROMINO_INK_FIRST_TILE +
         (int) ((double) index / (double) MAX (count - 1, 1) * (TROMINO_MAX_TILE_INKS - 1) + 0.5);
}

/* The ink of @tile on a board of side 2^@k. */
static inline int
tromino_palette_find_tile_ink (const TrominoPalette *self, const TrominoTile *tile, int k)
{
  switch (self->scheme) {
  case TROMINO_SCHEME_THREE:
    return TROMINO_INK_FIRST_TILE + tromino_tile_get_color (tile, k);
  case TROMINO_SCHEME_SHAPE:
    return TROMINO_INK_FIRST_TILE + tile->piece.missing;
  case TROMINO_SCHEME_DEPTH:
    return tromino_palette_find_depth_ink (k, tile->depth);
  case TROMINO_SCHEME_ORDER:
    return tromino_palette_find_order_ink (tile->number - 1, tromino_count_tiles (k));
  default:
    return TROMINO_INK_FIRST_TILE;
  }
}
