/* The real window beside an empty one. Both are programs of their own; see bench-frames.h. */

#include "bench-row.h"
#include "support/test-image.h"

#define FULL_WINDOW BENCH_FOLDER "/full-window"
#define EMPTY_WINDOW BENCH_FOLDER "/empty-window"

#define DEFAULT_RENDERER "env -u GSK_RENDERER "
#define WITHOUT_GL "env GDK_DEBUG=gl-disable GDK_DISABLE=gl,vulkan "

/* Now and then GTK loads the icon theme once instead of twice, and a start is a fifth quicker. */
#define START_TURNS 101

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
      .work = "Start to first frame, GTK's default renderer",
      .ours = { DEFAULT_RENDERER FULL_WINDOW },
      .peer_name = "an empty libadwaita window",
      .peer = { DEFAULT_RENDERER EMPTY_WINDOW },
      .n_turns = START_TURNS,
      .min_ratio = 0.833,
  },
  {
      .name = "window-start-cairo",
      .work = "The same without OpenGL",
      .ours = { WITHOUT_GL FULL_WINDOW },
      .peer_name = "an empty libadwaita window",
      .peer = { WITHOUT_GL EMPTY_WINDOW },
      .n_turns = START_TURNS,
      .min_ratio = 0.833,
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
