/* The shape of a piece: its squares, less a gap, with rounded corners. */

#pragma once

#include "render/board/base/tromino-viewport.h"

/**
 * TrominoMetrics:
 * @lead: the part of the gap that a piece leaves at its top and left
 * @trail: the part that it leaves at its bottom and right
 * @radius: of outer corners
 * @fillet: the radius of inner corners
 */
typedef struct {
  double lead;
  double trail;
  double radius;
  double fillet;
} TrominoMetrics;

typedef gboolean (*TrominoInsideFunc) (TrominoSquare square, gconstpointer user_data);

TrominoMetrics tromino_metrics_for_pixels (double square_size, gboolean outlined);
TrominoMetrics tromino_metrics_for_vectors (double square_size, gboolean outlined);

void tromino_outline_add_from (TrominoPath *path,
                               const TrominoViewport *viewport,
                               const TrominoMetrics *metrics,
                               TrominoSquare start,
                               TrominoInsideFunc inside,
                               gconstpointer user_data);
void tromino_outline_add_piece (TrominoPath *path,
                                const TrominoViewport *viewport,
                                const TrominoMetrics *metrics,
                                const TrominoPiece *piece);
TrominoRect tromino_outline_get_square_rect (const TrominoViewport *viewport,
                                             const TrominoMetrics *metrics,
                                             TrominoSquare square);
