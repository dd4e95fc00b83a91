/* A list of tiles states neither the size of its board nor where counting starts. */

#pragma once

#include "core/reading/boards/tromino-list-form.h"

int tromino_count_to_k (gsize n_tiles);
gboolean tromino_listed_tile_is_central (const TrominoListedTile *self, int k, int first);
int tromino_list_find_first (const TrominoListedTile *tiles, guint n_tiles, TrominoListKind kind);
void tromino_list_find_size (TrominoFound *list, const TrominoReadHint *hint);
