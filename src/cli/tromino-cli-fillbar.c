#include "cli/tromino-cli-commands.h"
#include "cli/tromino-cli-counting.h"
#include "core/base/tromino-i18n.h"
#include "core/fill-bar/tromino-fill-bar.h"

static TrominoStatus
run (GStrv arguments, TrominoOutput *output, GError **error)
{
  static const TrominoCaseFormat format = { .fields = "N K" };
  static const TrominoQuestion pattern = { TROMINO_COUNT_FILL_BAR };

  return tromino_cli_answer_questions (&tromino_command_fillbar, &format, &pattern, 1, arguments,
                                       output, error);
}

const TrominoCommand tromino_command_fillbar = {
  .name = "fillbar",
  .usage = "[N K]",
  .n_numbers = 2,
  .shared = &tromino_cli_counting_options,
  .summary = N_ ("Count or list the stacks of blocks that fit a bar"),
  .details = N_ ("The bar is N high and need not be full. White blocks are 1 high, and black\n"
                 "ones 1 or K. Colors alternate, with black at the bottom and at the top.\n"
                 "Without N and K, cases are read from standard input until it ends.\n"
                 "\n"
                 "Examples:\n"
                 "  tromino-cli fillbar 100 10\n"
                 "  tromino-cli fillbar 5 3 --list\n"
                 "  tromino-cli fillbar 1e8 2 --mod 1e9+7"),
  .run = run,
};
