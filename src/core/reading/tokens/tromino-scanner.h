/* Reads one number, word or symbol. What stands between them is the tokenizer's business. */

#pragma once

#include "core/reading/tokens/tromino-token-table.h"

/* Neither labels nor parts of one. */
#define TROMINO_SEPARATORS " \t\n|,;\"'`&/\\()[]{}"

const char *tromino_scan_token (TrominoTable *table, const char *text, const char *end);
