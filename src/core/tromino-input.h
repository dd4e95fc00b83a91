#pragma once

#include <gio/gio.h>

gboolean tromino_input_check_size (guint64 size, gsize max_size, GError **error);
GBytes *tromino_input_read (const char *path, gsize max_size, GError **error);
GPtrArray *tromino_input_list_files (const char *const *paths,
                                     gboolean (*is_wanted) (const char *path),
                                     GError **error);
