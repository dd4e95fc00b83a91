/* The recursion, stopped part of the way. */

#pragma once

#include "core/tiling/construction/tromino-sub-board.h"

typedef enum {
  TROMINO_STEP_NONE,
  TROMINO_STEP_TILES,
  TROMINO_STEP_LEVELS,
} TrominoStepUnit;

/**
 * TrominoStep:
 * @unit: what is counted; with %TROMINO_STEP_NONE the tiling is simply finished
 * @count: how many tiles, or how many levels of the recursion, have been placed
 */
typedef struct {
  TrominoStepUnit unit;
  guint64 count;
} TrominoStep;

static inline gboolean
tromino_step_has_placed (const TrominoStep *step, const TrominoTile *tile)
{
  switch (step->unit) {
  case TROMINO_STEP_TILES:
    return tile->number <= step->count;
  case TROMINO_STEP_LEVELS:
    return (guint64) tile->depth < step->count;
  default:
    return TRUE;
  }
}

guint64 tromino_step_get_last (TrominoStepUnit unit, const TrominoSubBoard *root);
int tromino_step_count_levels (const TrominoStep *step, const TrominoSubBoard *sub, int n_levels);
int tromino_step_trace_calls (const TrominoStep *step,
                              const TrominoSubBoard *root,
                              TrominoSubBoard *calls);
char *tromino_step_describe (const TrominoStep *step, const TrominoSubBoard *root);
const char *tromino_step_describe_lack (void);
char *tromino_sub_board_format_call (const TrominoSubBoard *call, int first);
