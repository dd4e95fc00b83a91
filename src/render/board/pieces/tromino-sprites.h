/* The pixels of one square, for each ink and each way of joining its neighbors. */

#pragma once

#include "render/board/base/tromino-outline.h"
#include "render/board/base/tromino-palette.h"

/* Degrees of antialiasing, from an ink's edge color to its fill. */
#define TROMINO_N_SHADES 16

#define TROMINO_N_LINK_SETS 256

/* Reading this many bytes from the start of any sprite's row is safe. */
#define TROMINO_SPRITE_READ_AHEAD 64

/**
 * TrominoShades:
 * @bytes_per_pixel: 4 for premultiplied ARGB, 1 for indexes into a palette
 * @pixels: what to write for each ink and shade
 */
typedef struct {
  int bytes_per_pixel;
  guint32 pixels[TROMINO_MAX_INKS][TROMINO_N_SHADES];
} TrominoShades;

/**
 * TrominoSprites:
 * @size: squares are this many pixels wide, or one of the next @n_widths - 1; unless @stretched
 * @stretched: whether squares are so large that a sprite's middle column has to repeat too
 * @n_rows: a sprite keeps only this many rows; the middle one repeats
 * @sprites: made on first use. Each has @n_rows rows of @size pixels, then as many of @size + 1,
 *   and so on
 */
typedef struct {
  const TrominoShades *shades;
  TrominoMetrics metrics;
  int size;
  int n_widths;
  gboolean stretched;
  int n_rows;
  guint8 *masks[TROMINO_N_LINK_SETS];
  guint8 **sprites[TROMINO_MAX_INKS];
} TrominoSprites;

void tromino_shades_init (TrominoShades *self, const TrominoPalette *palette);

void tromino_sprites_init (TrominoSprites *self,
                           const TrominoShades *shades,
                           const TrominoViewport *viewport,
                           gboolean outlined);
void tromino_sprites_clear (TrominoSprites *self);

const guint8 *tromino_sprites_get_mask (TrominoSprites *self, guint8 links);
const guint8 *tromino_sprites_create (TrominoSprites *self, TrominoCell cell);

/* The pixels of @cell, made if this is their first use. */
static inline const guint8 *
tromino_sprites_get (TrominoSprites *self, TrominoCell cell)
{
  guint8 **of_ink = self->sprites[cell.ink];

  return of_ink && of_ink[cell.links] ? of_ink[cell.links] : tromino_sprites_create (self, cell);
}

/* The row or column of a sprite that @offset has in a square of @length pixels. */
static inline int
tromino_sprites_fold (const TrominoSprites *self, int offset, int length)
{
  int middle = self->n_rows / 2;

  return offset < middle ? offset : MAX (offset - (length - self->n_rows), middle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrominoSprites, tromino_sprites_clear)
