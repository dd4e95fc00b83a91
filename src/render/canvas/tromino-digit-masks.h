/* A frame can hold thousands of digits. Blending them straight into its pixels takes a fraction of
 * the time that Pango, or even cairo's glyphs, would. */

#pragma once

#include "render/canvas/tromino-canvas.h"

/**
 * TrominoDigitMasks:
 * @surface: the ten digits under one another, each in a cell of @side × @side
 *
 * The digits of the font that was used last. It starts as zeros.
 */
typedef struct {
  cairo_surface_t *surface;
  double size;
  gboolean bold;
  int side;
  int advances[10];
  cairo_rectangle_int_t inks[10]; /* from the start of the baseline */
} TrominoDigitMasks;

void tromino_digit_masks_clear (TrominoDigitMasks *self);
void tromino_digit_masks_draw (TrominoDigitMasks *self,
                               const TrominoText *text,
                               const TrominoPixels *pixels,
                               TrominoRect clip);
