#pragma once

#include <gio/gio.h>

GSettings *tromino_settings_get (void);
gboolean tromino_settings_are_kept (GApplication *application);
