#pragma once

#include <gio/gio.h>

#include "core/reading/tromino-board-words.h"

/**
 * TrominoOptions:
 * @file: (nullable): a grid to check
 *
 * What the app's command line asks for.
 */
typedef struct {
  gboolean version;
  gboolean has_board;
  TrominoGivenBoard given;
  GFile *file;
} TrominoOptions;

gboolean tromino_options_parse (TrominoOptions *self, char ***arguments, GError **error);
void tromino_options_clear (TrominoOptions *self);
int tromino_options_refuse (const char *reason);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrominoOptions, tromino_options_clear)
