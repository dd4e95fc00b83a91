/* Takes work that the toolkit does at the start off the way to the first frame. */

#pragma once

#include <gtk/gtk.h>

void tromino_quick_start_skip_theme (void);
gboolean tromino_quick_start_open_display (void);
void tromino_quick_start_read_icon_theme (void);
