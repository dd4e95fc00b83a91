#pragma once

#include "render/diagrams/tromino-gallery.h"

/* Black and white are the same in every style, since the puzzle calls the blocks by those names. */
#define TROMINO_BLOCK_BLACK 0xff17151c

#define TROMINO_BLOCKS_PICTURE_HEIGHT 124

/* Cards with a stack in its bar. */
extern const TrominoCardDesign tromino_stack_cards;

TrominoPicture *tromino_blocks_picture_new (gconstpointer unused,
                                            int width,
                                            int height,
                                            const TrominoDiagramStyle *style);
