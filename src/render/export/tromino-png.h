#pragma once

#include "core/tromino-output.h"
#include "core/tromino-progress.h"
#include "render/export/tromino-picture.h"

gboolean tromino_png_write (const TrominoPicture *picture,
                            TrominoOutput *output,
                            TrominoProgress *progress,
                            GError **error);
