#include "render/diagrams/tromino-plot-picture.h"

#include <math.h>

#include "core/counting/tromino-growth.h"
#include "core/text/tromino-number-format.h"
#include "core/tromino-i18n.h"

#define MAX_WIDTH 720
#define MAX_HEIGHT 440
#define TEXT_SIZE 13
#define EXPONENT_SIZE 10
#define MIN_TICK_DISTANCE 44

/* With more points than this, only the last gets a dot. */
#define MAX_DOTS 41

typedef struct {
  TrominoPicture parent;
  TrominoDiagramStyle style;
  TrominoGrowth growth;
  TrominoRect frame;
  guint64 max_n;
  guint64 max_exponent;
  guint64 exponent_step;
} PlotPicture;

/* The least of 1, 2, 5, 10, 20, ... that cuts @range into at most @max_steps. */
static guint64
choose_step (double range, double max_steps)
{
  static const guint factors[] = { 1, 2, 5 };

  for (guint64 power = 1;; power *= 10)
    for (guint i = 0; i < G_N_ELEMENTS (factors); i++)
      if (range / (double) (power * factors[i]) <= MAX (max_steps, 1))
        return power * factors[i];
}

static double
count_digits (guint64 value)
{
  return floor (log10 (MAX (value, 1))) + 1;
}

static TrominoPoint
locate (const PlotPicture *self, guint64 n, double exponent)
{
  return (TrominoPoint){
    self->frame.x + self->frame.width * n / self->max_n,
    self->frame.y + self->frame.height * (1 - exponent / self->max_exponent),
  };
}

static void
draw_level (const PlotPicture *self, TrominoCanvas *canvas, double exponent, TrominoPaint paint)
{
  double y = round (locate (self, 0, exponent).y) + 0.5;

  tromino_canvas_draw_line (canvas, (TrominoPoint){ self->frame.x, y },
                            (TrominoPoint){ self->frame.x + self->frame.width, y }, &paint);
}

static void
draw_count_axis (const PlotPicture *self, TrominoCanvas *canvas)
{
  TrominoText text = { _ ("Count, on a log scale"), { 16, 20 }, TEXT_SIZE, self->style.dim,
                       TROMINO_ALIGN_LEFT,          TRUE };

  tromino_diagram_draw_fitted (canvas, text, self->parent.width - 32);

  for (guint64 exponent = 0; exponent <= self->max_exponent; exponent += self->exponent_step) {
    double x = self->frame.x - 8 - count_digits (exponent) * TROMINO_DIGIT_WIDTH * EXPONENT_SIZE;
    double y = locate (self, 0, exponent).y;
    TrominoText base = { "10", { x, y }, TEXT_SIZE, self->style.dim, TROMINO_ALIGN_RIGHT };
    TrominoText raised = { NULL, { x, y - 6 }, EXPONENT_SIZE, self->style.dim, TROMINO_ALIGN_LEFT };

    draw_level (self, canvas, exponent, (TrominoPaint){ 0, self->style.line, 1 });
    tromino_canvas_draw_text (canvas, &base);
    tromino_diagram_print (canvas, raised, "%" G_GUINT64_FORMAT, exponent);
  }
}

static void
draw_n_axis (const PlotPicture *self, TrominoCanvas *canvas)
{
  double label_width = MAX (count_digits (self->max_n) * TEXT_SIZE * 0.9, MIN_TICK_DISTANCE);
  guint64 step = choose_step (self->max_n, self->frame.width / label_width);
  double bottom = self->frame.y + self->frame.height;
  TrominoText name = {
    "n",          { self->frame.x + self->frame.width / 2, bottom + 36 },
    TEXT_SIZE,    self->style.dim,
    .bold = TRUE,
  };

  for (guint64 n = 0; n <= self->max_n; n += step) {
    g_autofree char *label = tromino_number_format (n);
    double x = round (locate (self, n, 0).x) + 0.5;
    TrominoText text = { label, { x, bottom + 17 }, TEXT_SIZE, self->style.dim };

    tromino_canvas_draw_line (canvas, (TrominoPoint){ x, bottom }, (TrominoPoint){ x, bottom + 6 },
                              &(TrominoPaint){ 0, self->style.line, 1 });
    text.anchor.x = MIN (x, self->parent.width - 4 - tromino_text_measure (&text) / 2);
    tromino_canvas_draw_text (canvas, &text);
  }

  tromino_canvas_draw_text (canvas, &name);
}

/* Where a signed integer of @bits overflows, unless that is off the plot or in the way. */
static void
draw_limit (const PlotPicture *self, TrominoCanvas *canvas, int bits, const char *name)
{
  double exponent = (bits - 1) * log10 (2);
  TrominoPoint start = locate (self, 0, exponent);

  if (start.y < self->frame.y ||
      locate (self, 0, 31 * log10 (2)).y > self->frame.y + self->frame.height - 1.5 * TEXT_SIZE)
    return;

  draw_level (self, canvas, exponent, (TrominoPaint){ 0, self->style.dim, 1, .dashed = TRUE });
  tromino_canvas_draw_text (
      canvas, &(TrominoText){
                  name, { start.x + 4, start.y - 9 }, 12, self->style.dim, TROMINO_ALIGN_LEFT });
}

static void
draw_curve (const PlotPicture *self, TrominoCanvas *canvas)
{
  g_autoptr (TrominoPath) path = tromino_path_new ();
  guint n_points = self->growth.n_points;
  gboolean joined = FALSE;

  for (guint i = 0; i < n_points; i++) {
    TrominoGrowthPoint point = self->growth.points[i];
    TrominoPoint place = locate (self, point.n, point.log10_count);

    /* A count of 0 has no place on this scale. */
    if (isfinite (point.log10_count)) {
      (joined ? tromino_path_line_to : tromino_path_move_to) (path, place);
      if (n_points <= MAX_DOTS || i + 1 == n_points)
        tromino_canvas_draw_circle (canvas, place, i + 1 == n_points ? 5.5 : 3.5,
                                    &(TrominoPaint){ .fill = self->style.accent });
    }
    joined = isfinite (point.log10_count);
  }

  tromino_canvas_draw_path (canvas, path, &(TrominoPaint){ 0, self->style.accent, 2 });
}

static void
draw (const TrominoPicture *picture, TrominoCanvas *canvas, const TrominoRect *area)
{
  const PlotPicture *self = (const PlotPicture *) picture;

  draw_count_axis (self, canvas);
  draw_n_axis (self, canvas);
  draw_limit (self, canvas, 32, "int32");
  draw_limit (self, canvas, 64, "int64");
  draw_curve (self, canvas);
}

/**
 * tromino_plot_picture_new:
 * @width: the room there is; the plot stays small in a large one
 */
TrominoPicture *
tromino_plot_picture_new (const TrominoQuestion *question,
                          int width,
                          int height,
                          const TrominoDiagramStyle *style)
{
  PlotPicture *self = g_new0 (PlotPicture, 1);
  double highest = 1;

  self->parent = (TrominoPicture){ MIN (width, MAX_WIDTH), MIN (height, MAX_HEIGHT),
                                   style->background, draw, .free = tromino_diagram_free };
  self->style = *style;
  self->max_n = MAX (question->n, 1);

  tromino_growth_sample (&self->growth, question);
  for (guint i = 0; i < self->growth.n_points; i++)
    highest = MAX (highest, self->growth.points[i].log10_count);

  self->frame.y = 48;
  self->frame.height = MAX (self->parent.height - self->frame.y - 52, 1);
  self->exponent_step = choose_step (highest, self->frame.height / MIN_TICK_DISTANCE);
  self->max_exponent = self->exponent_step * (guint64) ceil (highest / self->exponent_step);
  self->frame.x = 42 + count_digits (self->max_exponent) * TROMINO_DIGIT_WIDTH * EXPONENT_SIZE;
  self->frame.width = MAX (self->parent.width - self->frame.x - 28, 1);

  return &self->parent;
}
