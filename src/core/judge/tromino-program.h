/* A user's program, made ready to run. */

#pragma once

#include "core/judge/tromino-scratch.h"
#include "core/tromino-progress.h"

/**
 * TrominoProgram:
 * @command: (nullable): what runs it; %NULL if it did not build
 * @complaints: (nullable): what the compiler said, in that case
 * @has_void_main: whether it is C with `void main`, whose exit status means nothing
 */
typedef struct {
  TrominoScratch *folder;
  GStrv command;
  char *complaints;
  gboolean has_void_main;
} TrominoProgram;

gboolean tromino_is_program (const char *path);
gboolean tromino_check_is_program (const char *path, GError **error);

TrominoProgram *tromino_program_build (const char *path, TrominoProgress *progress, GError **error);
void tromino_program_free (TrominoProgram *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoProgram, tromino_program_free)
