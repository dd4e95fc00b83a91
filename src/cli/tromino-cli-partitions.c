#include "cli/tromino-cli-commands.h"
#include "cli/tromino-cli-counting.h"
#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/partitions/tromino-count-style.h"
#include "core/partitions/tromino-part-limits.h"

static char *min_part;
static char *min_parts;
static char *style_name;
static char *max_part;
static char *max_parts;
static char *exact_parts;
static gboolean distinct;
static gboolean odd;

static const GOptionEntry options[] = {
  { "max-part", 0, 0, G_OPTION_ARG_FILENAME, &max_part, N_ ("No part is larger than M"), "M" },
  { "min-part", 0, 0, G_OPTION_ARG_FILENAME, &min_part, N_ ("No part is smaller than M"), "M" },
  { "min-parts", 0, 0, G_OPTION_ARG_FILENAME, &min_parts, N_ ("There are at least M parts"), "M" },
  { "max-parts", 0, 0, G_OPTION_ARG_FILENAME, &max_parts, N_ ("There are at most M parts"), "M" },
  { "parts", 0, 0, G_OPTION_ARG_FILENAME, &exact_parts, N_ ("There are exactly M parts"), "M" },
  { "distinct", 0, 0, G_OPTION_ARG_NONE, &distinct, N_ ("All parts are different"), NULL },
  { "odd", 0, 0, G_OPTION_ARG_NONE, &odd, N_ ("All parts are odd"), NULL },
  { "style", 0, 0, G_OPTION_ARG_FILENAME, &style_name,
    /* Translators: leave the three names as they are. */
    N_ ("Answer a judge’s input: poj-1664, luogu-p1025 or openjudge-7219"), "STYLE" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_limits (TrominoQuestion *question, GError **error)
{
  TrominoPartLimits limits = TROMINO_NO_PART_LIMITS;

  *question =
      (TrominoQuestion){ exact_parts ? TROMINO_COUNT_EXACT_PARTS : TROMINO_COUNT_PARTITIONS };
  limits.distinct = distinct;
  limits.odd = odd;
  if (!tromino_cli_read_parameter (exact_parts, "--parts", 0, &question->parameter, error) ||
      !tromino_cli_read_parameter (min_part, "--min-part", 0, &limits.min_part, error) ||
      !tromino_cli_read_parameter (max_part, "--max-part", 0, &limits.max_part, error) ||
      !tromino_cli_read_parameter (min_parts, "--min-parts", 0, &limits.min_parts, error) ||
      !tromino_cli_read_parameter (max_parts, "--max-parts", 0, &limits.max_parts, error))
    return FALSE;

  tromino_question_add_limits (question, &limits);
  return TRUE;
}

static TrominoStatus
answer_in_style (const TrominoQuestion *given,
                 GStrv arguments,
                 TrominoOutput *output,
                 GError **error)
{
  const TrominoAnswerOptions *answer = &tromino_answer_options;
  const TrominoCountStyle *style = tromino_count_style_find (style_name, error);
  TrominoQuestion patterns[TROMINO_MAX_ANSWERS] = { 0 };

  if (style == NULL)
    return TROMINO_STATUS_FAILED;

  if (arguments[0] != NULL || given->kind != TROMINO_COUNT_PARTITIONS || answer->list ||
      answer->table || answer->place != NULL) {
    g_set_error_literal (
        error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
        _ ("With --style, the cases come from standard input, and only --mod can be added"));
    return TROMINO_STATUS_FAILED;
  }

  for (guint i = 0; i < style->n_answers; i++)
    patterns[i].kind = style->kinds[i];

  return tromino_cli_answer_questions (
      &tromino_command_partitions,
      &(TrominoCaseFormat){ style->kinds[0] == TROMINO_COUNT_MAX_PARTS ? "N M" : "N K",
                            .is_counted = style->counts_its_cases },
      patterns, style->n_answers, arguments, output, error);
}

static TrominoStatus
run (GStrv arguments, TrominoOutput *output, GError **error)
{
  static const TrominoCaseFormat format = { .fields = "N", .ends_at_zero = TRUE };
  TrominoQuestion pattern;

  if (!read_limits (&pattern, error))
    return TROMINO_STATUS_FAILED;
  if (style_name != NULL)
    return answer_in_style (&pattern, arguments, output, error);

  return tromino_cli_answer_questions (&tromino_command_partitions, &format, &pattern, 1, arguments,
                                       output, error);
}

const TrominoCommand tromino_command_partitions = {
  .name = "partitions",
  .usage = "[N]",
  .n_numbers = 1,
  .shared = &tromino_cli_counting_options,
  .summary = N_ ("Count or list the ways to write N as a sum"),
  .details = N_ ("The parts are positive whole numbers, and their order does not matter.\n"
                 "Without N, cases are read from standard input until it ends or one is 0.\n"
                 "\n"
                 "Examples:\n"
                 "  tromino-cli partitions 100\n"
                 "  tromino-cli partitions 7 --max-part 3 --list\n"
                 "  tromino-cli partitions 1000 --nth 10^20\n"
                 "  tromino-cli partitions 1e9 --mod 1e9+7"),
  .options = options,
  .run = run,
};
