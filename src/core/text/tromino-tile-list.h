/* Reads a line per tile: the elbow's row and column from 1, and the missing corner from 1 to 4. */

#pragma once

#include "core/text/tromino-table.h"
#include "core/tiling/tromino-geometry.h"

/**
 * TrominoTileList:
 * @rows: (element-type guint): the rows of @table that are tiles; there is at least one
 * @k: the size of the board, which a list does not state
 */
typedef struct {
  const TrominoTable *table;
  GArray *rows;
  int k;
} TrominoTileList;

gboolean tromino_tile_list_detect (const TrominoTable *table);
TrominoTileList *tromino_tile_list_read (const TrominoTable *table, GError **error);
void tromino_tile_list_free (TrominoTileList *self);

TrominoPiece tromino_tile_list_get_piece (const TrominoTileList *self, guint index);
guint32 tromino_tile_list_get_line (const TrominoTileList *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoTileList, tromino_tile_list_free)
