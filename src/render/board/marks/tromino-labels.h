#pragma once

#include "render/board/base/tromino-painter.h"

double tromino_numbers_get_min_square (const TrominoScene *scene, gboolean roomy);
void tromino_paint_numbers (const TrominoPainter *painter);
void tromino_paint_proof (const TrominoPainter *painter);

TrominoPoint tromino_coordinates_get_gutter (gint64 last_row, double font_size);
void
tromino_paint_coordinates (const TrominoPainter *painter, TrominoPoint corner, double font_size);
