/* The table of q(n, m), with one cell and those that it comes from picked out. */

#pragma once

#include "core/partitions/tromino-partition-table.h"
#include "render/diagrams/tromino-diagram.h"

/* For a larger n the table shows this much of itself. */
#define TROMINO_MAX_SHOWN_TABLE_SIZE 20

/**
 * TrominoTableShape:
 * @size: the largest n and m
 * @width: of the whole picture
 */
typedef struct {
  guint size;
  int cell_width;
  int cell_height;
  int width;
  int height;
} TrominoTableShape;

TrominoTableShape tromino_table_shape_fit (guint size, int width, int height);
TrominoRect tromino_table_shape_get_rect (const TrominoTableShape *self, TrominoTableCell cell);
gboolean tromino_table_shape_find_cell (const TrominoTableShape *self,
                                        TrominoPoint point,
                                        TrominoTableCell *cell);

TrominoColor tromino_table_cell_get_color (TrominoTableCell cell,
                                           TrominoTableCell selected,
                                           const TrominoDiagramStyle *style);
TrominoPicture *tromino_table_picture_new (const TrominoTableShape *shape,
                                           TrominoTableCell selected,
                                           gboolean has_equation,
                                           const TrominoDiagramStyle *style);
