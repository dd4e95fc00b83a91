#include "render/board/tromino-fault-marks.h"

#include "render/board/tromino-marks.h"

/* As a part of a square's side. */
#define OUTLINE_WIDTH 0.06

/* In logical pixels. */
#define MIN_OUTLINE_WIDTH 2.5
#define MIN_SQUARE_FOR_OUTLINE 12

typedef struct {
  const TrominoLayout *layout;
  TrominoRegion bounds;
  guint32 content;
} Shape;

static gboolean
is_in_shape (TrominoSquare square, gconstpointer user_data)
{
  const Shape *shape = user_data;

  return tromino_region_contains (&shape->bounds, square) &&
         tromino_layout_get (shape->layout, square) == shape->content;
}

/**
 * tromino_paint_fault_outline:
 * @square: a square of the scene's layout
 *
 * For the screen: outlines every part of the piece on @square, or just @square if it has no piece.
 */
void
tromino_paint_fault_outline (const TrominoPainter *painter, TrominoSquare square)
{
  const TrominoViewport *viewport = &painter->viewport;
  const TrominoRegion *shown = &painter->shown;
  const TrominoLayout *layout = painter->scene->layout;
  Shape shape = { layout,
                  { square.row, square.column, 1, 1 },
                  tromino_layout_get (layout, square) };
  TrominoMetrics metrics = tromino_painter_get_metrics (painter);
  TrominoPaint paint = {
    .stroke = painter->palette->foreground,
    .stroke_width = MAX (viewport->scale * OUTLINE_WIDTH, MIN_OUTLINE_WIDTH * viewport->density),
  };
  g_autoptr (TrominoPath) path = tromino_path_new ();

  if (viewport->scale < MIN_SQUARE_FOR_OUTLINE * viewport->density) {
    tromino_paint_beacon (
        painter, tromino_rect_get_center (tromino_painter_get_block_rect (painter, square)),
        paint.stroke);
    return;
  }

  /* One square more than is shown, so that a piece that goes on is not closed off. */
  if (tromino_layout_is_piece (shape.content))
    shape.bounds =
        (TrominoRegion){ shown->top - 1, shown->left - 1, shown->height + 2, shown->width + 2 };

  for (gint64 i = 0; i < shape.bounds.height * shape.bounds.width; i++) {
    TrominoSquare start = { shape.bounds.top + i / shape.bounds.width,
                            shape.bounds.left + i % shape.bounds.width };

    if (is_in_shape (start, &shape))
      tromino_outline_add_from (path, viewport, &metrics, start, is_in_shape, &shape);
  }

  tromino_canvas_draw_path (painter->canvas, path, &paint);
}
