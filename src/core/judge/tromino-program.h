/* A user's program, made ready to run. */

#pragma once

#include "core/judge/tromino-scratch.h"
#include "core/tromino-progress.h"

/**
 * TrominoProgram:
 * @source_name: (nullable): the name of the user's file, if it was built
 * @copy_name: (nullable): the name of its copy in @folder
 * @command: (nullable): what runs it; %NULL if it did not build
 * @complaints: (nullable): what the compiler said, in that case
 * @has_void_main: whether it is C with `void main`, whose exit status means nothing
 */
typedef struct {
  TrominoScratch *folder;
  char *source_name;
  char *copy_name;
  GStrv command;
  char *complaints;
  gboolean has_void_main;
} TrominoProgram;

gboolean tromino_is_program (const char *path);
gboolean tromino_check_is_program (const char *path, GError **error);

TrominoProgram *tromino_program_build (const char *path, TrominoProgress *progress, GError **error);
char *tromino_program_restore_name (const TrominoProgram *self, const char *complaints);
void tromino_program_free (TrominoProgram *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoProgram, tromino_program_free)
