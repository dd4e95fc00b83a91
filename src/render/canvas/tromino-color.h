#pragma once

#include <glib.h>

/**
 * TrominoColor:
 *
 * 0xAARRGGBB, not premultiplied. Zero draws nothing.
 */
typedef guint32 TrominoColor;

#define TROMINO_BLACK 0xff000000
#define TROMINO_WHITE 0xffffffff

#define TROMINO_ALPHA(color) ((color) >> 24)
#define TROMINO_RED(color) ((color) >> 16 & 0xff)
#define TROMINO_GREEN(color) ((color) >> 8 & 0xff)
#define TROMINO_BLUE(color) ((color) &0xff)

TrominoColor tromino_color_mix (TrominoColor from, TrominoColor to, double amount);
TrominoColor tromino_color_with_alpha (TrominoColor color, double alpha);
TrominoColor tromino_color_get_text (TrominoColor background);

guint32 tromino_color_premultiply (TrominoColor color);
TrominoColor tromino_color_unpremultiply (guint32 pixel);
