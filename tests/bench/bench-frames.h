#pragma once

#include <adwaita.h>

#define BENCH_N_FRAMES 300

/* Changes what @window shows, before each frame. */
typedef void (*BenchFrameFunc) (GtkWindow *window, int frame);

int bench_frames_run (gpointer application, const char *task_name, BenchFrameFunc animate);
