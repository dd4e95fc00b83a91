#include <unistd.h>

#include "cli/tromino-cli-commands.h"
#include "cli/tromino-cli-progress.h"
#include "core/tiling/check/tromino-check.h"
#include "core/tromino-i18n.h"
#include "core/tromino-input.h"
#include "core/tromino-limits.h"

static char *style_name;

static const GOptionEntry options[] = {
  { "style", 0, 0, G_OPTION_ARG_FILENAME, &style_name,
    N_ ("The format of a course or an online judge"), "STYLE" },
  G_OPTION_ENTRY_NULL,
};

static TrominoReport *
check_input (const char *path, const TrominoStyle *style, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (TrominoMeter) meter = NULL;

  if (g_str_equal (path, "-") && isatty (STDIN_FILENO) && isatty (STDERR_FILENO))
    g_printerr ("%s\n", _ ("Paste the tiling, then press Enter and Ctrl+D."));

  bytes = tromino_input_read (path, TROMINO_MAX_CHECK_BYTES, error);
  if (bytes == NULL)
    return NULL;

  meter = tromino_meter_new ();
  return tromino_check (bytes, style, tromino_meter_get_progress (meter), error);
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
  const char *path = arguments[0] ? arguments[0] : "-";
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
