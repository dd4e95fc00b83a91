#include "render/canvas/tromino-canvas.h"

#include <string.h>

#include "core/base/tromino-error.h"

/**
 * tromino_canvas_free:
 *
 * Finishes the drawing, and frees the canvas.
 */
void
tromino_canvas_free (TrominoCanvas *self)
{
  self->class->finish (self);
  g_free (self);
}

/**
 * tromino_canvas_draw_path:
 *
 * Fills @path and then strokes it, as far as @paint has colors for that.
 */
void
tromino_canvas_draw_path (TrominoCanvas *self, const TrominoPath *path, const TrominoPaint *paint)
{
  if (path->len > 0 && (paint->fill != 0 || paint->stroke != 0))
    self->class->draw_path (self, path, paint);
}

/**
 * tromino_canvas_draw_rect:
 *
 * Draws @rect with its corners rounded by @radius.
 */
void
tromino_canvas_draw_rect (TrominoCanvas *self,
                          TrominoRect rect,
                          double radius,
                          const TrominoPaint *paint)
{
  g_autoptr (TrominoPath) path = tromino_path_new ();

  tromino_path_add_rect (path, rect, radius);
  tromino_canvas_draw_path (self, path, paint);
}

/**
 * tromino_canvas_draw_circle:
 *
 * Draws a disc or a ring, as @paint fills or strokes.
 */
void
tromino_canvas_draw_circle (TrominoCanvas *self,
                            TrominoPoint center,
                            double radius,
                            const TrominoPaint *paint)
{
  TrominoRect bounds = { center.x - radius, center.y - radius, 2 * radius, 2 * radius };

  tromino_canvas_draw_rect (self, bounds, radius, paint);
}

/**
 * tromino_canvas_draw_line:
 *
 * Strokes a straight line.
 */
void
tromino_canvas_draw_line (TrominoCanvas *self,
                          TrominoPoint from,
                          TrominoPoint to,
                          const TrominoPaint *paint)
{
  g_autoptr (TrominoPath) path = tromino_path_new ();

  tromino_path_move_to (path, from);
  tromino_path_line_to (path, to);
  tromino_canvas_draw_path (self, path, paint);
}

/**
 * tromino_canvas_draw_text:
 *
 * Draws one line. Control characters are made visible, so a user's text is safe in any format.
 */
void
tromino_canvas_draw_text (TrominoCanvas *self, const TrominoText *text)
{
  /* Tile numbers, a thousand to a frame, need no copy. */
  gboolean is_number = text->text[strspn (text->text, "0123456789")] == '\0';
  g_autofree char *printable = is_number ? NULL : tromino_make_printable (text->text);
  TrominoText safe = *text;

  safe.text = is_number ? text->text : printable;
  self->class->draw_text (self, &safe);
}

/**
 * tromino_canvas_push_clip:
 *
 * Confines drawing to @rect, until tromino_canvas_pop_clip().
 */
void
tromino_canvas_push_clip (TrominoCanvas *self, TrominoRect rect)
{
  self->class->push_clip (self, &rect);
}

/**
 * tromino_canvas_pop_clip:
 *
 * Undoes the last tromino_canvas_push_clip().
 */
void
tromino_canvas_pop_clip (TrominoCanvas *self)
{
  self->class->pop_clip (self);
}
