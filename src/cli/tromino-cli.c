#include "cli/tromino-cli.h"

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/numbers/tromino-number.h"

static GOptionContext *
create_option_context (const TrominoCommand *self)
{
  GOptionContext *context = g_option_context_new (self->usage);
  const char *more = self->shared ? self->shared->details : NULL;
  g_autofree char *details = g_strjoin ("\n\n", _ (self->details), more ? _ (more) : NULL, NULL);

  g_option_context_set_summary (context, _ (self->summary));
  g_option_context_set_description (context, details);
  if (self->options != NULL)
    g_option_context_add_main_entries (context, self->options, GETTEXT_PACKAGE);

  if (self->shared != NULL)
    g_option_context_add_main_entries (context, self->shared->options, GETTEXT_PACKAGE);

  /* So that -1 reaches the number reader, which says what is accepted. */
  g_option_context_set_ignore_unknown_options (context, TRUE);

  return context;
}

static GStrv
collect_arguments (GStrv words, GError **error)
{
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();
  gboolean options_ended = FALSE;

  for (; *words != NULL; words++) {
    const char *word = *words;

    if (options_ended || word[0] != '-' || word[1] == '\0' || g_ascii_isdigit (word[1])) {
      g_strv_builder_add (arguments, word);
    } else if (g_str_equal (word, "--")) {
      options_ended = TRUE;
    } else {
      g_autofree char *quoted = tromino_excerpt (word, -1);

      /* Translators: an option as it was typed, then a command such as "tromino-cli tile". */
      g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                   _ ("There is no option “%s”; “%s --help” lists them"), quoted, g_get_prgname ());
      return NULL;
    }
  }

  return g_strv_builder_end (arguments);
}

/* A comma parts numbers in "3,2,5" but groups digits in "1,000". The count tells which. */
static void
split_numbers (GStrv *arguments, guint n_numbers)
{
  g_autofree char *joined = g_strjoinv (" ", *arguments);
  g_auto (GStrv) numbers = tromino_number_split (joined);

  if (g_strv_length (numbers) == n_numbers) {
    g_strfreev (*arguments);
    *arguments = g_steal_pointer (&numbers);
  }
}

/**
 * tromino_command_run:
 * @command_line: the command's name and all that follows it
 */
TrominoStatus
tromino_command_run (const TrominoCommand *self, GStrv command_line, GError **error)
{
  g_autoptr (GOptionContext) context = create_option_context (self);
  g_autoptr (TrominoOutput) output = tromino_output_new_for_stdout ();
  g_autofree char *full_name = g_strconcat ("tromino-cli ", self->name, NULL);
  g_auto (GStrv) words = g_strdupv (command_line);
  g_auto (GStrv) arguments = NULL;
  TrominoStatus status;

  g_set_prgname (full_name);
  if (!g_option_context_parse_strv (context, &words, error))
    return TROMINO_STATUS_FAILED;

  arguments = collect_arguments (words + 1, error);
  if (arguments == NULL)
    return TROMINO_STATUS_FAILED;

  if (self->n_numbers > 0)
    split_numbers (&arguments, self->n_numbers);

  status = self->run (arguments, output, error);
  if (g_error_matches (*error, TROMINO_ERROR, TROMINO_ERROR_IMPOSSIBLE))
    return TROMINO_STATUS_WRONG;
  if (!tromino_output_flush (output, status == TROMINO_STATUS_FAILED ? NULL : error))
    return TROMINO_STATUS_FAILED;

  return status;
}

/**
 * tromino_command_refuse_arguments:
 *
 * Reports that there are too many arguments, or too few.
 *
 * Returns: %TROMINO_STATUS_FAILED
 */
TrominoStatus
tromino_command_refuse_arguments (const TrominoCommand *self, GError **error)
{
  /* Translators: a subcommand's name, then its arguments, such as "at" and "K ROW COL R C". */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               _ ("Wrong arguments; the form is “tromino-cli %s %s”"), self->name, self->usage);

  return TROMINO_STATUS_FAILED;
}

/**
 * tromino_cli_print_prose:
 *
 * Unlike a result, prose is written in the locale's encoding.
 */
void
tromino_cli_print_prose (TrominoOutput *output, const char *text)
{
  g_autofree char *converted = NULL;
  const char *charset;

  if (!g_get_charset (&charset))
    converted = g_convert_with_fallback (text, -1, charset, "UTF-8", "?", NULL, NULL, NULL);

  tromino_output_print (output, converted ? converted : text);
}

/**
 * tromino_cli_print_line:
 * @sentence: (transfer full) (nullable): may quote a user's text, which cannot steer the terminal
 */
void
tromino_cli_print_line (TrominoOutput *output, const char *indent, char *sentence)
{
  g_autofree char *line = sentence ? tromino_make_printable (sentence) : NULL;

  if (line == NULL)
    return;

  tromino_output_print (output, indent);
  tromino_cli_print_prose (output, line);
  tromino_output_print (output, "\n");
  g_free (sentence);
}

/**
 * tromino_cli_choose_option:
 * @chosen: (inout): the option already given of a set that exclude each other, or %NULL
 */
gboolean
tromino_cli_choose_option (const char **chosen, const char *option, GError **error)
{
  if (*chosen != NULL) {
    /* Translators: two options, such as "--list" and "--nth". */
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                 _ ("%s and %s cannot be used together; choose one"), *chosen, option);
    return FALSE;
  }

  *chosen = option;
  return TRUE;
}
