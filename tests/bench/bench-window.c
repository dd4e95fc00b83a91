/* The real window beside an empty one. Both are programs of their own; see bench-frames.h. */

#include "bench-row.h"
#include "support/test-image.h"

#define FULL_WINDOW BENCH_FOLDER "/full-window"
#define EMPTY_WINDOW BENCH_FOLDER "/empty-window"

static void
measure (gconstpointer command)
{
  g_autofree char *printed = test_capture ((const char *[]){ "sh", "-c", command, NULL });
  char *note;

  bench_report_seconds (g_ascii_strtod (printed, &note));
  bench_report_note ("%s", g_strstrip (note));
}

const BenchRow bench_window_rows[] = {
  {
      .name = "window-start",
      .work = "Start to first frame",
      .ours = { FULL_WINDOW },
      .peer_name = "an empty libadwaita window",
      .peer = { EMPTY_WINDOW },
      .min_ratio = 0.67,
      .aim_ratio = 0.83,
  },
  {
      .name = "window-frames",
      .work = "A frame while dragging, panning and zooming at k = 30",
      .ours = { .func = measure, .data = FULL_WINDOW " animate" },
      .peer_name = "an empty animated window",
      .peer = { .func = measure, .data = EMPTY_WINDOW " animate" },
  },
  { "window-memory", "The same, for longer", { .func = measure, .data = FULL_WINDOW " soak" } },
  { "window-idle", "An idle window", { .func = measure, .data = FULL_WINDOW " idle" } },
  { NULL },
};
