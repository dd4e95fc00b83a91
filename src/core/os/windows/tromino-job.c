#include "core/os/windows/tromino-job.h"

#include <psapi.h>

#define TICKS_PER_SECOND 1e7
#define TICK_MILLISECONDS ((DWORD) (TROMINO_TICK_SECONDS * 1000))
#define MAX_ENDING_TICKS 50

/* Windows counts memory that is set aside and never touched, such as a large array's. So the job
 * refuses only far more than the limit, and the limit itself is held against what is in use. */
#define RESERVE_FACTOR 4

/* The console of a command is a process of its job too. */
#define N_HELPERS 1

struct _TrominoJobObject {
  const TrominoRunLimits *limits;
  HANDLE process;
  HANDLE thread;
  HANDLE job;
  HANDLE port; /* where the job says that it refused something */
};

/**
 * tromino_job_object_new:
 * @started: a process that is suspended, and so has started nothing yet
 *
 * If Tromino is killed, its handle to the job closes, and Windows ends all that is in it.
 *
 * Returns: (nullable): a job with that process in it; %NULL with GetLastError()
 */
TrominoJobObject *
tromino_job_object_new (const TrominoRunLimits *limits, const PROCESS_INFORMATION *started)
{
  TrominoJobObject self = { limits, started->hProcess, started->hThread,
                            CreateJobObjectW (NULL, NULL),
                            CreateIoCompletionPort (INVALID_HANDLE_VALUE, NULL, 0, 1) };
  JOBOBJECT_ASSOCIATE_COMPLETION_PORT listener = { NULL, self.port };
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION bounds = {
    .BasicLimitInformation = { .LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                             JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                             JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                                             JOB_OBJECT_LIMIT_JOB_MEMORY,
                               .ActiveProcessLimit = limits->n_processes + N_HELPERS },
    .JobMemoryLimit = (SIZE_T) limits->memory_bytes * RESERVE_FACTOR,
  };
  DWORD failure;

  if (self.job != NULL && self.port != NULL &&
      SetInformationJobObject (self.job, JobObjectExtendedLimitInformation, &bounds,
                               sizeof bounds) &&
      SetInformationJobObject (self.job, JobObjectAssociateCompletionPortInformation, &listener,
                               sizeof listener) &&
      AssignProcessToJobObject (self.job, self.process))
    return g_memdup2 (&self, sizeof self);

  failure = GetLastError ();
  tromino_job_object_free (g_memdup2 (&self, sizeof self));
  SetLastError (failure);
  return NULL;
}

/**
 * tromino_job_object_free:
 *
 * Ends whatever is still in it.
 */
void
tromino_job_object_free (TrominoJobObject *self)
{
  g_clear_pointer (&self->job, CloseHandle);
  g_clear_pointer (&self->port, CloseHandle);
  g_free (self);
}

static guint64
count_ticks (FILETIME time)
{
  return (guint64) time.dwHighDateTime << 32 | time.dwLowDateTime;
}

/* A job has no figure for the memory in use, and Wine keeps few of the others. So the first
 * process, its first thread and its streams are measured too. */
static TrominoUsage
measure (const TrominoJobObject *self, const HANDLE streams[2])
{
  JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION job = { 0 };
  PROCESS_MEMORY_COUNTERS memory = { 0 };
  FILETIME start, end, kernel = { 0 }, user = { 0 };
  LARGE_INTEGER printed = { 0 }, complained = { 0 };
  guint64 ticks;

  if (!QueryInformationJobObject (self->job, JobObjectBasicAndIoAccountingInformation, &job,
                                  sizeof job, NULL))
    QueryInformationJobObject (self->job, JobObjectBasicAccountingInformation, &job.BasicInfo,
                               sizeof job.BasicInfo, NULL);
  GetProcessMemoryInfo (self->process, &memory, sizeof memory);
  GetThreadTimes (self->thread, &start, &end, &kernel, &user);
  GetFileSizeEx (streams[0], &printed);
  GetFileSizeEx (streams[1], &complained);

  ticks = job.BasicInfo.TotalUserTime.QuadPart + job.BasicInfo.TotalKernelTime.QuadPart;
  return (TrominoUsage){
    MAX (ticks, count_ticks (kernel) + count_ticks (user)) / TICKS_PER_SECOND,
    memory.PeakWorkingSetSize,
    MAX (job.IoInfo.WriteTransferCount, (guint64) (printed.QuadPart + complained.QuadPart)),
    job.BasicInfo.ActiveProcesses,
  };
}

/* Returns %TROMINO_ENDING_EXITED if no limit is passed. */
static TrominoEnding
find_passed_limit (const TrominoJobObject *self, TrominoUsage usage, double clock)
{
  OVERLAPPED *process;
  ULONG_PTR key;
  DWORD message;

  while (GetQueuedCompletionStatus (self->port, &message, &key, &process, 0)) {
    if (message == JOB_OBJECT_MSG_ACTIVE_PROCESS_LIMIT)
      return TROMINO_ENDING_CROWDED;
    if (message == JOB_OBJECT_MSG_JOB_MEMORY_LIMIT)
      return TROMINO_ENDING_OUT_OF_MEMORY;
  }

  usage.n_processes -= MIN (usage.n_processes, N_HELPERS);
  return tromino_find_passed_limit (self->limits, &usage, clock);
}

/**
 * tromino_job_object_watch:
 * @run: (out): gets the ending by a limit, if there was one, and the CPU time
 * @streams: the files for standard output and standard error
 *
 * Waits until the first process ends, a limit is passed or it is cancelled, and then ends them all.
 * The clock is a count of ticks, so it stands still while the computer sleeps.
 */
void
tromino_job_object_watch (TrominoJobObject *self,
                          TrominoRun *run,
                          const HANDLE streams[2],
                          GCancellable *cancellable)
{
  gboolean is_running = TRUE;
  double clock = 0;

  while (is_running && run->ending == TROMINO_ENDING_EXITED &&
         !g_cancellable_is_cancelled (cancellable)) {
    TrominoUsage usage;

    is_running = WaitForSingleObject (self->process, TICK_MILLISECONDS) == WAIT_TIMEOUT;
    usage = measure (self, streams);
    clock += TROMINO_TICK_SECONDS *
             (usage.cpu_seconds > run->cpu_seconds ? TROMINO_BUSY_TIME_WEIGHT : 1);
    run->cpu_seconds = MAX (run->cpu_seconds, usage.cpu_seconds);
    run->ending = find_passed_limit (self, usage, clock);
  }

  /* Processes take a moment to end, and until then their files cannot be deleted. */
  TerminateJobObject (self->job, 1);
  WaitForSingleObject (self->process, INFINITE);
  for (int i = 0; i < MAX_ENDING_TICKS && measure (self, streams).n_processes > 0; i++)
    Sleep (1);
}
