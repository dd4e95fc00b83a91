#pragma once

#include <glib.h>

/* The path of a fresh temporary folder, which goes away with all that a program left in it. */
typedef char TrominoScratch;

TrominoScratch *tromino_scratch_new (GError **error);
void tromino_scratch_free (TrominoScratch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoScratch, tromino_scratch_free)
