#include "core/judge/tromino-java.h"

#include <string.h>

/* Comments and strings are matched too, so that what is inside them is not. */
#define WORDS                                                                                      \
  "//[^\\n]*|/\\*.*?\\*/|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|[{}]"              \
  "|\\bpackage\\s+(?<package>[\\w.$]+)|\\bvoid\\s+main\\s*\\("                                     \
  "|(?<public>\\bpublic\\s+(?:(?:final|abstract)\\s+)*)?\\b(?:class|interface|enum|record)\\s+(?<type>[\\w$]+)"

static void
take_group (const GMatchInfo *match, const char *name, char **value)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  if (text != NULL && *text != '\0') {
    g_free (*value);
    *value = g_steal_pointer (&text);
  }
}

/**
 * tromino_java_find_names:
 * @source: valid UTF-8
 * @file_name: (out): what javac wants the file to be called: after its public class
 * @main_class: (out): the class that has `main`, with its package
 */
void
tromino_java_find_names (const char *source, char **file_name, char **main_class)
{
  g_autoptr (GRegex) words = g_regex_new (WORDS, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *package = NULL, *type = NULL, *public_type = NULL, *main_type = NULL;
  int depth = 0;

  for (g_regex_match (words, source, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *word = g_match_info_fetch (match, 0);

    depth += (*word == '{') - (*word == '}');
    if (depth == 0) {
      take_group (match, "package", &package);
      take_group (match, "type", &type);
    }

    if (depth == 0 && g_str_has_prefix (word, "public"))
      take_group (match, "type", &public_type);
    else if (g_str_has_prefix (word, "void") &&
             (main_type == NULL || g_strcmp0 (type, public_type) == 0)) {
      g_free (main_type);
      main_type = g_strdup (type);
    }
  }

  *file_name = g_strconcat (public_type ? public_type : "Main", ".java", NULL);
  *main_class = g_strconcat (package ? package : "", package ? "." : "",
                             main_type ? main_type : "Main", NULL);
}
