#include "core/os/linux/tromino-usage.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* What even an empty file or folder costs the disk. */
#define ENTRY_BYTES 4096
#define MAX_FOLDER_DEPTH 64
#define UNMEASURABLE_BYTES G_MAXUINT32

/* The fields of a process's "stat" file, numbered as in proc(5). */
enum {
  STAT_STATE = 3,
  STAT_FIRST_TIME = 14,
  STAT_LAST_TIME = 17,
  STAT_RESIDENT_PAGES = 24
};

typedef struct {
  TrominoUsage usage;
  guint max_processes;
  guint64 total_memory;
  guint64 stored_bytes;
  int depth;
} Survey;

typedef void (*EntryFunc) (Survey *self, int folder, const char *name);

static void add_process (Survey *self, const char *pid);

/**
 * tromino_read_proc_file:
 * @text: (out): the start of the file as a string, which is empty if the process is gone
 */
void
tromino_read_proc_file (int folder, const char *name, char *text, gsize size)
{
  int file = openat (folder, name, O_RDONLY | O_CLOEXEC);
  gssize length = file >= 0 ? read (file, text, size - 1) : 0;

  text[MAX (length, 0)] = '\0';
  if (file >= 0)
    close (file);
}

static int
open_folder (int parent, const char *name)
{
  return openat (parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* readdir() would allocate. */
static gboolean
visit_entries (Survey *self, int parent, const char *name, EntryFunc visit)
{
  _Alignas(struct dirent64) char entries[2048];
  int folder = openat (parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  gssize length;

  if (folder < 0)
    return errno == ENOENT;

  while ((length = getdents64 (folder, entries, sizeof entries)) > 0) {
    for (gssize at = 0; at < length; at += ((struct dirent64 *) (entries + at))->d_reclen) {
      const char *entry = ((struct dirent64 *) (entries + at))->d_name;

      if (!g_str_equal (entry, ".") && !g_str_equal (entry, ".."))
        visit (self, folder, entry);
    }
  }

  close (folder);
  return TRUE;
}

/* A folder that cannot be looked into could hide anything, so it counts as too much. */
static void
add_file (Survey *self, int folder, const char *name)
{
  struct stat status;

  if (fstatat (folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
    self->stored_bytes += errno == ENOENT ? 0 : UNMEASURABLE_BYTES;
    return;
  }

  self->stored_bytes += MAX (status.st_size, ENTRY_BYTES);
  if (S_ISDIR (status.st_mode)) {
    if (++self->depth > MAX_FOLDER_DEPTH || !visit_entries (self, folder, name, add_file))
      self->stored_bytes += UNMEASURABLE_BYTES;
    self->depth--;
  }
}

/* The command's name comes before the fields, in parentheses, and can have anything in it. */
static const char *
find_stat_field (const char *stat, int number)
{
  const char *field = strrchr (stat, ')');

  for (int i = STAT_STATE; field != NULL && i <= number; i++)
    field = strchr (field + 1, ' ');

  return field ? field + 1 : "";
}

/* This count has the files that were deleted again, and that of children that were reaped. */
static void
add_writes (Survey *self, int process)
{
  char text[256];
  const char *count;

  tromino_read_proc_file (process, "io", text, sizeof text);
  if ((count = strstr (text, "wchar:")) != NULL)
    self->usage.written_bytes += strtoull (count + strlen ("wchar:"), NULL, 10);
}

static void
add_children (Survey *self, int thread)
{
  char list[2048], *rest = list;

  tromino_read_proc_file (thread, "children", list, sizeof list);
  for (const char *pid; (pid = strsep (&rest, " ")) != NULL && rest != NULL;)
    add_process (self, pid);
}

static void
add_thread (Survey *self, int threads, const char *name)
{
  int thread = open_folder (threads, name);
  char stat[128];
  char state;

  if (thread < 0)
    return;

  tromino_read_proc_file (thread, "stat", stat, sizeof stat);
  state = *find_stat_field (stat, STAT_STATE);
  self->usage.is_busy |= state == 'R' || state == 'D';
  self->usage.n_threads++;

  add_children (self, thread);
  close (thread);
}

/* A parent is read before its children, so one that it reaps meanwhile is not counted twice. */
static void
add_process (Survey *self, const char *pid)
{
  TrominoUsage *usage = &self->usage;
  char path[32] = "/proc/", stat[1024];
  guint64 memory;
  int process;

  g_strlcat (path, pid, sizeof path);
  if (usage->n_processes > self->max_processes || (process = open_folder (AT_FDCWD, path)) < 0)
    return;

  tromino_read_proc_file (process, "stat", stat, sizeof stat);
  for (int field = STAT_FIRST_TIME; field <= STAT_LAST_TIME; field++)
    usage->cpu_seconds +=
        (double) strtoull (find_stat_field (stat, field), NULL, 10) / sysconf (_SC_CLK_TCK);

  memory = strtoull (find_stat_field (stat, STAT_RESIDENT_PAGES), NULL, 10) * getpagesize ();
  usage->memory_bytes = MAX (usage->memory_bytes, memory);
  self->total_memory += memory;
  usage->n_processes++;

  add_writes (self, process);
  visit_entries (self, process, "task", add_thread);
  close (process);
}

/**
 * tromino_usage_measure:
 * @max_processes: no more are looked at once there are more than these
 *
 * The caller's working folder, standard output and standard error must be those of the command.
 *
 * Returns: the usage of all the caller's descendants, with those that have ended
 */
TrominoUsage
tromino_usage_measure (guint max_processes)
{
  Survey self = { .max_processes = max_processes };
  int process = open_folder (AT_FDCWD, "/proc/self");
  int thread = open_folder (AT_FDCWD, "/proc/thread-self");
  struct rusage ended;
  struct stat printed;

  getrusage (RUSAGE_CHILDREN, &ended);
  self.usage.cpu_seconds = (double) (ended.ru_utime.tv_sec + ended.ru_stime.tv_sec) +
                           (double) (ended.ru_utime.tv_usec + ended.ru_stime.tv_usec) / 1e6;
  add_writes (&self, process);
  add_children (&self, thread);
  close (process);
  close (thread);

  /* A file can also be filled through mmap(), which no count of writes sees. */
  add_file (&self, AT_FDCWD, ".");
  for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
    self.stored_bytes += fstat (stream, &printed) == 0 ? printed.st_size : 0;

  self.usage.written_bytes = MAX (self.usage.written_bytes, self.stored_bytes);

  /* Just after a fork, the total has the same pages twice. So it is halved, unless the largest
   * process alone has more. */
  self.usage.memory_bytes = MAX (self.usage.memory_bytes, self.total_memory / 2);
  return self.usage;
}
