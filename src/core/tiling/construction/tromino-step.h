/* The recursion, stopped part of the way. */

#pragma once

#include "core/lessons/tromino-example.h"
#include "core/tiling/construction/tromino-sub-board.h"

/* Lines of code, and the stages of the induction, are for 2^k boards only. */
typedef enum {
  TROMINO_STEP_NONE,
  TROMINO_STEP_TILES,
  TROMINO_STEP_LEVELS,
  TROMINO_STEP_LINES,
  TROMINO_STEP_INDUCTION,
} TrominoStepUnit;

/**
 * TrominoStep:
 * @unit: what is counted; with %TROMINO_STEP_NONE the tiling is simply finished
 * @count: how many tiles, or how many levels of the recursion, have been placed
 * @position: the line or the stage, for the units that count those. @count is then of tiles
 */
typedef struct {
  TrominoStepUnit unit;
  guint64 count;
  guint64 position;
} TrominoStep;

/* Whether its count is a number of tiles, and not of levels. */
static inline gboolean
tromino_step_counts_tiles (const TrominoStep *step)
{
  return step->unit != TROMINO_STEP_NONE && step->unit != TROMINO_STEP_LEVELS;
}

/* The step's number in its own unit, as the playback bar shows it. */
static inline guint64
tromino_step_get_position (const TrominoStep *step)
{
  return step->unit >= TROMINO_STEP_LINES ? step->position : step->count;
}

/* Whether @tile is on the board at @step. Without a unit, every tile is. */
static inline gboolean
tromino_step_has_placed (const TrominoStep *step, const TrominoTile *tile)
{
  if (step->unit == TROMINO_STEP_LEVELS)
    return (guint64) tile->depth < step->count;

  return step->unit == TROMINO_STEP_NONE || tile->number <= step->count;
}

TrominoStep tromino_step_new (TrominoStepUnit unit, guint64 position, const TrominoSubBoard *root);
gboolean tromino_sub_board_is_textbook (const TrominoSubBoard *root);
guint64 tromino_step_get_last (TrominoStepUnit unit, const TrominoSubBoard *root);
TrominoCodePlace tromino_step_get_code_place (const TrominoStep *step,
                                              const TrominoSubBoard *root,
                                              int frames_up,
                                              int first);
int tromino_step_count_levels (const TrominoStep *step, const TrominoSubBoard *sub, int n_levels);
int tromino_step_trace_calls (const TrominoStep *step,
                              const TrominoSubBoard *root,
                              TrominoSubBoard *calls);
char *tromino_step_describe (const TrominoStep *step, const TrominoSubBoard *root, int first);
const char *tromino_step_describe_lack (void);
char *tromino_sub_board_format_call (const TrominoSubBoard *call, int first);
