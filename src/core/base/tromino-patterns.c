#include "core/base/tromino-patterns.h"

#define FLAGS (G_REGEX_RAW | G_REGEX_MULTILINE)

/**
 * tromino_pattern_get:
 * @pattern: a constant
 *
 * Returns: (transfer none): @pattern, which is compiled only once. Any thread may call this
 */
const GRegex *
tromino_pattern_get (const char *pattern)
{
  static GHashTable *compiled;
  static GMutex lock;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (compiled == NULL)
    compiled = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (compiled, pattern))
    g_hash_table_insert (compiled, (char *) pattern, g_regex_new (pattern, FLAGS, 0, NULL));

  return g_hash_table_lookup (compiled, pattern);
}

/**
 * tromino_text_has:
 *
 * Returns: whether the constant @pattern matches anywhere in @text
 */
gboolean
tromino_text_has (const char *text, const char *pattern)
{
  return g_regex_match (tromino_pattern_get (pattern), text, 0, NULL);
}

/**
 * tromino_text_find:
 *
 * Returns: (nullable): the first group of the first match of the constant @pattern
 */
char *
tromino_text_find (const char *text, const char *pattern)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (tromino_pattern_get (pattern), text, 0, &match)
             ? g_match_info_fetch (match, 1)
             : NULL;
}

/**
 * tromino_text_find_all:
 *
 * Returns: (element-type utf8): the first group of each match of the constant @pattern
 */
GPtrArray *
tromino_text_find_all (const char *text, const char *pattern)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (tromino_pattern_get (pattern), text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 1));

  return found;
}

/**
 * tromino_text_replace:
 * @replacement: in which `\1` stands for the first group
 *
 * Returns: @text with each match of the constant @pattern replaced
 */
char *
tromino_text_replace (const char *text, const char *pattern, const char *replacement)
{
  return g_regex_replace (tromino_pattern_get (pattern), text, -1, 0, replacement, 0, NULL);
}

/**
 * tromino_text_has_name:
 *
 * Returns: whether @text has @name, to the letter, between matches of @before and @after
 */
gboolean
tromino_text_has_name (const char *text, const char *before, const char *name, const char *after)
{
  g_autofree char *escaped = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strconcat (before, escaped, after, NULL);

  return g_regex_match_simple (pattern, text, FLAGS, 0);
}
