/* The BOARD that several subcommands take. */

#pragma once

#include "cli/tromino-cli.h"
#include "core/tiling/tromino-board.h"

gboolean tromino_cli_read_board (const TrominoCommand *command,
                                 GStrv arguments,
                                 int max_k,
                                 TrominoBoard *board,
                                 TrominoSquare *square,
                                 GError **error);
