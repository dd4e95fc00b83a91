#pragma once

#include "core/tromino-output.h"
#include "render/export/tromino-picture.h"

/**
 * TrominoPdf:
 *
 * A PDF with a page for each picture: a point to the pixel, or less if the page would be larger
 * than readers allow.
 */
typedef struct _TrominoPdf TrominoPdf;

TrominoPdf *tromino_pdf_new (TrominoOutput *output);
void tromino_pdf_free (TrominoPdf *self);

gboolean tromino_pdf_add_page (TrominoPdf *self,
                               const TrominoPicture *picture,
                               TrominoProgress *progress,
                               GError **error);
gboolean tromino_pdf_finish (TrominoPdf *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoPdf, tromino_pdf_free)
