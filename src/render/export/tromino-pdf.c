#include "render/export/tromino-pdf.h"

#include <cairo-pdf.h>

#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"
#include "render/canvas/tromino-cairo-canvas.h"

struct _TrominoPdf {
  TrominoOutput *output;
  cairo_surface_t *surface;
  cairo_t *cr;
};

/* The output remembers a failure, and knows its cause better than cairo would. */
static cairo_status_t
write_bytes (void *output, const unsigned char *data, unsigned int length)
{
  tromino_output_write (output, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/**
 * tromino_pdf_new:
 *
 * Returns: (transfer full): a document without pages, which is written to @output
 */
TrominoPdf *
tromino_pdf_new (TrominoOutput *output)
{
  TrominoPdf *self = g_new0 (TrominoPdf, 1);

  self->output = output;
  self->surface = cairo_pdf_surface_create_for_stream (write_bytes, output, 1, 1);
  self->cr = cairo_create (self->surface);

  /* Without a date, the same pages give the same file. */
  cairo_pdf_surface_set_metadata (self->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");

  return self;
}

/**
 * tromino_pdf_free:
 *
 * Frees the document. Without tromino_pdf_finish(), the output is not to be kept.
 */
void
tromino_pdf_free (TrominoPdf *self)
{
  cairo_destroy (self->cr);
  cairo_surface_destroy (self->surface);
  g_free (self);
}

/**
 * tromino_pdf_add_page:
 *
 * Appends a page of the size of @picture, with @picture on it.
 */
gboolean
tromino_pdf_add_page (TrominoPdf *self,
                      const TrominoPicture *picture,
                      TrominoProgress *progress,
                      GError **error)
{
  g_autoptr (TrominoCanvas) canvas = tromino_cairo_canvas_new (self->cr);
  double scale = MIN ((double) TROMINO_MAX_PAGE_POINTS / MAX (picture->width, picture->height), 1);

  cairo_pdf_surface_set_size (self->surface, picture->width * scale, picture->height * scale);
  cairo_identity_matrix (self->cr);
  cairo_scale (self->cr, scale, scale);
  if (!tromino_picture_draw (picture, canvas, progress, error))
    return FALSE;

  cairo_show_page (self->cr);
  return tromino_output_check (self->output, error);
}

/**
 * tromino_pdf_finish:
 *
 * Writes the end of the document, and reports any failure of cairo or of the output.
 */
gboolean
tromino_pdf_finish (TrominoPdf *self, GError **error)
{
  cairo_status_t status = cairo_status (self->cr);

  cairo_surface_finish (self->surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (self->surface);

  if (status != CAIRO_STATUS_SUCCESS) {
    /* Translators: %s is the reason, in English. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not make the PDF: %s"),
                 cairo_status_to_string (status));
    return FALSE;
  }

  return tromino_output_check (self->output, error);
}
