/* Streams a picture as PNG, band by band and on every core. cairo's writer needs the whole image
 * in memory. libpng compresses on one thread, and filters and packs rows that we know to be
 * repeats; with the same painter and the same file size it takes about four times as long
 * (docs/performance.md). That is why the container is written here. */

#include "render/export/tromino-png.h"

#include <string.h>
#include <zlib.h>

#include "core/base/tromino-parallel-for.h"

/* Each thread holds a band, and the whole export must stay under 64 MB. */
#define BAND_BYTES (2 * 1024 * 1024)
#define MAX_THREADS 8

#define MAX_NIBBLE_COLORS 16

#define COMPRESSION_LEVEL 3
#define RAW_DEFLATE_WINDOW (-MAX_WBITS)
#define DEFLATE_MEMORY_LEVEL 8
#define DEFLATE_CHUNK 65536

enum {
  COLOR_TYPE_RGB = 2,
  COLOR_TYPE_PALETTE = 3,
  COLOR_TYPE_RGBA = 6,
};

enum {
  FILTER_NONE = 0,
  FILTER_UP = 2,
};

typedef struct {
  const TrominoPicture *picture;
  const TrominoIndexedImage *indexed; /* NULL if a palette cannot hold the colors */
  TrominoOutput *output;
  TrominoProgress *progress;
  int bits_per_pixel;
  gsize stride;      /* of the pixels as they are painted */
  gsize line_length; /* a filter byte, then a row as PNG stores it */
  int band_height;
  int n_bands;
  int next_to_encode; /* atomic */

  GMutex lock; /* guards the output and all below */
  GCond band_written;
  int next_to_write;
  guint32 adler;
  GError *error;
} Writer;

static void
write_u32 (TrominoOutput *output, guint32 value)
{
  guint32 big_endian = GUINT32_TO_BE (value);

  tromino_output_write (output, &big_endian, sizeof big_endian);
}

static void
write_chunk (TrominoOutput *output, const char *type, const void *data, gsize length)
{
  write_u32 (output, length);
  tromino_output_print (output, type);
  tromino_output_write (output, data, length);
  write_u32 (output, crc32 (crc32 (0, (const guint8 *) type, 4), data, length));
}

static void
write_palette (TrominoOutput *output, const TrominoIndexedImage *indexed, gboolean has_alpha)
{
  guint8 colors[TROMINO_MAX_INDEXED_COLORS][3];
  guint8 alphas[TROMINO_MAX_INDEXED_COLORS];

  for (int i = 0; i < indexed->n_colors; i++) {
    TrominoColor color = tromino_color_unpremultiply (indexed->colors[i]);

    colors[i][0] = TROMINO_RED (color);
    colors[i][1] = TROMINO_GREEN (color);
    colors[i][2] = TROMINO_BLUE (color);
    alphas[i] = TROMINO_ALPHA (color);
  }

  write_chunk (output, "PLTE", colors, indexed->n_colors * sizeof colors[0]);
  if (has_alpha)
    write_chunk (output, "tRNS", alphas, indexed->n_colors);
}

static gboolean
is_transparent (const TrominoPicture *picture)
{
  return TROMINO_ALPHA (picture->background) != 0xff;
}

static void
write_start (const Writer *self)
{
  static const guint8 zlib_header[] = { 0x78, 0x5e };
  TrominoOutput *output = self->output;
  gboolean has_alpha = is_transparent (self->picture);
  struct {
    guint32 width, height;
    guint8 bit_depth, color_type, compression, filter, interlace;
  } header = {
    .width = GUINT32_TO_BE (self->picture->width),
    .height = GUINT32_TO_BE (self->picture->height),
    .bit_depth = MIN (self->bits_per_pixel, 8),
    .color_type = has_alpha ? COLOR_TYPE_RGBA : COLOR_TYPE_RGB,
  };

  if (self->indexed != NULL)
    header.color_type = COLOR_TYPE_PALETTE;

  tromino_output_print (output, "\x89PNG\r\n\x1a\n");
  write_chunk (output, "IHDR", &header, &header.interlace + 1 - (guint8 *) &header);
  if (self->indexed != NULL)
    write_palette (output, self->indexed, has_alpha);
  write_chunk (output, "IDAT", zlib_header, sizeof zlib_header);
}

static void
write_end (TrominoOutput *output, guint32 adler)
{
  /* An empty final deflate block, then zlib's checksum. */
  const guint8 trailer[] = { 0x03, 0x00, adler >> 24, adler >> 16, adler >> 8, adler };

  write_chunk (output, "IDAT", trailer, sizeof trailer);
  write_chunk (output, "IEND", "", 0);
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
fill_line (const Writer *self, guint8 *line, const TrominoPixels *band, int y)
{
  const guint8 *row = band->data + y * band->stride;

  /* Most rows repeat the one above, and a wide row is further back than deflate can see. */
  if (y > 0 && memcmp (row, row - band->stride, band->stride) == 0) {
    memset (line, 0, self->line_length);
    line[0] = FILTER_UP;
    return;
  }

  line[0] = FILTER_NONE;
  if (self->bits_per_pixel == 4)
    pack_nibbles (line + 1, row, band->width);
  else if (self->bits_per_pixel == 8)
    memcpy (line + 1, row, band->width);
  else
    pack_channels (line + 1, (const guint32 *) row, band->width, self->bits_per_pixel == 32);
}

/* Returns raw deflate blocks that end on a byte boundary, none of them final, so that the next
 * band's can follow. @adler is set to the checksum of the lines that they stand for. */
static GByteArray *
compress_band (const Writer *self, const TrominoPixels *band, guint32 *adler)
{
  g_autofree guint8 *line = g_malloc (self->line_length);
  GByteArray *deflated = g_byte_array_new ();
  z_stream stream = { 0 };

  if (deflateInit2 (&stream, COMPRESSION_LEVEL, Z_DEFLATED, RAW_DEFLATE_WINDOW,
                    DEFLATE_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
    g_error ("zlib is out of memory");

  *adler = adler32 (0, NULL, 0);
  for (int y = 0; y < band->height; y++) {
    fill_line (self, line, band, y);
    *adler = adler32 (*adler, line, self->line_length);
    stream.next_in = line;
    stream.avail_in = self->line_length;

    do {
      guint8 chunk[DEFLATE_CHUNK];

      stream.next_out = chunk;
      stream.avail_out = sizeof chunk;
      deflate (&stream, y == band->height - 1 ? Z_SYNC_FLUSH : Z_NO_FLUSH);
      g_byte_array_append (deflated, chunk, sizeof chunk - stream.avail_out);
    } while (stream.avail_out == 0);
  }

  deflateEnd (&stream);
  return deflated;
}

/* Compresses @band, and writes it once the bands above are written. Returns whether to go on. */
static gboolean
write_band (Writer *self, int index, const TrominoPixels *band)
{
  guint32 adler;
  g_autoptr (GByteArray) deflated = compress_band (self, band, &adler);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->next_to_write != index && self->error == NULL)
    g_cond_wait (&self->band_written, &self->lock);

  if (self->error != NULL)
    return FALSE;

  write_chunk (self->output, "IDAT", deflated->data, deflated->len);
  self->adler = adler32_combine (self->adler, adler, band->height * self->line_length);
  self->next_to_write++;
  g_cond_broadcast (&self->band_written);

  return tromino_output_check (self->output, &self->error) &&
         tromino_progress_report (self->progress, (index + 1.0) / self->n_bands, &self->error);
}

/* Each thread takes the next band, until none is left. */
static void
encode_bands (guint thread, gpointer data)
{
  Writer *self = data;
  g_autofree guint8 *memory = g_malloc (self->stride * self->band_height);
  TrominoPixels band = { memory, self->stride, .width = self->picture->width };
  int index;

  while ((index = g_atomic_int_add (&self->next_to_encode, 1)) < self->n_bands) {
    band.y = index * self->band_height;
    band.height = MIN (self->band_height, self->picture->height - band.y);
    if (self->indexed != NULL)
      self->indexed->paint (self->indexed, &band);
    else
      tromino_picture_render (self->picture, &band);

    if (!write_band (self, index, &band))
      return;
  }
}

static int
choose_bits_per_pixel (const TrominoPicture *picture, const TrominoIndexedImage *indexed)
{
  if (indexed != NULL)
    return indexed->n_colors <= MAX_NIBBLE_COLORS ? 4 : 8;

  return is_transparent (picture) ? 32 : 24;
}

/**
 * tromino_png_write:
 *
 * Writes @picture to @output, with a palette if its colors fit one.
 */
gboolean
tromino_png_write (const TrominoPicture *picture,
                   TrominoOutput *output,
                   TrominoProgress *progress,
                   GError **error)
{
  g_autofree TrominoIndexedImage *indexed = picture->index ? picture->index (picture) : NULL;
  Writer self = {
    .picture = picture,
    .indexed = indexed,
    .output = output,
    .progress = progress,
    .bits_per_pixel = choose_bits_per_pixel (picture, indexed),
    .stride = picture->width * (indexed ? sizeof (guint8) : sizeof (guint32)),
    .adler = adler32 (0, NULL, 0),
  };

  self.line_length = 1 + (picture->width * self.bits_per_pixel + 7) / 8;
  self.band_height = MIN ((int) (BAND_BYTES / self.stride), picture->height);
  self.n_bands = (picture->height + self.band_height - 1) / self.band_height;
  g_mutex_init (&self.lock);
  g_cond_init (&self.band_written);

  write_start (&self);
  tromino_parallel_for (encode_bands, &self,
                        MIN (MIN ((int) g_get_num_processors (), MAX_THREADS), self.n_bands), TRUE,
                        NULL, NULL);

  g_cond_clear (&self.band_written);
  g_mutex_clear (&self.lock);

  if (self.error != NULL) {
    g_propagate_error (error, self.error);
    return FALSE;
  }

  write_end (output, self.adler);
  return tromino_output_check (output, error);
}
