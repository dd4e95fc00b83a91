#include "render/diagrams/tromino-plot-picture.h"

#include <math.h>

#include "core/base/tromino-i18n.h"
#include "core/counting/tromino-growth.h"
#include "core/numbers/tromino-number-format.h"
#include "render/export/tromino-recording.h"

#define MAX_WIDTH 720
#define MAX_HEIGHT 440
#define TEXT_SIZE 13
#define EXPONENT_SIZE 10
#define MIN_TICK_DISTANCE 44

/* With more points than this, only the last gets a dot. */
#define MAX_DOTS 41

/* Counts up to this many digits are plotted as they are, and not as powers of ten. */
#define MAX_LINEAR_EXPONENT 3

typedef struct {
  TrominoPicture *picture;
  TrominoDiagramStyle style;
  TrominoGrowth growth;
  TrominoRect frame;
  guint64 max_n;
  gboolean linear;
  guint64 max_level; /* a level is a count if the plot is linear, and else its exponent */
  guint64 level_step;
} Plot;

static double
count_digits (guint64 value)
{
  return floor (log10 (MAX (value, 1))) + 1;
}

static double
get_level (const Plot *self, double exponent)
{
  return self->linear ? round (pow (10, exponent)) : exponent;
}

static void
fit_axes (Plot *self)
{
  double highest = 0;

  for (guint i = 0; i < self->growth.n_points; i++)
    highest = MAX (highest, self->growth.points[i].log10_count);

  self->max_n = MAX (self->growth.max_n, 1);
  self->linear = highest <= MAX_LINEAR_EXPONENT;
  highest = get_level (self, highest);

  self->frame.y = 48;
  self->frame.height = MAX (self->picture->height - self->frame.y - 52, 1);
  self->level_step = tromino_diagram_choose_step (highest, self->frame.height / MIN_TICK_DISTANCE);
  self->max_level = self->level_step * (guint64) ceil (highest / self->level_step);
  self->frame.x = 42 + count_digits (self->max_level) * TROMINO_DIGIT_WIDTH * EXPONENT_SIZE;
  self->frame.width = MAX (self->picture->width - self->frame.x - 28, 1);
}

static TrominoPoint
locate (const Plot *self, guint64 n, double level)
{
  return (TrominoPoint){
    self->frame.x + self->frame.width * n / self->max_n,
    self->frame.y + self->frame.height * (1 - level / self->max_level),
  };
}

static void
draw_level (const Plot *self, TrominoCanvas *canvas, double level, TrominoPaint paint)
{
  double y = round (locate (self, 0, level).y) + 0.5;

  tromino_canvas_draw_line (canvas, (TrominoPoint){ self->frame.x, y },
                            (TrominoPoint){ self->frame.x + self->frame.width, y }, &paint);
}

static void
draw_level_label (const Plot *self, TrominoCanvas *canvas, guint64 level)
{
  TrominoText text = { "10",
                       { self->frame.x - 8, locate (self, 0, level).y },
                       TEXT_SIZE,
                       self->style.dim,
                       TROMINO_ALIGN_RIGHT };

  if (!self->linear) {
    text.anchor.x -= count_digits (level) * TROMINO_DIGIT_WIDTH * EXPONENT_SIZE;
    tromino_canvas_draw_text (canvas, &text);
    text = (TrominoText){
      NULL, { text.anchor.x, text.anchor.y - 6 }, EXPONENT_SIZE, text.color, TROMINO_ALIGN_LEFT
    };
  }

  tromino_diagram_print (canvas, text, "%" G_GUINT64_FORMAT, level);
}

static void
draw_count_axis (const Plot *self, TrominoCanvas *canvas)
{
  /* Translators: a noun, the title of a plot's axis. */
  TrominoText text = { self->linear ? _ ("Count") : _ ("Count, on a log scale"),
                       { 16, 20 },
                       TEXT_SIZE,
                       self->style.dim,
                       TROMINO_ALIGN_LEFT,
                       TRUE };

  tromino_diagram_draw_fitted (canvas, text, self->picture->width - 32);

  for (guint64 level = 0; level <= self->max_level; level += self->level_step) {
    draw_level (self, canvas, level, (TrominoPaint){ 0, self->style.line, 1 });
    draw_level_label (self, canvas, level);
  }
}

static void
draw_n_axis (const Plot *self, TrominoCanvas *canvas)
{
  double label_width = MAX (count_digits (self->max_n) * TEXT_SIZE * 0.9, MIN_TICK_DISTANCE);
  guint64 step = tromino_diagram_choose_step (self->max_n, self->frame.width / label_width);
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
    text.anchor.x = MIN (x, self->picture->width - 4 - tromino_text_measure (&text) / 2);
    tromino_canvas_draw_text (canvas, &text);
  }

  tromino_canvas_draw_text (canvas, &name);
}

/* Where a signed integer of @bits overflows, unless that is off the plot or in the way. */
static void
draw_limit (const Plot *self, TrominoCanvas *canvas, int bits, const char *name)
{
  double exponent = (bits - 1) * log10 (2);
  TrominoPoint start = locate (self, 0, exponent);
  TrominoText text = {
    name, { start.x + 4, start.y - 9 }, 12, self->style.dim, TROMINO_ALIGN_LEFT
  };

  if (self->linear || start.y < self->frame.y ||
      locate (self, 0, 31 * log10 (2)).y > self->frame.y + self->frame.height - 1.5 * TEXT_SIZE)
    return;

  /* No line of the grid runs through the name. */
  tromino_canvas_draw_rect (
      canvas, (TrominoRect){ start.x, start.y - 16, tromino_text_measure (&text) + 8, 15 }, 0,
      &(TrominoPaint){ .fill = self->style.background });
  tromino_canvas_draw_text (canvas, &text);
  draw_level (self, canvas, exponent, (TrominoPaint){ 0, self->style.dim, 1, .dashed = TRUE });
}

static void
draw_curve (const Plot *self, TrominoCanvas *canvas)
{
  g_autoptr (TrominoPath) path = tromino_path_new ();
  guint n_points = self->growth.n_points;
  gboolean joined = FALSE;

  for (guint i = 0; i < n_points; i++) {
    TrominoGrowthPoint point = self->growth.points[i];
    double level = get_level (self, point.log10_count);
    TrominoPoint place = locate (self, point.n, level);

    /* A count of 0 has no place on a log scale. */
    if (isfinite (level)) {
      (joined ? tromino_path_line_to : tromino_path_move_to) (path, place);
      if (n_points <= MAX_DOTS || i + 1 == n_points)
        tromino_canvas_draw_circle (canvas, place, i + 1 == n_points ? 5.5 : 3.5,
                                    &(TrominoPaint){ .fill = self->style.accent });
    }
    joined = isfinite (level);
  }

  tromino_canvas_draw_path (canvas, path, &(TrominoPaint){ 0, self->style.accent, 2 });
}

/**
 * tromino_plot_picture_new:
 * @question: a #TrominoQuestion
 * @width: the room there is; the plot stays small in a large one
 */
TrominoPicture *
tromino_plot_picture_new (gconstpointer question,
                          int width,
                          int height,
                          const TrominoDiagramStyle *style)
{
  TrominoPicture *picture =
      tromino_picture_new (MIN (width, MAX_WIDTH), MIN (height, MAX_HEIGHT), style->background);
  Plot plot = { picture, *style };

  tromino_growth_sample (&plot.growth, question);
  fit_axes (&plot);

  draw_count_axis (&plot, picture->canvas);
  draw_n_axis (&plot, picture->canvas);
  draw_limit (&plot, picture->canvas, 32, "int32");
  draw_limit (&plot, picture->canvas, 64, "int64");
  draw_curve (&plot, picture->canvas);

  return picture;
}
