#pragma once

#include "bench-row.h"

typedef enum {
  BENCH_DONE,
  BENCH_ABSENT,
  BENCH_FAILED,
} BenchOutcome;

typedef struct {
  BenchOutcome outcome;
  double seconds;   /* of the best run */
  double megabytes; /* the most of any run */
  char output_digest[33];
  char note[64];
} BenchResult;

BenchResult bench_run (const BenchSide *side);
