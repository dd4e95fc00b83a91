/* The dialogs at the end of the main menu. */

#pragma once

#include <adwaita.h>

void tromino_show_how_it_works (AdwApplicationWindow *window, const char *title, const char *text);
void tromino_show_shortcuts (AdwApplicationWindow *window);
void tromino_show_about (AdwApplicationWindow *window);
