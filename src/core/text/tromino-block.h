/* Rows of a table that follow each other and are equally wide: a grid, or what may be one. */

#pragma once

#include "core/text/tromino-table.h"

typedef struct {
  TrominoTable *table;
  guint first;
  guint height;
  guint width;
} TrominoBlock;

TrominoBlock tromino_block_at (TrominoTable *table, guint first);
void tromino_block_trim (TrominoBlock *self);
gboolean tromino_block_fold (TrominoBlock *self);

gboolean tromino_block_row_is_heading (const TrominoBlock *self, const TrominoRow *row);
gboolean tromino_block_row_is_numeric (const TrominoBlock *self, const TrominoRow *row);
gboolean tromino_block_edge_is_joined (const TrominoBlock *self, gboolean first);
gboolean tromino_block_is_untiled (const TrominoBlock *self);
guint tromino_block_count_prose (const TrominoBlock *self);
double tromino_block_measure_likeness (const TrominoBlock *self);

/* From this likeness up, a block is taken for a tiling even if it was read in an unusual way. */
#define TROMINO_BLOCK_LIKELY 0.5

/* Row -1 is the one before the block. Returns NULL past the ends of the table. */
static inline TrominoRow *
tromino_block_get_row (const TrominoBlock *self, gint64 row)
{
  gint64 index = self->first + row;

  return index >= 0 && index < self->table->rows->len ? tromino_table_get_row (self->table, index)
                                                      : NULL;
}

static inline const TrominoToken *
tromino_block_get_cells (const TrominoBlock *self, guint row)
{
  return tromino_table_get_cells (self->table,
                                  tromino_table_get_row (self->table, self->first + row));
}

static inline guint32
tromino_block_get_line (const TrominoBlock *self, guint row)
{
  return tromino_table_get_row (self->table, self->first + row)->line;
}
