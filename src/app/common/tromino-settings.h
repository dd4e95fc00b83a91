#pragma once

#include <gio/gio.h>

GSettings *tromino_settings_get (void);
