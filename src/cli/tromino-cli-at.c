#include "cli/tromino-cli-commands.h"
#include "core/tiling/tromino-sub-board.h"
#include "core/tromino-i18n.h"

static TrominoStatus
run (GStrv arguments, TrominoOutput *output, GError **error)
{
  TrominoBoard board;
  TrominoSquare square;

  if (g_strv_length (arguments) != 5)
    return tromino_command_refuse_arguments (&tromino_command_at, error);

  if (!tromino_board_read (&board, arguments[0], arguments[1], arguments[2], error) ||
      !tromino_square_read (&square, arguments[3], arguments[4], &board, 0, error))
    return TROMINO_STATUS_FAILED;

  tromino_output_printf (output, "%" G_GUINT64_FORMAT "\n",
                         tromino_board_get_number (&board, square));
  return TROMINO_STATUS_DONE;
}

const TrominoCommand tromino_command_at = {
  .name = "at",
  .usage = "K ROW COL R C",
  .n_numbers = 5,
  .summary = N_ ("Print the number of the tile on one square"),
  .details = N_ ("The board has 2^K squares a side and its special square at ROW, COL.\n"
                 "The answer is the tile on row R, column C, or 0 for the special square.\n"
                 "\n"
                 "Examples:\n"
                 "  tromino-cli at 2 0 1 3 3\n"
                 "  tromino-cli at 30 0 0 1e9 1e9"),
  .run = run,
};
