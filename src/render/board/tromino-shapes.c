/* Paints the pieces as shapes, for the vector formats. */

#include "render/board/tromino-shapes.h"

#include "core/tromino-limits.h"

/* Sub-boards of this size are stamps with one path for each color; larger stamps are made of
 * stamps. That keeps 4,096 squares a side under librsvg's limit of 500,000 references. */
#define FLAT_STAMP_K 4

typedef struct {
  const TrominoPainter *painter;
  TrominoViewport viewport;
  TrominoMetrics metrics;
  TrominoRegion region;
  TrominoStep step;

  GHashTable *stamps; /* those defined so far; NULL if every piece is to be its own shape */
  gboolean merging;   /* whether pieces wait in paths for others of their color */
  TrominoPath *paths[TROMINO_MAX_INKS];
} Shaper;

static TrominoPath *
get_path (Shaper *self, int ink)
{
  if (self->paths[ink] == NULL)
    self->paths[ink] = tromino_path_new ();

  return self->paths[ink];
}

static void
draw_in_ink (const Shaper *self, const TrominoPath *path, int ink, const char *id)
{
  const TrominoPalette *palette = self->painter->palette;
  TrominoPaint paint = { .fill = palette->inks[ink].fill, .id = id };

  if (palette->outlined) {
    TrominoMetrics metrics = tromino_painter_get_metrics (self->painter);

    paint.stroke = palette->inks[ink].edge;
    paint.stroke_width = (metrics.lead + metrics.trail) / (ink == TROMINO_INK_EMPTY ? 2 : 1);
  }

  tromino_canvas_draw_path (self->painter->canvas, path, &paint);
}

static void
flush_path (Shaper *self, int ink, const char *id)
{
  g_autoptr (TrominoPath) path = g_steal_pointer (&self->paths[ink]);

  if (path != NULL)
    draw_in_ink (self, path, ink, id);
}

static void
flush_paths (Shaper *self)
{
  for (int ink = 0; ink < TROMINO_MAX_INKS; ink++)
    flush_path (self, ink, NULL);
}

static void
add_square (Shaper *self, TrominoSquare square, int ink)
{
  TrominoRect rect = tromino_outline_get_square_rect (&self->viewport, &self->metrics, square);

  if (tromino_region_contains (&self->region, square))
    tromino_path_add_rect (get_path (self, ink), &rect, self->metrics.radius);
}

static void
add_if_unplaced (const TrominoTile *tile, gpointer user_data)
{
  Shaper *self = user_data;

  if (tromino_step_has_placed (&self->step, tile))
    return;

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++)
    if (corner != tile->piece.missing)
      add_square (self, tromino_piece_get_square (&tile->piece, corner), TROMINO_INK_EMPTY);
}

static void
add_if_placed (const TrominoTile *tile, gpointer user_data)
{
  Shaper *self = user_data;
  const TrominoPainter *painter = self->painter;
  int ink = tromino_palette_find_tile_ink (painter->palette, tile, painter->scene->board.k);
  g_autofree char *id = NULL;

  if (!tromino_step_has_placed (&self->step, tile))
    return;

  tromino_outline_add_piece (get_path (self, ink), &self->viewport, &self->metrics, &tile->piece);
  if (!self->merging) {
    id = g_strdup_printf ("tile-%" G_GUINT64_FORMAT, tile->number);
    flush_path (self, ink, id);
  }
}

static gboolean
is_corner (gint64 offset, int k)
{
  return offset == 0 || offset == ((gint64) 1 << k) - 1;
}

/* Returns the number of the stamp that looks like @sub, or 0 if it is one of a kind. */
static int
find_stamp (const Shaper *self, const TrominoSubBoard *sub)
{
  int n_levels = tromino_step_count_levels (&self->step, sub);

  if (sub->k < FLAT_STAMP_K || n_levels < 0 ||
      !is_corner (sub->taken.row - sub->origin.row, sub->k) ||
      !is_corner (sub->taken.column - sub->origin.column, sub->k))
    return 0;

  return (sub->k * (TROMINO_MAX_K + 1) + n_levels) * TROMINO_N_CORNERS +
         tromino_sub_board_find_quadrant (sub, sub->taken);
}

static void add_sub_board (Shaper *self, const TrominoSubBoard *sub);

static void
add_contents (Shaper *self, const TrominoSubBoard *sub)
{
  TrominoTile tile = tromino_sub_board_get_tile (sub);
  TrominoRegion box = { tile.piece.box.row, tile.piece.box.column, 2, 2 };

  box = tromino_region_intersect (&box, &self->region);
  if (!tromino_region_is_empty (&box)) {
    add_if_unplaced (&tile, self);
    add_if_placed (&tile, self);
  }

  for (int quadrant = 0; sub->k > 1 && quadrant < TROMINO_N_CORNERS; quadrant++) {
    TrominoSubBoard child = tromino_sub_board_get_quadrant (sub, quadrant);

    add_sub_board (self, &child);
  }
}

static void
define_stamp (const Shaper *outer, const TrominoSubBoard *sub)
{
  TrominoCanvas *canvas = outer->painter->canvas;
  int stamp = find_stamp (outer, sub);
  Shaper self = { outer->painter,
                  outer->viewport,
                  outer->metrics,
                  tromino_sub_board_get_region (sub),
                  outer->step,
                  outer->stamps,
                  TRUE };
  TrominoRect extents;

  if (stamp == 0 || !g_hash_table_add (self.stamps, GINT_TO_POINTER (stamp)))
    return;

  /* A stamp cannot be defined inside another. */
  for (int quadrant = 0; quadrant < TROMINO_N_CORNERS; quadrant++) {
    TrominoSubBoard child = tromino_sub_board_get_quadrant (sub, quadrant);

    define_stamp (outer, &child);
  }

  self.viewport.x = tromino_viewport_get_edge (&self.viewport, sub->origin.column);
  self.viewport.y = tromino_viewport_get_edge (&self.viewport, sub->origin.row);
  extents = tromino_viewport_get_rect (&self.viewport, self.region);
  extents = tromino_rect_inset (extents, -ceil (self.viewport.scale));

  canvas->class->begin_stamp (canvas, stamp, &extents);
  add_contents (&self, sub);
  flush_paths (&self);
  canvas->class->end_stamp (canvas);
}

static void
add_sub_board (Shaper *self, const TrominoSubBoard *sub)
{
  TrominoCanvas *canvas = self->painter->canvas;
  TrominoRegion own = tromino_sub_board_get_region (sub);
  TrominoRegion shared = tromino_region_intersect (&own, &self->region);
  gboolean whole = shared.width == own.width && shared.height == own.height;
  int stamp = whole || sub->k == FLAT_STAMP_K ? find_stamp (self, sub) : 0;

  if (tromino_region_is_empty (&shared))
    return;

  if (stamp == 0) {
    add_contents (self, sub);
    return;
  }

  define_stamp (self, sub);
  canvas->class->place_stamp (canvas, stamp,
                              tromino_viewport_get_corner (&self->viewport, sub->origin));
}

static void
paint_board (Shaper *self)
{
  const TrominoBoard *board = &self->painter->scene->board;
  const TrominoCanvas *canvas = self->painter->canvas;

  if (MAX (self->region.width, self->region.height) > TROMINO_MAX_VECTOR_SQUARES_UNSTAMPED &&
      canvas->class->begin_stamp != NULL && canvas->pixels.data == NULL) {
    g_autoptr (GHashTable) stamps = g_hash_table_new (NULL, NULL);
    TrominoSubBoard root = tromino_board_get_root (board);

    self->stamps = stamps;
    self->merging = TRUE;
    add_sub_board (self, &root);
    flush_paths (self);
    self->stamps = NULL;
  } else {
    /* The empty squares go first, so that their grid lies under the tiles' outlines. */
    tromino_board_foreach_tile (board, &self->region, add_if_unplaced, self);
    flush_path (self, TROMINO_INK_EMPTY, NULL);
    tromino_board_foreach_tile (board, &self->region, add_if_placed, self);
  }

  add_square (self, board->special, TROMINO_INK_SPECIAL);
  flush_path (self, TROMINO_INK_SPECIAL, "special-square");
}

typedef struct {
  const TrominoLayout *layout;
  TrominoRegion bounds;
  guint32 index;
  int ink;
  TrominoPath *path;
} LayoutShape;

static gboolean
is_in_shape (TrominoSquare square, gconstpointer user_data)
{
  const LayoutShape *shape = user_data;

  return tromino_region_contains (&shape->bounds, square) &&
         tromino_layout_get (shape->layout, square) == shape->index;
}

static void
paint_layout (Shaper *self, const TrominoLayout *layout)
{
  const TrominoRegion *region = &self->region;
  g_autoptr (GHashTable) by_index = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) shapes = g_ptr_array_new_with_free_func (g_free);

  /* One square more, so that a piece that goes on beyond the region is not rounded off. */
  TrominoRegion bounds = { region->top - 1, region->left - 1, region->height + 2,
                           region->width + 2 };

  for (gint64 i = 0; i < bounds.height * bounds.width; i++) {
    TrominoSquare square = { bounds.top + i / bounds.width, bounds.left + i % bounds.width };
    guint32 index = tromino_layout_get (layout, square);
    int ink = tromino_palette_find_layout_ink (self->painter->palette, layout, square);
    LayoutShape *shape = g_hash_table_lookup (by_index, GUINT_TO_POINTER (index));

    if (!tromino_layout_is_piece (index)) {
      add_square (self, square, ink);
      continue;
    }

    if (shape == NULL) {
      shape = g_new (LayoutShape, 1);
      *shape = (LayoutShape){ layout, bounds, index, ink, tromino_path_new () };
      g_hash_table_insert (by_index, GUINT_TO_POINTER (index), shape);
      g_ptr_array_add (shapes, shape);
    }
    tromino_outline_add_from (shape->path, &self->viewport, &self->metrics, square, is_in_shape,
                              shape);
  }

  flush_paths (self);
  for (guint i = 0; i < shapes->len; i++) {
    LayoutShape *shape = shapes->pdata[i];

    draw_in_ink (self, shape->path, shape->ink, NULL);
    tromino_path_free (shape->path);
  }
}

/**
 * tromino_paint_shapes:
 *
 * Paints at least the squares of @region. Pieces that cross its border are painted whole.
 */
void
tromino_paint_shapes (const TrominoPainter *painter, TrominoRegion region)
{
  Shaper self = { painter, painter->viewport, .region = region, .step = painter->scene->step };

  /* An outline is stroked along the grid lines themselves, where neighbors share it. */
  if (!painter->palette->outlined)
    self.metrics = tromino_painter_get_metrics (painter);

  if (painter->scene->layout != NULL)
    paint_layout (&self, painter->scene->layout);
  else
    paint_board (&self);
}
