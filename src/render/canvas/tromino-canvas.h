/* What every painter draws on. Behind it is cairo (screen, PNG, PDF, print), SVG or TikZ. */

#pragma once

#include "render/canvas/tromino-text.h"

/**
 * TrominoPaint:
 * @id: (nullable): a name for the shape, for people who edit the SVG
 */
typedef struct {
  TrominoColor fill;
  TrominoColor stroke;
  double stroke_width;
  gboolean dashed;
  const char *id;
} TrominoPaint;

/* Dashes and the gaps between them, in stroke widths. */
#define TROMINO_DASH_LENGTH 3

/**
 * TrominoPixels:
 * @x: where the first pixel lies on the canvas
 * @stride: bytes from one row to the next
 *
 * Memory that can be painted directly.
 */
typedef struct {
  guint8 *data;
  gsize stride;
  int x;
  int y;
  int width;
  int height;
} TrominoPixels;

typedef struct _TrominoCanvas TrominoCanvas;

/**
 * TrominoCanvasClass:
 * @begin_stamp: (nullable): sends what is drawn within the extents into a stamp, until @end_stamp
 * @place_stamp: (nullable): draws a stamp again, at little cost. One stamp may place earlier ones
 * @finish: ends the drawing, and frees all but the canvas itself
 *
 * A format without stamps has none of their three functions.
 */
typedef struct {
  void (*draw_path) (TrominoCanvas *canvas, const TrominoPath *path, const TrominoPaint *paint);
  void (*draw_text) (TrominoCanvas *canvas, const TrominoText *text);
  void (*push_clip) (TrominoCanvas *canvas, const TrominoRect *rect);
  void (*pop_clip) (TrominoCanvas *canvas);

  void (*begin_stamp) (TrominoCanvas *canvas, guint64 stamp, const TrominoRect *extents);
  void (*end_stamp) (TrominoCanvas *canvas);
  void (*place_stamp) (TrominoCanvas *canvas, guint64 stamp, TrominoPoint origin);

  void (*finish) (TrominoCanvas *canvas);
} TrominoCanvasClass;

/**
 * TrominoCanvas:
 * @pixels: the memory behind the canvas; its data is %NULL for a vector format
 */
struct _TrominoCanvas {
  const TrominoCanvasClass *class;
  TrominoPixels pixels;
};

void tromino_canvas_free (TrominoCanvas *self);

void
tromino_canvas_draw_path (TrominoCanvas *self, const TrominoPath *path, const TrominoPaint *paint);
void tromino_canvas_draw_rect (TrominoCanvas *self,
                               TrominoRect rect,
                               double radius,
                               const TrominoPaint *paint);
void tromino_canvas_draw_circle (TrominoCanvas *self,
                                 TrominoPoint center,
                                 double radius,
                                 const TrominoPaint *paint);
void tromino_canvas_draw_line (TrominoCanvas *self,
                               TrominoPoint from,
                               TrominoPoint to,
                               const TrominoPaint *paint);
void tromino_canvas_draw_text (TrominoCanvas *self, const TrominoText *text);

void tromino_canvas_push_clip (TrominoCanvas *self, TrominoRect rect);
void tromino_canvas_pop_clip (TrominoCanvas *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoCanvas, tromino_canvas_free)
