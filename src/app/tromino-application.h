#pragma once

#include <adwaita.h>

#define TROMINO_TYPE_APPLICATION (tromino_application_get_type ())
G_DECLARE_FINAL_TYPE (TrominoApplication, tromino_application, TROMINO, APPLICATION, AdwApplication)

TrominoApplication *tromino_application_new (void);
gboolean tromino_application_wants_restart (TrominoApplication *self);
