/* Runs one command under limits, with no shell. */

#pragma once

#include "core/tromino-progress.h"

/**
 * TrominoEnding:
 * @TROMINO_ENDING_FLOODED: it was stopped for printing too much
 */
typedef enum {
  TROMINO_ENDING_EXITED,
  TROMINO_ENDING_SIGNALED,
  TROMINO_ENDING_TIMED_OUT,
  TROMINO_ENDING_FLOODED,
} TrominoEnding;

typedef struct {
  double seconds;
  guint64 memory_bytes;
  gsize output_bytes;
} TrominoRunLimits;

/**
 * TrominoRun:
 * @code: the exit status, or the signal
 * @complaints: the start of its standard error, in UTF-8
 */
typedef struct {
  TrominoEnding ending;
  int code;
  GBytes *output;
  char *complaints;
} TrominoRun;

gboolean tromino_run_command (TrominoRun *run,
                              const char *const *command,
                              const char *folder,
                              const char *input,
                              const TrominoRunLimits *limits,
                              TrominoProgress *progress,
                              GError **error);
void tromino_run_clear (TrominoRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrominoRun, tromino_run_clear)
