#include "core/judge/tromino-process.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "core/judge/tromino-supervisor.h"
#include "core/reading/tromino-decoder.h"

#define PIECE_BYTES ((gsize) 64 * 1024)
#define MAX_COMPLAINT_BYTES ((gsize) 16 * 1024)
#define MAX_FILE_BYTES ((guint64) 256 * 1024 * 1024)

/* How often the clock and the Cancel button are looked at. */
#define TICK_MILLISECONDS 20

typedef struct _Watch Watch;

typedef struct {
  Watch *watch;
  GInputStream *stream;
  GByteArray *kept;
  gsize max_kept;
} Pipe;

struct _Watch {
  GSubprocess *process;
  const TrominoRunLimits *limits;
  TrominoProgress *progress;
  GCancellable *abandoned;
  gint64 deadline;
  gsize n_printed;
  int n_pending;
  gboolean is_stopped;
  TrominoEnding ending;
};

static void
stop (Watch *self, TrominoEnding ending)
{
  if (self->is_stopped)
    return;

  self->is_stopped = TRUE;
  self->ending = ending;
  g_subprocess_send_signal (self->process, SIGTERM);
  g_subprocess_send_signal (self->process, SIGCONT);
  g_cancellable_cancel (self->abandoned);
}

static void
piece_read (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  Pipe *pipe = user_data;
  g_autoptr (GBytes) piece =
      result ? g_input_stream_read_bytes_finish (pipe->stream, result, NULL) : NULL;
  gsize length = piece ? g_bytes_get_size (piece) : 0;

  if (result != NULL && length == 0) {
    pipe->watch->n_pending--;
    return;
  }

  if (length > 0)
    g_byte_array_append (pipe->kept, g_bytes_get_data (piece, NULL),
                         MIN (length, pipe->max_kept - pipe->kept->len));

  pipe->watch->n_printed += length;
  if (pipe->watch->n_printed > pipe->watch->limits->output_bytes)
    stop (pipe->watch, TROMINO_ENDING_FLOODED);

  g_input_stream_read_bytes_async (pipe->stream, PIECE_BYTES, G_PRIORITY_DEFAULT,
                                   pipe->watch->abandoned, piece_read, pipe);
}

static void
process_ended (GObject *process, GAsyncResult *result, gpointer self)
{
  ((Watch *) self)->n_pending--;
}

static gboolean
tick (gpointer user_data)
{
  Watch *self = user_data;

  if (g_get_monotonic_time () > self->deadline || !tromino_progress_check (self->progress, NULL))
    stop (self, TROMINO_ENDING_TIMED_OUT);

  return G_SOURCE_CONTINUE;
}

static GSubprocess *
launch (const char *const *command,
        const char *folder,
        const TrominoRunLimits *limits,
        GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  TrominoSupervision supervision = { getpid (), limits->memory_bytes, MAX_FILE_BYTES };

  /* Whatever the user's locale, prompts and names in any language must not stop the program. */
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C.UTF-8", TRUE);
  g_subprocess_launcher_setenv (launcher, "PWD", folder, TRUE);
  g_subprocess_launcher_setenv (launcher, "TMPDIR", folder, TRUE);
  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_set_child_setup (launcher, tromino_supervise, &supervision, NULL);

  return g_subprocess_launcher_spawnv (launcher, command, error);
}

static void
wait_for_end (Watch *self, Pipe pipes[2], const char *input)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GSource) ticks = g_timeout_source_new (TICK_MILLISECONDS);
  GOutputStream *keyboard = g_subprocess_get_stdin_pipe (self->process);

  /* A case fits the pipe. A program that ends without reading it is not a failure of ours. */
  g_output_stream_write_all (keyboard, input, strlen (input), NULL, NULL, NULL);
  g_output_stream_close (keyboard, NULL, NULL);

  g_main_context_push_thread_default (context);
  g_source_set_callback (ticks, tick, self, NULL);
  g_source_attach (ticks, context);

  self->n_pending = 3;
  piece_read (NULL, NULL, &pipes[0]);
  piece_read (NULL, NULL, &pipes[1]);
  g_subprocess_wait_async (self->process, NULL, process_ended, self);
  while (self->n_pending > 0)
    g_main_context_iteration (context, TRUE);

  g_source_destroy (ticks);
  g_main_context_pop_thread_default (context);
}

/**
 * tromino_run_command:
 * @run: (out): how it ended, and what it printed
 * @folder: its working folder
 * @input: a few kilobytes at most. SIGPIPE must be ignored
 *
 * When this returns, the command and all that it started have ended. Any thread may call it.
 *
 * Returns: %FALSE if it could not be started, or was cancelled
 */
gboolean
tromino_run_command (TrominoRun *run,
                     const char *const *command,
                     const char *folder,
                     const char *input,
                     const TrominoRunLimits *limits,
                     TrominoProgress *progress,
                     GError **error)
{
  g_autoptr (GSubprocess) process = launch (command, folder, limits, error);
  g_autoptr (GCancellable) abandoned = g_cancellable_new ();
  Watch self = { process, limits, progress, abandoned,
                 g_get_monotonic_time () + limits->seconds * G_USEC_PER_SEC };
  g_autofree char *complaints = NULL;
  Pipe pipes[2];
  gsize length;

  if (process == NULL)
    return FALSE;

  pipes[0] = (Pipe){ &self, g_subprocess_get_stdout_pipe (process), g_byte_array_new (),
                     limits->output_bytes };
  pipes[1] = (Pipe){ &self, g_subprocess_get_stderr_pipe (process), g_byte_array_new (),
                     MAX_COMPLAINT_BYTES };
  wait_for_end (&self, pipes, input);

  if (g_subprocess_get_if_signaled (process))
    *run = (TrominoRun){ TROMINO_ENDING_SIGNALED, g_subprocess_get_term_sig (process) };
  else
    *run = (TrominoRun){ TROMINO_ENDING_EXITED, g_subprocess_get_exit_status (process) };
  if (self.is_stopped)
    run->ending = self.ending;

  complaints = tromino_decode (g_byte_array_free_to_bytes (pipes[1].kept), &length);
  run->complaints = g_utf8_make_valid (complaints, length);
  run->output = g_byte_array_free_to_bytes (pipes[0].kept);

  return tromino_progress_check (progress, error);
}

/**
 * tromino_run_clear:
 *
 * Frees what the command printed, but not @run.
 */
void
tromino_run_clear (TrominoRun *run)
{
  g_clear_pointer (&run->output, g_bytes_unref);
  g_clear_pointer (&run->complaints, g_free);
}
