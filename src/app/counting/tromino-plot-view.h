#pragma once

#include "app/common/tromino-diagram-view.h"
#include "core/counting/tromino-question.h"

/* The count against n. */
#define TROMINO_TYPE_PLOT_VIEW (tromino_plot_view_get_type ())
G_DECLARE_FINAL_TYPE (TrominoPlotView, tromino_plot_view, TROMINO, PLOT_VIEW, TrominoDiagramView)

void tromino_plot_view_set_question (TrominoPlotView *self, const TrominoQuestion *question);
