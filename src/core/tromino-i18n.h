#pragma once

#include "config.h"

#include <glib/gi18n.h>

void tromino_i18n_init (void);
