#include "bench-frames.h"

#include <stdio.h>
#include <unistd.h>

#define WARM_UP_FRAMES 30
#define FRAME_MICROSECONDS (G_USEC_PER_SEC / 60)

static BenchFrameFunc animate_func;

static void
exit_at_once (void)
{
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
    fflush (stdout);
    exit_at_once ();
  }

  animate_func (GTK_WINDOW (window), MAX (frame, 0));
  frame++;

  return G_SOURCE_CONTINUE;
}

static void
activated (GtkApplication *application)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (application));

  if (animate_func != NULL)
    gtk_widget_add_tick_callback (window, tick, NULL, NULL);
  else
    g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", exit_at_once, NULL);
}

/**
 * bench_frames_run:
 * @animate: (nullable): without it, the program ends at its first frame
 *
 * Runs @application for some frames, and prints the mean seconds of one and how many were dropped.
 */
int
bench_frames_run (gpointer application, BenchFrameFunc animate)
{
  animate_func = animate;
  g_signal_connect_after (application, "activate", G_CALLBACK (activated), NULL);

  return g_application_run (application, 1, (char *[]){ (char[]){ "bench" }, NULL });
}
