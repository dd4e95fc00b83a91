#pragma once

#include "render/export/tromino-picture.h"

void tromino_picture_draw_magnified (const TrominoPicture *picture,
                                     TrominoCanvas *canvas,
                                     TrominoPoint corner,
                                     double factor);
TrominoPicture *tromino_picture_magnify (TrominoPicture *picture, double factor);
