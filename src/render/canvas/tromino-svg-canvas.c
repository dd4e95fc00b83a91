/* Written directly: cairo's SVG has glyphs for text, no names and no reuse. */

#include "render/canvas/tromino-svg-canvas.h"

#include "render/canvas/tromino-decimal.h"

typedef struct {
  TrominoCanvas parent;

  TrominoOutput *output;
  int n_clips;
} SvgCanvas;

static TrominoOutput *
get_output (TrominoCanvas *canvas)
{
  return ((SvgCanvas *) canvas)->output;
}

static void
write_color (TrominoOutput *output, const char *attribute, TrominoColor color)
{
  if (color == 0) {
    tromino_output_printf (output, " %s=\"none\"", attribute);
    return;
  }

  tromino_output_printf (output, " %s=\"#%06x\"", attribute, color & 0xffffff);
  if (TROMINO_ALPHA (color) != 0xff)
    tromino_output_printf (output, " %s-opacity=\"%s\"", attribute,
                           TROMINO_DECIMAL (TROMINO_ALPHA (color) / 255.0));
}

/* Differences of rounded points, so that rounding does not add up along a path. */
static TrominoPoint
get_offset (TrominoPoint from, TrominoPoint to)
{
  return (TrominoPoint){ tromino_decimal_round (to.x) - tromino_decimal_round (from.x),
                         tromino_decimal_round (to.y) - tromino_decimal_round (from.y) };
}

static void
write_point (TrominoOutput *output, char prefix, TrominoPoint point)
{
  tromino_output_printf (output, "%c%s %s", prefix, TROMINO_DECIMAL (point.x),
                         TROMINO_DECIMAL (point.y));
}

static void
write_segment (TrominoOutput *output, TrominoPoint from, const TrominoPathSegment *segment)
{
  TrominoPoint offset = get_offset (from, segment->end);

  switch (segment->verb) {
  case TROMINO_PATH_MOVE:
    write_point (output, 'M', segment->end);
    break;
  case TROMINO_PATH_LINE:
    if (offset.x != 0 && offset.y != 0)
      write_point (output, 'l', offset);
    else if (offset.x != 0)
      tromino_output_printf (output, "h%s", TROMINO_DECIMAL (offset.x));
    else if (offset.y != 0)
      tromino_output_printf (output, "v%s", TROMINO_DECIMAL (offset.y));
    break;
  case TROMINO_PATH_CURVE:
    write_point (output, 'c', get_offset (from, segment->controls[0]));
    write_point (output, ' ', get_offset (from, segment->controls[1]));
    write_point (output, ' ', offset);
    break;
  case TROMINO_PATH_CLOSE:
    tromino_output_print (output, "z");
    break;
  }
}

static void
draw_path (TrominoCanvas *canvas, const TrominoPath *path, const TrominoPaint *paint)
{
  TrominoOutput *output = get_output (canvas);

  tromino_output_print (output, "<path");
  if (paint->id != NULL)
    tromino_output_printf (output, " id=\"%s\"", paint->id);

  write_color (output, "fill", paint->fill);
  if (paint->stroke != 0) {
    write_color (output, "stroke", paint->stroke);
    tromino_output_printf (output, " stroke-width=\"%s\"", TROMINO_DECIMAL (paint->stroke_width));
  }
  if (paint->dashed)
    tromino_output_printf (output, " stroke-dasharray=\"%s\"",
                           TROMINO_DECIMAL (TROMINO_DASH_LENGTH * paint->stroke_width));

  tromino_output_print (output, " d=\"");
  for (guint i = 0; i < path->len; i++)
    write_segment (output, tromino_path_get (path, i > 0 ? i - 1 : 0)->end,
                   tromino_path_get (path, i));
  tromino_output_print (output, "\"/>\n");
}

static void
draw_text (TrominoCanvas *canvas, const TrominoText *text)
{
  TrominoOutput *output = get_output (canvas);
  g_autofree char *escaped = g_markup_escape_text (text->text, -1);

  tromino_output_printf (
      output, "<text x=\"%s\" y=\"%s\" font-size=\"%s\"", TROMINO_DECIMAL (text->anchor.x),
      TROMINO_DECIMAL (tromino_text_get_baseline (text)), TROMINO_DECIMAL (text->size));
  write_color (output, "fill", text->color);

  if (text->align != TROMINO_ALIGN_LEFT)
    tromino_output_printf (output, " text-anchor=\"%s\"",
                           text->align == TROMINO_ALIGN_RIGHT ? "end" : "middle");
  if (text->monospace)
    tromino_output_print (output, " font-family=\"" TROMINO_CODE_FONT_FAMILY "\"");
  if (text->bold)
    tromino_output_print (output, " font-weight=\"bold\"");

  tromino_output_printf (output, ">%s</text>\n", escaped);
}

static void
push_clip (TrominoCanvas *canvas, const TrominoRect *rect)
{
  SvgCanvas *self = (SvgCanvas *) canvas;
  int clip = ++self->n_clips;

  tromino_output_printf (
      self->output,
      "<clipPath id=\"clip-%d\"><rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"/></clipPath>\n"
      "<g clip-path=\"url(#clip-%d)\">\n",
      clip, TROMINO_DECIMAL (rect->x), TROMINO_DECIMAL (rect->y), TROMINO_DECIMAL (rect->width),
      TROMINO_DECIMAL (rect->height), clip);
}

static void
pop_clip (TrominoCanvas *canvas)
{
  tromino_output_print (get_output (canvas), "</g>\n");
}

static void
begin_stamp (TrominoCanvas *canvas, guint64 stamp, const TrominoRect *extents)
{
  tromino_output_printf (get_output (canvas), "<defs><g id=\"part-%" G_GUINT64_FORMAT "\">\n",
                         stamp);
}

static void
end_stamp (TrominoCanvas *canvas)
{
  tromino_output_print (get_output (canvas), "</g></defs>\n");
}

static void
place_stamp (TrominoCanvas *canvas, guint64 stamp, TrominoPoint origin)
{
  tromino_output_printf (get_output (canvas),
                         "<use xlink:href=\"#part-%" G_GUINT64_FORMAT "\" x=\"%s\" y=\"%s\"/>\n",
                         stamp, TROMINO_DECIMAL (origin.x), TROMINO_DECIMAL (origin.y));
}

static void
finish (TrominoCanvas *canvas)
{
  tromino_output_print (get_output (canvas), "</svg>\n");
}

/**
 * tromino_svg_canvas_new:
 *
 * Returns: a canvas that writes an SVG to @output as it is drawn on, and ends it when freed
 */
TrominoCanvas *
tromino_svg_canvas_new (TrominoOutput *output, int width, int height)
{
  static const TrominoCanvasClass class = {
    draw_path, draw_text, push_clip, pop_clip, begin_stamp, end_stamp, place_stamp, finish,
  };
  SvgCanvas *self = g_new0 (SvgCanvas, 1);

  self->parent.class = &class;
  self->output = output;

  tromino_output_printf (output,
                         "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<svg xmlns=\"http://www.w3.org/2000/svg\""
                         " xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                         " width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\""
                         " font-family=\"" TROMINO_FONT_FAMILY "\">\n",
                         width, height, width, height);

  return &self->parent;
}
