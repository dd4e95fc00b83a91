/* The language that the user has chosen in the menu. It takes effect when the app starts: the
 * toolkit keeps strings, fonts and the direction of text for as long as the process lives. */

#pragma once

#include <gio/gio.h>

void tromino_language_init (void);
gboolean tromino_language_needs_restart (void);
void tromino_language_fill_menu (GMenu *menu);
