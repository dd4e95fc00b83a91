/* The one reader of numbers that people type, for the window and the command line alike. */

#pragma once

#include <glib.h>
#include <gmp.h>

/* For `g_auto (TrominoInteger) value; mpz_init (value);`. */
typedef mpz_t TrominoInteger;

/* For `g_auto (TrominoInteger)`. */
static inline void
tromino_integer_clear (TrominoInteger *integer)
{
  mpz_clear (*integer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrominoInteger, tromino_integer_clear)

gboolean tromino_number_read (const char *text,
                              const char *name,
                              guint64 min,
                              guint64 max,
                              guint64 *value,
                              GError **error);
gboolean tromino_number_read_big (const char *text,
                                  const char *name,
                                  guint64 min,
                                  mpz_srcptr max,
                                  mpz_ptr value,
                                  GError **error);

gunichar tromino_narrow_character (gunichar character);
gboolean tromino_number_is_separator (gunichar character);
GStrv tromino_number_split (const char *text);

void tromino_integer_set_u64 (mpz_ptr integer, guint64 value);
guint64 tromino_integer_get_u64 (mpz_srcptr integer);
