#include "cli/tromino-cli-board.h"

#include "core/text/tromino-board-words.h"

/**
 * tromino_cli_read_board:
 * @square: (out) (optional): if given, the last two arguments are a square of the board
 */
gboolean
tromino_cli_read_board (const TrominoCommand *command,
                        GStrv arguments,
                        int max_k,
                        TrominoBoard *board,
                        TrominoSquare *square,
                        GError **error)
{
  guint n_after = square ? 2 : 0;
  g_auto (GStrv) words = tromino_board_split_words (arguments, n_after);
  guint n_words;

  if (words == NULL) {
    tromino_command_refuse_arguments (command, error);
    return FALSE;
  }

  n_words = g_strv_length (words) - n_after;
  return tromino_board_read (board, words, n_words, max_k, error) &&
         (square == NULL ||
          tromino_square_read (square, words[n_words], words[n_words + 1], board, 0, error));
}
