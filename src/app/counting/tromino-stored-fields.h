#pragma once

#include "app/common/tromino-number-field.h"

void
tromino_stored_fields_bind (const char *key, TrominoNumberField *const *fields, guint n_fields);
