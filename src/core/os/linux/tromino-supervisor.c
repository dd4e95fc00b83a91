/* Stands between Tromino and a command, holds it to its limits, and lets nothing outlive it.
 *
 * The child that GSubprocess makes does not run the command. It forks again, adopts all orphans,
 * and ends them when the command ends, on SIGTERM, or when Tromino is gone. It has a session of its
 * own, so it goes on watching while Tromino is stopped with Ctrl+Z.
 *
 * All of this runs after fork() in a threaded process, and so must not allocate or take a lock. */

#include "core/os/linux/tromino-supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/os/linux/tromino-usage.h"

#define MAX_OPEN_FILES 1024

/* A limit can be lowered, but not raised past the user's own. */
static void
set_limit (int resource, rlim_t value)
{
  struct rlimit limit;

  getrlimit (resource, &limit);
  limit.rlim_cur = limit.rlim_max = MIN (value, limit.rlim_max);
  setrlimit (resource, &limit);
}

/* The kernel holds these between two looks of the supervisor. Memory is not among them: Java, Go,
 * Node and threads reserve many gigabytes that they never use. */
static void
set_limits (const TrominoRunLimits *limits)
{
  struct sysinfo system;

  set_limit (RLIMIT_STACK, TROMINO_STACK_BYTES);
  set_limit (RLIMIT_CORE, 0);
  set_limit (RLIMIT_NOFILE, MAX_OPEN_FILES);
  set_limit (RLIMIT_CPU, (rlim_t) limits->cpu_seconds + 2);
  set_limit (RLIMIT_FSIZE, (rlim_t) limits->output_bytes + 1);

  /* This one counts all of the user's threads, of which there are no more than the system has. */
  if (sysinfo (&system) == 0)
    set_limit (RLIMIT_NPROC, system.procs + TROMINO_MAX_THREADS + limits->n_processes);
}

/* Tromino blocks and ignores some signals, which the command would inherit. */
static void
restore_signals (void)
{
  sigset_t none;

  for (int number = 1; number < NSIG; number++)
    signal (number, SIG_DFL);

  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
}

/* Reaps orphans, but not @command, whose number must not pass to a stranger before the kill. */
static gboolean
has_ended (pid_t command)
{
  for (;;) {
    siginfo_t ended = { 0 };

    waitid (P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == 0 || ended.si_pid == command)
      return ended.si_pid == command;

    waitpid (ended.si_pid, NULL, 0);
  }
}

/* Returns the limit that @command has passed, or else %TROMINO_ENDING_EXITED. The clock is a count
 * of ticks, so it stands still while the computer sleeps. */
static TrominoEnding
watch (const TrominoRunLimits *limits, pid_t command, const sigset_t *signals)
{
  const struct timespec tick = { 0, (long) (TROMINO_TICK_SECONDS * 1e9) };
  TrominoEnding ending = TROMINO_ENDING_EXITED;
  double clock = 0;

  while (ending == TROMINO_ENDING_EXITED && sigtimedwait (signals, NULL, &tick) != SIGTERM &&
         !has_ended (command)) {
    TrominoUsage usage = tromino_usage_measure (limits->n_processes);

    clock += TROMINO_TICK_SECONDS * (usage.is_busy ? TROMINO_BUSY_TIME_WEIGHT : 1);
    ending = tromino_find_passed_limit (limits, &usage, clock);
  }

  return ending;
}

/* Returns whether there was any child, living or not. */
static gboolean
kill_children (void)
{
  char list[4096];
  char *end;

  tromino_read_proc_file (AT_FDCWD, "/proc/thread-self/children", list, sizeof list);

  /* Each number has a space after it, unless the buffer cut it short. */
  for (char *next = list;; next = end) {
    pid_t child = strtol (next, &end, 10);

    if (child <= 0 || *end != ' ')
      return *list != '\0';

    kill (child, SIGKILL);
  }
}

/* A confined command cannot leave its process group. Others can, and come here as orphans. */
static int
end_everything (pid_t command)
{
  int status = 0;

  kill (-command, SIGKILL);
  kill (command, SIGKILL);
  waitpid (command, &status, 0);
  while (kill_children () && wait (NULL) > 0)
    while (waitpid (-1, NULL, WNOHANG) > 0)
      continue;

  return status;
}

static void G_GNUC_NORETURN
supervise (TrominoSupervision *self, pid_t command, const sigset_t *signals)
{
  const TrominoRunLimits *limits = &self->launch->limits;
  TrominoEnding ending = watch (limits, command, signals);
  int status = end_everything (command);
  TrominoUsage usage = tromino_usage_measure (0);

  self->cpu_seconds = usage.cpu_seconds;
  self->code = WIFSIGNALED (status) ? WTERMSIG (status) : WEXITSTATUS (status);
  if (ending == TROMINO_ENDING_EXITED)
    ending = tromino_find_passed_limit (limits, &usage, 0);
  if (ending == TROMINO_ENDING_EXITED && WIFSIGNALED (status))
    ending = self->code == TROMINO_SIGNAL_HUGE_MEMORY ? TROMINO_ENDING_OUT_OF_MEMORY
                                                      : TROMINO_ENDING_SIGNALED;

  self->ending = ending;
  _exit (0);
}

static void G_GNUC_NORETURN
give_up (TrominoSupervision *self)
{
  self->failure = errno;
  _exit (1);
}

/* Until its exec the command is a copy of Tromino, whose memory must not be taken for its own. */
static pid_t
fork_and_wait_for_exec (TrominoSupervision *self)
{
  int ends[2];
  pid_t command;
  char nothing;

  if (pipe2 (ends, O_CLOEXEC) != 0 || (command = fork ()) < 0)
    give_up (self);

  if (command > 0) {
    /* GSubprocess waits for one of the other descriptors to close. */
    dup2 (ends[0], STDIN_FILENO);
    closefrom (STDERR_FILENO + 1);
    while (read (STDIN_FILENO, &nothing, 1) < 0 && errno == EINTR)
      continue;
  }

  return command;
}

/**
 * tromino_supervise:
 * @supervision: a #TrominoSupervision in shared memory
 *
 * A #GSpawnChildSetupFunc. It returns only in the process that is to be the command.
 */
void
tromino_supervise (gpointer supervision)
{
  TrominoSupervision *self = supervision;
  sigset_t signals;
  pid_t command;

  sigemptyset (&signals);
  sigaddset (&signals, SIGCHLD);
  sigaddset (&signals, SIGTERM);
  restore_signals ();
  sigprocmask (SIG_BLOCK, &signals, NULL);

  setsid ();
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  prctl (PR_SET_PDEATHSIG, SIGTERM);
  if (getppid () != self->parent || dup2 (self->input, STDIN_FILENO) < 0 ||
      dup2 (self->output, STDOUT_FILENO) < 0 || dup2 (self->complaints, STDERR_FILENO) < 0)
    give_up (self);

  command = fork_and_wait_for_exec (self);
  if (command > 0)
    supervise (self, command, &signals);

  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  restore_signals ();
  set_limits (&self->launch->limits);
  if (self->confinement != NULL && !tromino_confinement_enter (self->confinement))
    give_up (self);
}
