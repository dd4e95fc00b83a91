/* A shape as text: a row a line, with `.` for a square and `#` for a missing one. */

#pragma once

#include "core/tiling/shape/tromino-shape.h"

gboolean tromino_shape_is_likely (GBytes *bytes);
gboolean tromino_shape_read (TrominoShape *shape, GBytes *bytes, GError **error);
char *tromino_shape_write (const TrominoShape *shape);
