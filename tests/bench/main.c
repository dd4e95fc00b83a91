/* tromino-bench [NAME...] runs the rows whose names start with a NAME, or all of them, and prints a
 * Markdown table. A missed target is only marked; a failure or a wrong answer sets the status. */

#include <stdio.h>
#include <stdlib.h>

#include "bench-run.h"

static const BenchRow *const areas[] = {
  bench_board_rows, bench_window_rows, bench_counting_rows, bench_judge_rows, bench_lesson_rows,
};

static void
print_result (const BenchResult *result)
{
  if (result->outcome != BENCH_DONE) {
    printf (" %s | |", result->outcome == BENCH_ABSENT ? "not installed" : "**failed**");
    return;
  }

  if (result->seconds < 1)
    printf (" %.1f ms", 1000 * result->seconds);
  else
    printf (" %.2f s", result->seconds);
  if (result->note[0] != '\0')
    printf (" (%s)", result->note);
  printf (" | %.0f MB |", result->megabytes);
}

static void
add_target (GString *targets, const char *prefix, double target, const char *unit, gboolean missed)
{
  if (target > 0)
    g_string_append_printf (targets, "%s%s%g%s%s", targets->len > 0 ? ", " : "", prefix, target,
                            unit, missed ? " (**missed**)" : "");
}

/* @ratio is 0 if there is none. */
static void
print_targets (const BenchRow *row, const BenchResult *ours, double ratio)
{
  g_autoptr (GString) targets = g_string_new (NULL);

  add_target (targets, "", row->min_ratio, "x", ratio > 0 && ratio < row->min_ratio);
  add_target (targets, "aim ", row->aim_ratio, "x", ratio > 0 && ratio < row->aim_ratio);
  add_target (targets, "", row->max_seconds, " s", ours->seconds > row->max_seconds);
  add_target (targets, "", row->max_megabytes, " MB", ours->megabytes > row->max_megabytes);
  printf (" %s |\n", targets->str);
}

static gboolean
run_row (const BenchRow *row)
{
  BenchResult ours = bench_run (&row->ours);
  BenchResult peer = bench_run (&row->peer);
  gboolean both_done = ours.outcome == BENCH_DONE && peer.outcome == BENCH_DONE;
  gboolean differ =
      both_done && row->same_output && !g_str_equal (ours.output_digest, peer.output_digest);
  double ratio;

  if (both_done && row->n_turns > 0)
    bench_run_in_turns (row, &ours, &peer);
  ratio = both_done && !differ ? peer.seconds / ours.seconds : 0;

  printf ("| %s | %s |", row->name, row->work);
  print_result (&ours);

  if (row->peer_name != NULL) {
    printf (" %s |", row->peer_name);
    print_result (&peer);
  } else {
    printf (" | | |");
  }

  if (ratio > 0)
    printf (" %.2fx |", ratio);
  else
    printf (" %s|", differ ? "**answers differ** " : "");

  print_targets (row, &ours, ratio);

  return ours.outcome == BENCH_DONE && peer.outcome != BENCH_FAILED && !differ;
}

static guint
select_rows (const char *prefix, GPtrArray *rows)
{
  guint n_before = rows->len;

  for (gsize i = 0; i < G_N_ELEMENTS (areas); i++)
    for (const BenchRow *row = areas[i]; row->name != NULL; row++)
      if (g_str_has_prefix (row->name, prefix))
        g_ptr_array_add (rows, (gpointer) row);

  return rows->len - n_before;
}

static void
refuse_name (const char *name)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  select_rows ("", rows);
  fprintf (stderr, "No row starts with \"%s\". The rows are:\n", name);
  for (guint i = 0; i < rows->len; i++)
    fprintf (stderr, "  %s\n", ((const BenchRow *) rows->pdata[i])->name);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  int status = EXIT_SUCCESS;

  if (argc < 2)
    select_rows ("", rows);

  for (int i = 1; i < argc; i++) {
    if (select_rows (argv[i], rows) == 0) {
      refuse_name (argv[i]);
      return EXIT_FAILURE;
    }
  }

  printf ("| Row | Work | Time | Memory | Beside | Its time | Its memory | Ratio | Target |\n"
          "|---|---|--:|--:|---|--:|--:|--:|---|\n");
  for (guint i = 0; i < rows->len; i++)
    if (!run_row (rows->pdata[i]))
      status = EXIT_FAILURE;

  return status;
}
