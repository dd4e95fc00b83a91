#pragma once

#include "render/export/tromino-picture.h"

TrominoPicture *tromino_picture_magnify (TrominoPicture *picture, int factor);
