#pragma once

#include "core/problem/tromino-problem.h"
#include "core/tiling/base/tromino-board.h"

/* A form's `style` is a TrominoStyle. */
extern const TrominoProblem tromino_tiling_problem;

TrominoBoard tromino_tiling_problem_get_board (const TrominoCase *test);
