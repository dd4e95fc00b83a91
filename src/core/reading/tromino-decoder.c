#include "core/reading/tromino-decoder.h"

#include <errno.h>
#include <uchardet.h>

#define BLOCK_BYTES 4096
#define SAMPLE_BYTES ((gsize) 64 * 1024)
#define REPLACEMENT "\xef\xbf\xbd"

struct _TrominoDecoder {
  GIConv converter; /* NULL while all has been ASCII */
  GString *unfinished;
};

/* Returns the start of the first block with a byte above 127 in it, or @length. */
static gsize
skip_ascii_blocks (const char *bytes, gsize length)
{
  for (gsize start = 0; start < length; start += BLOCK_BYTES) {
    guchar bits = 0;

    for (gsize i = start; i < MIN (start + BLOCK_BYTES, length); i++)
      bits |= bytes[i];
    if (bits > 127)
      return start;
  }

  return length;
}

/* A grid has too few letters for uchardet's statistics: it takes UTF-8's “●” for Mac Central
 * European, and GBK's “２，３” for Greek. So its answer is only one of those that iconv is given,
 * and the first that can read the bytes is taken. */
static char *
name_encoding (const char *bytes, gsize length)
{
  uchardet_t detector = uchardet_new ();
  const char *names[] = { "UTF-8", "GBK", NULL, "ISO-8859-1" };
  char *name = NULL;

  length = MIN (length, SAMPLE_BYTES);
  uchardet_handle_data (detector, bytes, length);
  uchardet_data_end (detector);
  names[2] = uchardet_get_charset (detector);

  for (gsize i = 0, n_read; name == NULL; i++) {
    g_autofree char *text = g_convert (bytes, length, "UTF-8", names[i], &n_read, NULL, NULL);

    if (text != NULL)
      name = g_strdup (names[i]);
  }

  uchardet_delete (detector);
  return name;
}

/**
 * tromino_decoder_new:
 *
 * Returns: (transfer full): a decoder that has yet to see any bytes
 */
TrominoDecoder *
tromino_decoder_new (void)
{
  TrominoDecoder *self = g_new0 (TrominoDecoder, 1);

  self->unfinished = g_string_new (NULL);
  return self;
}

/**
 * tromino_decoder_free:
 *
 * Frees the decoder, and drops any incomplete character.
 */
void
tromino_decoder_free (TrominoDecoder *self)
{
  if (self->converter != NULL)
    g_iconv_close (self->converter);
  g_string_free (self->unfinished, TRUE);
  g_free (self);
}

/* Returns how many bytes are left over, as the start of a character. */
static gsize
convert (GIConv converter, char *bytes, gsize length, gboolean is_last, GString *text)
{
  while (length > 0) {
    char block[BLOCK_BYTES], *end = block;
    gsize room = sizeof block;
    int cause = g_iconv (converter, &bytes, &length, &end, &room) == (gsize) -1 ? errno : 0;

    g_string_append_len (text, block, end - block);
    if (cause == EINVAL && !is_last)
      break;

    if (cause == EINVAL || cause == EILSEQ) {
      g_string_append (text, REPLACEMENT);
      bytes++;
      length--;
    }
  }

  return length;
}

/**
 * tromino_decoder_feed:
 * @length: 0 at the end of the input
 * @text: gets the characters that are complete, with U+FFFD for a byte that makes no sense
 */
void
tromino_decoder_feed (TrominoDecoder *self, const char *bytes, gsize length, GString *text)
{
  GString *input = g_string_append_len (self->unfinished, bytes, length);
  gsize start = skip_ascii_blocks (bytes, length);
  gsize n_left = 0;

  if (self->converter == NULL && start < length) {
    g_autofree char *name = name_encoding (bytes + start, length - start);

    self->converter = g_iconv_open ("UTF-8", name);
  }

  if (self->converter != NULL)
    n_left = convert (self->converter, input->str, input->len, length == 0, text);
  else
    g_string_append_len (text, bytes, length);

  g_string_erase (input, 0, input->len - n_left);
}

/**
 * tromino_decode:
 * @bytes: (transfer full): a whole file. Its memory is reused if it has no other owner
 * @length: (out): that of the text
 *
 * Returns: the text, with a NUL after it. It is not validated, and can have other NULs in it
 */
char *
tromino_decode (GBytes *bytes, gsize *length)
{
  char *original = g_bytes_unref_to_data (bytes, length);
  gsize start = skip_ascii_blocks (original, *length);
  g_autofree char *name =
      start < *length ? name_encoding (original + start, *length - start) : NULL;
  GString *text;
  GIConv converter;

  if (name == NULL || g_str_equal (name, "UTF-8")) {
    original = g_realloc (original, *length + 1);
    original[*length] = '\0';
    return original;
  }

  text = g_string_sized_new (*length);
  converter = g_iconv_open ("UTF-8", name);
  convert (converter, original, *length, TRUE, text);
  g_iconv_close (converter);
  g_free (original);

  *length = text->len;
  return g_string_free (text, FALSE);
}
