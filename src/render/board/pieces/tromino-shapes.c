/* Paints the pieces as shapes, for the vector formats. */

#include "render/board/pieces/tromino-shapes.h"

#include "core/base/tromino-limits.h"

/* A large board repeats its sub-boards, so each kind is drawn once as a stamp and then placed. The
 * smallest stamps have this many squares and a path for each color; larger ones are made of stamps.
 * That keeps 4,096 squares a side under librsvg's limit of 500,000 references. */
#define MIN_STAMP_SQUARES 256

typedef struct {
  const TrominoPainter *painter;
  TrominoViewport viewport;
  TrominoMetrics metrics;
  TrominoRegion region;

  /* Those defined so far, or NULL if every piece is to be its own shape. With stamps, pieces wait
   * in paths for others of their color. */
  GHashTable *stamps;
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
flush_path (Shaper *self, int ink, const char *id)
{
  const TrominoPalette *palette = self->painter->palette;
  g_autoptr (TrominoPath) path = g_steal_pointer (&self->paths[ink]);
  TrominoPaint paint = { .fill = palette->inks[ink].fill, .id = id };

  if (palette->outlined) {
    TrominoMetrics metrics = tromino_painter_get_metrics (self->painter);

    paint.stroke = palette->inks[ink].edge;
    paint.stroke_width = (metrics.lead + metrics.trail) / (ink == TROMINO_INK_EMPTY ? 2 : 1);
  }

  if (path != NULL)
    tromino_canvas_draw_path (self->painter->canvas, path, &paint);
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
    tromino_path_add_rect (get_path (self, ink), rect, self->metrics.radius);
}

static void
add_if_unplaced (const TrominoTile *tile, gpointer user_data)
{
  Shaper *self = user_data;

  if (tromino_step_has_placed (&self->painter->scene->step, tile))
    return;

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++)
    if (corner != tile->piece.missing)
      add_square (self, tromino_piece_get_square (&tile->piece, corner), TROMINO_INK_EMPTY);
}

static void
add_if_placed (const TrominoTile *tile, gpointer user_data)
{
  Shaper *self = user_data;
  int ink = tromino_inking_find (&self->painter->palette->inking, tile);
  g_autofree char *id = NULL;

  if (!tromino_step_has_placed (&self->painter->scene->step, tile))
    return;

  tromino_outline_add_piece (get_path (self, ink), &self->viewport, &self->metrics, &tile->piece);
  if (self->stamps == NULL) {
    id = g_strdup_printf ("tile-%" G_GUINT64_FORMAT, tile->number);
    flush_path (self, ink, id);
  }
}

static void
add_tile (const TrominoTile *tile, gpointer self)
{
  add_if_unplaced (tile, self);
  add_if_placed (tile, self);
}

/* Returns the key of the stamp that looks like @sub, or 0 if there is to be none. */
static guint64
find_stamp (const Shaper *self, const TrominoSubBoard *sub)
{
  const TrominoScene *scene = self->painter->scene;
  int n_levels = tromino_step_count_levels (&scene->step, sub, scene->tiling->n_levels);

  if (sub->region.height * sub->region.width < MIN_STAMP_SQUARES || n_levels < 0)
    return 0;

  return tromino_sub_board_get_key (sub, n_levels);
}

static void add_sub_board (Shaper *self, const TrominoSubBoard *sub);

static void
add_contents (Shaper *self, const TrominoSubBoard *sub)
{
  TrominoSubBoard parts[TROMINO_N_CORNERS];
  int n_parts = tromino_sub_board_get_parts (sub, parts);

  tromino_sub_board_foreach_own_tile (sub, &self->region, add_tile, self);
  for (int i = 0; i < n_parts; i++)
    add_sub_board (self, &parts[i]);
}

static TrominoPoint
get_origin (const Shaper *self, const TrominoSubBoard *sub)
{
  return tromino_viewport_get_corner (&self->viewport,
                                      (TrominoSquare){ sub->region.top, sub->region.left });
}

static void
define_stamp (const Shaper *outer, const TrominoSubBoard *sub)
{
  TrominoCanvas *canvas = outer->painter->canvas;
  guint64 stamp = find_stamp (outer, sub);
  Shaper self = { outer->painter, outer->viewport, outer->metrics, sub->region, outer->stamps };
  TrominoSubBoard parts[TROMINO_N_CORNERS];
  int n_parts = tromino_sub_board_get_parts (sub, parts);
  TrominoPoint origin = get_origin (outer, sub);
  TrominoRect extents;

  if (stamp == 0 || !g_hash_table_add (self.stamps, g_memdup2 (&stamp, sizeof stamp)))
    return;

  /* A stamp cannot be defined inside another. */
  for (int i = 0; i < n_parts; i++)
    define_stamp (outer, &parts[i]);

  self.viewport.x += origin.x;
  self.viewport.y += origin.y;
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
  const TrominoRegion *own = &sub->region;
  TrominoRegion shared = tromino_region_intersect (own, &self->region);
  gboolean whole = shared.width == own->width && shared.height == own->height;
  guint64 stamp =
      whole || own->height * own->width < 2 * MIN_STAMP_SQUARES ? find_stamp (self, sub) : 0;

  if (tromino_region_is_empty (&shared))
    return;

  if (stamp == 0) {
    add_contents (self, sub);
    return;
  }

  define_stamp (self, sub);
  canvas->class->place_stamp (canvas, stamp, get_origin (self, sub));
}

static void
add_if_empty (TrominoSquare square, TrominoCover cover, const TrominoTile *tile, gpointer self)
{
  if (cover == TROMINO_COVER_NONE)
    add_square (
        self, square,
        tromino_obstacle_marks (&((Shaper *) self)->painter->scene->tiling->obstacle, square)
            ? TROMINO_INK_MARKED
            : TROMINO_INK_EMPTY);
}

static void
add_if_taken (TrominoSquare square, TrominoCover cover, const TrominoTile *tile, gpointer user_data)
{
  Shaper *self = user_data;

  if (cover == TROMINO_COVER_SPECIAL)
    add_square (self, square, TROMINO_INK_SPECIAL);
  else if (cover == TROMINO_COVER_FAULTY)
    tromino_painter_trace_piece (self->painter, get_path (self, TROMINO_INK_FAULT), &self->metrics,
                                 tile->number, square);
}

static void
paint_tiles (Shaper *self)
{
  const TrominoTiling *tiling = self->painter->scene->tiling;
  const TrominoCanvas *canvas = self->painter->canvas;

  if (MAX (self->region.width, self->region.height) > TROMINO_MAX_VECTOR_SQUARES_UNSTAMPED &&
      tiling->root != NULL && canvas->class->begin_stamp != NULL && canvas->pixels.data == NULL) {
    self->stamps = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
    add_sub_board (self, tiling->root);
    flush_paths (self);
    g_clear_pointer (&self->stamps, g_hash_table_unref);
    return;
  }

  /* The empty squares go first, so that their grid lies under the tiles' outlines. */
  tromino_tiling_foreach_loose_square (tiling, &self->region, add_if_empty, self);
  tromino_tiling_foreach_tile (tiling, &self->region, add_if_unplaced, self);
  flush_path (self, TROMINO_INK_EMPTY, NULL);
  flush_path (self, TROMINO_INK_MARKED, NULL);
  tromino_tiling_foreach_tile (tiling, &self->region, add_if_placed, self);
}

/**
 * tromino_paint_shapes:
 *
 * Paints at least the squares of @region. Pieces that cross its border are painted whole.
 */
void
tromino_paint_shapes (const TrominoPainter *painter, TrominoRegion region)
{
  Shaper self = { painter, painter->viewport, .region = region };

  /* An outline is stroked along the grid lines themselves, where neighbors share it. */
  if (!painter->palette->outlined)
    self.metrics = tromino_painter_get_metrics (painter);

  paint_tiles (&self);

  /* A piece's outline is traced from its first square, which may lie just outside. */
  region = tromino_region_grow (painter->shown, 1);
  tromino_tiling_foreach_loose_square (painter->scene->tiling, &region, add_if_taken, &self);
  flush_path (&self, TROMINO_INK_FAULT, NULL);
  flush_path (&self, TROMINO_INK_SPECIAL, "special-square");
}
