#include "render/export/tromino-export.h"

#include "core/numbers/tromino-number-format.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"
#include "render/canvas/tromino-svg-canvas.h"
#include "render/canvas/tromino-tikz-canvas.h"
#include "render/export/tromino-pdf.h"
#include "render/export/tromino-png.h"

/**
 * tromino_export_check_size:
 *
 * Returns: whether a picture of @width × @height pixels is within the limit of @format
 */
gboolean
tromino_export_check_size (TrominoFormat format, gint64 width, gint64 height, GError **error)
{
  gint64 limit = format == TROMINO_FORMAT_PNG ? TROMINO_MAX_PNG_PIXELS : TROMINO_MAX_VECTOR_PIXELS;
  g_autofree char *limit_text = NULL;
  g_autofree char *size_text = NULL;

  if (format == TROMINO_FORMAT_GIF)
    limit = TROMINO_MAX_GIF_PIXELS;
  if (MAX (width, height) <= limit)
    return TRUE;

  limit_text = tromino_number_format (limit);
  size_text = tromino_number_format (MAX (width, height));
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
               /* Translators: a format such as PNG, its limit, and the size that was asked for. */
               _ ("%s is limited to %s pixels a side; this picture would have %s"),
               tromino_format_get_name (format), limit_text, size_text);
  return FALSE;
}

static gboolean
write_pdf (const TrominoPicture *picture,
           TrominoOutput *output,
           TrominoProgress *progress,
           GError **error)
{
  g_autoptr (TrominoPdf) pdf = tromino_pdf_new (output);

  return tromino_pdf_add_page (pdf, picture, progress, error) && tromino_pdf_finish (pdf, error);
}

/**
 * tromino_export_write:
 *
 * Writes @picture to @output in any @format but GIF, unless it is past that format's limit.
 */
gboolean
tromino_export_write (const TrominoPicture *picture,
                      TrominoFormat format,
                      TrominoOutput *output,
                      TrominoProgress *progress,
                      GError **error)
{
  TrominoCanvas *canvas;
  gboolean drawn;

  if (!tromino_export_check_size (format, picture->width, picture->height, error))
    return FALSE;

  if (format == TROMINO_FORMAT_PNG)
    return tromino_png_write (picture, output, progress, error);
  if (format == TROMINO_FORMAT_PDF)
    return write_pdf (picture, output, progress, error);

  if (format == TROMINO_FORMAT_SVG)
    canvas = tromino_svg_canvas_new (output, picture->width, picture->height);
  else
    canvas = tromino_tikz_canvas_new (output, picture->width, picture->height);

  drawn = tromino_picture_draw (picture, canvas, progress, error);
  tromino_canvas_free (canvas);

  return drawn && tromino_output_check (output, error);
}

typedef struct {
  const TrominoPicture *picture;
  TrominoFormat format;
} Export;

static gboolean
write_export (gpointer data, TrominoOutput *output, TrominoProgress *progress, GError **error)
{
  const Export *export = data;

  return tromino_export_write (export->picture, export->format, output, progress, error);
}

/**
 * tromino_export_save:
 *
 * Writes @picture to a file. If that fails or is cancelled, the folder is left as it was.
 */
gboolean
tromino_export_save (const TrominoPicture *picture,
                     TrominoFormat format,
                     const char *path,
                     TrominoProgress *progress,
                     GError **error)
{
  return tromino_output_save (path, write_export, &(Export){ picture, format }, progress, error);
}
