#include "render/export/tromino-export.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/numbers/tromino-number-format.h"
#include "render/canvas/tromino-svg-canvas.h"
#include "render/canvas/tromino-tikz-canvas.h"
#include "render/export/tromino-gif.h"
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

  if (!tromino_export_check_size (format, picture->width, picture->height, error))
    return FALSE;

  if (format == TROMINO_FORMAT_PNG)
    return tromino_png_write (picture, output, progress, error);
  if (format == TROMINO_FORMAT_PDF)
    return tromino_pdf_write_picture (picture, output, error);

  if (format == TROMINO_FORMAT_SVG)
    canvas = tromino_svg_canvas_new (output, picture->width, picture->height);
  else
    canvas = tromino_tikz_canvas_new (output, picture->width, picture->height);

  tromino_picture_draw (picture, canvas);
  tromino_canvas_free (canvas);

  return tromino_progress_report (progress, 1, error) && tromino_output_check (output, error);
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

/* Padded with zeros, so that the names sort in order. */
static char *
number_path (const char *path, int index, int last)
{
  const char *extension = strrchr (path, '.');
  g_autofree char *widest = g_strdup_printf ("%d", last);

  return g_strdup_printf ("%.*s-%0*d%s", (int) (extension - path), path, (int) strlen (widest),
                          index, extension);
}

static gboolean
save_numbered (const TrominoPages *self,
               const char *path,
               TrominoProgress *progress,
               GError **error)
{
  g_autoptr (GPtrArray) drafts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tromino_output_free);

  for (int i = 0; i < self->n_pages; i++) {
    g_autofree char *numbered = number_path (path, i, self->n_pages - 1);
    g_autoptr (TrominoPicture) picture = self->create (self, i);
    g_autoptr (TrominoProgress) part =
        tromino_progress_new_part (progress, (double) i / self->n_pages, (i + 1.0) / self->n_pages);
    TrominoOutput *output = tromino_output_new_for_path (numbered, progress, error);

    if (output == NULL)
      return FALSE;

    g_ptr_array_add (drafts, output);
    if (!tromino_export_write (picture, self->format, output, part, error) ||
        !tromino_output_close (output, error) || !tromino_progress_report (part, 1, error))
      return FALSE;
  }

  for (guint i = 0; i < drafts->len; i++)
    if (!tromino_output_commit (drafts->pdata[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
write_document (gpointer data, TrominoOutput *output, TrominoProgress *progress, GError **error)
{
  const TrominoPages *pages = data;

  return pages->format == TROMINO_FORMAT_GIF ? tromino_gif_write (pages, output, progress, error)
                                             : tromino_pdf_write (pages, output, progress, error);
}

/**
 * tromino_pages_save:
 * @path: with an extension, unless the format is PDF
 *
 * Saves one PDF or GIF, or else a file for each page: steps-00.png, steps-01.png and so on for
 * steps.png. No file takes its name until all are written.
 */
gboolean
tromino_pages_save (const TrominoPages *self,
                    const char *path,
                    TrominoProgress *progress,
                    GError **error)
{
  if (tromino_format_has_pages (self->format))
    return tromino_output_save (path, write_document, (gpointer) self, progress, error);

  return save_numbered (self, path, progress, error);
}
