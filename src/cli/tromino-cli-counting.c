#include "cli/tromino-cli-counting.h"

#include "cli/tromino-cli-progress.h"
#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/counting/tromino-count-table.h"
#include "core/counting/tromino-items.h"
#include "core/numbers/tromino-number.h"

TrominoAnswerOptions tromino_answer_options;

static const GOptionEntry entries[] = {
  { "mod", 0, 0, G_OPTION_ARG_FILENAME, &tromino_answer_options.modulus,
    N_ ("Print the count modulo M"), "M" },
  { "list", 0, 0, G_OPTION_ARG_NONE, &tromino_answer_options.list, N_ ("List them all, one a line"),
    NULL },
  { "table", 0, 0, G_OPTION_ARG_NONE, &tromino_answer_options.table,
    N_ ("Print the counts for 0 to N, one a line"), NULL },
  { "nth", 0, 0, G_OPTION_ARG_FILENAME, &tromino_answer_options.place,
    N_ ("Print line I of the list, from 1"), "I" },
  G_OPTION_ENTRY_NULL,
};

const TrominoSharedOptions tromino_cli_counting_options = { entries };

typedef struct {
  const TrominoCaseFormat *format;
  const TrominoQuestion *patterns;
  guint n_patterns;
  mpz_srcptr modulus;
} Request;

static gboolean
print_count (const TrominoQuestion *question,
             mpz_srcptr modulus,
             TrominoOutput *output,
             GError **error)
{
  TrominoMeter *meter = tromino_meter_new ();
  g_autofree char *digits =
      tromino_question_answer (question, modulus, tromino_meter_get_progress (meter), error);

  tromino_meter_free (meter);
  if (digits == NULL)
    return FALSE;

  tromino_output_print (output, digits);
  tromino_output_print (output, "\n");
  return TRUE;
}

static gboolean
read_index (mpz_srcptr total, const char *place, mpz_ptr index, GError **error)
{
  if (mpz_sgn (total) == 0) {
    g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT, _ ("The list is empty"));
    return FALSE;
  }

  if (!tromino_number_read_big (place, "--nth", 1, total, index, error))
    return FALSE;

  mpz_sub_ui (index, index, 1);
  return TRUE;
}

/* Prints the whole list, or if there is a @place, that line of it. */
static gboolean
print_items (const TrominoQuestion *question,
             const char *place,
             TrominoOutput *output,
             GError **error)
{
  g_autoptr (TrominoItem) item = NULL;
  g_autoptr (GString) line = g_string_new (NULL);
  g_auto (TrominoInteger) total;
  g_auto (TrominoInteger) index;

  mpz_inits (total, index, NULL);
  if (!tromino_items_count (question, TROMINO_MAX_BROWSE_N, total, error) ||
      (place != NULL && !read_index (total, place, index, error)))
    return FALSE;
  if (mpz_sgn (total) == 0)
    return TRUE;

  item = tromino_items_get (question, total, index);
  do {
    g_string_truncate (line, 0);
    tromino_items_append_text (question, item, line);
    g_string_append_c (line, '\n');
    tromino_output_write (output, line->str, line->len);
    if (!tromino_output_check (output, error))
      return FALSE;
  } while (place == NULL && question->kind->advance (question, item));

  return TRUE;
}

/**
 * tromino_cli_read_parameter:
 * @text: (nullable): a number of any size from @min up; %NULL leaves @parameter alone
 * @name: of the argument or option, for the message
 */
gboolean
tromino_cli_read_parameter (const char *text,
                            const char *name,
                            guint min,
                            guint *parameter,
                            GError **error)
{
  g_auto (TrominoInteger) value;

  mpz_init_set_ui (value, *parameter);
  if (text != NULL && !tromino_number_read_big (text, name, min, NULL, value, error))
    return FALSE;

  *parameter = tromino_parameter_from_integer (value);
  return TRUE;
}

static gboolean
answer_one (const Request *request,
            TrominoQuestion question,
            GStrv numbers,
            TrominoOutput *output,
            GError **error)
{
  const char *second_name = strrchr (request->format->fields, ' ');

  if (!tromino_number_read (numbers[0], "N", 0, question.kind->max_n, &question.n, error) ||
      (second_name != NULL &&
       !tromino_cli_read_parameter (numbers[1], second_name + 1, question.kind->min_parameter,
                                    &question.parameter, error)))
    return FALSE;

  if (tromino_answer_options.table)
    return tromino_count_table_write (&question, request->modulus, output, NULL, error);
  if (tromino_answer_options.list || tromino_answer_options.place != NULL)
    return print_items (&question, tromino_answer_options.place, output, error);

  return print_count (&question, request->modulus, output, error);
}

static gboolean
answer (GStrv numbers, TrominoOutput *output, gpointer user_data, GError **error)
{
  const Request *request = user_data;

  for (guint i = 0; i < request->n_patterns; i++)
    if (!answer_one (request, request->patterns[i], numbers, output, error))
      return FALSE;

  return TRUE;
}

/* Refuses what it can before any case is read. */
static gboolean
read_options (mpz_ptr modulus, GError **error)
{
  const TrominoAnswerOptions *options = &tromino_answer_options;
  const char *chosen = options->table ? "--table" : options->modulus != NULL ? "--mod" : NULL;

  if ((options->list && !tromino_cli_choose_option (&chosen, "--list", error)) ||
      (options->place != NULL && !tromino_cli_choose_option (&chosen, "--nth", error)))
    return FALSE;

  return options->modulus == NULL ||
         tromino_number_read_big (options->modulus, "--mod", 1, NULL, modulus, error);
}

/**
 * tromino_cli_answer_questions:
 * @format: the numbers of a question: N, or N and K
 * @patterns: the rest of the question, for each line of a case's answer
 *
 * Answers the question in @arguments, or if there are none, each one on standard input.
 */
TrominoStatus
tromino_cli_answer_questions (const TrominoCommand *command,
                              const TrominoCaseFormat *format,
                              const TrominoQuestion *patterns,
                              guint n_patterns,
                              GStrv arguments,
                              TrominoOutput *output,
                              GError **error)
{
  g_auto (TrominoInteger) modulus;
  Request request = { format, patterns, n_patterns,
                      tromino_answer_options.modulus != NULL ? modulus : NULL };
  gboolean answered;

  mpz_init (modulus);
  if (!read_options (modulus, error))
    return TROMINO_STATUS_FAILED;

  if (arguments[0] == NULL)
    answered = tromino_cli_answer_cases (format, answer, output, &request, error);
  else if (g_strv_length (arguments) == command->n_numbers)
    answered = answer (arguments, output, &request, error);
  else
    return tromino_command_refuse_arguments (command, error);

  return answered ? TROMINO_STATUS_DONE : TROMINO_STATUS_FAILED;
}
