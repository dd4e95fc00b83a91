#include "core/base/tromino-i18n.h"

#include "core/os/tromino-system.h"

static gboolean
is_set (const char *value)
{
  return value != NULL && *value != '\0';
}

/* What gettext would use if every locale were installed. */
static const char *
get_desktop_languages (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_MESSAGES", "LANG" };
  const char *languages = g_getenv ("LANGUAGE");
  const char *locale = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (variables) && !is_set (locale); i++)
    locale = g_getenv (variables[i]);

  if (!is_set (locale) || g_str_equal (locale, "C") || g_str_equal (locale, "POSIX"))
    return "C";

  return is_set (languages) ? languages : locale;
}

/* Chinese has two scripts and many regions, and gettext only tries a region's own catalog. So
 * "zh_HK.UTF-8:en" becomes "zh_HK.UTF-8:zh_TW:en". */
static char *
add_chinese_catalogs (const char *languages)
{
  g_auto (GStrv) names = g_strsplit (languages, ":", -1);

  for (char **name = names; *name != NULL; name++) {
    g_autofree char *own = *name;
    const char *catalog = "";

    if (g_regex_match_simple ("^zh[-_](HK|MO|Hant)", own, 0, 0))
      catalog = ":zh_TW";
    else if (g_regex_match_simple ("^zh($|[.]|[-_](SG|MY|Hans))", own, 0, 0))
      catalog = ":zh_CN";

    *name = g_strconcat (own, catalog, NULL);
  }

  return g_strjoinv (":", names);
}

/**
 * tromino_i18n_adopt_locale:
 *
 * Adopts the user's locale as far as it is installed, and leaves the choice of language to the
 * variable LANGUAGE alone. Call it before any thread starts.
 */
void
tromino_i18n_adopt_locale (void)
{
  g_autofree char *languages = NULL;

  tromino_adopt_locale ();
  languages = add_chinese_catalogs (get_desktop_languages ());

  /* Beside other threads a variable can safely be replaced, but not added, so both are made now. */
  g_setenv ("LANGUAGE", languages, TRUE);
  g_setenv ("FC_LANG", "", FALSE);
}

/**
 * tromino_i18n_load:
 * @language: (nullable): a catalog's name or "en", to use in place of the desktop's language
 *
 * Finds the catalogs. The libraries' own messages follow @language too.
 */
void
tromino_i18n_load (const char *language)
{
  /* Set when running from the build folder. */
  const char *catalogs = g_getenv ("TROMINO_LOCALEDIR");
  g_autofree char *installed = tromino_find_catalogs ();

  if (language != NULL) {
    g_setenv ("LANGUAGE", language, TRUE);

    /* Chinese, Japanese and Korean share characters, but fontconfig must pick different shapes. */
    g_setenv ("FC_LANG", language, TRUE);
  }

  bindtextdomain (GETTEXT_PACKAGE, catalogs ? catalogs : installed);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

/**
 * tromino_i18n_init:
 *
 * Adopts the locale and loads the desktop's language. Call it early in main().
 */
void
tromino_i18n_init (void)
{
  tromino_i18n_adopt_locale ();
  tromino_i18n_load (NULL);
}
