#pragma once

#include <pango/pangocairo.h>

#include "render/canvas/tromino-color.h"
#include "render/canvas/tromino-path.h"

#define TROMINO_FONT_FAMILY "Cantarell, Adwaita Sans, sans-serif"

#define TROMINO_CODE_FONT_FAMILY "DejaVu Sans Mono, monospace"

/* The width of a digit in the wider sans-serif fonts, in ems. */
#define TROMINO_DIGIT_WIDTH 0.64

typedef enum {
  TROMINO_ALIGN_CENTER,
  TROMINO_ALIGN_LEFT,
  TROMINO_ALIGN_RIGHT,
} TrominoAlign;

/**
 * TrominoText:
 * @text: one line of plain UTF-8; never markup
 * @anchor: the line's center, left end or right end, halfway up its digits
 * @size: the font size in pixels
 */
typedef struct {
  const char *text;
  TrominoPoint anchor;
  double size;
  TrominoColor color;
  TrominoAlign align;
  gboolean bold;
  gboolean monospace;
} TrominoText;

double tromino_text_get_baseline (const TrominoText *text);
double tromino_text_get_left (const TrominoText *text, double width);

PangoLayout *tromino_text_create_layout (const TrominoText *text);
double tromino_text_measure (const TrominoText *text);
GStrv tromino_text_wrap (const TrominoText *text, double width);
