#include "core/tromino-style-names.h"

#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

/**
 * tromino_find_style_name:
 *
 * Returns: the index of the style called @name, in any letter case; or -1, with an error that lists
 *   them all
 */
int
tromino_find_style_name (const char *name,
                         TrominoStyleNameFunc get_name,
                         guint n_styles,
                         GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *quoted = tromino_excerpt (name, -1);

  for (guint i = 0; i < n_styles; i++) {
    if (g_ascii_strcasecmp (name, get_name (i)) == 0)
      return i;

    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", get_name (i));
  }

  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               /* Translators: what was typed, then a list of names. */
               _ ("There is no style “%s”; the styles are %s"), quoted, names->str);
  return -1;
}
