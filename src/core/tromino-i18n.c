#include "core/tromino-i18n.h"

#include <langinfo.h>
#include <locale.h>

/**
 * tromino_i18n_init:
 *
 * Adopts the user's locale and finds the catalogs. Call it first in main().
 */
void
tromino_i18n_init (void)
{
  /* Set when running from the build folder. */
  const char *catalogs = g_getenv ("TROMINO_LOCALEDIR");

  setlocale (LC_ALL, "");

  /* In the C locale GLib would print every curly quote and file name as question marks. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, catalogs ? catalogs : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
