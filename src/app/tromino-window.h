#pragma once

#include <adwaita.h>

#define TROMINO_TYPE_WINDOW (tromino_window_get_type ())
G_DECLARE_FINAL_TYPE (TrominoWindow, tromino_window, TROMINO, WINDOW, AdwApplicationWindow)

TrominoWindow *tromino_window_new (GtkApplication *application);
void tromino_window_show_page (TrominoWindow *self, const char *name);
gboolean tromino_window_confirm_closing (TrominoWindow *self);
