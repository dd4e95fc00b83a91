/* The report on a check, as `check` and `judge` print it. */

#pragma once

#include "core/tromino-output.h"

void tromino_cli_print_line (TrominoOutput *output, const char *indent, char *sentence);
void tromino_cli_print_reports (TrominoOutput *output, GPtrArray *reports, int first);
