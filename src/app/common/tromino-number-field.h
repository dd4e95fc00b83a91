#pragma once

#include <adwaita.h>
#include <gmp.h>

/**
 * TrominoNumberField:
 *
 * A row for a whole number, read as it is typed. What cannot be read gets a message under the
 * entry, and is never replaced by a guess. It emits `changed` for each edit by the user.
 *
 * Properties: `title`; `buttons`, for minus and plus; `placeholder`, which makes it optional and
 * says what leaving it empty means; `width-chars`.
 */
#define TROMINO_TYPE_NUMBER_FIELD (tromino_number_field_get_type ())
G_DECLARE_FINAL_TYPE (TrominoNumberField,
                      tromino_number_field,
                      TROMINO,
                      NUMBER_FIELD,
                      AdwPreferencesRow)

void tromino_number_field_line_up (TrominoNumberField *self, GtkSizeGroup *titles);

void tromino_number_field_set_range (TrominoNumberField *self, guint64 min, guint64 max);
void tromino_number_field_set_big_range (TrominoNumberField *self, guint64 min, mpz_srcptr max);

void tromino_number_field_set_value (TrominoNumberField *self, guint64 value);
void tromino_number_field_set_big_value (TrominoNumberField *self, mpz_srcptr value);

gboolean tromino_number_field_is_valid (TrominoNumberField *self);
gboolean tromino_number_field_get_value (TrominoNumberField *self, guint64 *value);
mpz_srcptr tromino_number_field_get_big_value (TrominoNumberField *self);
