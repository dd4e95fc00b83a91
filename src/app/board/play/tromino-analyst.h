#pragma once

#include <gio/gio.h>

#include "app/board/play/tromino-position-analysis.h"

/**
 * TrominoAnalyst:
 *
 * Analyzes each position of a game on another thread.
 *
 * It emits `settled` when the analysis comes, and before that if it is slow to come. A move that is
 * shown only then changes the board and its sentence in one frame, instead of flickering.
 */
#define TROMINO_TYPE_ANALYST (tromino_analyst_get_type ())
G_DECLARE_FINAL_TYPE (TrominoAnalyst, tromino_analyst, TROMINO, ANALYST, GObject)

void tromino_analyst_start (TrominoAnalyst *self, const TrominoHistory *history, gboolean count);

const TrominoPositionAnalysis *tromino_analyst_get_analysis (TrominoAnalyst *self);
gboolean tromino_analyst_is_settling (TrominoAnalyst *self);
