#pragma once

#include "core/problem/tromino-problem.h"
#include "core/tiling/model/tromino-tiling.h"

/* A form's `style` is a TrominoStyle. */
extern const TrominoProblem tromino_tiling_problem;

TrominoBoard tromino_tiling_problem_get_board (const TrominoCase *test);
TrominoTiling *tromino_tiling_problem_read_board (const TrominoAnswer *answer);
