#include "cli/tromino-cli-cases.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "core/text/tromino-number.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

/* Longer than any number that is accepted, so that endless input cannot fill the memory. */
#define MAX_WORD_BYTES ((gsize) 1024 * 1024)

/* Reads no further than the separator after the word: the next case may not be typed yet. */
static char *
read_word (void)
{
  GString *word = g_string_new (NULL);
  gsize character_start = 0;
  int byte;

  while (word->len < MAX_WORD_BYTES && (byte = getchar ()) != EOF) {
    gunichar character;

    g_string_append_c (word, byte == '\0' ? '?' : byte);
    character =
        g_utf8_get_char_validated (word->str + character_start, word->len - character_start);
    if (character == (gunichar) -2) /* incomplete */
      continue;

    if (character != (gunichar) -1 && tromino_number_is_separator (character)) {
      g_string_truncate (word, character_start);
      if (word->len > 0)
        break;
    }
    character_start = word->len;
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
