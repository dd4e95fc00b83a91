#include "render/partitions/tromino-table-picture.h"

#include <math.h>

#include "render/export/tromino-recording.h"

#define MARGIN 12
#define MIN_CELL_WIDTH 32
#define MAX_CELL_WIDTH 72
#define MIN_CELL_HEIGHT 24
#define MAX_CELL_HEIGHT 48
#define EQUATION_HEIGHT 28

typedef struct {
  TrominoTableShape shape;
  TrominoTableCell selected;
  TrominoDiagramStyle style;
} Table;

/**
 * tromino_table_shape_fit:
 *
 * Returns: a shape within @width × @height, or else the smallest that can be read
 */
TrominoTableShape
tromino_table_shape_fit (guint size, int width, int height)
{
  int n_cells = size + 1;
  int cell_width = CLAMP ((width - 2 * MARGIN) / n_cells, MIN_CELL_WIDTH, MAX_CELL_WIDTH);
  int cell_height = CLAMP ((height - 2 * MARGIN) / n_cells, MIN_CELL_HEIGHT, MAX_CELL_HEIGHT);

  return (TrominoTableShape){ size, cell_width, cell_height, n_cells * cell_width + 2 * MARGIN,
                              n_cells * cell_height + 2 * MARGIN };
}

/**
 * tromino_table_shape_get_rect:
 *
 * Returns: where @cell lies. The headings are row 0 and column 0
 */
TrominoRect
tromino_table_shape_get_rect (const TrominoTableShape *self, TrominoTableCell cell)
{
  return (TrominoRect){ MARGIN + cell.m * self->cell_width, MARGIN + cell.n * self->cell_height,
                        self->cell_width, self->cell_height };
}

/**
 * tromino_table_shape_find_cell:
 *
 * Returns: whether @point is on a value of the table; if so, @cell is set
 */
gboolean
tromino_table_shape_find_cell (const TrominoTableShape *self,
                               TrominoPoint point,
                               TrominoTableCell *cell)
{
  double n = floor ((point.y - MARGIN) / self->cell_height);
  double m = floor ((point.x - MARGIN) / self->cell_width);

  if (MIN (n, m) < 1 || MAX (n, m) > self->size)
    return FALSE;

  *cell = (TrominoTableCell){ n, m };
  return TRUE;
}

static TrominoText
get_text (const Table *self, TrominoTableCell cell, TrominoColor color, gboolean bold)
{
  TrominoRect rect = tromino_table_shape_get_rect (&self->shape, cell);

  return (TrominoText){ .anchor = tromino_rect_get_center (rect),
                        .size = MIN (MIN (rect.height * 0.54, rect.width * 0.38), 17),
                        .color = color,
                        .bold = bold };
}

static void
draw_heading (const Table *self, TrominoCanvas *canvas, TrominoTableCell cell)
{
  gboolean marked =
      self->selected.n > 0 && (cell.n == self->selected.n || cell.m == self->selected.m);
  TrominoText text = get_text (self, cell, marked ? self->style.accent : self->style.dim, TRUE);

  if (cell.n + cell.m > 0) {
    tromino_diagram_print (canvas, text, "%u", cell.n + cell.m);
  } else {
    text.text = "n \\ m";
    tromino_diagram_draw_fitted (canvas, text, self->shape.cell_width);
  }
}

/**
 * tromino_table_cell_get_color:
 *
 * Returns: the color for the part that @cell has in the @selected one, or 0 if it has none
 */
TrominoColor
tromino_table_cell_get_color (TrominoTableCell cell,
                              TrominoTableCell selected,
                              const TrominoDiagramStyle *style)
{
  TrominoRecurrenceStep step = tromino_table_cell_explain (selected);

  for (guint i = 0; i < step.n_sources; i++)
    if (tromino_table_cell_equal (cell, step.sources[i]))
      return i == 0 ? style->orange : style->green;

  return tromino_table_cell_equal (cell, selected) ? style->blue : 0;
}

static void
draw_cell (const Table *self, TrominoCanvas *canvas, TrominoTableCell cell)
{
  const TrominoDiagramStyle *style = &self->style;
  TrominoRect rect = tromino_rect_inset (tromino_table_shape_get_rect (&self->shape, cell), 1.5);
  TrominoColor highlight = tromino_table_cell_get_color (cell, self->selected, style);
  TrominoPaint paint = { style->card, style->card_edge, 1 };
  TrominoColor ink = style->foreground;

  if (highlight != 0) {
    paint = (TrominoPaint){ highlight, highlight == style->blue ? style->foreground : 0,
                            style->selection_width };
    ink = tromino_color_get_text (highlight);
  } else if (cell.m > cell.n) {
    /* These only repeat the diagonal. */
    paint = (TrominoPaint){ 0 };
    ink = style->dim;
  }

  tromino_canvas_draw_rect (canvas, rect, 5, &paint);
  tromino_diagram_print (canvas, get_text (self, cell, ink, highlight != 0), "%" G_GUINT64_FORMAT,
                         tromino_table_cell_get_value (cell));
}

/**
 * tromino_table_picture_new:
 * @has_equation: whether that of the @selected cell stands under the table, as a key to its colors
 *
 * Returns: (transfer full): the table in @shape. @selected may be zeros, for no cell
 */
TrominoPicture *
tromino_table_picture_new (const TrominoTableShape *shape,
                           TrominoTableCell selected,
                           gboolean has_equation,
                           const TrominoDiagramStyle *style)
{
  TrominoPicture *picture = tromino_picture_new (shape->width, shape->height, style->background);
  Table self = { *shape, selected, *style };

  for (guint n = 0; n <= shape->size; n++)
    for (guint m = 0; m <= shape->size; m++)
      (n == 0 || m == 0 ? draw_heading : draw_cell) (&self, picture->canvas,
                                                     (TrominoTableCell){ n, m });

  if (has_equation)
    picture->height += EQUATION_HEIGHT + MARGIN;

  if (has_equation && selected.n > 0) {
    g_autofree char *equation = tromino_table_cell_format_equation (selected);

    tromino_diagram_draw_equation (
        picture->canvas, style, equation,
        (TrominoRect){ 0, shape->height, shape->width, EQUATION_HEIGHT });
  }

  return picture;
}
