#pragma once

#include <gdk/gdk.h>

#include "core/tromino-progress.h"

/**
 * TrominoIntake:
 *
 * Text on its way from a file, the clipboard or a drop to a worker. GDK's streams belong to the
 * main thread, and their other end can stall for good. So the main loop reads them piece by piece,
 * and the worker, which collects the pieces, can always be cancelled.
 */
typedef struct _TrominoIntake TrominoIntake;

TrominoIntake *tromino_intake_new_for_file (GFile *file);
TrominoIntake *tromino_intake_new_for_clipboard (GdkClipboard *clipboard);
TrominoIntake *tromino_intake_new_for_text (const char *text);

/* Any thread may call these. */
GBytes *tromino_intake_collect (TrominoIntake *self, TrominoProgress *progress, GError **error);
const char *tromino_intake_get_name (TrominoIntake *self);
void tromino_intake_free (TrominoIntake *self);
