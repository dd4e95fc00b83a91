#include "render/lessons/tromino-easel.h"

#include <math.h>

/* A label grows with its cell up to this size, in ems. */
#define MAX_LABEL 1.4

/**
 * tromino_span_fit:
 * @focus: the cell that must be among them
 * @least: the smallest size of a cell
 *
 * Returns: as many of @n_cells as fit, in the middle of @length
 */
TrominoSpan
tromino_span_fit (int n_cells, int focus, double start, double length, double least, double most)
{
  int count = MAX (MIN (floor (length / least), n_cells), 1);
  double size = CLAMP (length / count, least, MAX (most, least));

  /* A table's cell is worked out from earlier ones, so more is shown before @focus than after. */
  return (TrominoSpan){ MAX (MIN (focus + count / 4 + 1, n_cells) - count, 0), count,
                        start + (length - count * size) / 2, size };
}

/**
 * tromino_easel_cut_top:
 *
 * Returns: a strip from the top of the room, which is then no longer part of it
 */
TrominoRect
tromino_easel_cut_top (TrominoEasel *self, double height)
{
  self->room.y += height;
  self->room.height -= height;
  return (TrominoRect){ self->room.x, self->room.y - height, self->room.width, height };
}

/**
 * tromino_easel_cut_bottom:
 *
 * Returns: as tromino_easel_cut_top(), from the bottom
 */
TrominoRect
tromino_easel_cut_bottom (TrominoEasel *self, double height)
{
  self->room.height -= height;
  return (TrominoRect){ self->room.x, self->room.y + self->room.height, self->room.width, height };
}

/**
 * tromino_easel_cut_left:
 *
 * Returns: as tromino_easel_cut_top(), from the left
 */
TrominoRect
tromino_easel_cut_left (TrominoEasel *self, double width)
{
  self->room.x += width;
  self->room.width -= width;
  return (TrominoRect){ self->room.x - width, self->room.y, width, self->room.height };
}

/**
 * tromino_easel_get_text:
 *
 * Returns: @words in the plain color and the smallest size, centered on @anchor
 */
TrominoText
tromino_easel_get_text (const TrominoEasel *self, const char *words, TrominoPoint anchor)
{
  return (TrominoText){ words, anchor, self->em, self->style->foreground };
}

/**
 * tromino_easel_draw_label:
 *
 * Draws @words in the middle of @rect, as large as suits it.
 */
void
tromino_easel_draw_label (const TrominoEasel *self,
                          TrominoRect rect,
                          TrominoColor color,
                          const char *words)
{
  double fitting =
      MIN (0.6 * rect.height, rect.width / (TROMINO_DIGIT_WIDTH * (g_utf8_strlen (words, -1) + 1)));

  tromino_canvas_draw_text (self->page->canvas,
                            &(TrominoText){ words, tromino_rect_get_center (rect),
                                            CLAMP (floor (fitting), self->em, MAX_LABEL * self->em),
                                            color });
}

/**
 * tromino_easel_draw_cell:
 * @fill: 0 for a cell that is not picked out
 * @words: (nullable): what the cell holds
 */
void
tromino_easel_draw_cell (const TrominoEasel *self,
                         TrominoRect rect,
                         TrominoColor fill,
                         const char *words)
{
  const TrominoDiagramStyle *style = self->style;

  tromino_canvas_draw_rect (
      self->page->canvas, tromino_rect_inset (rect, 0.1 * self->em), 0.25 * self->em,
      &(TrominoPaint){ fill ? fill : tromino_color_mix (style->card, style->line, 0.4),
                       style->card_edge, 1 });
  if (words != NULL)
    tromino_easel_draw_label (self, rect, fill ? tromino_color_get_text (fill) : style->foreground,
                              words);
}

/**
 * tromino_easel_draw_letter:
 *
 * Draws the letter of a question's @choice on a disc.
 */
void
tromino_easel_draw_letter (const TrominoEasel *self, TrominoPoint center, int choice)
{
  const TrominoDiagramStyle *style = self->style;

  tromino_canvas_draw_circle (self->page->canvas, center, 0.75 * self->em,
                              &(TrominoPaint){ style->accent, style->background, 1.5 });
  tromino_diagram_print (self->page->canvas,
                         (TrominoText){ NULL, center, self->em, style->background, .bold = TRUE },
                         "%c", 'A' + choice);
}
