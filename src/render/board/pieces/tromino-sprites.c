#include "render/board/pieces/tromino-sprites.h"

#include "render/canvas/tromino-cairo-canvas.h"

/* In pixels. Making wider sprites would take longer than painting with them. */
#define MAX_WHOLE_SPRITE 40

/**
 * tromino_shades_init:
 *
 * Mixes each ink of @palette with its edge, as pixels of %CAIRO_FORMAT_ARGB32.
 */
void
tromino_shades_init (TrominoShades *self, const TrominoPalette *palette)
{
  self->bytes_per_pixel = sizeof (guint32);

  for (int ink = 0; ink < palette->n_inks; ink++) {
    guint32 edge = tromino_color_premultiply (palette->inks[ink].edge);
    guint32 fill = tromino_color_premultiply (palette->inks[ink].fill);

    for (int shade = 0; shade < TROMINO_N_SHADES; shade++)
      self->pixels[ink][shade] = tromino_color_mix (edge, fill, shade / (TROMINO_N_SHADES - 1.0));
  }
}

/**
 * tromino_sprites_init:
 *
 * Chooses the sprites' sizes for @viewport. None is made until it is asked for.
 */
void
tromino_sprites_init (TrominoSprites *self,
                      const TrominoShades *shades,
                      const TrominoViewport *viewport,
                      gboolean outlined)
{
  const TrominoAxis *columns = &viewport->blocks.columns;
  double scale = tromino_viewport_get_scales (viewport).x;
  double width = scale * tromino_axis_get_stride (columns);
  double unevenness = columns->n_halvings > 0 ? 3 * scale : 0;
  TrominoMetrics metrics =
      tromino_metrics_for_pixels (tromino_viewport_get_block_size (viewport), outlined);
  int corner = ceil (metrics.trail + MAX (metrics.radius, metrics.fillet));

  *self = (TrominoSprites){ shades, metrics,
                            .size = CLAMP (width - unevenness, 1, TROMINO_MAX_SCREEN) };
  self->n_rows = MIN (2 * corner + 1, self->size);

  self->stretched = width + unevenness >= MAX_WHOLE_SPRITE + 1;
  self->n_widths = self->stretched ? 1 : (int) (width + unevenness) + 2 - self->size;
  if (self->stretched)
    self->size = self->n_rows;
}

/**
 * tromino_sprites_clear:
 *
 * Frees the sprites that have been made.
 */
void
tromino_sprites_clear (TrominoSprites *self)
{
  for (int links = 0; links < TROMINO_N_LINK_SETS; links++)
    g_clear_pointer (&self->masks[links], g_free);

  for (int ink = 0; ink < TROMINO_MAX_INKS; ink++) {
    for (int links = 0; self->sprites[ink] != NULL && links < TROMINO_N_LINK_SETS; links++)
      g_free (self->sprites[ink][links]);
    g_clear_pointer (&self->sprites[ink], g_free);
  }
}

static gboolean
is_linked (TrominoSquare square, gconstpointer user_data)
{
  const guint8 *links = user_data;

  if (ABS (square.row) > 1 || ABS (square.column) > 1)
    return FALSE;

  return (square.row == 0 && square.column == 0) ||
         (*links & tromino_link (square.row, square.column)) != 0;
}

/* Draws the same outline as the vector formats get, and keeps the square in the middle. */
static guint8 *
create_mask (const TrominoSprites *self, guint8 links)
{
  int side = self->n_rows;
  g_autofree guint32 *drawn = g_new0 (guint32, (gsize) side * side);
  TrominoPixels pixels = { (guint8 *) drawn, side * sizeof *drawn, 0, 0, side, side };
  TrominoViewport viewport = { .scale = side };
  g_autoptr (TrominoPath) path = tromino_path_new ();
  g_autoptr (TrominoCanvas) canvas = tromino_cairo_canvas_new_for_pixels (&pixels);
  guint8 *mask = g_malloc0 ((gsize) side * side);

  for (int i = 0; i < 9; i++) {
    TrominoSquare square = { i / 3 - 1, i % 3 - 1 };

    if (is_linked (square, &links))
      tromino_outline_add_from (path, &viewport, &self->metrics, square, is_linked, &links);
  }
  tromino_canvas_draw_path (canvas, path, &(TrominoPaint){ .fill = TROMINO_BLACK });

  for (int i = 0; i < side * side; i++)
    mask[i] = (TROMINO_ALPHA (drawn[i]) * (TROMINO_N_SHADES - 1) + 127) / 255;

  return mask;
}

/**
 * tromino_sprites_get_mask:
 *
 * Returns: (transfer none): n_rows × n_rows shades
 */
const guint8 *
tromino_sprites_get_mask (TrominoSprites *self, guint8 links)
{
  if (self->masks[links] == NULL)
    self->masks[links] = create_mask (self, links);

  return self->masks[links];
}

/* Makes and keeps the sprite of @cell. Only tromino_sprites_get() calls it. */
const guint8 *
tromino_sprites_create (TrominoSprites *self, TrominoCell cell)
{
  const guint8 *mask = tromino_sprites_get_mask (self, cell.links);
  const guint32 *shades = self->shades->pixels[cell.ink];
  gsize n_pixels = (gsize) self->n_rows * self->n_widths * (self->size + self->n_widths);
  guint8 *sprite = g_malloc (n_pixels * self->shades->bytes_per_pixel + TROMINO_SPRITE_READ_AHEAD);
  gsize next = 0;

  for (int width = self->size; width < self->size + self->n_widths; width++) {
    for (int y = 0; y < self->n_rows; y++) {
      for (int x = 0; x < width; x++, next++) {
        guint32 pixel = shades[mask[y * self->n_rows + tromino_sprites_fold (self, x, width)]];

        if (self->shades->bytes_per_pixel == 1)
          sprite[next] = pixel;
        else
          ((guint32 *) sprite)[next] = pixel;
      }
    }
  }

  if (self->sprites[cell.ink] == NULL)
    self->sprites[cell.ink] = g_new0 (guint8 *, TROMINO_N_LINK_SETS);
  self->sprites[cell.ink][cell.links] = sprite;

  return sprite;
}
