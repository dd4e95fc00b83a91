/* Why the recursion works, as pictures of a 2^k board. */

#pragma once

#include "core/tiling/construction/tromino-sub-board.h"

typedef enum {
  TROMINO_INDUCTION_CLAIM,
  TROMINO_INDUCTION_BASE,
  TROMINO_INDUCTION_CUT,
  TROMINO_INDUCTION_CENTER,
  TROMINO_INDUCTION_HYPOTHESIS,
  TROMINO_INDUCTION_DONE,
} TrominoInductionStage;

guint64 tromino_induction_count_tiles (TrominoInductionStage stage, const TrominoSubBoard *root);
int tromino_induction_trace_calls (TrominoInductionStage stage,
                                   const TrominoSubBoard *root,
                                   TrominoSubBoard *calls);
char *tromino_induction_describe (TrominoInductionStage stage, const TrominoSubBoard *root);
