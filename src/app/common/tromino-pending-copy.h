#pragma once

#include <gtk/gtk.h>

/**
 * TrominoPendingCopy:
 *
 * What is on the clipboard while its bytes are still being made. Wayland lets only the focused
 * window set the clipboard, so it has to be claimed at the key press. A program that pastes early
 * waits for the bytes.
 */
#define TROMINO_TYPE_PENDING_COPY (tromino_pending_copy_get_type ())
G_DECLARE_FINAL_TYPE (TrominoPendingCopy,
                      tromino_pending_copy,
                      TROMINO,
                      PENDING_COPY,
                      GdkContentProvider)

TrominoPendingCopy *tromino_pending_copy_new (const char *const *mime_types);
void tromino_pending_copy_settle (TrominoPendingCopy *self, GBytes *bytes);
