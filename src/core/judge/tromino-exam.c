#include "core/judge/tromino-exam.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/numbers/tromino-number.h"

/* A case is put into a pipe before the program starts, and so has to fit one. */
#define MAX_PATTERN_BYTES 1000

/* A program that is not told the size may choose at random, so it is run this often. */
#define N_RUNS_WITHOUT_SIZE 3

static gboolean
has_only_known_fields (const char *pattern, const TrominoProblem *problem, GError **error)
{
  g_autoptr (GString) rest = g_string_new (pattern);
  g_autoptr (GString) fields = g_string_new (NULL);
  g_autofree char *quoted = tromino_excerpt (pattern, -1);

  for (guint i = 0; i < problem->n_open_fields; i++) {
    g_string_replace (rest, problem->fields[i], "0", 0);
    g_string_append_printf (fields, "%s%s", i > 0 ? ", " : "", problem->fields[i]);
  }

  if (strchr (rest->str, '{') == NULL)
    return TRUE;

  /* Translators: what was typed, then a list such as "{n}, {k}". */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               _ ("The input’s form “%s” has an unknown field; the fields are %s"), quoted,
               fields->str);
  return FALSE;
}

static gboolean
gives_whole_case (const char *pattern, const TrominoProblem *problem, GError **error)
{
  g_autofree char *quoted = tromino_excerpt (pattern, -1);
  gboolean has_size = FALSE, has_others = TRUE;

  for (guint i = 0; i < problem->n_open_fields; i++) {
    if (i < problem->n_size_fields)
      has_size |= strstr (pattern, problem->fields[i]) != NULL;
    else
      has_others &= strstr (pattern, problem->fields[i]) != NULL;
  }

  if (has_size && has_others)
    return TRUE;

  /* Translators: what was typed, then an example such as "{n} {k}". */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               _ ("The input’s form “%s” does not give the whole case, as “%s” does"), quoted,
               problem->patterns[0]);
  return FALSE;
}

/**
 * tromino_exam_rules_check:
 *
 * Returns: %FALSE if the user's own pattern cannot be used
 */
gboolean
tromino_exam_rules_check (const TrominoExamRules *rules, GError **error)
{
  const char *pattern = rules->form.pattern;

  if (pattern == NULL || rules->form.style != NULL)
    return TRUE;

  if (strlen (pattern) > MAX_PATTERN_BYTES) {
    /* Translators: %d is 1000. */
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
                 _ ("The input’s form can have up to %d characters"), MAX_PATTERN_BYTES);
    return FALSE;
  }

  return has_only_known_fields (pattern, rules->problem, error) &&
         gives_whole_case (pattern, rules->problem, error);
}

/**
 * tromino_exam_rules_describe_sample:
 * @rules: with a pattern that can be used
 *
 * Returns: a sentence with the input of a typical case
 */
char *
tromino_exam_rules_describe_sample (const TrominoExamRules *rules)
{
  g_autoptr (TrominoExam) probes = tromino_exam_new_of_probes (rules);
  g_autofree char *meaning = tromino_exam_describe_case (probes, 0);
  g_autofree char *input = tromino_exam_write_input (probes, 0);
  g_autoptr (GString) line = g_string_new (g_strchomp (input));

  g_string_replace (line, "\n", " ⏎ ", 0);
  /* Translators: a program's input, then what it means, such as "n = 7, k = 3". */
  return g_strdup_printf (_ ("“%s” stands for %s"), line->str, meaning);
}

static TrominoExam *
create (const TrominoExamRules *rules, GArray *cases)
{
  return g_memdup2 (&(TrominoExam){ *rules, cases }, sizeof (TrominoExam));
}

static TrominoExam *
take_remainders (TrominoExam *self)
{
  g_auto (TrominoInteger) count, modulus;

  mpz_inits (count, modulus, NULL);
  tromino_integer_set_u64 (modulus, self->rules.modulus);
  for (guint i = 0; self->rules.modulus > 0 && i < self->cases->len; i++) {
    /* A remainder is never longer than the count, so it fits in its place. */
    for (char **answer = tromino_exam_get_case (self, i)->answers; *answer != NULL; answer++) {
      mpz_set_str (count, *answer, 10);
      mpz_mod (count, count, modulus);
      gmp_snprintf (*answer, strlen (*answer) + 1, "%Zd", count);
    }
  }

  return self;
}

/**
 * tromino_exam_new:
 * @rules: with `up_to` from 1 to the problem's `max_size`
 *
 * A style is held to its judge's limits, and always has the cases of its smallest size.
 *
 * Returns: (nullable): the cases, which are the same every time; %NULL if the form is wrong
 */
TrominoExam *
tromino_exam_new (const TrominoExamRules *rules, TrominoProgress *progress, GError **error)
{
  const TrominoForm *form = &rules->form;
  guint smallest = MAX (form->min_size, 1);
  guint largest = CLAMP (rules->up_to, smallest, form->max_size > 0 ? form->max_size : G_MAXUINT);
  g_autoptr (TrominoExam) self = create (rules, tromino_cases_new ());

  if (!tromino_exam_rules_check (rules, error))
    return NULL;

  for (guint size = smallest; size <= largest; size++) {
    if (!tromino_progress_check (progress, error))
      return NULL;
    rules->problem->add_cases (self->cases, form, size);
  }

  return take_remainders (g_steal_pointer (&self));
}

static gboolean
suits_form (const TrominoExam *exam, guint index, const TrominoForm *form)
{
  const TrominoCase *test = tromino_exam_get_case (exam, index);

  if (!tromino_form_gives_size (form))
    return index < N_RUNS_WITHOUT_SIZE;
  if (form->takes == TROMINO_TAKES_SIZE)
    return index == 0 || test[-1].size != test->size;

  return test->size <= exam->rules.problem->list_size;
}

/**
 * tromino_exam_new_in_form:
 *
 * Returns: @exam for a program with @form; of its cases, only those that such a program can be set
 */
TrominoExam *
tromino_exam_new_in_form (const TrominoExam *exam, const TrominoForm *form)
{
  gboolean is_whole = form->takes == TROMINO_TAKES_ALL && !form->is_list;
  TrominoExam *self =
      create (&exam->rules, is_whole ? g_array_ref (exam->cases) : tromino_cases_new ());

  self->rules.form = *form;
  for (guint i = 0; !is_whole && i < exam->cases->len; i++) {
    TrominoCase test = *tromino_exam_get_case (exam, i);

    if (suits_form (exam, i, form)) {
      test.answers = g_strdupv (test.answers);
      g_array_append_val (self->cases, test);
    }
  }

  return self;
}

/**
 * tromino_exam_new_of_size:
 *
 * Returns: the cases of @size alone
 */
TrominoExam *
tromino_exam_new_of_size (const TrominoExamRules *rules, guint size)
{
  TrominoExam *self = create (rules, tromino_cases_new ());

  rules->problem->add_cases (self->cases, &rules->form, size);
  return take_remainders (self);
}

/**
 * tromino_exam_new_of_probes:
 *
 * Returns: the few small cases that tell forms apart
 */
TrominoExam *
tromino_exam_new_of_probes (const TrominoExamRules *rules)
{
  TrominoExam *self = create (rules, tromino_cases_new ());

  rules->problem->add_probes (self->cases, &rules->form);
  return take_remainders (self);
}

/**
 * tromino_exam_free:
 *
 * Frees the exam, and its cases unless another has them too.
 */
void
tromino_exam_free (TrominoExam *self)
{
  g_array_unref (self->cases);
  g_free (self);
}

/* The form's pattern, with the values of a case in it. */
static char *
fill_pattern (const TrominoExam *self, guint index)
{
  const TrominoProblem *problem = self->rules.problem;
  const TrominoCase *test = tromino_exam_get_case (self, index);
  GString *text = g_string_new (self->rules.form.pattern);

  g_string_replace (text, "\\n", "\n", 0);
  for (int i = 0; problem->fields[i] != NULL; i++) {
    g_autofree char *digits =
        g_strdup_printf ("%d", problem->get_value ? problem->get_value (test, &self->rules.form, i)
                                                  : test->values[i]);

    g_string_replace (text, problem->fields[i], digits, 0);
  }

  return g_string_free (text, FALSE);
}

/**
 * tromino_exam_write_input:
 *
 * Returns: all that a program is given for a case
 */
char *
tromino_exam_write_input (const TrominoExam *self, guint index)
{
  const TrominoForm *form = &self->rules.form;
  g_autofree char *text = fill_pattern (self, index);

  return g_strconcat (form->opening ? form->opening : "", text,
                      *text == '\0' || g_str_has_suffix (text, "\n") ? "" : "\n", form->closing,
                      NULL);
}

/**
 * tromino_exam_write_title:
 *
 * Returns: a case on one line, without what the form sends around it
 */
char *
tromino_exam_write_title (const TrominoExam *self, guint index)
{
  g_autofree char *text = fill_pattern (self, index);

  return g_strstrip (tromino_make_printable (text));
}

/**
 * tromino_exam_describe_case:
 *
 * Returns: a case with the names of its numbers, such as "k = 1, row 0, column 0"
 */
char *
tromino_exam_describe_case (const TrominoExam *self, guint index)
{
  return !tromino_form_gives_size (&self->rules.form)
             ? tromino_form_describe (&self->rules.form)
             : self->rules.problem->describe_case (tromino_exam_get_case (self, index),
                                                   &self->rules.form);
}
