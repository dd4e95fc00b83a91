#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/tromino-cli-commands.h"
#include "cli/tromino-cli-progress.h"
#include "core/tiling/check/tromino-check.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

#define CHUNK_BYTES ((gsize) 64 * 1024)

static char *style_name;

static const GOptionEntry options[] = {
  { "style", 0, 0, G_OPTION_ARG_FILENAME, &style_name,
    N_ ("The format of a course or an online judge"), "STYLE" },
  G_OPTION_ENTRY_NULL,
};

static void
refuse_input (const char *path, GError **error)
{
  int failure = errno;
  g_autofree char *name = path ? g_filename_display_basename (path) : NULL;
  g_autofree char *quoted = path ? tromino_excerpt (name, -1) : NULL;

  if (path != NULL)
    /* Translators: a file's name, then the system's reason, such as "Permission denied". */
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure), _ ("Could not read “%s”: %s"),
                 quoted, g_strerror (failure));
  else
    /* Translators: %s is the system's reason. */
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
                 _ ("Could not read standard input: %s"), g_strerror (failure));
}

/* Reads the file at @path, or standard input, but no further than the limit. */
static GBytes *
read_input (const char *path, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  struct stat status;

  if ((path != NULL && freopen (path, "rb", stdin) == NULL) ||
      fstat (fileno (stdin), &status) != 0) {
    refuse_input (path, error);
    return NULL;
  }

  if (S_ISREG (status.st_mode) && !tromino_check_size (status.st_size, error))
    return NULL;
  if (isatty (fileno (stdin)) && isatty (STDERR_FILENO))
    g_printerr ("%s\n", _ ("Paste the tiling, then press Enter and Ctrl+D."));

  while (!feof (stdin)) {
    guint8 chunk[CHUNK_BYTES];
    gsize length = fread (chunk, 1, sizeof chunk, stdin);

    if (ferror (stdin)) {
      refuse_input (path, error);
      return NULL;
    }
    if (!tromino_check_size (data->len + length, error))
      return NULL;

    g_byte_array_append (data, chunk, length);
  }

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

static TrominoReport *
check_input (const char *path, const TrominoStyle *style, GError **error)
{
  g_autoptr (GBytes) bytes = read_input (path, error);
  g_autoptr (TrominoMeter) meter = bytes ? tromino_meter_new () : NULL;

  return bytes ? tromino_check (bytes, style, tromino_meter_get_progress (meter), error) : NULL;
}

/* Takes @sentence, which may be NULL. */
static void
print_line (TrominoOutput *output, char *sentence)
{
  if (sentence == NULL)
    return;

  tromino_cli_print_prose (output, sentence);
  tromino_output_print (output, "\n");
  g_free (sentence);
}

static void
print_report (const TrominoReport *report, int first, TrominoOutput *output)
{
  print_line (output, g_strdup (tromino_verdict_describe (report->verdict)));
  print_line (output, tromino_report_describe_source (report));
  /* Translators: %d is 0 or 1. */
  print_line (output, g_strdup_printf (_ ("Rows and columns count from %d"), first));
  print_line (output, tromino_report_describe_special (report, first));

  for (guint i = 0; i < report->faults->len; i++)
    print_line (output, tromino_fault_describe (tromino_report_get_fault (report, i), first));
  print_line (output, tromino_report_describe_unlisted (report));
}

static TrominoStatus
run (GStrv arguments, TrominoOutput *output, GError **error)
{
  const char *path = g_strcmp0 (arguments[0], "-") == 0 ? NULL : arguments[0];
  g_autoptr (TrominoReport) report = NULL;
  const TrominoStyle *style = NULL;

  if (g_strv_length (arguments) > 1)
    return tromino_command_refuse_arguments (&tromino_command_check, error);
  if (style_name != NULL && (style = tromino_style_find (style_name, error)) == NULL)
    return TROMINO_STATUS_FAILED;

  report = check_input (path, style, error);
  if (report == NULL)
    return TROMINO_STATUS_FAILED;

  print_report (report, style ? style->counts_from : 0, output);
  return report->verdict == TROMINO_VERDICT_WRONG ? TROMINO_STATUS_WRONG : TROMINO_STATUS_DONE;
}

const TrominoCommand tromino_command_check = {
  .name = "check",
  .usage = "[FILE]",
  .summary = N_ ("Check a program’s tiling and say what is wrong with it"),
  .details = N_ ("Reads a grid or a list of tiles from FILE or from standard input.\n"
                 "The status is 0 if it is correct, 1 if it is wrong, and 2 if it cannot be read.\n"
                 "\n"
                 "Examples:\n"
                 "  tromino-cli check answer.txt\n"
                 "  echo 3 3 3 | ./a.out | tromino-cli check --style luogu-p1228"),
  .options = options,
  .run = run,
};
