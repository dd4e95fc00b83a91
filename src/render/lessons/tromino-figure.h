#pragma once

#include "render/diagrams/tromino-diagram.h"

/**
 * TrominoFigure:
 * @picture: plays back what was drawn. Whoever draws sets its size
 * @canvas: records paths and text
 * @focus: the part to keep in view, if there is not room for all
 * @min_scale: any smaller, and scrolling is better than squinting
 *
 * A picture of a lesson. It is drawn once, at its natural size, and has parts that can be clicked.
 */
typedef struct {
  TrominoPicture picture;
  TrominoCanvas canvas;
  TrominoDiagramStyle style;
  TrominoRect focus;
  double min_scale;

  GArray *marks;
  GArray *targets;
} TrominoFigure;

#define TROMINO_FIGURE_MARGIN 12
#define TROMINO_FIGURE_FONT 14

TrominoFigure *tromino_figure_new (const TrominoDiagramStyle *style);
void tromino_figure_free (TrominoFigure *self);

void tromino_figure_reach (TrominoFigure *self, double right, double bottom);
void tromino_figure_add_line (TrominoFigure *self, TrominoText text, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void tromino_figure_add_target (TrominoFigure *self, TrominoRect rect, guint64 value);
gboolean tromino_figure_find_target (const TrominoFigure *self, TrominoPoint point, guint64 *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoFigure, tromino_figure_free)
