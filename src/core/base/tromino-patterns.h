/* Regular expressions over the bytes of a source or a message. ^ and $ match at every line. */

#pragma once

#include <glib.h>

const GRegex *tromino_pattern_get (const char *pattern);
gboolean tromino_text_has (const char *text, const char *pattern);
char *tromino_text_find (const char *text, const char *pattern);
GPtrArray *tromino_text_find_all (const char *text, const char *pattern);
char *tromino_text_replace (const char *text, const char *pattern, const char *replacement);
gboolean
tromino_text_has_name (const char *text, const char *before, const char *name, const char *after);
