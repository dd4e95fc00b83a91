#include "bench-frames.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define WARM_UP_FRAMES 30
#define FRAME_MICROSECONDS (G_USEC_PER_SEC / 60)

#define SETTLE_SECONDS 2
#define IDLE_SECONDS 3
#define SOAK_ROUNDS 8

static BenchFrameFunc animate_func;
static const char *task;

static void
exit_at_once (void)
{
  fflush (stdout);
  _exit (EXIT_SUCCESS);
}

/* The frame clock's own times are smoothed, so this goes by the wall clock. */
static gboolean
tick (GtkWidget *window, GdkFrameClock *clock, gpointer user_data)
{
  static int frame = -WARM_UP_FRAMES;
  static gint64 start, last;
  static int n_dropped;
  gint64 now = g_get_monotonic_time ();

  if (frame <= 0)
    start = now;
  else
    n_dropped += MAX ((now - last - FRAME_MICROSECONDS / 2) / FRAME_MICROSECONDS, 0);
  last = now;

  if (frame == BENCH_N_FRAMES) {
    printf ("%" G_GINT64_FORMAT "e-6 %d of %d dropped\n", (now - start) / frame, n_dropped, frame);
    exit_at_once ();
  }

  animate_func (GTK_WINDOW (window), MAX (frame, 0));
  frame++;

  return G_SOURCE_CONTINUE;
}

static double
get_resident_megabytes (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

static gboolean
soak (GtkWidget *window, GdkFrameClock *clock, gpointer user_data)
{
  static int frame;
  static double first;

  if (frame == BENCH_N_FRAMES)
    first = get_resident_megabytes ();

  if (frame == SOAK_ROUNDS * BENCH_N_FRAMES) {
    printf ("0 %d MB after %d frames, %d MB after %d\n", (int) first, BENCH_N_FRAMES,
            (int) get_resident_megabytes (), frame);
    exit_at_once ();
  }

  animate_func (GTK_WINDOW (window), frame++ % BENCH_N_FRAMES);
  return G_SOURCE_CONTINUE;
}

static gboolean
watch_idleness (gpointer user_data)
{
  static clock_t start;

  if (start != 0) {
    printf ("0 %d µs of CPU in %d s\n",
            (int) ((clock () - start) * G_USEC_PER_SEC / CLOCKS_PER_SEC), IDLE_SECONDS);
    exit_at_once ();
  }

  start = clock ();
  g_timeout_add (IDLE_SECONDS * 1000, watch_idleness, NULL);
  return G_SOURCE_REMOVE;
}

static void
activated (GtkApplication *application)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (application));

  if (g_strcmp0 (task, "animate") == 0)
    gtk_widget_add_tick_callback (window, tick, NULL, NULL);
  else if (g_strcmp0 (task, "soak") == 0)
    gtk_widget_add_tick_callback (window, soak, NULL, NULL);
  else if (g_strcmp0 (task, "idle") == 0)
    g_timeout_add (SETTLE_SECONDS * 1000, watch_idleness, NULL);
  else
    g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", exit_at_once, NULL);
}

/**
 * bench_frames_run:
 * @task_name: (nullable): "animate", "soak" or "idle"; without one, it ends at its first frame
 *
 * Runs @application, and prints the seconds that it measured, or 0, and then a note.
 */
int
bench_frames_run (gpointer application, const char *task_name, BenchFrameFunc animate)
{
  task = task_name;
  animate_func = animate;
  g_signal_connect_after (application, "activate", G_CALLBACK (activated), NULL);

  return g_application_run (application, 1, (char *[]){ (char[]){ "bench" }, NULL });
}
