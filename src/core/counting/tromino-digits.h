#pragma once

#include <gmp.h>

#include "core/tromino-progress.h"

char *tromino_digits_from_integer (mpz_srcptr value, TrominoProgress *progress, GError **error);
