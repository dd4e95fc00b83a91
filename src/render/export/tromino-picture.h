/* Anything that can be exported, printed or copied. */

#pragma once

#include "core/base/tromino-progress.h"
#include "render/canvas/tromino-canvas.h"

#define TROMINO_MAX_INDEXED_COLORS 256

typedef struct _TrominoPicture TrominoPicture;
typedef struct _TrominoIndexedImage TrominoIndexedImage;

/**
 * TrominoIndexedImage:
 * @colors: premultiplied pixels
 * @paint: writes a byte for each pixel, an index into @colors. Threads call it side by side
 *
 * A picture with so few colors that a PNG can have a palette, which is far smaller and quicker.
 * It is one block of memory, for g_free().
 */
struct _TrominoIndexedImage {
  guint32 colors[TROMINO_MAX_INDEXED_COLORS];
  int n_colors;

  void (*paint) (const TrominoIndexedImage *image, const TrominoPixels *pixels);
};

/* A part that can be clicked. What its kind and its value mean is up to whoever draws it. */
typedef struct {
  TrominoRect rect;
  int kind;
  guint64 value;
} TrominoTarget;

/**
 * TrominoPicture:
 * @background: drawn first; 0 leaves the picture transparent
 * @draw: draws at least what lies in @area. Threads call it side by side, each on its own canvas
 * @index: (nullable): returns the same pixels as an indexed image, or %NULL if it cannot
 * @free: frees the picture
 * @canvas: (nullable): where to draw a picture from tromino_picture_new()
 * @targets: (nullable): the parts that can be clicked
 *
 * The first member of each kind of picture. A picture owns a copy of all that it shows, so it can
 * be handed to another thread.
 */
struct _TrominoPicture {
  gint64 width;
  gint64 height;
  TrominoColor background;

  void (*draw) (const TrominoPicture *picture, TrominoCanvas *canvas, const TrominoRect *area);
  TrominoIndexedImage *(*index) (const TrominoPicture *picture);
  void (*free) (TrominoPicture *picture);

  TrominoCanvas *canvas;
  GArray *targets;
};

void tromino_picture_free (TrominoPicture *self);
void tromino_picture_draw (const TrominoPicture *self, TrominoCanvas *canvas);
void tromino_picture_render (const TrominoPicture *self, const TrominoPixels *pixels);

void tromino_picture_add_target (TrominoPicture *self, TrominoTarget target);
const TrominoTarget *tromino_picture_find_target (const TrominoPicture *self, TrominoPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoPicture, tromino_picture_free)
