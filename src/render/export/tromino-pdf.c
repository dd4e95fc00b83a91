#include "render/export/tromino-pdf.h"

#include <cairo-pdf.h>

#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "render/canvas/tromino-cairo-canvas.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

/* The output remembers a failure, and knows its cause better than cairo would. */
static cairo_status_t
write_bytes (void *output, const unsigned char *data, unsigned int length)
{
  tromino_output_write (output, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_t *
start_document (TrominoOutput *output)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (write_bytes, output, 1, 1);
  cairo_t *cr = cairo_create (surface);

  /* Without a date, the same pages give the same file. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_surface_destroy (surface);

  return cr;
}

static void
add_page (cairo_t *cr, const TrominoPicture *picture)
{
  g_autoptr (TrominoCanvas) canvas = tromino_cairo_canvas_new (cr);
  double scale = MIN ((double) TROMINO_MAX_PAGE_POINTS / MAX (picture->width, picture->height), 1);

  cairo_pdf_surface_set_size (cairo_get_target (cr), picture->width * scale,
                              picture->height * scale);
  cairo_identity_matrix (cr);
  cairo_scale (cr, scale, scale);
  tromino_picture_draw (picture, canvas);
  cairo_show_page (cr);
}

static gboolean
finish_document (cairo_t *cr, TrominoOutput *output, GError **error)
{
  cairo_status_t status = cairo_status (cr);

  cairo_surface_finish (cairo_get_target (cr));
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (cairo_get_target (cr));

  if (status != CAIRO_STATUS_SUCCESS) {
    /* Translators: %s is the reason, in English. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not make the PDF: %s"),
                 cairo_status_to_string (status));
    return FALSE;
  }

  return tromino_output_check (output, error);
}

/**
 * tromino_pdf_write:
 *
 * Writes a document of all @pages. If that fails, what is in @output is not to be kept.
 */
gboolean
tromino_pdf_write (const TrominoPages *pages,
                   TrominoOutput *output,
                   TrominoProgress *progress,
                   GError **error)
{
  g_autoptr (cairo_t) cr = start_document (output);

  for (int i = 0; i < pages->n_pages; i++) {
    g_autoptr (TrominoPicture) picture = pages->create (pages, i);

    add_page (cr, picture);
    if (!tromino_progress_report (progress, (i + 1.0) / pages->n_pages, error) ||
        !tromino_output_check (output, error))
      return FALSE;
  }

  return finish_document (cr, output, error);
}

/**
 * tromino_pdf_write_picture:
 *
 * As tromino_pdf_write(), for a document of one page.
 */
gboolean
tromino_pdf_write_picture (const TrominoPicture *picture, TrominoOutput *output, GError **error)
{
  g_autoptr (cairo_t) cr = start_document (output);

  add_page (cr, picture);
  return finish_document (cr, output, error);
}
