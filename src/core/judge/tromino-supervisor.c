/* Stands between Tromino and a user's program, so that nothing which the program starts outlives
 * it.
 *
 * A process group is not enough: a child can leave it, and nobody would signal it if Tromino were
 * killed. So the child that GSubprocess makes does not run the program. It forks again, adopts all
 * orphans, and ends them when the program ends, on SIGTERM, or when Tromino is gone.
 *
 * All of this runs after fork() in a threaded process, and so makes only system calls. */

#include "core/judge/tromino-supervisor.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void
set_limit (int resource, guint64 limit)
{
  setrlimit (resource, &(struct rlimit){ limit, limit });
}

/* Tromino blocks and ignores some signals, which a program would inherit. */
static void
restore_signals (void)
{
  sigset_t none;

  for (int number = 1; number < NSIG; number++)
    signal (number, SIG_DFL);

  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
}

/* Returns whether there was any child, living or not. */
static gboolean
kill_children (void)
{
  char list[4096];
  int file = open ("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
  ssize_t length = file >= 0 ? read (file, list, sizeof list) : 0;
  pid_t child = 0;

  /* Each number has a space after it, unless the buffer cut it short. */
  for (ssize_t i = 0; i < length; i++) {
    if (list[i] == ' ' && child > 0)
      kill (child, SIGKILL);
    child = list[i] == ' ' ? 0 : 10 * child + list[i] - '0';
  }

  if (file >= 0)
    close (file);

  return length > 0;
}

static void G_GNUC_NORETURN
watch (pid_t program, const sigset_t *signals)
{
  siginfo_t ended = { 0 };
  int status = 0;

  /* The program is not reaped yet, so that its number cannot pass to a stranger. */
  while (ended.si_pid == 0 && sigwaitinfo (signals, NULL) != SIGTERM)
    waitid (P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT);

  kill (-program, SIGKILL);
  kill (program, SIGKILL);
  waitpid (program, &status, 0);
  while (kill_children () && wait (NULL) > 0)
    while (waitpid (-1, NULL, WNOHANG) > 0)
      continue;

  /* It ends as the program did, which is all that its parent sees. */
  if (WIFSIGNALED (status)) {
    restore_signals ();
    prctl (PR_SET_DUMPABLE, 0);
    kill (getpid (), WTERMSIG (status));
  }

  _exit (WEXITSTATUS (status));
}

/**
 * tromino_supervise:
 * @supervision: a #TrominoSupervision
 *
 * A #GSpawnChildSetupFunc. It returns only in the process that is to be the program.
 */
void
tromino_supervise (gpointer supervision)
{
  const TrominoSupervision *self = supervision;
  sigset_t signals;
  pid_t program;

  sigemptyset (&signals);
  sigaddset (&signals, SIGCHLD);
  sigaddset (&signals, SIGTERM);
  restore_signals ();
  sigprocmask (SIG_BLOCK, &signals, NULL);

  setsid ();
  set_limit (RLIMIT_CORE, 0);
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  prctl (PR_SET_PDEATHSIG, SIGTERM);

  program = getppid () == self->parent ? fork () : -1;
  if (program < 0)
    _exit (127);

  if (program > 0) {
    /* GSubprocess waits for one of these to close, and the reader of the output for another. */
    closefrom (0);
    watch (program, &signals);
  }

  setpgid (0, 0);
  restore_signals ();

  /* Not the address space, of which Java, Go and Node reserve many gigabytes that they never use.
   */
  set_limit (RLIMIT_DATA, self->memory_bytes);
  set_limit (RLIMIT_FSIZE, self->file_bytes);
}
