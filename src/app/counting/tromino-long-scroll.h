#pragma once

#include <gmp.h>
#include <gtk/gtk.h>

/**
 * TrominoLongScroll:
 * @offset: how far the content has scrolled, from 0 to @range
 * @value: the adjustment's value when the two last agreed
 *
 * Scrolls through more pixels than a #GtkAdjustment can count. Past its precision, a small change
 * of the adjustment (wheel, touch) moves by just that much, and a large one (the scrollbar) moves
 * to the same fraction of the whole.
 */
typedef struct {
  mpz_t offset;
  mpz_t range;
  double value;
} TrominoLongScroll;

void tromino_long_scroll_init (TrominoLongScroll *self);
void tromino_long_scroll_clear (TrominoLongScroll *self);

void tromino_long_scroll_write (TrominoLongScroll *self, GtkAdjustment *adjustment, int page);
void tromino_long_scroll_read (TrominoLongScroll *self, GtkAdjustment *adjustment);
