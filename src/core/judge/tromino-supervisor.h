#pragma once

#include <glib.h>
#include <sys/types.h>

/**
 * TrominoSupervision:
 * @parent: the process that starts the program
 * @memory_bytes: how much the program may allocate
 * @file_bytes: how large a file it may write
 */
typedef struct {
  pid_t parent;
  guint64 memory_bytes;
  guint64 file_bytes;
} TrominoSupervision;

void tromino_supervise (gpointer supervision);
