/* What a supervisor's command is using now. Nothing here allocates or takes a lock. */

#pragma once

#include "core/os/tromino-launch.h"

TrominoUsage tromino_usage_measure (guint max_processes);
void tromino_read_proc_file (int folder, const char *name, char *text, gsize size);
