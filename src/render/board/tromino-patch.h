/* A rectangle of drawn squares, each reduced to what decides its pixels. */

#pragma once

#include "render/board/tromino-palette.h"

/**
 * TrominoCell:
 * @ink: an index into the palette's inks
 * @links: a bit for each of the eight squares around that belongs to the same piece
 */
typedef struct {
  guint8 ink;
  guint8 links;
} TrominoCell;

/**
 * TrominoPatch:
 * @region: the drawn squares
 * @cells: row by row
 */
typedef struct {
  TrominoRegion region;
  TrominoCell *cells;
} TrominoPatch;

/* The bit for the square @down rows and @across columns away, each from -1 to 1. */
static inline guint8
tromino_link (int down, int across)
{
  int place = (down + 1) * 3 + across + 1;

  return place == 4 ? 0 : 1 << (place - (place > 4));
}

/* The links of the square at @corner of a piece's box. */
static inline guint8
tromino_links_of_piece (TrominoCorner missing, TrominoCorner corner)
{
  guint8 links = 0;

  for (int other = 0; other < TROMINO_N_CORNERS; other++)
    if (other != (int) missing)
      links |= tromino_link ((other >> 1) - ((int) corner >> 1), (other & 1) - ((int) corner & 1));

  return links;
}

void tromino_patch_init (TrominoPatch *self,
                         const TrominoScene *scene,
                         const TrominoPalette *palette,
                         int level,
                         TrominoRegion region);
void tromino_patch_clear (TrominoPatch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrominoPatch, tromino_patch_clear)
