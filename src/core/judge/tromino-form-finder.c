/* Each form gets a score: the sum of how close the program's answers to the probes are in it. The
 * best one is then used for the whole exam, so no form can make up for a case that is wrong.
 *
 * There are thousands of forms and a run of Java takes a tenth of a second, so each step of the
 * choice is given up as soon as one run shows that it leads nowhere. */

#include "core/judge/tromino-form-finder.h"

#include <string.h>

#include "core/base/tromino-patterns.h"
#include "core/judge/tromino-culprit.h"
#include "core/judge/tromino-form-list.h"

/* In a wrong form, a right program may well compute or print for ever. */
#define QUICK_SECONDS 0.5
#define MAX_OUTPUT_BYTES (512 * 1024)
#define MAX_QUICK_TIMEOUTS 6
#define MAX_FULL_TIMEOUTS 1

/* How runtimes say that the input was not what the program's code expected. */
#define MISREAD                                                                                    \
  "ValueError|EOFError|FileNotFound|File \"<string>\"|input\\(.*\\n([ ~^]*\\n)?\\w+Error"          \
  "|NumberFormatException|InputMismatchException|NoSuchElementException"

/* Both are less than the closeness of any answer, and so only break ties. The first is that of a
 * run that read its input and failed later. The second is gained if the code suggests the size's
 * field. */
#define GOT_PAST_INPUT 0.01
#define HAS_SIGN 0.001

/* A program that wants no count of cases, or fewer numbers, may still be close by chance. */
#define DOUBTED 0.6

/* More than a program's buffer for its input, and less than a pipe holds. */
#define PADDING_BYTES ((gsize) 32 * 1024)

typedef struct {
  TrominoExam *probes;
  const TrominoProgram *program;
  TrominoAllowance allowance;
  GHashTable *runs; /* by channel and input; many forms send the same */
  int n_timeouts_left;
  gboolean has_timed_out;

  TrominoForm best;
  double best_score;
  gboolean is_evident;
  const char *order; /* once it is known */
} Search;

/**
 * Trial:
 * @least: the lowest closeness of any probe
 * @never_ended: whether the first probe was stopped
 */
typedef struct {
  double score;
  double least;
  gboolean never_ended;
} Trial;

static void
free_run (gpointer run)
{
  tromino_run_clear (run);
  g_free (run);
}

/* Returns NULL if it cannot be run, which the exam will then report. */
static const TrominoRun *
run_once (Search *self, const TrominoForm *form, const char *input)
{
  g_autofree char *key = g_strdup_printf ("%d %p %p %s", form->is_in_arguments, form->input_file,
                                          form->output_file, input);
  TrominoRun run, *kept = g_hash_table_lookup (self->runs, key);

  if (kept != NULL || self->n_timeouts_left <= 0)
    return kept;

  if (!tromino_program_run (self->program, &run, form, input, self->allowance, NULL)) {
    self->n_timeouts_left = 0;
    return NULL;
  }

  self->has_timed_out |= run.ending == TROMINO_ENDING_OUT_OF_TIME;
  self->n_timeouts_left -= run.ending == TROMINO_ENDING_OUT_OF_TIME;
  if (run.ending == TROMINO_ENDING_IDLE)
    self->n_timeouts_left = 0;

  kept = g_memdup2 (&run, sizeof run);
  g_hash_table_insert (self->runs, g_steal_pointer (&key), kept);
  return kept;
}

static char *
write_probe (Search *self, const TrominoForm *form, guint index)
{
  self->probes->rules.form = *form;
  return tromino_exam_write_input (self->probes, index);
}

/* Sends the probe at @sent, and marks the output as an answer to the one at @marked. */
static TrominoOutcome
run_probe (Search *self, const TrominoForm *form, guint sent, guint marked)
{
  g_autofree char *input = write_probe (self, form, sent);
  const TrominoRun *run = run_once (self, form, input);
  g_autofree char *excuse = NULL;
  TrominoOutcome outcome;

  if (run == NULL)
    return (TrominoOutcome){ { TROMINO_GRADE_SKIPPED } };

  outcome = tromino_grade_run (self->probes, marked, self->program, run);
  excuse = tromino_find_excuse (self->program, outcome.complaints);
  if (excuse != NULL)
    self->n_timeouts_left = 0;
  if (outcome.complaints == NULL || !tromino_text_has (outcome.complaints, MISREAD))
    outcome.mark.closeness = MAX (outcome.mark.closeness, GOT_PAST_INPUT);

  return outcome;
}

/* Whether the first two probes bring different answers, which shows that the program reads them. */
static gboolean
follows_input (Search *self, const TrominoForm *form)
{
  g_auto (TrominoOutcome) first = run_probe (self, form, 0, 0);
  g_auto (TrominoOutcome) second = run_probe (self, form, 1, 0);

  return first.mark.closeness != second.mark.closeness;
}

/* Gives up after the first probe unless its closeness is above @enough, and after the second unless
 * one of them shows that the size was heard. */
static Trial
try_form (Search *self, const TrominoForm *form, double enough)
{
  Trial trial = { .least = 1 };

  for (guint i = 0; i < TROMINO_N_PROBES; i++) {
    g_auto (TrominoOutcome) outcome = run_probe (self, form, i, i);

    trial.score += outcome.mark.closeness;
    trial.least = MIN (trial.least, outcome.mark.closeness);
    trial.never_ended |= i == 0 && outcome.mark.grade == TROMINO_GRADE_TIMEOUT;
    if (trial.never_ended ||
        (i == 0 && outcome.mark.grade == TROMINO_GRADE_WRONG && trial.score <= GOT_PAST_INPUT) ||
        trial.score <= (i == 0 ? enough : TROMINO_HEARD_SIZE))
      break;
  }

  return trial;
}

static guint
count_fields (const char *pattern)
{
  g_autoptr (GPtrArray) fields = tromino_text_find_all (pattern, "(\\{)");

  return fields->len;
}

static Trial
consider (Search *self, const TrominoForm *form, double enough)
{
  const TrominoProblem *problem = self->probes->rules.problem;
  Trial trial = try_form (self, form, enough);
  gboolean is_unusual =
      form->opening != NULL || count_fields (form->pattern) > count_fields (problem->patterns[0]);
  double score = trial.score * (is_unusual && trial.least < TROMINO_HEARD_ALL ? DOUBTED : 1);

  if (problem->first_field_sign != NULL && self->program->recursion != NULL &&
      tromino_text_has (self->program->code, problem->first_field_sign) ==
          (strstr (form->pattern, problem->fields[0]) != NULL))
    score += HAS_SIGN;

  /* Of a list and a count that both pass, the list wins: no list is quick at a count's sizes. */
  if (score > self->best_score || (form->is_list && trial.least == 1)) {
    self->best = *form;
    self->best_score = score;
    self->is_evident = trial.least >= TROMINO_HEARD_ALL;
  }

  return trial;
}

/* Most programs show their reading on the first probe. Only the others are given all of them. */
static void
consider_readings (Search *self, const TrominoForm *form)
{
  g_autoptr (GArray) readings = tromino_list_readings (self->probes->rules.problem, form);

  for (int is_thorough = 0; is_thorough <= 1; is_thorough++)
    for (guint i = 1; i < readings->len; i++)
      if (!self->is_evident || g_array_index (readings, TrominoForm, i).is_list)
        consider (self, &g_array_index (readings, TrominoForm, i),
                  is_thorough ? 0 : TROMINO_HEARD_SIZE);
}

/* A program that never ends may be waiting for a closing case. */
static Trial
consider_closings (Search *self, TrominoForm *form, double enough)
{
  static const char *const closings[] = { "0", "-1" };
  TrominoForm open = *form;
  Trial trial = consider (self, form, enough);

  for (gsize i = 0; i < G_N_ELEMENTS (closings) && trial.never_ended && !form->is_in_arguments;
       i++) {
    *form = tromino_form_close_with (&open, closings[i]);
    trial = consider (self, form, enough);
  }

  return trial;
}

/* Whether the program ends without reading what follows its @form. A program that wants another
 * number skips all the empty lines to get it, or fails on the first. */
static gboolean
reads_no_further (Search *self, const TrominoForm *form)
{
  g_autofree char *start = write_probe (self, form, 0);
  g_autofree char *padding = g_strnfill (PADDING_BYTES, '\n');
  g_autofree char *input = g_strconcat (start, padding, NULL);
  const TrominoRun *run = run_once (self, form, input);
  g_autofree char *complaints = run ? tromino_program_read_complaints (self->program, run) : NULL;

  return run != NULL && run->has_left_input && !tromino_text_has (complaints, MISREAD);
}

static gboolean
takes_nothing (Search *self, TrominoForm *form)
{
  const TrominoProblem *problem = self->probes->rules.problem;
  TrominoForm usual = { problem->patterns[0], .output_file = self->best.output_file };
  g_auto (TrominoOutcome) outcome = { 0 };

  *form = (TrominoForm){ "", .output_file = usual.output_file, .takes = TROMINO_TAKES_NOTHING };
  outcome = run_probe (self, form, 0, 0);

  /* A count that changes with the input shows that the input was read. A board shows no such thing,
   * since it may be chosen at random. */
  return (outcome.mark.grade == TROMINO_GRADE_CORRECT ||
          outcome.mark.grade == TROMINO_GRADE_WRONG) &&
         reads_no_further (self, form) && (!problem->is_count || !follows_input (self, &usual));
}

static gboolean
takes_only_size (Search *self, TrominoForm *form)
{
  const TrominoProblem *problem = self->probes->rules.problem;
  gboolean is_heard = self->best_score >= TROMINO_N_PROBES * TROMINO_HEARD_SIZE;

  for (guint i = 0; i < problem->n_size_fields && problem->n_size_fields < problem->n_open_fields;
       i++) {
    *form = (TrominoForm){ problem->fields[i], .output_file = self->best.output_file,
                           .takes = TROMINO_TAKES_SIZE };
    if (try_form (self, form, TROMINO_HEARD_SIZE / 2).least >= TROMINO_HEARD_SIZE &&
        (!is_heard || reads_no_further (self, form)))
      return TRUE;
  }

  return FALSE;
}

/* Such a program is sent squares counted from 1. Those of the smallest cases then lie on its own
 * board, whether it counts from 0 or from 1. */
static gboolean
takes_only_square (Search *self, TrominoForm *form)
{
  static const char *const gaps[] = { " ", "\\n" };
  const TrominoProblem *problem = self->probes->rules.problem;

  for (gsize i = 0; i < G_N_ELEMENTS (gaps) && problem->has_coordinates && self->order == NULL;
       i++) {
    g_autofree char *pattern = g_strconcat (problem->fields[problem->n_open_fields - 2], gaps[i],
                                            problem->fields[problem->n_open_fields - 1], NULL);
    g_auto (TrominoOutcome) outcome = { 0 };

    *form = (TrominoForm){ g_intern_string (pattern), TRUE, .takes = TROMINO_TAKES_SQUARE };
    outcome = run_probe (self, form, 0, 0);
    if (outcome.mark.grade <= TROMINO_GRADE_WRONG && outcome.output != NULL &&
        reads_no_further (self, form))
      return TRUE;
  }

  return FALSE;
}

/* Ends the search if the program @takes_less than a case. That is not asked of one whose answers
 * follow a file or its arguments, since it leaves standard input alone anyway. */
static gboolean
settle_for (Search *self, gboolean (*takes_less) (Search *self, TrominoForm *form))
{
  gboolean has_other_channel = self->best.is_in_arguments || self->best.input_file != NULL;
  TrominoForm form;

  if (self->is_evident || (has_other_channel && follows_input (self, &self->best)) ||
      !takes_less (self, &form))
    return FALSE;

  self->best = form;
  self->best_score = TROMINO_N_PROBES * TROMINO_HEARD_ALL;
  return self->is_evident = TRUE;
}

/* Whether @form is misread, or makes the program do just what it does in the best form. */
static gboolean
is_no_gain (Search *self, const TrominoForm *form)
{
  g_auto (TrominoOutcome) now = run_probe (self, form, 0, 0);
  g_auto (TrominoOutcome) before =
      self->best_score > HAS_SIGN ? run_probe (self, &self->best, 0, 0) : (TrominoOutcome){ 0 };

  return now.mark.closeness == 0 || (before.output != NULL &&
                                     (before.mark.closeness >= TROMINO_HEARD_SIZE ||
                                      (before.complaints != NULL && *before.complaints != '\0')) &&
                                     g_bytes_equal (now.output, before.output) &&
                                     g_strcmp0 (now.complaints, before.complaints) == 0);
}

static void
consider_layout (Search *self, const TrominoInputLayout *layout)
{
  const TrominoProblem *problem = self->probes->rules.problem;
  gboolean is_first = TRUE;
  TrominoForm form;

  /* An order that seemed right without a count of cases may be off by one place with it. */
  if (layout->form.opening != self->best.opening)
    self->order = NULL;

  for (const char *const *order = problem->patterns; *order != NULL && !self->is_evident; order++) {
    Trial trial;

    if ((self->order != NULL && *order != self->order) ||
        !tromino_input_layout_apply (layout, *order, &form))
      continue;
    if (is_first && is_no_gain (self, &form))
      return;

    /* A crash on the first probe earns a second, except in the rare layouts with a count. */
    is_first = FALSE;
    trial =
        consider_closings (self, &form, form.opening ? TROMINO_HEARD_SIZE / 2 : GOT_PAST_INPUT / 2);
    if (trial.score < TROMINO_HEARD_SIZE + 2 * GOT_PAST_INPUT)
      continue;

    /* A board of the right size settles the order of the numbers. A count does not, since any
     * number is somewhat close to it. */
    if (trial.least >= TROMINO_HEARD_SIZE && !problem->is_count)
      self->order = *order;
    if (problem->is_count || !settle_for (self, takes_only_size))
      consider_readings (self, &form);
  }
}

static void
search (Search *self)
{
  g_autoptr (GArray) layouts =
      tromino_list_layouts (self->probes->rules.problem, self->program->code);
  const TrominoInputLayout *layout = (TrominoInputLayout *) layouts->data;

  /* Each channel is tried once before the program is suspected of taking less than a case. */
  for (guint i = 0; i < layouts->len && !self->is_evident; i++) {
    consider_layout (self, &layout[i]);
    if (i + 1 == layouts->len || !g_str_equal (layout[i + 1].gaps, layout->gaps) ||
        layout[i + 1].form.opening != NULL)
      if (!settle_for (self, takes_nothing))
        settle_for (self, takes_only_size);
  }

  settle_for (self, takes_only_square);
}

/**
 * tromino_find_form:
 * @rules: their form is not looked at
 * @form: (out): the best there is, or else the usual one
 *
 * Returns: how well @form fits @program
 */
TrominoFormFit
tromino_find_form (const TrominoExamRules *rules, const TrominoProgram *program, TrominoForm *form)
{
  TrominoExamRules plain = { rules->problem, .time_limit = rules->time_limit,
                             .modulus = rules->modulus };
  g_autoptr (TrominoExam) probes = tromino_exam_new_of_probes (&plain);
  g_autoptr (GHashTable) runs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_run);
  Search self = { probes,
                  program,
                  { MIN (rules->time_limit, QUICK_SECONDS), MAX_OUTPUT_BYTES },
                  runs,
                  MAX_QUICK_TIMEOUTS,
                  .best = { rules->problem->patterns[0] } };

  search (&self);

  /* It may fill a large table before it reads anything. */
  if (self.has_timed_out && self.best_score < TROMINO_HEARD_SIZE &&
      rules->time_limit > QUICK_SECONDS) {
    g_hash_table_remove_all (runs);
    self.allowance.cpu_seconds = rules->time_limit;
    self.n_timeouts_left = MAX_FULL_TIMEOUTS;
    search (&self);
  }

  *form = self.best;
  return self.best_score >= TROMINO_N_PROBES ? TROMINO_FORM_FIT_PASSES
         : self.best_score >= TROMINO_HEARD_SIZE + TROMINO_N_PROBES * GOT_PAST_INPUT / 2
             ? TROMINO_FORM_FIT_MEANT
             : TROMINO_FORM_FIT_NONE;
}
