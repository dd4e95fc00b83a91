#include "cli/tromino-cli-commands.h"
#include "core/counting/tromino-digits.h"
#include "core/text/tromino-board-words.h"
#include "core/text/tromino-number.h"
#include "core/tiling/puzzle/tromino-solver.h"
#include "core/tromino-i18n.h"

static TrominoStatus
run (GStrv arguments, TrominoOutput *output, GError **error)
{
  g_auto (TrominoInteger) count;
  g_autofree char *digits = NULL;
  TrominoPosition position;
  TrominoBoard board;
  guint64 k;

  mpz_init (count);

  if (g_strv_length (arguments) != 3)
    return tromino_command_refuse_arguments (&tromino_command_count, error);

  if (!tromino_number_read (arguments[0], "k", 0, TROMINO_MAX_PUZZLE_K, &k, error) ||
      !tromino_board_read (&board, arguments, 3, TROMINO_MAX_PUZZLE_K, error))
    return TROMINO_STATUS_FAILED;

  tromino_position_init (&position, &board);
  if (!tromino_position_count_completions (&position, count, NULL, error))
    return TROMINO_STATUS_FAILED;

  digits = tromino_digits_from_integer (count, NULL, NULL);
  tromino_output_printf (output, "%s\n", digits);
  return TROMINO_STATUS_DONE;
}

const TrominoCommand tromino_command_count = {
  .name = "count",
  .usage = "K ROW COL",
  .n_numbers = 3,
  .summary = N_ ("Count the different tilings of a board"),
  .details = N_ ("The board has 2^K squares a side and its special square at ROW, COL.\n"
                 "K is from 0 to 4. Every tiling counts, not only the recursive one.\n"
                 "\n"
                 "Examples:\n"
                 "  tromino-cli count 3 1 2\n"
                 "  tromino-cli count 4 0 0"),
  .run = run,
};
