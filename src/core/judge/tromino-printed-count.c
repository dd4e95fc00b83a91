/* A count is the last whole number that a program prints. */

#include "core/judge/tromino-printed-count.h"

#include <string.h>

#include "core/numbers/tromino-number.h"
#include "core/reading/tromino-plain-text.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

/* An answer is near the end of the output, or not worth finding. */
#define TAIL_BYTES ((gsize) 64 * 1024)

/* A sign, but not the dash of "5-3"; digits; and what makes them a fraction or a float. */
#define DIGITS "((?<![0-9A-Za-z)-])-)?([0-9]+)(\\.[0-9]+)?([eE][-+]?[0-9]+)?"

/* A loop asks again after its answer, as in "n (0 ends): 7" and then "n (0 ends): ". */
static void
drop_repeated_prompt (char *text)
{
  char *line = strrchr (g_strchomp (text), '\n');
  const char *prompt = line ? g_strchug (line + 1) : "";

  if (line != NULL && prompt[strspn (prompt, "0123456789- ")] != '\0' &&
      g_strstr_len (text, line - text, prompt) != NULL)
    *line = '\0';
}

/* 7.0 is a whole number, and 0.003 is more likely a time. */
static GPtrArray *
find_whole_numbers (const char *text)
{
  g_autoptr (GRegex) pattern = g_regex_new (DIGITS, G_REGEX_RAW, 0, NULL);
  GPtrArray *numbers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GMatchInfo) match = NULL;
  gsize length = strlen (text);

  for (g_regex_match (pattern, text + length - MIN (length, TAIL_BYTES), 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *number = g_match_info_fetch (match, 0);
    gsize n_whole = 1 + strspn (number + 1, "0123456789");
    const char *rest = number + n_whole;

    /* "0.000 s" is a time too. */
    if (*rest == '\0' || (rest[strspn (rest, ".0")] == '\0' && *number != '0'))
      g_ptr_array_add (numbers, g_strndup (number, n_whole));
  }

  return numbers;
}

/* Returns 32 or 64 if @printed is what is left of @expected in an integer of that many bits. */
static int
find_overflow (mpz_srcptr printed, mpz_srcptr expected)
{
  for (int bits = 32; bits <= 64; bits += 32)
    if (mpz_sizeinbase (expected, 2) >= (gsize) bits &&
        mpz_sizeinbase (printed, 2) <= (gsize) bits &&
        mpz_congruent_2exp_p (printed, expected, bits))
      return bits;

  return 0;
}

/* Returns NULL if there is no difference. */
static char *
describe_difference (const char *printed_digits, const char *answer, GPtrArray *numbers)
{
  g_autofree char *shown = tromino_excerpt (printed_digits, -1);
  g_autofree char *wanted = tromino_excerpt (answer, -1);
  g_auto (TrominoInteger) printed, expected;
  int bits;

  mpz_init_set_str (printed, printed_digits, 10);
  mpz_init_set_str (expected, answer, 10);
  if (mpz_cmp (printed, expected) == 0)
    return NULL;

  bits = find_overflow (printed, expected);
  if (bits > 0)
    /* Translators: two numbers, then 32 or 64. */
    return g_strdup_printf (
        _ ("It printed %s in place of %s: the count overflows a %d-bit integer."), shown, wanted,
        bits);
  if (strlen (answer) > 1 && g_ptr_array_find_with_equal_func (numbers, answer, g_str_equal, NULL))
    /* Translators: two numbers. */
    return g_strdup_printf (
        _ ("The last number that it printed is %s; the count, %s, has to come last."), shown,
        wanted);

  /* Translators: two numbers. */
  return g_strdup_printf (_ ("It printed %s in place of %s."), shown, wanted);
}

/**
 * tromino_grade_counts:
 * @answers: the numbers that @output has to end with
 */
TrominoOutcome
tromino_grade_counts (GStrv answers, GBytes *output)
{
  g_autofree char *text = tromino_read_plain_text (g_bytes_ref (output), NULL, NULL);
  g_autoptr (GPtrArray) numbers = NULL;
  guint n_answers = g_strv_length (answers);

  if (text != NULL)
    drop_repeated_prompt (text);

  numbers = find_whole_numbers (text ? text : "");
  if (numbers->len < n_answers)
    return (TrominoOutcome){
      TROMINO_GRADE_UNREADABLE,
      g_strdup (_ ("No count was found; it has to be the last whole number that is printed."))
    };

  for (guint i = 0; i < n_answers; i++) {
    char *cause =
        describe_difference (numbers->pdata[numbers->len - n_answers + i], answers[i], numbers);

    if (cause != NULL)
      return (TrominoOutcome){ TROMINO_GRADE_WRONG, cause };
  }

  return (TrominoOutcome){ TROMINO_GRADE_CORRECT };
}
