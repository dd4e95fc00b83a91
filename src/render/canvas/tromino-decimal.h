#pragma once

#include <glib.h>
#include <math.h>

/**
 * TrominoDecimal:
 *
 * A number as SVG and TeX want it: with a point in every locale, and no needless zeros.
 */
typedef struct {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} TrominoDecimal;

/* Rounds @value to the three decimal places that the files have. */
static inline double
tromino_decimal_round (double value)
{
  /* Adding zero turns -0 into 0. */
  return round (value * 1000) / 1000 + 0.0;
}

/* The text of @value, rounded to those places. */
static inline TrominoDecimal
tromino_decimal (double value)
{
  TrominoDecimal decimal;

  g_ascii_formatd (decimal.text, sizeof decimal.text, "%.15g", tromino_decimal_round (value));
  return decimal;
}

/* The string lasts until the end of the full expression. */
#define TROMINO_DECIMAL(value) (tromino_decimal (value).text)
