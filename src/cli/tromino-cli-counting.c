#include "cli/tromino-cli-counting.h"

#include "cli/tromino-cli-progress.h"
#include "core/counting/tromino-count-table.h"
#include "core/counting/tromino-digits.h"
#include "core/counting/tromino-enumerator.h"
#include "core/numbers/tromino-number.h"
#include "core/tromino-error.h"

/* The share of the time that goes to counting rather than to writing out the digits. */
#define COUNTING_SHARE 0.8

TrominoAnswerOptions tromino_answer_options;

typedef struct {
  const TrominoCaseFormat *format;
  const TrominoQuestion *patterns;
  guint n_patterns;
  mpz_srcptr modulus;
} Request;

static char *
count_in_decimal (const TrominoQuestion *question, mpz_srcptr modulus, GError **error)
{
  g_autoptr (TrominoMeter) meter = tromino_meter_new ();
  TrominoProgress *progress = tromino_meter_get_progress (meter);
  g_autoptr (TrominoProgress) counting = tromino_progress_new_part (progress, 0, COUNTING_SHARE);
  g_autoptr (TrominoProgress) writing = tromino_progress_new_part (progress, COUNTING_SHARE, 1);
  g_auto (TrominoInteger) count;

  mpz_init (count);
  if (!tromino_question_count (question, modulus, count, counting, error))
    return NULL;

  return tromino_digits_from_integer (count, writing, error);
}

static gboolean
print_count (const TrominoQuestion *question,
             mpz_srcptr modulus,
             TrominoOutput *output,
             GError **error)
{
  g_autofree char *digits = count_in_decimal (question, modulus, error);

  if (digits == NULL)
    return FALSE;

  tromino_output_print (output, digits);
  tromino_output_print (output, "\n");
  return TRUE;
}

static gboolean
read_index (const TrominoEnumerator *enumerator, const char *place, mpz_ptr index, GError **error)
{
  mpz_srcptr total = tromino_enumerator_get_total (enumerator);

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
  g_autoptr (TrominoEnumerator) enumerator = tromino_enumerator_new (question, NULL, error);
  g_autoptr (TrominoItem) item = NULL;
  g_autoptr (GString) line = g_string_new (NULL);
  g_auto (TrominoInteger) index;

  mpz_init (index);
  if (enumerator == NULL || (place != NULL && !read_index (enumerator, place, index, error)))
    return FALSE;
  if (mpz_sgn (tromino_enumerator_get_total (enumerator)) == 0)
    return TRUE;

  item = tromino_enumerator_get_item (enumerator, index);
  do {
    g_string_truncate (line, 0);
    tromino_enumerator_append_text (enumerator, item, line);
    g_string_append_c (line, '\n');
    tromino_output_write (output, line->str, line->len);
    if (!tromino_output_check (output, error))
      return FALSE;
  } while (place == NULL && tromino_enumerator_advance (enumerator, item));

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

  if (!tromino_question_read_n (&question, numbers[0], "N", error) ||
      (second_name != NULL &&
       !tromino_question_read_parameter (&question, numbers[1], second_name + 1, error)))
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
