#pragma once

#include "app/common/tromino-diagram-view.h"
#include "render/lessons/tromino-figure.h"

/**
 * TrominoFigureView:
 *
 * Shows a figure as large as its room allows. It belongs in a #GtkScrolledWindow, which it scrolls
 * to the figure's focus where the room is short. It emits `chosen` (guint64 value) for a click on a
 * target.
 */
#define TROMINO_TYPE_FIGURE_VIEW (tromino_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (TrominoFigureView,
                      tromino_figure_view,
                      TROMINO,
                      FIGURE_VIEW,
                      TrominoDiagramView)

typedef TrominoFigure *(*TrominoFigureFunc) (gpointer owner, const TrominoDiagramStyle *style);

void tromino_figure_view_show (TrominoFigureView *self, TrominoFigureFunc draw, gpointer owner);
