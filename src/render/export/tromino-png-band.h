/* A run of PNG rows, compressed by itself so that threads can work side by side. */

#pragma once

#include "render/export/tromino-picture.h"

/**
 * TrominoPngSource:
 * @indexed: (nullable): the picture's pixels, if a palette can hold them
 * @bits_per_pixel: 4 or 8 with a palette; 24, or 32 with transparency, without
 */
typedef struct {
  const TrominoPicture *picture;
  const TrominoIndexedImage *indexed;
  int bits_per_pixel;
} TrominoPngSource;

/**
 * TrominoPngBand:
 * @deflated: raw deflate blocks that end on a byte boundary, none of them final
 * @adler: the checksum of the @length bytes that they stand for
 */
typedef struct {
  GByteArray *deflated;
  guint32 adler;
  gsize length;
} TrominoPngBand;

typedef struct _TrominoPngEncoder TrominoPngEncoder;

int tromino_png_source_get_band_height (const TrominoPngSource *source);

TrominoPngEncoder *tromino_png_encoder_new (const TrominoPngSource *source);
void tromino_png_encoder_free (TrominoPngEncoder *self);
const TrominoPngBand *tromino_png_encoder_encode (TrominoPngEncoder *self, int top);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoPngEncoder, tromino_png_encoder_free)
