/* The ways to cut decoded text into a table. */

#pragma once

#include "core/text/tromino-table.h"
#include "core/tromino-progress.h"

/**
 * TrominoCutFlags:
 * @TROMINO_CUT_JOIN_LINES: a row in brackets goes on over line ends
 * @TROMINO_CUT_KEEP_BLANKS: two commas, tabs or the like have a blank cell between them
 * @TROMINO_CUT_KEEP_WORDS: words are labels, not prose
 * @TROMINO_CUT_AT_COLONS: a colon parts labels, and does not end a prompt
 */
typedef enum {
  TROMINO_CUT_DEFAULT = 0,
  TROMINO_CUT_JOIN_LINES = 1 << 0,
  TROMINO_CUT_KEEP_BLANKS = 1 << 1,
  TROMINO_CUT_KEEP_WORDS = 1 << 2,
  TROMINO_CUT_AT_COLONS = 1 << 3,
} TrominoCutFlags;

/**
 * TrominoColumns:
 * @width: the characters in each, or 0 if they reach from space to space
 * @from_right: whether to measure them from the end of the line
 */
typedef struct {
  int width;
  gboolean from_right;
} TrominoColumns;

TrominoTable *tromino_cut_at_separators (const GString *text,
                                         TrominoCutFlags flags,
                                         TrominoProgress *progress,
                                         GError **error);
TrominoTable *tromino_cut_into_columns (const GString *text,
                                        TrominoColumns columns,
                                        TrominoProgress *progress,
                                        GError **error);

gboolean tromino_cut_is_rule (const char *line);
