/* Tells several boards that are printed one below the other from one tall board. */

#pragma once

#include "core/reading/tokens/tromino-grid-candidate.h"
#include "core/reading/tromino-reader.h"

guint tromino_stack_measure_by_gaps (const TrominoCandidate *stack, const TrominoReadHint *hint);
guint tromino_stack_measure_by_size (const TrominoCandidate *stack, const TrominoReadHint *hint);
