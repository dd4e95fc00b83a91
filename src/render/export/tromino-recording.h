/* The usual kind of picture: it is drawn once, on its own canvas, and played back as often as it is
 * shown. Only a picture that may have too many shapes to keep needs a kind of its own. */

#pragma once

#include "render/export/tromino-picture.h"

TrominoPicture *tromino_picture_new (gint64 width, gint64 height, TrominoColor background);
void tromino_picture_set_base (TrominoPicture *self, TrominoPicture *base);
TrominoPicture *tromino_picture_magnify (TrominoPicture *original, double factor);
void tromino_picture_add (TrominoPicture *self,
                          const TrominoPicture *part,
                          TrominoPoint corner,
                          double factor);
