#include "render/board/tromino-scene.h"

#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

static const char *const scheme_names[TROMINO_N_SCHEMES] = {
  "three", "shape", "depth", "order", "mono",
};

/**
 * tromino_scene_copy:
 * @self: a scene, or zeros; what it held is released
 */
void
tromino_scene_copy (TrominoScene *self, const TrominoScene *source)
{
  TrominoScene old = *self;

  *self = *source;
  if (self->layout != NULL)
    tromino_layout_ref (self->layout);
  if (self->flags != NULL)
    g_array_ref (self->flags);

  tromino_scene_clear (&old);
}

void
tromino_scene_clear (TrominoScene *self)
{
  g_clear_pointer (&self->layout, tromino_layout_unref);
  g_clear_pointer (&self->flags, g_array_unref);
}

gint64
tromino_scene_get_side (const TrominoScene *self)
{
  return self->layout ? self->layout->side : tromino_board_get_side (&self->board);
}

TrominoRegion
tromino_scene_get_region (const TrominoScene *self)
{
  gint64 side = tromino_scene_get_side (self);

  return (TrominoRegion){ 0, 0, side, side };
}

guint64
tromino_scene_count_tiles (const TrominoScene *self)
{
  return self->layout ? self->layout->pieces->len : tromino_count_tiles (self->board.k);
}

gboolean
tromino_scene_has_special (const TrominoScene *self)
{
  return self->layout == NULL ||
         tromino_layout_get (self->layout, self->board.special) == TROMINO_LAYOUT_SPECIAL;
}

/**
 * tromino_scene_find_piece:
 * @square: a square of the board
 *
 * Returns: whether an L is shown on @square
 */
gboolean
tromino_scene_find_piece (const TrominoScene *self, TrominoSquare square, TrominoPiece *piece)
{
  TrominoTile tile;

  if (self->layout != NULL)
    return tromino_layout_find_tromino (self->layout, square, piece) &&
           !tromino_layout_get_piece (self->layout, tromino_layout_get (self->layout, square))
                ->faulty;

  if (!tromino_board_find_tile (&self->board, square, &tile))
    return FALSE;

  *piece = tile.piece;
  return tromino_step_has_placed (&self->step, &tile);
}

/* The name on the command line and in the settings. */
const char *
tromino_scheme_get_name (TrominoScheme scheme)
{
  return scheme_names[scheme];
}

gboolean
tromino_scheme_read (TrominoScheme *scheme, const char *name, GError **error)
{
  g_autofree char *quoted = NULL;

  for (int i = 0; i < TROMINO_N_SCHEMES; i++) {
    if (g_ascii_strcasecmp (name, scheme_names[i]) == 0) {
      *scheme = i;
      return TRUE;
    }
  }

  quoted = tromino_excerpt (name, -1);
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               /* Translators: %s is what was typed. Leave the five names as they are. */
               _ ("There are no colors “%s”; choose three, shape, depth, order or mono"), quoted);
  return FALSE;
}
