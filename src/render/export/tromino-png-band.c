#include "render/export/tromino-png-band.h"

#include <string.h>
#include <zlib.h>

/* What a thread holds of the picture at a time. */
#define BAND_BYTES (2 * 1024 * 1024)

#define COMPRESSION_LEVEL 3
#define RAW_DEFLATE_WINDOW (-MAX_WBITS)
#define DEFLATE_MEMORY_LEVEL 8
#define DEFLATE_CHUNK 65536

enum {
  FILTER_NONE = 0,
  FILTER_UP = 2,
};

struct _TrominoPngEncoder {
  const TrominoPngSource *source;
  TrominoPixels pixels;
  guint8 *line; /* a filter byte, then a row as PNG stores it */
  gsize line_length;
  z_stream stream;
  TrominoPngBand band;
};

static gsize
get_stride (const TrominoPngSource *source)
{
  return source->picture->width * (source->indexed ? sizeof (guint8) : sizeof (guint32));
}

/**
 * tromino_png_source_get_band_height:
 *
 * Returns: how many rows one thread paints and compresses at a time
 */
int
tromino_png_source_get_band_height (const TrominoPngSource *source)
{
  return MIN ((int) (BAND_BYTES / get_stride (source)), source->picture->height);
}

/**
 * tromino_png_encoder_new:
 *
 * Returns: (transfer full): the buffers and the compressor of one thread. @source must outlive it
 */
TrominoPngEncoder *
tromino_png_encoder_new (const TrominoPngSource *source)
{
  TrominoPngEncoder *self = g_new0 (TrominoPngEncoder, 1);

  self->source = source;
  self->pixels.width = source->picture->width;
  self->pixels.stride = get_stride (source);
  self->pixels.data = g_malloc (self->pixels.stride * tromino_png_source_get_band_height (source));
  self->line_length = 1 + ((gsize) self->pixels.width * source->bits_per_pixel + 7) / 8;
  self->line = g_malloc (self->line_length);
  self->band.deflated = g_byte_array_new ();

  if (deflateInit2 (&self->stream, COMPRESSION_LEVEL, Z_DEFLATED, RAW_DEFLATE_WINDOW,
                    DEFLATE_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
    g_error ("zlib is out of memory");

  return self;
}

/**
 * tromino_png_encoder_free:
 *
 * Frees the encoder, and the last band with it.
 */
void
tromino_png_encoder_free (TrominoPngEncoder *self)
{
  deflateEnd (&self->stream);
  g_byte_array_unref (self->band.deflated);
  g_free (self->line);
  g_free (self->pixels.data);
  g_free (self);
}

static void
pack_nibbles (guint8 *restrict packed, const guint8 *restrict indexes, int width)
{
  for (int i = 0; i < width / 2; i++)
    packed[i] = indexes[2 * i] << 4 | indexes[2 * i + 1];

  if (width % 2 != 0)
    packed[width / 2] = indexes[width - 1] << 4;
}

static void
pack_channels (guint8 *packed, const guint32 *pixels, int width, gboolean has_alpha)
{
  for (int x = 0; x < width; x++) {
    TrominoColor color = has_alpha ? tromino_color_unpremultiply (pixels[x]) : pixels[x];

    *packed++ = TROMINO_RED (color);
    *packed++ = TROMINO_GREEN (color);
    *packed++ = TROMINO_BLUE (color);
    if (has_alpha)
      *packed++ = TROMINO_ALPHA (color);
  }
}

static void
fill_line (TrominoPngEncoder *self, int y)
{
  const guint8 *row = self->pixels.data + y * self->pixels.stride;
  int bits = self->source->bits_per_pixel;

  /* Most rows repeat the one above, and a wide row is further back than deflate can see. */
  if (y > 0 && memcmp (row, row - self->pixels.stride, self->pixels.stride) == 0) {
    memset (self->line, 0, self->line_length);
    self->line[0] = FILTER_UP;
    return;
  }

  self->line[0] = FILTER_NONE;
  if (bits == 4)
    pack_nibbles (self->line + 1, row, self->pixels.width);
  else if (bits == 8)
    memcpy (self->line + 1, row, self->pixels.width);
  else
    pack_channels (self->line + 1, (const guint32 *) row, self->pixels.width, bits == 32);
}

static void
deflate_line (TrominoPngEncoder *self, int flush)
{
  GByteArray *deflated = self->band.deflated;

  self->band.adler = adler32 (self->band.adler, self->line, self->line_length);
  self->band.length += self->line_length;
  self->stream.next_in = self->line;
  self->stream.avail_in = self->line_length;

  do {
    guint used = deflated->len;

    g_byte_array_set_size (deflated, used + DEFLATE_CHUNK);
    self->stream.next_out = deflated->data + used;
    self->stream.avail_out = DEFLATE_CHUNK;
    deflate (&self->stream, flush);
    g_byte_array_set_size (deflated, deflated->len - self->stream.avail_out);
  } while (self->stream.avail_out == 0);
}

/**
 * tromino_png_encoder_encode:
 * @top: the band's first row
 *
 * Returns: (transfer none): the band, valid until the next call
 */
const TrominoPngBand *
tromino_png_encoder_encode (TrominoPngEncoder *self, int top)
{
  const TrominoPngSource *source = self->source;

  self->pixels.y = top;
  self->pixels.height =
      MIN (tromino_png_source_get_band_height (source), source->picture->height - top);

  if (source->indexed != NULL)
    source->indexed->paint (source->indexed, &self->pixels);
  else
    tromino_picture_render (source->picture, &self->pixels);

  deflateReset (&self->stream);
  g_byte_array_set_size (self->band.deflated, 0);
  self->band.adler = adler32 (0, NULL, 0);
  self->band.length = 0;

  for (int y = 0; y < self->pixels.height; y++) {
    fill_line (self, y);
    deflate_line (self, y == self->pixels.height - 1 ? Z_SYNC_FLUSH : Z_NO_FLUSH);
  }

  return &self->band;
}
