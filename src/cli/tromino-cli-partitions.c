#include "cli/tromino-cli-commands.h"
#include "cli/tromino-cli-counting.h"

static char *max_part;
static char *max_parts;
static char *exact_parts;
static gboolean distinct;
static gboolean odd;

static const GOptionEntry options[] = {
  { "max-part", 0, 0, G_OPTION_ARG_FILENAME, &max_part, N_ ("No part is larger than M"), "M" },
  { "max-parts", 0, 0, G_OPTION_ARG_FILENAME, &max_parts, N_ ("There are at most M parts"), "M" },
  { "parts", 0, 0, G_OPTION_ARG_FILENAME, &exact_parts, N_ ("There are exactly M parts"), "M" },
  { "distinct", 0, 0, G_OPTION_ARG_NONE, &distinct, N_ ("All parts are different"), NULL },
  { "odd", 0, 0, G_OPTION_ARG_NONE, &odd, N_ ("All parts are odd"), NULL },
  TROMINO_ANSWER_OPTION_ENTRIES,
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_restriction (TrominoQuestion *question, GError **error)
{
  const struct {
    const char *option;
    TrominoCountKind kind;
    gboolean given;
    const char *value;
  } restrictions[] = {
    { "--max-part", TROMINO_COUNT_MAX_PART, max_part != NULL, max_part },
    { "--max-parts", TROMINO_COUNT_MAX_PARTS, max_parts != NULL, max_parts },
    { "--parts", TROMINO_COUNT_EXACT_PARTS, exact_parts != NULL, exact_parts },
    { "--distinct", TROMINO_COUNT_DISTINCT_PARTS, distinct },
    { "--odd", TROMINO_COUNT_ODD_PARTS, odd },
  };
  const char *chosen = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (restrictions); i++) {
    const char *value = restrictions[i].value;

    if (!restrictions[i].given)
      continue;

    question->kind = restrictions[i].kind;
    if (!tromino_cli_choose_option (&chosen, restrictions[i].option, error) ||
        (value != NULL && !tromino_question_read_parameter (question, value, chosen, error)))
      return FALSE;
  }

  return TRUE;
}

static TrominoStatus
run (GStrv arguments, TrominoOutput *output, GError **error)
{
  static const TrominoCaseFormat format = { .fields = "N", .ends_at_zero = TRUE };
  TrominoQuestion pattern = { TROMINO_COUNT_PARTITIONS };

  if (!read_restriction (&pattern, error))
    return TROMINO_STATUS_FAILED;

  return tromino_cli_answer_questions (&tromino_command_partitions, &format, &pattern, arguments,
                                       output, error);
}

const TrominoCommand tromino_command_partitions = {
  .name = "partitions",
  .usage = "[N]",
  .n_numbers = 1,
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
