/* How a count grows with n, for a plot. */

#pragma once

#include "core/counting/tromino-question.h"

#define TROMINO_MAX_GROWTH_POINTS 61

/**
 * TrominoGrowthPoint:
 * @log10_count: minus infinity where the count is 0
 */
typedef struct {
  guint64 n;
  double log10_count;
} TrominoGrowthPoint;

typedef struct {
  guint n_points;
  TrominoGrowthPoint points[TROMINO_MAX_GROWTH_POINTS];
} TrominoGrowth;

void tromino_growth_sample (TrominoGrowth *self, const TrominoQuestion *question);
