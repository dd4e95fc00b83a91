/* A frame of the board on screen, with no GUI in it. */

#pragma once

#include "render/board/base/tromino-painter.h"
#include "render/board/tromino-camera.h"

void tromino_screen_aim (TrominoCamera *camera, const TrominoScene *scene);
gboolean tromino_screen_shows_numbers (const TrominoCamera *camera, const TrominoScene *scene);

typedef void (*TrominoOverlayFunc) (const TrominoPainter *painter, gpointer user_data);

void tromino_screen_render (const TrominoCamera *camera,
                            const TrominoScene *scene,
                            const TrominoPixels *pixels,
                            TrominoOverlayFunc overlay,
                            gpointer user_data);
