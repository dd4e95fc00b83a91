#pragma once

#include <glib.h>

typedef enum {
  TROMINO_FORMAT_PNG,
  TROMINO_FORMAT_SVG,
  TROMINO_FORMAT_PDF,
  TROMINO_FORMAT_TIKZ,
} TrominoFormat;

#define TROMINO_N_FORMATS 4

const char *tromino_format_get_name (TrominoFormat format);
const char *tromino_format_get_extension (TrominoFormat format);
gboolean tromino_format_from_path (const char *path, TrominoFormat *format, GError **error);
