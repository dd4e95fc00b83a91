/* One tikzpicture that needs nothing but \usepackage{tikz}. A pixel is a PostScript point, as in
 * the PDF. */

#include "render/canvas/tromino-tikz-canvas.h"

#include <string.h>

#include "render/canvas/tromino-decimal.h"

/* TeX's lengths end at 16,383 points, and TikZ adds lengths together. */
#define MAX_POINTS 8000.0

/* Text is set in this size and scaled, since Computer Modern comes in few sizes. */
#define FONT_SIZE 10

typedef struct {
  TrominoCanvas parent;

  TrominoOutput *output;
  GHashTable *defined_colors;
  double unit;
} TikzCanvas;

static void
define_color (TikzCanvas *self, TrominoColor color)
{
  guint rgb = color & 0xffffff;

  if (color != 0 && g_hash_table_add (self->defined_colors, GUINT_TO_POINTER (rgb)))
    tromino_output_printf (self->output, "\\definecolor{tromino%06X}{RGB}{%u,%u,%u}\n", rgb,
                           TROMINO_RED (color), TROMINO_GREEN (color), TROMINO_BLUE (color));
}

static void
write_color (TikzCanvas *self, const char *option, TrominoColor color)
{
  if (color == 0)
    return;

  tromino_output_printf (self->output, "%s=tromino%06X,", option, color & 0xffffff);
  if (TROMINO_ALPHA (color) != 0xff)
    tromino_output_printf (self->output, "%s opacity=%s,", option,
                           TROMINO_DECIMAL (TROMINO_ALPHA (color) / 255.0));
}

static void
write_point (TikzCanvas *self, const char *prefix, TrominoPoint point)
{
  tromino_output_printf (self->output, "%s(%s,%s)", prefix, TROMINO_DECIMAL (point.x * self->unit),
                         TROMINO_DECIMAL (point.y * self->unit));
}

static void
draw_path (TrominoCanvas *canvas, const TrominoPath *path, const TrominoPaint *paint)
{
  TikzCanvas *self = (TikzCanvas *) canvas;
  double line_width = paint->stroke_width * self->unit;

  define_color (self, paint->fill);
  define_color (self, paint->stroke);

  tromino_output_print (self->output, "\\path[");
  write_color (self, "fill", paint->fill);
  write_color (self, "draw", paint->stroke);
  if (paint->stroke != 0)
    tromino_output_printf (self->output, "line width=%sbp,", TROMINO_DECIMAL (line_width));
  if (paint->dashed)
    tromino_output_printf (self->output, "dash pattern=on %sbp off %sbp,",
                           TROMINO_DECIMAL (TROMINO_DASH_LENGTH * line_width),
                           TROMINO_DECIMAL (TROMINO_DASH_LENGTH * line_width));
  tromino_output_print (self->output, "]");

  for (guint i = 0; i < path->len; i++) {
    const TrominoPathSegment *segment = tromino_path_get (path, i);

    switch (segment->verb) {
    case TROMINO_PATH_MOVE:
      write_point (self, i > 0 ? "\n  " : " ", segment->end);
      break;
    case TROMINO_PATH_LINE:
      write_point (self, "--", segment->end);
      break;
    case TROMINO_PATH_CURVE:
      write_point (self, "..controls", segment->controls[0]);
      write_point (self, "and", segment->controls[1]);
      write_point (self, "..", segment->end);
      break;
    case TROMINO_PATH_CLOSE:
      tromino_output_print (self->output, "--cycle");
      break;
    }
  }

  tromino_output_print (self->output, ";\n");
}

static void
write_escaped (TrominoOutput *output, const char *text)
{
  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next)) {
    gunichar character = g_utf8_get_char (next);

    if (character >= 0x80 || !g_ascii_isprint (character))
      /* pdflatex stops at characters that its fonts lack. */
      tromino_output_printf (output, "U+%04X", character);
    else if (g_ascii_isalnum (character) || strchr (" ()+,./=", character) != NULL)
      tromino_output_write (output, next, 1);
    else
      /* Only the typewriter font has every ASCII sign in its ASCII place. */
      tromino_output_printf (output, "{\\ttfamily\\char%u}", character);
  }
}

static void
draw_text (TrominoCanvas *canvas, const TrominoText *text)
{
  static const char *const anchors[] = {
    [TROMINO_ALIGN_CENTER] = "base",
    [TROMINO_ALIGN_LEFT] = "base west",
    [TROMINO_ALIGN_RIGHT] = "base east",
  };
  TikzCanvas *self = (TikzCanvas *) canvas;

  define_color (self, text->color);

  tromino_output_print (self->output, "\\node[");
  write_color (self, "text", text->color);
  tromino_output_printf (self->output, "anchor=%s,scale=%s]", anchors[text->align],
                         TROMINO_DECIMAL (MAX (text->size * self->unit / FONT_SIZE, 0.01)));
  write_point (self, " at ", (TrominoPoint){ text->anchor.x, tromino_text_get_baseline (text) });
  tromino_output_print (self->output, text->bold ? " {\\bfseries " : " {");
  write_escaped (self->output, text->text);
  tromino_output_print (self->output, "};\n");
}

static void
write_rectangle (TikzCanvas *self, const char *command, const TrominoRect *rect)
{
  write_point (self, command, (TrominoPoint){ rect->x, rect->y });
  write_point (self, " rectangle ",
               (TrominoPoint){ rect->x + rect->width, rect->y + rect->height });
  tromino_output_print (self->output, ";\n");
}

static void
push_clip (TrominoCanvas *canvas, const TrominoRect *rect)
{
  write_rectangle ((TikzCanvas *) canvas, "\\begin{scope}\n\\clip ", rect);
}

static void
pop_clip (TrominoCanvas *canvas)
{
  TikzCanvas *self = (TikzCanvas *) canvas;

  /* Colors that were defined inside the scope end with it. */
  g_hash_table_remove_all (self->defined_colors);
  tromino_output_print (self->output, "\\end{scope}\n");
}

static void
finish (TrominoCanvas *canvas)
{
  TikzCanvas *self = (TikzCanvas *) canvas;

  tromino_output_print (self->output, "\\end{tikzpicture}%\n");
  g_hash_table_unref (self->defined_colors);
}

/**
 * tromino_tikz_canvas_new:
 *
 * Returns: a canvas that writes a `tikzpicture` to @output as it is drawn on, and ends it when
 *   freed
 */
TrominoCanvas *
tromino_tikz_canvas_new (TrominoOutput *output, int width, int height)
{
  static const TrominoCanvasClass class = {
    draw_path, draw_text, push_clip, pop_clip, .finish = finish,
  };
  TikzCanvas *self = g_new0 (TikzCanvas, 1);

  self->parent.class = &class;
  self->output = output;
  self->defined_colors = g_hash_table_new (NULL, NULL);
  self->unit = MIN (1, MAX_POINTS / MAX (width, height));

  tromino_output_printf (output,
                         "%% \\usepackage{tikz}\n"
                         "\\begin{tikzpicture}[x=1bp,y=-1bp,inner sep=0pt,outer sep=0pt,"
                         "font=\\fontsize{%d}{%d}\\sffamily]\n",
                         FONT_SIZE, FONT_SIZE);
  write_rectangle (self, "\\useasboundingbox ", &(TrominoRect){ 0, 0, width, height });

  return &self->parent;
}
