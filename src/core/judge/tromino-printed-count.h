#pragma once

#include "core/judge/tromino-outcome.h"

TrominoOutcome tromino_grade_counts (GStrv answers, GBytes *output);
