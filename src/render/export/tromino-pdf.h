/* A PDF has a page for each picture: a point to the pixel, or less if the page would be larger than
 * readers allow. */

#pragma once

#include "core/base/tromino-output.h"
#include "render/export/tromino-pages.h"

gboolean tromino_pdf_write (const TrominoPages *pages,
                            TrominoOutput *output,
                            TrominoProgress *progress,
                            GError **error);
gboolean
tromino_pdf_write_picture (const TrominoPicture *picture, TrominoOutput *output, GError **error);
