/* The count against n, on a log scale. */

#pragma once

#include "core/counting/tromino-question.h"
#include "render/diagrams/tromino-diagram.h"

TrominoPicture *tromino_plot_picture_new (const TrominoQuestion *question,
                                          int width,
                                          int height,
                                          const TrominoDiagramStyle *style);
