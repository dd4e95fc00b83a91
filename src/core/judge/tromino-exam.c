#include "core/judge/tromino-exam.h"

#include <string.h>

#include "core/counting/tromino-digits.h"
#include "core/numbers/tromino-number.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

#define MAX_LONG_BLOCK 10
#define MAX_FORM_BYTES 1000 /* so that a case fits a pipe */

static const struct {
  const char *form;
  const char *fields;
  guint usual_size;
  guint max_size;
} problems[] = {
  [TROMINO_PROBLEM_TILE] = { "{k} {row} {col}", "{k}, {size}, {row}, {col}", 6,
                             TROMINO_MAX_JUDGE_K },
  [TROMINO_PROBLEM_PARTITIONS] = { "{n}", "{n}", 60, TROMINO_MAX_JUDGE_N },
  [TROMINO_PROBLEM_FILL_BAR] = { "{n} {k}", "{n}, {k}", 100, TROMINO_MAX_JUDGE_N },
};

/* The form of the input when nothing else is said. */
const char *
tromino_problem_get_form (TrominoProblem problem)
{
  return problems[problem].form;
}

/* The largest k or n when nothing else is said. */
guint
tromino_problem_get_usual_size (TrominoProblem problem)
{
  return problems[problem].usual_size;
}

/**
 * tromino_problem_get_max_size:
 *
 * Returns: the largest k or n up to which programs can be tested
 */
guint
tromino_problem_get_max_size (TrominoProblem problem)
{
  return problems[problem].max_size;
}

/**
 * tromino_exam_rules_get_first:
 *
 * Returns: the number that the program gives the first row and column
 */
int
tromino_exam_rules_get_first (const TrominoExamRules *rules)
{
  return rules->style ? rules->style->counts_from : rules->from_one;
}

/* The judges that count from 1 all give k a line of its own, which matters to Python's input(). */
static const char *
get_form (const TrominoExamRules *rules)
{
  static const char *const by_order[] = {
    [TROMINO_CASE_K_ROW_COLUMN] = "{k} {row} {col}",
    [TROMINO_CASE_SIZE_ROW_COLUMN] = "{size} {row} {col}",
    [TROMINO_CASE_ROW_COLUMN_SIZE] = "{row} {col} {size}",
    [TROMINO_CASE_K_X_Y] = "{k}\\n{col} {row}",
  };

  if (rules->style != NULL)
    return rules->style->order == TROMINO_CASE_K_ROW_COLUMN && rules->style->counts_from == 1
               ? "{k}\\n{row} {col}"
               : by_order[rules->style->order];
  if (rules->count_style != NULL)
    return "{n} {k}";

  return rules->form ? rules->form : problems[rules->problem].form;
}

static void
fill_in (GString *text, const char *field, gint64 value)
{
  g_autofree char *digits = g_strdup_printf ("%d", (int) value);

  g_string_replace (text, field, digits, 0);
}

static void
write_input (const TrominoExamRules *rules, TrominoCase *test)
{
  g_autoptr (GString) text = g_string_new (get_form (rules));
  const TrominoBoard *board = &test->board;
  int first = tromino_exam_rules_get_first (rules);
  gboolean counts_upward = rules->style != NULL && rules->style->order == TROMINO_CASE_K_X_Y;

  g_string_replace (text, "\\n", "\n", 0);
  fill_in (text, "{k}", test->k);
  fill_in (text, "{n}", test->n);
  fill_in (text, "{size}", board->width);
  fill_in (text, "{row}",
           first + (counts_upward ? board->height - 1 - board->special.row : board->special.row));
  fill_in (text, "{col}", first + board->special.column);

  test->title = g_strstrip (tromino_make_printable (text->str));
  test->input =
      g_strconcat (rules->count_style && rules->count_style->counts_its_cases ? "1\n" : "",
                   text->str, g_str_has_suffix (text->str, "\n") ? "" : "\n",
                   rules->style && rules->style->ends_at_zero ? "0 0 0\n" : "", NULL);
}

static gboolean
check_form (const TrominoExamRules *rules, GError **error)
{
  const char *form = get_form (rules), *fields = problems[rules->problem].fields;
  g_autofree char *quoted = tromino_excerpt (form, -1);
  gboolean is_whole = rules->problem == TROMINO_PROBLEM_TILE
                          ? (strstr (form, "{k}") || strstr (form, "{size}")) &&
                                strstr (form, "{row}") && strstr (form, "{col}")
                          : strstr (form, "{n}") && (rules->problem == TROMINO_PROBLEM_PARTITIONS ||
                                                     strstr (form, "{k}"));

  if (strlen (form) > MAX_FORM_BYTES) {
    /* Translators: %d is 1000. */
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
                 _ ("The input’s form can have up to %d characters"), MAX_FORM_BYTES);
    return FALSE;
  }

  for (const char *brace = strchr (form, '{'); brace != NULL && rules->count_style == NULL;
       brace = strchr (brace + 1, '{')) {
    g_autofree char *field = g_strndup (brace, strcspn (brace, "}") + 1);

    if (!g_str_has_suffix (field, "}") || strstr (fields, field) == NULL ||
        strchr (field + 1, '{') != NULL) {
      /* Translators: what was typed, then a list such as "{n}, {k}". */
      g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                   _ ("The input’s form “%s” has an unknown field; the fields are %s"), quoted,
                   fields);
      return FALSE;
    }
  }

  if (!is_whole)
    /* Translators: what was typed, then an example such as "{n} {k}". */
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                 _ ("The input’s form “%s” does not give the whole case, as “%s” does"), quoted,
                 problems[rules->problem].form);

  return is_whole;
}

static void
clear_case (gpointer data)
{
  TrominoCase *test = data;

  g_free (test->input);
  g_free (test->title);
  g_strfreev (test->answers);
}

/**
 * tromino_exam_rules_write_sample:
 *
 * Returns: (nullable): the input of a typical case; %NULL if the form is wrong
 */
char *
tromino_exam_rules_write_sample (const TrominoExamRules *rules, GError **error)
{
  TrominoCase sample = { tromino_board_of_k (3, (TrominoSquare){ 2, 5 }), 7, 3 };

  if (!check_form (rules, error))
    return NULL;

  write_input (rules, &sample);
  g_free (sample.title);
  return sample.input;
}

static void
add_board (GArray *cases, const TrominoExamRules *rules, int k, TrominoSquare special)
{
  TrominoCase test = { tromino_board_of_k (k, special), .k = k };

  write_input (rules, &test);
  g_array_append_val (cases, test);
}

/* A quadrant test goes wrong on the first row or column of a half, so the middle band has its case
 * there. */
static void
add_seeded_boards (GArray *cases, const TrominoExamRules *rules, int k)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (k);
  int band_size = (1 << k) / TROMINO_N_BANDS, columns[TROMINO_N_BANDS];

  for (int i = 0; i < TROMINO_N_BANDS; i++) {
    int other = g_rand_int_range (random, 0, i + 1);

    columns[i] = i;
    columns[i] = columns[other];
    columns[other] = i;
  }

  for (int band = 0; band < TROMINO_N_BANDS; band++) {
    int down = band == TROMINO_N_BANDS / 2 ? 0 : g_rand_int_range (random, 0, band_size);
    int across = columns[band] == TROMINO_N_BANDS / 2 ? 0 : g_rand_int_range (random, 0, band_size);

    add_board (cases, rules, k,
               (TrominoSquare){ band * band_size + down, columns[band] * band_size + across });
  }
}

static gboolean
add_count (GArray *cases,
           const TrominoExamRules *rules,
           guint n,
           guint k,
           TrominoProgress *progress,
           GError **error)
{
  const TrominoCountStyle *style = rules->count_style;
  TrominoCase test = { .n = n, .k = k, .answers = g_new0 (char *, TROMINO_MAX_ANSWERS + 1) };
  TrominoCountKind usual = rules->problem == TROMINO_PROBLEM_FILL_BAR ? TROMINO_COUNT_FILL_BAR
                                                                      : TROMINO_COUNT_PARTITIONS;
  g_auto (TrominoInteger) count;

  mpz_init (count);
  write_input (rules, &test);
  g_array_append_val (cases, test);

  for (guint i = 0; i < (style ? style->n_answers : 1); i++) {
    TrominoQuestion question = { style ? style->kinds[i] : usual, n, k };

    tromino_question_count (&question, NULL, count, NULL, NULL);
    test.answers[i] = tromino_digits_from_integer (count, NULL, NULL);
  }

  return tromino_progress_check (progress, error);
}

static gboolean
add_counts (GArray *cases,
            const TrominoExamRules *rules,
            guint n,
            TrominoProgress *progress,
            GError **error)
{
  const TrominoCountStyle *style = rules->count_style;
  guint least = style ? style->min_parts : rules->problem == TROMINO_PROBLEM_FILL_BAR ? 2 : 0;
  guint most = style                                        ? style->max_parts
               : rules->problem == TROMINO_PROBLEM_FILL_BAR ? MAX_LONG_BLOCK
                                                            : 0;

  /* Plates may stay empty, but no judge asks for more parts than there can be. */
  if (style != NULL && style->kinds[0] == TROMINO_COUNT_EXACT_PARTS)
    most = MIN (most, MAX (n, least));

  for (guint k = least; k <= most; k++)
    if (!add_count (cases, rules, n, k, progress, error))
      return FALSE;

  return TRUE;
}

/**
 * tromino_exam_new:
 * @rules: with `up_to` from 1 to tromino_problem_get_max_size()
 *
 * Returns: (nullable): the cases, which are the same every time; %NULL if the form is wrong
 */
TrominoExam *
tromino_exam_new (const TrominoExamRules *rules, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoExam) self = g_new0 (TrominoExam, 1);

  self->rules = *rules;
  self->rules.form = self->form = g_strdup (get_form (rules));
  self->cases = g_array_new (FALSE, FALSE, sizeof (TrominoCase));
  g_array_set_clear_func (self->cases, clear_case);
  if (!check_form (rules, error))
    return NULL;

  for (guint size = 1; size <= rules->up_to; size++) {
    if (rules->problem != TROMINO_PROBLEM_TILE) {
      if (!add_counts (self->cases, rules, size, progress, error))
        return NULL;
    } else if (size > TROMINO_MAX_FULL_K) {
      add_seeded_boards (self->cases, rules, size);
    } else {
      for (int i = 0; i < 1 << 2 * size; i++)
        add_board (self->cases, rules, size, (TrominoSquare){ i >> size, i % (1 << size) });
    }
  }

  return g_steal_pointer (&self);
}

/**
 * tromino_exam_free:
 *
 * Frees the exam, and its cases.
 */
void
tromino_exam_free (TrominoExam *self)
{
  g_array_unref (self->cases);
  g_free (self->form);
  g_free (self);
}
