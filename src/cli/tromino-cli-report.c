#include "cli/tromino-cli-report.h"

#include "cli/tromino-cli.h"
#include "core/check/tromino-check.h"
#include "core/check/tromino-report-text.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

/* Once the cause is known, more symptoms only bury it. */
#define FAULTS_AFTER_A_CAUSE 4

/**
 * tromino_cli_print_line:
 * @sentence: (transfer full) (nullable): may quote a user's text, which cannot steer the terminal
 */
void
tromino_cli_print_line (TrominoOutput *output, const char *indent, char *sentence)
{
  g_autofree char *line = sentence ? tromino_make_printable (sentence) : NULL;

  if (line == NULL)
    return;

  tromino_output_print (output, indent);
  tromino_cli_print_prose (output, line);
  tromino_output_print (output, "\n");
  g_free (sentence);
}

static void
print_findings (TrominoOutput *output, const TrominoReport *report, guint n_steps, int first)
{
  gboolean has_cause = report->has_wrong_call || report->mistake != TROMINO_MISTAKE_NONE;
  guint n_listed = has_cause && report->n_faults > FAULTS_AFTER_A_CAUSE + 1 ? FAULTS_AFTER_A_CAUSE
                                                                            : report->faults->len;

  tromino_cli_print_line (output, "", tromino_report_describe_source (report));
  if (n_steps > 0)
    tromino_cli_print_line (
        output, "",
        g_strdup_printf (ngettext ("The %u board before it was taken for a step on the way",
                                   "The %u boards before it were taken for steps on the way",
                                   n_steps),
                         n_steps));
  tromino_cli_print_line (output, "", g_strdup (tromino_report_describe_meaning (report)));
  /* Translators: %d is 0 or 1. */
  tromino_cli_print_line (output, "",
                          g_strdup_printf (_ ("Rows and columns count from %d"), first));
  tromino_cli_print_line (output, "", tromino_report_describe_special (report, first));
  tromino_cli_print_line (output, "", tromino_report_describe_wrong_call (report, first));
  tromino_cli_print_line (output, "", tromino_report_describe_mistake (report));

  for (guint i = 0; i < n_listed; i++)
    tromino_cli_print_line (output, "", tromino_report_describe_fault (report, i, first));
  tromino_cli_print_line (output, "", tromino_report_describe_rest (report, n_listed));
}

/**
 * tromino_cli_print_reports:
 * @reports: from tromino_check()
 * @first: the number of the first row and column
 */
void
tromino_cli_print_reports (TrominoOutput *output, GPtrArray *reports, int first)
{
  guint n_cases = tromino_reports_count_cases (reports);

  /* A script that reads only the first line must get the verdict on them all. */
  tromino_cli_print_line (output, "", tromino_reports_summarize (reports));

  for (guint i = 0, n_steps = 0; i < reports->len; i++) {
    const TrominoReport *report = reports->pdata[i];

    if (report->verdict == TROMINO_VERDICT_STEP) {
      n_steps++;
      continue;
    }

    /* For one board that was not asked for, the first line is as scripts have always had it. */
    tromino_output_print (output, n_cases > 1 ? "\n" : "");
    tromino_cli_print_line (output, "",
                            n_cases > 1 || report->was_asked_for
                                ? tromino_report_describe_sized_verdict (report)
                                : g_strdup (tromino_report_describe_verdict (report)));
    print_findings (output, report, n_steps, first);
    n_steps = 0;
  }
}
