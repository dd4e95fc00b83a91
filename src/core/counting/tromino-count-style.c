#include "core/counting/tromino-count-style.h"

#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

static const TrominoCountStyle styles[] = {
  { "poj-1664", "POJ 1664", TRUE, 1, 10, 1, { TROMINO_COUNT_MAX_PARTS } },
  { "luogu-p1025", "Luogu P1025", FALSE, 2, 6, 1, { TROMINO_COUNT_EXACT_PARTS } },
  { "openjudge-7219",
    "OpenJudge 7219",
    FALSE,
    1,
    10,
    3,
    { TROMINO_COUNT_EXACT_PARTS, TROMINO_COUNT_DISTINCT_PARTS, TROMINO_COUNT_ODD_PARTS } },
};

/**
 * tromino_count_style_get:
 *
 * Returns: (nullable): %NULL after the last
 */
const TrominoCountStyle *
tromino_count_style_get (guint index)
{
  return index < G_N_ELEMENTS (styles) ? &styles[index] : NULL;
}

/**
 * tromino_count_style_find:
 *
 * Returns: (nullable): the style called @name, in any letter case
 */
const TrominoCountStyle *
tromino_count_style_find (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *quoted = tromino_excerpt (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++) {
    if (g_ascii_strcasecmp (name, styles[i].name) == 0)
      return &styles[i];

    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", styles[i].name);
  }

  /* Translators: what was typed, then a list of names. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               _ ("There is no style “%s”; the styles are %s"), quoted, names->str);
  return NULL;
}
