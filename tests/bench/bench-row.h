/* A row of the benchmark is our way to do some work, beside a peer's. To add rows, define an array
 * of them in a file for the area, declare it here, and list it in main.c. */

#pragma once

#include <glib.h>

/**
 * BenchSide:
 * @command: (nullable): a shell command, in which `tromino-cli` is the one just built
 * @func: (nullable): or else a function
 *
 * Either runs in a child process and prints its answer. A side with neither is absent, and so is
 * one whose command is not installed.
 */
typedef struct {
  const char *command;
  void (*func) (gconstpointer data);
  gconstpointer data;
} BenchSide;

/**
 * BenchRow:
 * @name: selects the row on the command line; %NULL ends an array
 * @peer_name: (nullable): %NULL for a row that stands alone
 * @same_output: whether the two sides must print the same
 * @n_turns: if not 0, the sides are run in turn that often, and each time is a median. It is for
 *   work that a rare race makes quicker, where the best run would tell only who was lucky
 * @min_ratio: the least that the peer's time over ours may be
 * @aim_ratio: what it should be
 *
 * A target that is 0 does not apply.
 */
typedef struct {
  const char *name;
  const char *work;
  BenchSide ours;

  const char *peer_name;
  BenchSide peer;
  gboolean same_output;
  int n_turns;

  double min_ratio;
  double aim_ratio;
  double max_seconds;
  double max_megabytes;
} BenchRow;

/* For a function that times itself, so as to leave out its preparations. */
void bench_report_seconds (double seconds);

/* For a function that has measured more than time; it is printed beside the time. */
void bench_report_note (const char *format, ...) G_GNUC_PRINTF (1, 2);

extern const BenchRow bench_board_rows[];
extern const BenchRow bench_window_rows[];
extern const BenchRow bench_counting_rows[];
extern const BenchRow bench_judge_rows[];
extern const BenchRow bench_lesson_rows[];
