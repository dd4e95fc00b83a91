/* What the subcommands share. */

#pragma once

#include "core/base/tromino-output.h"

typedef enum {
  TROMINO_STATUS_DONE = 0,
  TROMINO_STATUS_WRONG = 1,
  TROMINO_STATUS_FAILED = 2,
} TrominoStatus;

/* Options that several commands have, and what their `--help` adds about them, if anything. */
typedef struct {
  const GOptionEntry *options;
  const char *details;
} TrominoSharedOptions;

/**
 * TrominoCommand:
 * @usage: its arguments, such as "K ROW COL"
 * @n_numbers: how many numbers its arguments are, or 0 if they are something else
 * @shared: (nullable): more options and details, which other commands have too
 * @summary: one line, marked with N_()
 * @details: the text that ends its `--help`, with examples, marked with N_()
 * @options: (nullable): its options. Values are taken as %G_OPTION_ARG_FILENAME, which keeps the
 *   bytes as they were typed
 * @run: does the work. It is given the arguments that are not options, and standard output. It sets
 *   the error exactly when it returns %TROMINO_STATUS_FAILED; %TROMINO_ERROR_IMPOSSIBLE makes that
 *   status 1
 */
typedef struct {
  const char *name;
  const char *usage;
  guint n_numbers;
  const TrominoSharedOptions *shared;
  const char *summary;
  const char *details;
  const GOptionEntry *options;
  TrominoStatus (*run) (GStrv arguments, TrominoOutput *output, GError **error);
} TrominoCommand;

TrominoStatus tromino_command_run (const TrominoCommand *self, GStrv command_line, GError **error);
TrominoStatus tromino_command_refuse_arguments (const TrominoCommand *self, GError **error);

gboolean tromino_cli_choose_option (const char **chosen, const char *option, GError **error);
void tromino_cli_print_prose (TrominoOutput *output, const char *text);
void tromino_cli_print_line (TrominoOutput *output, const char *indent, char *sentence);
