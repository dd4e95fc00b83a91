#pragma once

#include "core/lessons/tromino-example.h"
#include "render/lessons/tromino-figure.h"

TrominoFigure *tromino_code_figure_new (const TrominoCodePlace *place,
                                        TrominoCodeLanguage language,
                                        gboolean with_variables,
                                        const TrominoDiagramStyle *style);
