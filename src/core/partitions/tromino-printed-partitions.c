/* Marks a program that lists the partitions of n, in any order: "3+1", "4 = 3 + 1", "[1, 3]" or
 * "2: 3 1", and one to a line or several. */

#include "core/partitions/tromino-printed-partitions.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-patterns.h"
#include "core/counting/tromino-count-case.h"
#include "core/reading/tromino-decoder.h"

/* A prompt, or an index. */
#define BEFORE_PARTITIONS "^.*[:[:alpha:]\\x80-\\xff]|^ *+\\d++[.)]"

/* The sum on either side of an equals sign. */
#define SUMS "(?<=^|[;,]) *+\\d++ *+=(?= *[\\d[(])|= *+\\d++(?! *\\+)"

/* A line before the list that says how long it is. */
#define ANNOUNCED_COUNT                                                                            \
  "(?i)(?|^ *+(\\d++) *+$|(?:共有?|total|there are)\\D{0,4}(\\d++)|(?<!\\d|第)(\\d++) *+(?:种|種|partitions|ways))"

/**
 * List:
 * @found: the partitions so far, each as "3+1"
 * @fault: (nullable): the first thing that is wrong
 * @rest: the lines that are no partitions
 */
typedef struct {
  guint n;
  GHashTable *found;
  char *fault;
  GString *rest;
} List;

static int
compare_downward (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) b - (int) *(const guint *) a;
}

static void
add_partition (List *self, GArray *parts)
{
  GString *name = g_string_new (NULL);

  g_array_sort (parts, compare_downward);
  for (guint i = 0; i < parts->len; i++)
    g_string_append_printf (name, "%s%u", i > 0 ? "+" : "", g_array_index (parts, guint, i));

  /* A lone n may also be an echo. */
  if (parts->len > 1 && self->fault == NULL && g_hash_table_contains (self->found, name->str))
    /* Translators: %s is a partition, such as 3+1. */
    self->fault = g_strdup_printf (_ ("It lists %s more than once."), name->str);

  g_hash_table_add (self->found, g_string_free (name, FALSE));
}

/* Returns whether the numbers on @line, in their order, make whole partitions. */
static gboolean
cut_into_partitions (List *self, const char *line, gboolean adds)
{
  g_autoptr (GPtrArray) numbers = tromino_text_find_all (line, "(\\d++)");
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (guint));
  guint64 sum = 0;

  for (guint i = 0; i < numbers->len; i++) {
    guint part = MIN (g_ascii_strtoull (numbers->pdata[i], NULL, 10), self->n + 1);

    if (part == 0)
      return FALSE;

    g_array_append_val (parts, part);
    if ((sum += part) == self->n) {
      if (adds)
        add_partition (self, parts);
      sum = g_array_set_size (parts, 0)->len;
    }
  }

  return numbers->len > 0 && sum == 0;
}

static void
read_line (List *self, const char *whole_line)
{
  g_autofree char *tail = tromino_text_replace (whole_line, BEFORE_PARTITIONS, "");
  g_autofree char *line = tromino_text_replace (tail, SUMS, " ");
  g_autofree char *quoted = tromino_excerpt (line, -1);

  if (cut_into_partitions (self, line, FALSE))
    cut_into_partitions (self, line, TRUE);
  else if (!tromino_text_has (line, "\\d *\\+ *\\d|^[ \\[(]*\\d+(?:[ ,]+\\d+)+[ ,\\])]*$"))
    g_string_append_printf (self->rest, "%s\n", whole_line);
  else if (self->fault == NULL)
    /* Translators: a line of a program's output, then a number. */
    self->fault =
        g_strdup_printf (_ ("“%s” is not a partition of %u."), g_strstrip (quoted), self->n);
}

static TrominoMark
mark_count (const TrominoAnswer *answer, const char *text)
{
  g_autoptr (GBytes) output = g_bytes_new (text, strlen (text));
  TrominoAnswer count = *answer;

  count.output = output;
  return tromino_count_case_mark (&count);
}

/* A count before or after the list has to be right too. A lone n before it is an echo. */
static TrominoMark
mark_counts_around (const TrominoAnswer *answer, const char *before, const char *after)
{
  g_autofree char *announced = tromino_text_find (before, ANNOUNCED_COUNT);
  const char *texts[] = { announced && g_ascii_strtoull (announced, NULL, 10) != answer->test->size
                              ? announced
                              : "",
                          after };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    TrominoMark mark = mark_count (answer, texts[i]);

    if (mark.grade == TROMINO_GRADE_WRONG)
      return (TrominoMark){ TROMINO_GRADE_WRONG, mark.cause, TROMINO_HEARD_ALL };
    g_free (mark.cause);
  }

  return (TrominoMark){ TROMINO_GRADE_CORRECT, .closeness = 1 };
}

/* How many the list must have. The case's own answer will not do, since it may be a remainder. */
static guint
count_partitions (const TrominoAnswer *answer)
{
  g_autoptr (GArray) cases = tromino_cases_new ();

  answer->problem->add_cases (cases, answer->form, answer->test->size);
  return g_ascii_strtoull (g_array_index (cases, TrominoCase, 0).answers[0], NULL, 10);
}

/**
 * tromino_printed_partitions_mark:
 *
 * Returns: the mark of an output that has to have each partition once
 */
TrominoMark
tromino_printed_partitions_mark (const TrominoAnswer *answer)
{
  gsize length;
  g_autofree char *decoded = tromino_decode (g_bytes_ref (answer->output), &length);
  g_autofree char *valid = g_utf8_make_valid (decoded, length);
  g_autofree char *text = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) rest = g_string_new (NULL);
  List list = { answer->test->size, found, NULL, rest };
  g_autofree char *before = NULL;
  guint n_all = count_partitions (answer), n_found = 0;

  for (char **line = lines; *line != NULL; line++) {
    read_line (&list, *line);
    if (g_hash_table_size (found) > n_found) {
      if (before == NULL)
        before = g_strconcat (rest->str, *line, NULL);
      g_string_truncate (rest, 0);
    }
    n_found = g_hash_table_size (found);
  }

  if (list.fault == NULL && n_found == n_all)
    return mark_counts_around (answer, before, rest->str);

  /* A program may list them for small n only. That it lists nothing is no sign of this form. */
  if (list.fault == NULL && n_found <= 1) {
    TrominoMark mark = mark_count (answer, text);

    return (TrominoMark){ mark.grade, mark.cause };
  }

  if (list.fault == NULL)
    /* Translators: two numbers. */
    list.fault = g_strdup_printf (_ ("Partitions listed: %u of %u."), n_found, n_all);

  return (TrominoMark){ TROMINO_GRADE_WRONG, list.fault,
                        n_found > 1 ? TROMINO_HEARD_ALL * (3 + (double) n_found / n_all) / 4 : 0 };
}
