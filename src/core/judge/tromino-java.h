#pragma once

#include <glib.h>

void tromino_java_find_names (const char *source, char **file_name, char **main_class);
