#pragma once

#include <adwaita.h>

#include "core/tiling/check/tromino-report.h"
#include "core/tiling/shape/tromino-shape.h"
#include "core/tiling/tromino-tiling.h"

/**
 * TrominoImported:
 * @report: (nullable): a handler may steal it
 * @shape: if there is no @report, the text was this bare board
 * @name: (nullable): that of the file
 */
typedef struct {
  TrominoReport *report;
  TrominoTiling *tiling;
  char *name;
  TrominoShape shape;
} TrominoImported;

/**
 * TrominoGridImport:
 *
 * Reads and checks a grid that is pasted, opened or dropped, and shows its progress meanwhile. It
 * emits `imported` (TrominoImported *imported); a grid that cannot be read only gets a toast.
 */
#define TROMINO_TYPE_GRID_IMPORT (tromino_grid_import_get_type ())
G_DECLARE_FINAL_TYPE (TrominoGridImport, tromino_grid_import, TROMINO, GRID_IMPORT, AdwBin)

void tromino_grid_import_add_actions (TrominoGridImport *self, GActionMap *map);
GtkEventController *tromino_grid_import_create_drop_target (TrominoGridImport *self);
