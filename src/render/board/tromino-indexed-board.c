/* A plain board has few colors, so its sprites can be made of palette indexes. */

#include "render/board/tromino-indexed-board.h"

#include <string.h>

#include "render/board/pieces/tromino-raster.h"

typedef struct {
  TrominoIndexedImage parent;

  const TrominoPainter *painter;
  TrominoShades shades;

  /* The special square has its dot, so it is rendered once in full color and pasted in. */
  TrominoPixels special;
  guint8 special_indexes[];
} IndexedBoard;

static void
paste (const TrominoPixels *source, const TrominoPixels *target)
{
  int bottom = MIN (source->y + source->height, target->y + target->height);

  for (int y = MAX (source->y, target->y); y < bottom; y++)
    memcpy (target->data + (y - target->y) * target->stride + source->x,
            source->data + (y - source->y) * source->stride, source->width);
}

static void
paint (const TrominoIndexedImage *image, const TrominoPixels *pixels)
{
  const IndexedBoard *self = (const IndexedBoard *) image;
  TrominoPainter painter = *self->painter;

  painter.area = (TrominoRect){ pixels->x, pixels->y, pixels->width, pixels->height };
  tromino_paint_sprites (&painter, &self->shades, pixels);
  paste (&self->special, pixels);
}

/* Returns -1 when the palette is full. */
static int
add_color (TrominoIndexedImage *image, guint32 color)
{
  for (int i = 0; i < image->n_colors; i++)
    if (image->colors[i] == color)
      return i;

  if (image->n_colors == TROMINO_MAX_INDEXED_COLORS)
    return -1;

  image->colors[image->n_colors] = color;
  return image->n_colors++;
}

static void
find_used_shades (IndexedBoard *self, gboolean used[TROMINO_N_SHADES])
{
  g_auto (TrominoSprites) sprites;

  tromino_sprites_init (&sprites, &self->shades, &self->painter->viewport,
                        self->painter->palette->outlined);

  for (int missing = 0; missing < TROMINO_N_CORNERS; missing++) {
    for (int corner = 0; corner < TROMINO_N_CORNERS; corner++) {
      const guint8 *mask =
          tromino_sprites_get_mask (&sprites, tromino_links_of_piece (missing, corner));

      for (int i = 0; corner != missing && i < sprites.n_rows * sprites.n_rows; i++)
        used[mask[i]] = TRUE;
    }
  }
}

static gboolean
index_tiles (IndexedBoard *self)
{
  const TrominoPalette *palette = self->painter->palette;
  gboolean used[TROMINO_N_SHADES] = { FALSE };

  tromino_shades_init (&self->shades, palette);
  find_used_shades (self, used);
  self->shades.bytes_per_pixel = 1;

  for (int ink = TROMINO_INK_FIRST_TILE; ink < palette->n_inks; ink++) {
    for (int shade = 0; shade < TROMINO_N_SHADES; shade++) {
      int index = used[shade] ? add_color (&self->parent, self->shades.pixels[ink][shade]) : 0;

      if (index < 0)
        return FALSE;
      self->shades.pixels[ink][shade] = index;
    }
  }

  return TRUE;
}

static gboolean
index_special_square (IndexedBoard *self, const TrominoPicture *picture)
{
  const TrominoPainter *painter = self->painter;
  TrominoSquare special = tromino_scene_get_board (painter->scene)->special;
  TrominoRect rect = tromino_viewport_get_square_rect (&painter->viewport, special);
  int side = rect.width;
  g_autofree guint32 *colors = NULL;

  if (!tromino_scene_get_board (painter->scene)->has_special ||
      !tromino_region_contains (&painter->shown, special))
    return TRUE;

  colors = g_new (guint32, (gsize) side * side);
  tromino_picture_render (picture, &(TrominoPixels){ (guint8 *) colors, side * sizeof *colors,
                                                     rect.x, rect.y, side, side });
  self->special = (TrominoPixels){ self->special_indexes, side, rect.x, rect.y, side, side };

  for (int i = 0; i < side * side; i++) {
    int index = add_color (&self->parent, colors[i]);

    if (index < 0)
      return FALSE;
    self->special.data[i] = index;
  }

  return TRUE;
}

/**
 * tromino_indexed_board_new:
 * @painter: how @picture is painted; it must outlive the image, and its scale be whole
 *
 * Returns: (nullable): the pixels of @picture, unless it has text, marks or too many colors
 */
TrominoIndexedImage *
tromino_indexed_board_new (const TrominoPicture *picture, const TrominoPainter *painter)
{
  const TrominoScene *scene = painter->scene;
  gsize side = painter->viewport.scale;
  g_autofree IndexedBoard *self = NULL;

  if (scene->tiling->root == NULL || scene->step.unit != TROMINO_STEP_NONE || scene->look.numbers ||
      scene->look.coordinates || side > TROMINO_MAX_RASTER_SQUARE)
    return NULL;

  self = g_malloc0 (sizeof *self + side * side);
  self->parent.paint = paint;
  self->painter = painter;

  if (!index_tiles (self) || !index_special_square (self, picture))
    return NULL;

  return (TrominoIndexedImage *) g_steal_pointer (&self);
}
