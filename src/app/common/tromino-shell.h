#pragma once

#include <adwaita.h>

#include "app/common/tromino-worker.h"

/**
 * TrominoShell:
 *
 * What is around the tabs and serves them all: toasts, and the progress of saving and copying.
 */
#define TROMINO_TYPE_SHELL (tromino_shell_get_type ())
G_DECLARE_FINAL_TYPE (TrominoShell, tromino_shell, TROMINO, SHELL, AdwBin)

TrominoShell *tromino_shell_of (gpointer widget);

void tromino_shell_toast (TrominoShell *self, const char *text);
void
tromino_shell_offer (TrominoShell *self, const char *text, const char *button, GClosure *clicked);
void tromino_shell_offer_action (TrominoShell *self,
                                 const char *text,
                                 const char *button,
                                 const char *action);
const char *tromino_shell_get_toast_text (TrominoShell *self);

gboolean tromino_shell_start (TrominoShell *self, const TrominoJob *job, gpointer input);
gboolean tromino_shell_is_saving (TrominoShell *self);
