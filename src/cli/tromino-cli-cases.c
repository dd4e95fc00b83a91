#include "cli/tromino-cli-cases.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "core/text/tromino-number.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

/* Longer than any number that is accepted, so that endless input cannot fill the memory. */
#define MAX_WORD_BYTES ((gsize) 1024 * 1024)

#define END_OF_INPUT ((gunichar) -1)
#define INCOMPLETE ((gunichar) -2)
#define REPLACEMENT 0xfffd
#define DOS_END_OF_FILE 0x1a

/* Set by a byte order mark, which PowerShell and Notepad write. */
static const char *wide_encoding;

/* Reads the second byte of a character, and decodes the two. */
static gunichar
read_pair (int first, const char *encoding)
{
  char pair[] = { first, getchar () };
  g_autofree char *decoded = g_convert (pair, sizeof pair, "UTF-8", encoding, NULL, NULL, NULL);

  return decoded != NULL && *decoded != '\0' ? g_utf8_get_char (decoded) : REPLACEMENT;
}

static gunichar
read_utf8 (int first)
{
  char bytes[4] = { first };
  gunichar character = g_utf8_get_char_validated (bytes, 1);

  for (gsize length = 1; character == INCOMPLETE && length < sizeof bytes; length++) {
    bytes[length] = getchar ();
    character = g_utf8_get_char_validated (bytes, length + 1);
  }

  return g_unichar_validate (character) ? character : REPLACEMENT;
}

/* tromino_decode() would not do: it needs all of the input before it gives any. */
static gunichar
read_character (void)
{
  int byte = getchar ();

  if (byte == EOF)
    return END_OF_INPUT;
  if (wide_encoding != NULL)
    return read_pair (byte, wide_encoding);

  if (byte == 0xff || byte == 0xfe) {
    if (getchar () != (byte == 0xff ? 0xfe : 0xff))
      return REPLACEMENT;

    wide_encoding = byte == 0xff ? "UTF-16LE" : "UTF-16BE";
    return ' ';
  }

  /* These start GBK's punctuation and full-width digits, and nothing in UTF-8. */
  if (byte == 0xa1 || byte == 0xa3)
    return read_pair (byte, "GBK");

  return byte == DOS_END_OF_FILE ? ' ' : read_utf8 (byte);
}

/* Reads no further than the separator after the word: the next case may not be typed yet. */
static char *
read_word (void)
{
  GString *word = g_string_new (NULL);
  gunichar character;

  while (word->len < MAX_WORD_BYTES && (character = read_character ()) != END_OF_INPUT) {
    if (!tromino_number_is_separator (character))
      g_string_append_unichar (word, character);
    else if (word->len > 0)
      break;
  }

  return g_string_free (word, word->len == 0);
}

static gboolean
is_zero (const char *word)
{
  guint64 zero;

  return tromino_number_read (word, "", 0, 0, &zero, NULL);
}

/* Returns NULL, with no error, at the end of the cases. */
static GStrv
read_case (const TrominoCaseFormat *format, GError **error)
{
  g_auto (GStrv) numbers = g_strsplit (format->fields, " ", -1);

  for (int i = 0; numbers[i] != NULL; i++) {
    char *word = read_word ();

    if (word == NULL) {
      if (ferror (stdin))
        /* Translators: %s is the system's reason. */
        g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not read standard input: %s"),
                     g_strerror (errno));
      else if (i > 0)
        /* Translators: %s names the numbers, such as "K ROW COL". */
        g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                     _ ("The input ends in the middle of a case; each case is %s"), format->fields);
      return NULL;
    }

    g_free (numbers[i]);
    numbers[i] = word;
    if (i == 0 && format->ends_at_zero && is_zero (word))
      return NULL;
  }

  return g_steal_pointer (&numbers);
}

/**
 * tromino_cli_answer_cases:
 *
 * Calls @answer for each case until the input ends or one fails.
 */
gboolean
tromino_cli_answer_cases (const TrominoCaseFormat *format,
                          TrominoCaseFunc answer,
                          TrominoOutput *output,
                          gpointer user_data,
                          GError **error)
{
  if (isatty (STDIN_FILENO) && isatty (STDERR_FILENO)) {
    /* Translators: %s names the numbers, such as "K ROW COL". */
    g_printerr (_ ("Type %s and press Enter. Ctrl+D ends."), format->fields);
    g_printerr ("\n");
  }

  for (;;) {
    GError *read_error = NULL;
    g_auto (GStrv) numbers = read_case (format, &read_error);

    if (read_error != NULL) {
      g_propagate_error (error, read_error);
      return FALSE;
    }
    if (numbers == NULL)
      return TRUE;
    if (!answer (numbers, output, user_data, error) || !tromino_output_flush (output, error))
      return FALSE;
  }
}
