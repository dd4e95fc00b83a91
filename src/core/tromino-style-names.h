#pragma once

#include <glib.h>

typedef const char *(*TrominoStyleNameFunc) (guint index);

int tromino_find_style_name (const char *name,
                             TrominoStyleNameFunc get_name,
                             guint n_styles,
                             GError **error);
