/* What is to be run, within which bounds, and how it ended. */

#pragma once

#include <glib.h>

/**
 * TrominoRunLimits:
 * @cpu_seconds: of the command and all that it starts
 * @output_bytes: what it prints and what it writes to files, together
 */
typedef struct {
  double cpu_seconds;
  guint32 memory_bytes;
  guint32 output_bytes;
  guint n_processes;
} TrominoRunLimits;

/**
 * TrominoLaunch:
 * @command: the program's path and its arguments; there is no shell
 * @variables: each as "NAME=value"
 * @input: no more than a pipe holds, which is 64 KB
 * @folder: the working folder, in which it may write
 * @output_file: (nullable): the name of a file in @folder that stands for its standard output
 * @is_confined: %FALSE gives it all the user's rights, and her environment beside @variables
 * @readable: the files and folders that it may read besides the system's
 * @cache: (nullable): a second folder in which it may write
 */
typedef struct {
  const char *const *command;
  const char *const *variables;
  const char *input;
  const char *folder;
  const char *output_file;
  TrominoRunLimits limits;

  gboolean is_confined;
  const char *const *readable;
  const char *cache;
} TrominoLaunch;

/**
 * TrominoEnding:
 * @TROMINO_ENDING_IDLE: it slept or waited for far longer than it may compute
 * @TROMINO_ENDING_FLOODED: it printed or wrote too much
 * @TROMINO_ENDING_CROWDED: it had too many processes or threads
 */
typedef enum {
  TROMINO_ENDING_EXITED,
  TROMINO_ENDING_SIGNALED,
  TROMINO_ENDING_OUT_OF_TIME,
  TROMINO_ENDING_IDLE,
  TROMINO_ENDING_FLOODED,
  TROMINO_ENDING_OUT_OF_MEMORY,
  TROMINO_ENDING_CROWDED,
} TrominoEnding;

#define TROMINO_STACK_BYTES 67108864
#define TROMINO_MAX_COMPLAINT_BYTES ((gsize) 64 * 1024)

/* How often a running command is looked at. */
#define TROMINO_TICK_SECONDS 0.01

/* Waiting for a core is not the command's fault, so such time counts for little on the clock. */
#define TROMINO_BUSY_TIME_WEIGHT 0.05

/* Enough for a thread in every call of a 64 × 64 board's recursion. */
#define TROMINO_MAX_THREADS 6000

/**
 * TrominoUsage:
 * @written_bytes: to standard output, standard error and files
 * @is_busy: whether any thread is running, or is waiting for a core or a disk
 *
 * What a command and all that it started are using.
 */
typedef struct {
  double cpu_seconds;
  guint64 memory_bytes;
  guint64 written_bytes;
  guint n_processes;
  guint n_threads;
  gboolean is_busy;
} TrominoUsage;

/* Returns %TROMINO_ENDING_EXITED if no limit is passed after @clock seconds. */
static inline TrominoEnding
tromino_find_passed_limit (const TrominoRunLimits *limits, const TrominoUsage *usage, double clock)
{
  if (usage->n_processes > limits->n_processes || usage->n_threads > TROMINO_MAX_THREADS)
    return TROMINO_ENDING_CROWDED;
  if (usage->written_bytes > limits->output_bytes)
    return TROMINO_ENDING_FLOODED;
  if (usage->memory_bytes > limits->memory_bytes)
    return TROMINO_ENDING_OUT_OF_MEMORY;
  if (usage->cpu_seconds > limits->cpu_seconds)
    return TROMINO_ENDING_OUT_OF_TIME;

  return clock > 3 * limits->cpu_seconds + 5 ? TROMINO_ENDING_IDLE : TROMINO_ENDING_EXITED;
}
