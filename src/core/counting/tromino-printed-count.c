/* The whole numbers that a program printed, without those that cannot be its answer. */

#include "core/counting/tromino-printed-count.h"

#include <string.h>

#include "core/base/tromino-patterns.h"
#include "core/reading/tromino-plain-text.h"

/* An answer is near the end of the output, or not worth finding. */
#define TAIL_BYTES ((gsize) 64 * 1024)

/* A sign, but not the dash of "5-3"; digits; and what makes them a fraction or a float. */
#define NUMBER "((?<![0-9A-Za-z)-])-)?[0-9]+(\\.[0-9]+)?([eE][-+]?[0-9]+)?"

/* Digits in groups of three, with the same mark between all of them. */
#define GROUPED_NUMBER "(?<![0-9.])([1-9][0-9]{0,2})([,.'_ ])[0-9]{3}(?:\\2[0-9]{3})*+(?![0-9])"

/* A running time has its unit after it, or a word for time before it. */
#define DURATION "[0-9]++(?:[.:][0-9]++)*+(?:e[-+]?[0-9]++)?"
#define TIME_UNIT                                                                                  \
  "(?:(?:[mnuµμ]?s|m?secs?|(?:milli|micro|nano)?seconds?|millis|ticks|clocks)(?![a-z0-9])"       \
  "|[毫微纳納]?秒|초)"
#define TIME_WORD                                                                                  \
  "(?:(?<![a-z])(?:(?:run)?time(?!s)|elapsed|duration|took)|用[时時]|耗[时時]|时间|時間|시간)"
#define TIME_FILLER                                                                                \
  "(?:[ \\t:=()\\[\\]_]|used|taken|spent|cost|elapsed|is|was|in|[为為是约約]|" TIME_UNIT ")*+"
#define RUNNING_TIME TIME_WORD TIME_FILLER DURATION "|(?<![0-9])" DURATION "[ \\t(]*" TIME_UNIT

/* A last line that offers to go on or to end. */
#define MENU "(?i)退出|继续|繼續|结束|結束|\\b(exit|quit|continue|again)\\b"

/* A loop asks again after its answer, as in "n (0 ends): 7" and then "n (0 ends): ". Or it
 * asks "Again? (1/0)". */
static void
drop_repeated_prompt (char *text)
{
  char *line = strrchr (g_strchomp (text), '\n');
  const char *prompt = line ? g_strchug (line + 1) : "";

  if (line != NULL && prompt[strspn (prompt, "0123456789- ")] != '\0' &&
      (g_strstr_len (text, line - text, prompt) != NULL ||
       tromino_text_has (prompt, "\\?(?!\\D*\\d+\\z)|" MENU)))
    *line = '\0';
}

/* "1,002" is one number, but for n = 14 "14,135" is the input and then the count. Any other mark
 * usually parts two numbers or starts a fraction, so it groups digits only in a right answer. */
static gboolean
join_groups (const GMatchInfo *match, GString *result, gpointer user_data)
{
  const TrominoCase *test = user_data;
  g_autofree char *number = g_match_info_fetch (match, 0);
  g_autofree char *first_group = g_match_info_fetch (match, 1);
  g_autofree char *mark = g_match_info_fetch (match, 2);
  g_autoptr (GString) joined = g_string_new (number);
  gboolean is_one_number = *mark == ',';

  g_string_replace (joined, mark, "", 0);
  for (int i = 0; i < TROMINO_MAX_FIELDS; i++)
    is_one_number &= test->values[i] != g_ascii_strtoll (first_group, NULL, 10);
  is_one_number |= g_strv_contains ((const char *const *) test->answers, joined->str);

  g_string_append (result, is_one_number ? joined->str : number);
  return FALSE;
}

/* 7.0 is a whole number, but 0.003 and 0.000 are more likely times. */
static void
add_if_whole (GPtrArray *numbers, const char *number)
{
  gsize n_whole = 1 + strspn (number + 1, "0123456789");
  const char *rest = number + n_whole;

  if (*rest == '\0' || (rest[strspn (rest, ".0")] == '\0' && *number != '0'))
    g_ptr_array_add (numbers, g_strndup (number, n_whole));
}

static char *
read_tail (GBytes *output)
{
  g_autofree char *text = tromino_read_plain_text (g_bytes_ref (output), NULL, NULL);
  gsize length;

  if (text == NULL)
    return g_strdup ("");

  drop_repeated_prompt (text);
  length = strlen (text);
  return g_utf8_make_valid (text + length - MIN (length, TAIL_BYTES), -1);
}

/**
 * tromino_find_printed_counts:
 * @test: the case that @output answers
 *
 * Returns: (element-type utf8): the numbers in decimal, in the order in which they were printed
 */
GPtrArray *
tromino_find_printed_counts (GBytes *output, const TrominoCase *test)
{
  g_autofree char *tail = read_tail (output);
  g_autofree char *joined = g_regex_replace_eval (tromino_pattern_get (GROUPED_NUMBER), tail, -1, 0,
                                                  0, join_groups, (gpointer) test, NULL);
  g_autofree char *timeless = tromino_text_replace (joined, "(*UTF)(?i)" RUNNING_TIME, " ");
  g_autoptr (GPtrArray) all = tromino_text_find_all (timeless, "(" NUMBER ")");
  GPtrArray *numbers = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < all->len; i++)
    add_if_whole (numbers, all->pdata[i]);

  return numbers;
}
