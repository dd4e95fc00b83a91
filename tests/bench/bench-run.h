#pragma once

#include "bench-row.h"

typedef enum {
  BENCH_DONE,
  BENCH_ABSENT,
  BENCH_FAILED,
} BenchOutcome;

typedef struct {
  BenchOutcome outcome;
  double seconds;   /* of the best run, or the median of the turns */
  double megabytes; /* the most of any run */
  char output_digest[33];
  char note[64];
} BenchResult;

BenchResult bench_run (const BenchSide *side);
void bench_run_in_turns (const BenchRow *row, BenchResult *ours, BenchResult *peer);
