/* What the painter is asked to draw. */

#pragma once

#include "core/tiling/tromino-layout.h"
#include "core/tiling/tromino-step.h"

typedef enum {
  TROMINO_SCHEME_THREE,
  TROMINO_SCHEME_SHAPE,
  TROMINO_SCHEME_DEPTH,
  TROMINO_SCHEME_ORDER,
  TROMINO_SCHEME_MONO,
} TrominoScheme;

#define TROMINO_N_SCHEMES 5

/**
 * TrominoLook:
 * @first: the number of the first row and column, 0 or 1
 */
typedef struct {
  TrominoScheme scheme;
  gboolean dark;
  gboolean high_contrast;
  gboolean numbers;
  gboolean coordinates;
  int first;
} TrominoLook;

/**
 * TrominoScene:
 * @board: the recursive tiling. With a layout, only its special square counts, as the one to point
 *   out; it may then lie off the board
 * @layout: (nullable): an explicit tiling to draw instead
 * @flags: (nullable) (element-type TrominoSquare): squares to mark as wrong
 * @step: how far the recursion has come
 * @frames_up: which call of the step to outline, counting outward from the innermost
 *
 * A plain value, except that it holds a reference to @layout and @flags.
 */
typedef struct {
  TrominoBoard board;
  TrominoLayout *layout;
  GArray *flags;
  TrominoStep step;
  int frames_up;
  TrominoLook look;
} TrominoScene;

void tromino_scene_copy (TrominoScene *self, const TrominoScene *source);
void tromino_scene_clear (TrominoScene *self);

gint64 tromino_scene_get_side (const TrominoScene *self);
TrominoRegion tromino_scene_get_region (const TrominoScene *self);
guint64 tromino_scene_count_tiles (const TrominoScene *self);
gboolean tromino_scene_has_special (const TrominoScene *self);
gboolean
tromino_scene_find_piece (const TrominoScene *self, TrominoSquare square, TrominoPiece *piece);

const char *tromino_scheme_get_name (TrominoScheme scheme);
gboolean tromino_scheme_read (TrominoScheme *scheme, const char *name, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrominoScene, tromino_scene_clear)
