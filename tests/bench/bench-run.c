#include "bench-run.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A slow side stops repeating once it has had this long. */
#define MAX_RUNS 7
#define ENOUGH_SECONDS 3

#define COMMAND_NOT_FOUND 127

/* In memory that the children share. */
static BenchResult *reported;

void
bench_report_seconds (double seconds)
{
  reported->seconds = seconds;
}

void
bench_report_note (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (reported->note, sizeof reported->note, format, arguments);
  va_end (arguments);
}

static void
require (gboolean succeeded, const char *call)
{
  if (!succeeded)
    g_error ("%s: %s", call, g_strerror (errno));
}

G_GNUC_NORETURN static void
become_side (const BenchSide *side, int output)
{
  require (dup2 (output, STDOUT_FILENO) >= 0, "dup2");

  if (side->command != NULL) {
    g_setenv ("PATH", g_strconcat (BENCH_CLI_FOLDER ":", g_getenv ("PATH"), NULL), TRUE);
    execl ("/bin/sh", "sh", "-c", side->command, NULL);
    _exit (EXIT_FAILURE);
  }

  side->func (side->data);
  _exit (fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void
digest_output (int input, BenchResult *result)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  guchar buffer[1 << 16];
  gssize length;

  while ((length = read (input, buffer, sizeof buffer)) > 0)
    g_checksum_update (checksum, buffer, length);

  require (length == 0, "read");
  g_strlcpy (result->output_digest, g_checksum_get_string (checksum), sizeof result->output_digest);
}

/* Output that is not wanted goes to /dev/null, so that no reader holds the side up. */
static void
run_once (const BenchSide *side, gboolean wants_output, BenchResult *result)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  int ends[2] = { -1, -1 };
  struct rusage usage;
  double seconds;
  pid_t child;
  int status;

  if (wants_output)
    require (pipe2 (ends, O_CLOEXEC) == 0, "pipe");
  else
    require ((ends[1] = open ("/dev/null", O_WRONLY | O_CLOEXEC)) >= 0, "open");

  if (reported == NULL)
    reported =
        mmap (NULL, sizeof *reported, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require (reported != MAP_FAILED, "mmap");
  *reported = (BenchResult){ 0 };

  /* Or the child would print what is still buffered. */
  fflush (stdout);
  child = fork ();
  require (child >= 0, "fork");
  if (child == 0)
    become_side (side, ends[1]);

  close (ends[1]);
  if (wants_output) {
    digest_output (ends[0], result);
    close (ends[0]);
  }

  require (wait4 (child, &status, 0, &usage) == child, "wait4");
  seconds = reported->seconds > 0 ? reported->seconds : g_timer_elapsed (timer, NULL);
  if (seconds < result->seconds)
    g_strlcpy (result->note, reported->note, sizeof result->note);
  result->seconds = MIN (result->seconds, seconds);
  result->megabytes = MAX (result->megabytes, usage.ru_maxrss / 1024.0);

  if (status != 0)
    result->outcome = WEXITSTATUS (status) == COMMAND_NOT_FOUND ? BENCH_ABSENT : BENCH_FAILED;
}

BenchResult
bench_run (const BenchSide *side)
{
  BenchResult result = { BENCH_DONE, G_MAXDOUBLE };
  g_autoptr (GTimer) timer = g_timer_new ();

  if (side->command == NULL && side->func == NULL)
    return (BenchResult){ BENCH_ABSENT };

  for (guint run = 0; run < MAX_RUNS && result.outcome == BENCH_DONE; run++) {
    run_once (side, run == 0, &result);
    if (run > 0 && g_timer_elapsed (timer, NULL) > ENOUGH_SECONDS)
      break;
  }

  return result;
}

static double
time_once (const BenchSide *side, BenchResult *result)
{
  result->seconds = G_MAXDOUBLE;
  run_once (side, FALSE, result);
  return result->seconds;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
find_median (double *times, int n_times)
{
  qsort (times, n_times, sizeof *times, compare_times);
  return times[n_times / 2];
}

void
bench_run_in_turns (const BenchRow *row, BenchResult *ours, BenchResult *peer)
{
  g_autofree double *our_times = g_new (double, row->n_turns);
  g_autofree double *peer_times = g_new (double, row->n_turns);

  for (int turn = 0; turn < row->n_turns; turn++) {
    our_times[turn] = time_once (&row->ours, ours);
    peer_times[turn] = time_once (&row->peer, peer);
  }

  ours->seconds = find_median (our_times, row->n_turns);
  peer->seconds = find_median (peer_times, row->n_turns);
}
