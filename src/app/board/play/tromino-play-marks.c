#include "app/board/play/tromino-play-marks.h"

#include "render/board/marks/tromino-marks.h"

#define GHOST_OPACITY 0.2
#define HINT_OPACITY 0.25
#define SPECIAL_OPACITY 0.6

/* As parts of a square's side. */
#define LINE_WIDTH 0.04
#define CURSOR_INSET 0.1

/* In logical pixels. */
#define MIN_LINE_WIDTH 1.5

static double
get_line_width (const TrominoPainter *painter)
{
  return MAX (painter->viewport.scale * LINE_WIDTH, MIN_LINE_WIDTH * painter->viewport.density);
}

static void
paint_piece (const TrominoPainter *painter, const TrominoPiece *piece, const TrominoPaint *paint)
{
  TrominoMetrics metrics = tromino_painter_get_metrics (painter);
  g_autoptr (TrominoPath) path = tromino_path_new ();

  tromino_outline_add_piece (path, &painter->viewport, &metrics, piece);
  tromino_canvas_draw_path (painter->canvas, path, paint);
}

static void
paint_proposal (const TrominoPainter *painter,
                const TrominoPiece *piece,
                TrominoColor color,
                double opacity)
{
  paint_piece (painter, piece,
               &(TrominoPaint){ .fill = tromino_color_with_alpha (color, opacity) });
  tromino_paint_piece_outline (painter, piece, color);
}

/* Hollow, dashed and crossed, so that it does not rest on color alone. */
static void
paint_misfit (const TrominoPlayMarks *self, const TrominoPainter *painter)
{
  g_autoptr (GArray) flags = g_array_new (FALSE, FALSE, sizeof (TrominoSquare));
  TrominoScene scene = *painter->scene;
  TrominoPainter flagging = *painter;

  paint_piece (painter, &self->piece,
               &(TrominoPaint){ .stroke = painter->palette->inks[TROMINO_INK_FAULT].fill,
                                .stroke_width = get_line_width (painter),
                                .dashed = TRUE });

  scene.flags = g_array_append_vals (flags, &self->square, 1);
  flagging.scene = &scene;
  tromino_paint_flags (&flagging);
}

static void
paint_special (const TrominoPainter *painter, TrominoSquare square)
{
  TrominoColor color = painter->palette->inks[TROMINO_INK_SPECIAL].fill;

  tromino_canvas_draw_rect (
      painter->canvas, tromino_painter_get_block_rect (painter, square),
      tromino_painter_get_metrics (painter).radius,
      &(TrominoPaint){ .fill = tromino_color_with_alpha (color, SPECIAL_OPACITY) });
}

/* A line with a halo is seen on any square. */
static void
paint_cursor (const TrominoPainter *painter, TrominoSquare square)
{
  const TrominoInk *ink = &painter->palette->inks[TROMINO_INK_SPECIAL];
  TrominoRect rect = tromino_rect_inset (tromino_painter_get_block_rect (painter, square),
                                         painter->viewport.scale * CURSOR_INSET);
  double radius = tromino_painter_get_metrics (painter).radius / 2;
  double width = get_line_width (painter);

  tromino_canvas_draw_rect (painter->canvas, rect, radius,
                            &(TrominoPaint){ .stroke = ink->text, .stroke_width = 2.4 * width });
  tromino_canvas_draw_rect (painter->canvas, rect, radius,
                            &(TrominoPaint){ .stroke = ink->fill, .stroke_width = width });
}

gboolean
tromino_play_marks_equal (const TrominoPlayMarks *a, const TrominoPlayMarks *b)
{
  return tromino_square_equal (a->square, b->square) && a->has_cursor == b->has_cursor &&
         a->ghost == b->ghost && tromino_piece_equal (&a->piece, &b->piece) && a->fit == b->fit &&
         a->has_hint == b->has_hint && tromino_piece_equal (&a->hint, &b->hint);
}

void
tromino_play_marks_paint (const TrominoPlayMarks *self, const TrominoPainter *painter)
{
  gboolean has_piece = self->ghost == TROMINO_GHOST_PIECE;

  if (self->has_hint)
    paint_proposal (painter, &self->hint, painter->palette->accent, HINT_OPACITY);

  if (self->ghost == TROMINO_GHOST_SPECIAL)
    paint_special (painter, self->square);
  else if (has_piece && self->fit == TROMINO_FIT_OK &&
           !(self->has_hint && tromino_piece_equal (&self->piece, &self->hint)))
    paint_proposal (painter, &self->piece, painter->palette->inks[TROMINO_INK_SPECIAL].fill,
                    GHOST_OPACITY);

  if (self->has_cursor)
    paint_cursor (painter, self->square);
  if (has_piece && self->fit != TROMINO_FIT_OK)
    paint_misfit (self, painter);
}
