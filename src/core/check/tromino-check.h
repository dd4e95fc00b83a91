/* Checks the tilings that someone else's program printed. */

#pragma once

#include "core/check/tromino-report.h"
#include "core/reading/tromino-board-words.h"
#include "core/tromino-progress.h"
#include "core/writing/tromino-style.h"

/**
 * TrominoExpectation:
 * @style: (nullable): how the special square is marked and the tiles are numbered
 * @board: (nullable): the board that was asked for
 *
 * What is left out is found from the text.
 */
typedef struct {
  const TrominoStyle *style;
  const TrominoGivenBoard *board;
} TrominoExpectation;

GPtrArray *tromino_check (GBytes *bytes,
                          const TrominoExpectation *expected,
                          TrominoProgress *progress,
                          GError **error);
guint tromino_reports_find_decisive (GPtrArray *reports);
guint tromino_reports_count_cases (GPtrArray *reports);
char *tromino_reports_summarize (GPtrArray *reports);
