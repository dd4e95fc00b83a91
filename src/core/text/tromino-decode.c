/* From the bytes of a file or a paste to text in which each mark has one spelling. */

#include "core/text/tromino-decode.h"

#include <string.h>

#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

#define ESCAPE '\033'
#define STRIDE 16
#define SAMPLE_BYTES 4096
#define BYTES_PER_REPORT (1 << 20)

static inline gboolean
is_plain (char byte)
{
  return ((guchar) (byte - ' ') <= '~' - ' ') | (byte == '\n') | (byte == '\t');
}

static const char *
skip_plain (const char *next, const char *end)
{
  /* Without a branch in it, the inner loop becomes a few vector instructions. */
  for (; end - next >= STRIDE; next += STRIDE) {
    guchar n_plain = 0;

    for (int i = 0; i < STRIDE; i++)
      n_plain += is_plain (next[i]);
    if (n_plain < STRIDE)
      break;
  }

  while (next < end && is_plain (*next))
    next++;

  return next;
}

static const char *
guess_wide_encoding (const char *data, gsize length)
{
  static const struct {
    const char *mark;
    gsize length;
    const char *encoding;
  } marks[] = {
    { "\xff\xfe\0\0", 4, "UTF-32LE" },
    { "\0\0\xfe\xff", 4, "UTF-32BE" },
    { "\xff\xfe", 2, "UTF-16LE" },
    { "\xfe\xff", 2, "UTF-16BE" },
  };
  gsize sample = MIN (length, SAMPLE_BYTES);
  gsize zeros[2] = { 0, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (length >= marks[i].length && memcmp (data, marks[i].mark, marks[i].length) == 0)
      return marks[i].encoding;

  /* Without a mark, UTF-16 shows in the zero half of its digits and line ends. */
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == '\0';

  if (zeros[0] + zeros[1] < 2)
    return NULL;
  if (zeros[1] > 2 * zeros[0])
    return "UTF-16LE";

  return zeros[0] > 2 * zeros[1] ? "UTF-16BE" : NULL;
}

/* Returns NULL if the bytes are best taken as they are. */
static char *
convert_to_utf8 (const char *data, gsize *length)
{
  const char *encoding = guess_wide_encoding (data, *length);
  const char *rest = skip_plain (data, data + *length);
  gsize n_read, n_written;
  char *converted;

  if (encoding == NULL && g_utf8_validate_len (rest, data + *length - rest, NULL))
    return NULL;

  /* Not GB 18030, which would take digits between Latin-1 no-break spaces for characters. */
  converted =
      g_convert (data, *length, "UTF-8", encoding ? encoding : "GBK", &n_read, &n_written, NULL);
  if (converted != NULL)
    *length = n_written;

  return converted;
}

/* Returns 0 for a character that is not seen. */
static gunichar
fold_character (gunichar character)
{
  static const struct {
    const char *characters;
    char folded;
  } forms[] = {
    { "−‐‑‒–—―﹣", '-' }, { "、､﹐", ',' },   { "“”„‘’«»「」", '"' },
    { "【〔⎡⎢⎣", '[' },   { "】〕⎤⎥⎦", ']' }, { "¦∣", '|' },
  };

  if (character >= 0xff01 && character <= 0xff5e) /* full-width ASCII */
    return character - 0xff01 + '!';
  if (character >= 0x2500 && character <= 0x2570) /* box drawing */
    return '|';
  if (character == 0x85 || character == 0x2028 || character == 0x2029)
    return '\n';
  if (g_unichar_isdigit (character))
    return '0' + g_unichar_digit_value (character);
  if (g_unichar_isspace (character) || g_unichar_iscntrl (character))
    return ' ';
  if (g_unichar_iszerowidth (character))
    return 0;
  if (g_unichar_isalpha (character))
    return character;

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (g_utf8_strchr (forms[i].characters, -1, character) != NULL)
      return forms[i].folded;

  return character;
}

/* A terminal's color or cursor command: ESC [, parameters, and a letter. */
static const char *
skip_escape (const char *next, const char *end)
{
  if (++next == end || *next != '[')
    return next;

  do
    next++;
  while (next < end && *next >= ' ' && *next < '@');

  return next < end && is_plain (*next) && *next >= '@' ? next + 1 : next;
}

static const char *
append_other (GString *text, const char *next, const char *end)
{
  gunichar character;

  if (*next == ESCAPE)
    return skip_escape (next, end);

  if (*next == '\r') {
    /* CR CR LF is what Windows makes of a CR LF written in text mode. */
    while (next < end && *next == '\r')
      next++;
    if (next == end || *next != '\n')
      g_string_append_c (text, '\n');
    return next;
  }

  character = g_utf8_get_char_validated (next, end - next);
  if (g_unichar_validate (character))
    next = g_utf8_next_char (next);
  else
    character = (guchar) *next++; /* as Latin-1 */

  character = fold_character (character);
  if (character != 0)
    g_string_append_unichar (text, character);

  return next;
}

/**
 * tromino_decode:
 * @bytes: UTF-8, UTF-16, UTF-32, GBK or Latin-1
 *
 * Full-width forms, table rules, dashes, quotes, spaces and line ends become their ASCII
 * counterparts. Terminal colors and invisible characters go.
 *
 * Returns: (nullable): valid UTF-8 with no control character but tab and line feed
 */
GString *
tromino_decode (GBytes *bytes, TrominoProgress *progress, GError **error)
{
  gsize length = g_bytes_get_size (bytes);
  const char *data = length > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *converted = convert_to_utf8 (data, &length);
  g_autoptr (GString) text = NULL;
  const char *start = converted ? converted : data;
  const char *end = start + length;

  /* Some clipboards end their text with a NUL. */
  while (end > start && end[-1] == '\0')
    end--;

  if (memchr (start, '\0', end - start) != NULL) {
    g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                         _ ("This is not plain text; save the grid as a text or CSV file"));
    return NULL;
  }

  text = g_string_sized_new (length);
  for (const char *next = start; next < end;) {
    const char *pause = next + MIN (end - next, BYTES_PER_REPORT);

    if (!tromino_progress_report (progress, (double) (next - start) / length, error))
      return NULL;

    while (next < pause) {
      const char *plain = next;

      next = skip_plain (next, pause);
      g_string_append_len (text, plain, next - plain);
      if (next < pause)
        next = append_other (text, next, end);
    }
  }

  return g_steal_pointer (&text);
}
