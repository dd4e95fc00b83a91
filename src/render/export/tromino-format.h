#pragma once

#include <glib.h>

typedef enum {
  TROMINO_FORMAT_PNG,
  TROMINO_FORMAT_SVG,
  TROMINO_FORMAT_PDF,
  TROMINO_FORMAT_TIKZ,
  TROMINO_FORMAT_GIF, /* for pages only */
} TrominoFormat;

#define TROMINO_N_FORMATS 5
#define TROMINO_N_STILL_FORMATS 4

/* Whether one file can hold a series of pictures. */
static inline gboolean
tromino_format_has_pages (TrominoFormat format)
{
  return format == TROMINO_FORMAT_PDF || format == TROMINO_FORMAT_GIF;
}

const char *tromino_format_get_name (TrominoFormat format);
const char *tromino_format_get_extension (TrominoFormat format);
gboolean tromino_format_from_path (const char *path, TrominoFormat *format, GError **error);
