#pragma once

#include <string.h>

#include "core/check/tromino-check.h"
#include "core/check/tromino-report-text.h"

/* Returns the report that the text is judged by. */
static inline TrominoReport *
check_bytes (const char *text, gsize length, TrominoExpectation expected, GError **error)
{
  g_autoptr (GPtrArray) reports =
      tromino_check (g_bytes_new (text, length), &expected, NULL, error);

  return reports ? g_ptr_array_steal_index (reports, tromino_reports_find_decisive (reports))
                 : NULL;
}

/* @style_name may be NULL. */
static inline TrominoReport *
check_text (const char *text, const char *style_name, GError **error)
{
  return check_bytes (
      text, strlen (text),
      (TrominoExpectation){ style_name ? tromino_style_find (style_name, NULL) : NULL }, error);
}

static inline TrominoReport *
check_against (const char *text, TrominoBoard board)
{
  return check_bytes (text, strlen (text),
                      (TrominoExpectation){ NULL, &(TrominoGivenBoard){ board } }, NULL);
}
