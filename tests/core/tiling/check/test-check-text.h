#pragma once

#include <string.h>

#include "core/tiling/check/tromino-check.h"

/* @style_name may be NULL. */
static inline TrominoReport *
check_text (const char *text, const char *style_name, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tromino_check (bytes, style_name ? tromino_style_find (style_name, NULL) : NULL, NULL,
                        error);
}
