#include "render/canvas/tromino-digit-masks.h"

#include <math.h>
#include <string.h>

/* This many pixels fill a vector register. A digit's width is rounded up to such runs. */
#define RUN 4

/* The channels of a run, two to an element. */
typedef guint16 Run __attribute__ ((vector_size (4 * RUN)));

/**
 * tromino_digit_masks_clear:
 *
 * Frees the masks, but not @self.
 */
void
tromino_digit_masks_clear (TrominoDigitMasks *self)
{
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}

static void
load_font (TrominoDigitMasks *self, const TrominoText *text)
{
  g_autoptr (PangoLayout) layout = tromino_text_create_layout (text);
  g_autoptr (PangoFont) font = pango_context_load_font (pango_layout_get_context (layout),
                                                        pango_layout_get_font_description (layout));
  cairo_t *cr;

  tromino_digit_masks_clear (self);
  *self = (TrominoDigitMasks){ NULL, text->size, text->bold, TROMINO_ALPHA (text->color),
                               ceil (text->size) + RUN };
  self->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->side, 10 * self->side);
  cr = cairo_create (self->surface);
  cairo_set_source_rgba (cr, 1, 1, 1, self->alpha / 255.0);
  if (font != NULL)
    cairo_set_scaled_font (cr, pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));

  for (int digit = 0; digit < 10; digit++) {
    const char name[] = { '0' + digit, '\0' };
    cairo_rectangle_int_t *ink = &self->inks[digit];
    cairo_text_extents_t extents;

    cairo_text_extents (cr, name, &extents);
    ink->x = floor (extents.x_bearing);
    ink->y = floor (extents.y_bearing);
    ink->width = MIN (RUN * ceil ((extents.x_bearing + extents.width - ink->x) / RUN), self->side);
    ink->height = MIN (ceil (extents.y_bearing + extents.height) - ink->y, self->side);
    self->advances[digit] = round (extents.x_advance);

    cairo_move_to (cr, -ink->x, digit * self->side - ink->y);
    cairo_show_text (cr, name);
  }

  cairo_destroy (cr);
}

/* Moves @below toward @above by @amount / 255. All elements are from 0 to 255, and the shifts
 * divide by 255. */
static inline Run
mix (Run below, Run above, Run amount)
{
  Run sum = below * (255 - amount) + above * amount + 128;

  return (sum + (sum >> 8)) >> 8;
}

/* Moves each channel of @n_pixels toward @color, by as much as that channel of @mask says. */
static inline void
blend (guint8 *pixels, const guint8 *mask, Run color, gsize n_pixels)
{
  Run below = { 0 }, amount = { 0 };

  memcpy (&below, pixels, 4 * n_pixels);
  memcpy (&amount, mask, 4 * n_pixels);
  below = mix (below & 255, color & 255, amount & 255) | mix (below >> 8, color >> 8, amount >> 8)
                                                             << 8;
  memcpy (pixels, &below, 4 * n_pixels);
}

/**
 * tromino_digit_masks_draw:
 * @text: digits only, which land on whole pixels
 * @clip: on the canvas, within @pixels
 */
void
tromino_digit_masks_draw (TrominoDigitMasks *self,
                          const TrominoText *text,
                          const TrominoPixels *pixels,
                          TrominoRect clip)
{
  guint32 opaque = text->color | TROMINO_BLACK;
  gint64 left = clip.x, top = clip.y, right = clip.x + clip.width, bottom = clip.y + clip.height;
  gint64 baseline = round (tromino_text_get_baseline (text)), pen = 0;
  gsize stride = pixels->stride, mask_stride;
  const guint8 *masks;
  Run color;

  memcpy (&color, (guint32[RUN]){ opaque, opaque, opaque, opaque }, sizeof color);
  if (self->surface == NULL || self->size != text->size || self->bold != text->bold ||
      self->alpha != TROMINO_ALPHA (text->color))
    load_font (self, text);

  masks = cairo_image_surface_get_data (self->surface);
  mask_stride = cairo_image_surface_get_stride (self->surface);
  for (const char *next = text->text; *next != '\0'; next++)
    pen += self->advances[*next - '0'];
  pen = round (tromino_text_get_left (text, pen));

  for (const char *next = text->text; *next != '\0'; pen += self->advances[*next++ - '0']) {
    const cairo_rectangle_int_t *ink = &self->inks[*next - '0'];
    gint64 x = pen + ink->x, y = baseline + ink->y, cell = (gint64) (*next - '0') * self->side;
    gint64 first_row = MAX (top - y, 0), end_row = MIN (bottom - y, ink->height);
    gint64 end_column = MIN (right - x, ink->width);

    for (gint64 column = MAX (left - x, 0); column < end_column; column += RUN) {
      for (gint64 row = first_row; row < end_row; row++) {
        const guint8 *mask = masks + (cell + row) * mask_stride + 4 * column;
        guint8 *run = pixels->data + (y + row - pixels->y) * stride + 4 * (x + column - pixels->x);

        /* A whole run is a case of its own, since a copy of constant length is one instruction. */
        if (end_column - column >= RUN)
          blend (run, mask, color, RUN);
        else
          blend (run, mask, color, end_column - column);
      }
    }
  }
}
