#include "render/canvas/tromino-digit-masks.h"

#include <math.h>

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
  *self =
      (TrominoDigitMasks){ .size = text->size, .bold = text->bold, .side = ceil (text->size) + 4 };
  self->surface = cairo_image_surface_create (CAIRO_FORMAT_A8, self->side, 10 * self->side);
  cr = cairo_create (self->surface);
  if (font != NULL)
    cairo_set_scaled_font (cr, pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));

  for (int digit = 0; digit < 10; digit++) {
    const char name[] = { '0' + digit, '\0' };
    cairo_rectangle_int_t *ink = &self->inks[digit];
    cairo_text_extents_t extents;

    cairo_text_extents (cr, name, &extents);
    ink->x = floor (extents.x_bearing);
    ink->y = floor (extents.y_bearing);
    ink->width = MIN (ceil (extents.x_bearing + extents.width) - ink->x, self->side);
    ink->height = MIN (ceil (extents.y_bearing + extents.height) - ink->y, self->side);
    self->advances[digit] = round (extents.x_advance);

    cairo_move_to (cr, -ink->x, digit * self->side - ink->y);
    cairo_show_text (cr, name);
  }

  cairo_destroy (cr);
}

/* A pixel's four channels in 16 bits each, so that one multiplication serves them all. */
#define CHANNELS 0x00ff00ff00ff00ff

static inline guint64
spread (guint32 pixel)
{
  return (pixel | (guint64) pixel << 24) & CHANNELS;
}

/* @amount is from 0, for all of @below, to 256, for all of @above. */
static inline guint32
blend (guint32 below, guint64 above, guint amount)
{
  guint64 sum =
      (spread (below) * (256 - amount) + above * amount + 0x0080008000800080) >> 8 & CHANNELS;

  return sum | sum >> 24;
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
  guint64 color = spread (tromino_color_premultiply (tromino_color_with_alpha (text->color, 1)));
  guint opacity = TROMINO_ALPHA (text->color) * 259; /* 255 × 255 × 259 is just over 256 << 16 */
  gint64 left = clip.x, top = clip.y, right = clip.x + clip.width, bottom = clip.y + clip.height;
  gint64 baseline = round (tromino_text_get_baseline (text)), pen = 0;
  const guint8 *masks;
  int stride;

  if (self->surface == NULL || self->size != text->size || self->bold != text->bold)
    load_font (self, text);

  masks = cairo_image_surface_get_data (self->surface);
  stride = cairo_image_surface_get_stride (self->surface);
  for (const char *next = text->text; *next != '\0'; next++)
    pen += self->advances[*next - '0'];
  pen = round (tromino_text_get_left (text, pen));

  for (const char *next = text->text; *next != '\0'; pen += self->advances[*next++ - '0']) {
    const cairo_rectangle_int_t *ink = &self->inks[*next - '0'];
    gint64 x = pen + ink->x, y = baseline + ink->y;
    gint64 first = MAX (left - x, 0), end = MIN (right - x, ink->width);

    for (gint64 row = MAX (top - y, 0); row < MIN (bottom - y, ink->height); row++) {
      const guint8 *mask = masks + ((*next - '0') * self->side + row) * stride;
      guint32 *line = (guint32 *) (pixels->data + (y + row - pixels->y) * pixels->stride);

      for (gint64 i = first; i < end; i++)
        line[x + i - pixels->x] = blend (line[x + i - pixels->x], color, mask[i] * opacity >> 16);
    }
  }
}
