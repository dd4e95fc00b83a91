#pragma once

#include "render/board/base/tromino-scene.h"
#include "render/canvas/tromino-color.h"

/**
 * TrominoInk:
 * @edge: the color of the gap around a piece
 */
typedef struct {
  TrominoColor fill;
  TrominoColor edge;
  TrominoColor text;
} TrominoInk;

/**
 * TrominoPalette:
 * @inking: for the true squares
 * @outlined: whether pieces have square corners and a line around them, instead of a gap
 * @foreground: for text and marks on the background
 * @accent: for what the recursion is working on
 * @hint: for a move that is good, which must not look like a fault
 */
typedef struct {
  TrominoInking inking;
  gboolean outlined;
  TrominoColor background;
  TrominoColor foreground;
  TrominoColor accent;
  TrominoColor hint;
  TrominoInk inks[TROMINO_MAX_INKS];
  int n_inks;
} TrominoPalette;

void tromino_palette_init (TrominoPalette *self, const TrominoScene *scene, gboolean transparent);
