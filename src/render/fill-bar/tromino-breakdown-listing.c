#include "render/fill-bar/tromino-breakdown-listing.h"

#include <math.h>

#include "core/base/tromino-i18n.h"
#include "core/fill-bar/tromino-breakdown.h"
#include "core/numbers/tromino-number-format.h"
#include "core/numbers/tromino-number.h"

#define ROW_HEIGHT 34
#define TEXT_SIZE 14
#define PADDING 12

/* A larger binomial is not worked out, because that could neither be quick nor be cancelled. */
#define MAX_EXACT_LOG10 2000
#define MAX_SHOWN_DIGITS 24

enum {
  COLUMN_SHORT,
  COLUMN_LONG,
  COLUMN_BINOMIAL,
  COLUMN_COUNT,
  N_COLUMNS,
};

/* As parts of the width. */
static const double column_edges[N_COLUMNS + 1] = { 0, 0.2, 0.4, 0.66, 1 };

static TrominoBreakdownRow
get_row (const TrominoListing *listing, mpz_srcptr index)
{
  return tromino_breakdown_get_row (&listing->question, tromino_integer_get_u64 (index));
}

static char *
write_binomial (TrominoBreakdownRow row)
{
  return g_strdup_printf ("C(%u, %u)", row.n_short + row.n_long, row.n_long);
}

static char *
write_estimate (double log10_count)
{
  guint exponent = floor (log10_count);
  guint hundredths = round (100 * pow (10, log10_count - exponent));

  if (hundredths == 1000) {
    hundredths = 100;
    exponent++;
  }

  return g_strdup_printf ("≈ %u.%02u × 10^%u", hundredths / 100, hundredths % 100, exponent);
}

/* If @abridged, the count is short and its digits are grouped; otherwise it is fit to copy. */
static char *
write_count (TrominoBreakdownRow row, gboolean abridged)
{
  double log10_count = tromino_breakdown_row_get_log10 (row);
  g_auto (TrominoInteger) count;

  mpz_init (count);
  if (log10_count > (abridged ? MAX_SHOWN_DIGITS : MAX_EXACT_LOG10))
    return write_estimate (log10_count);

  tromino_breakdown_row_get_count (row, count);
  return abridged ? tromino_number_format_big (count) : tromino_number_get_digits (count);
}

/* Draws @text against the right edge of column @last, in the columns from @first on. */
static void
draw_across (TrominoCanvas *canvas, TrominoRect row, int first, int last, TrominoText text)
{
  double width = row.width - PADDING;

  text.anchor = (TrominoPoint){ row.x + width * column_edges[last + 1], row.y + row.height / 2 };
  text.size = TEXT_SIZE;
  text.align = TROMINO_ALIGN_RIGHT;
  tromino_diagram_draw_fitted (canvas, text,
                               width * (column_edges[last + 1] - column_edges[first]) - 6);
}

static void
draw_row (TrominoCanvas *canvas, const TrominoListingCell *cell)
{
  TrominoBreakdownRow row = get_row (cell->listing, cell->index);
  char *texts[N_COLUMNS] = {
    tromino_number_format (row.n_short),
    tromino_number_format (row.n_long),
    write_binomial (row),
    write_count (row, TRUE),
  };

  for (int column = 0; column < N_COLUMNS; column++) {
    draw_across (canvas, cell->rect, column, column,
                 (TrominoText){ texts[column], .color = cell->style->foreground });
    g_free (texts[column]);
  }
}

static TrominoRect
align_with_rows (TrominoRect rect)
{
  rect.x += TROMINO_LISTING_MARGIN + 1;
  rect.width -= 2 * (TROMINO_LISTING_MARGIN + 1);
  return rect;
}

static void
draw_frame (const TrominoListing *listing,
            TrominoCanvas *canvas,
            const TrominoDiagramStyle *style,
            TrominoRect header,
            TrominoRect footer)
{
  const char *titles[N_COLUMNS] = {
    _ ("Short black"),
    _ ("Long black"),
    /* Translators: heads a column of binomial coefficients: the ways to order the black blocks. */
    _ ("Arrangements"),
    _ ("Stacks"),
  };
  TrominoText total = { _ ("Total"), .color = style->foreground, .bold = TRUE };

  for (int column = 0; column < N_COLUMNS; column++)
    draw_across (canvas, align_with_rows (header), column, column,
                 (TrominoText){ titles[column], .color = style->dim, .bold = TRUE });

  footer = align_with_rows (footer);
  tromino_canvas_draw_rect (canvas, (TrominoRect){ footer.x, footer.y, footer.width, 1 }, 0,
                            &(TrominoPaint){ .fill = style->line });
  draw_across (canvas, footer, COLUMN_SHORT, COLUMN_SHORT, total);
  total.text = listing->footer;
  draw_across (canvas, footer, COLUMN_LONG, COLUMN_COUNT, total);
}

static char *
describe (const TrominoListing *listing, mpz_srcptr index)
{
  TrominoBreakdownRow row = get_row (listing, index);
  g_autofree char *binomial = write_binomial (row);
  g_autofree char *count = write_count (row, FALSE);

  return g_strconcat (binomial, g_ascii_isdigit (*count) ? " = " : " ", count, NULL);
}

/**
 * tromino_breakdown_listing_new:
 * @total: what to write under the rows
 */
TrominoListing *
tromino_breakdown_listing_new (const TrominoQuestion *question, const char *total)
{
  TrominoListing *self = tromino_listing_new (question);

  tromino_integer_set_u64 (self->length, tromino_breakdown_get_n_rows (question));
  self->footer = g_strdup (total);
  self->cell_width = 1;
  self->cell_height = ROW_HEIGHT;
  self->max_columns = 1;
  self->frame_height = ROW_HEIGHT;
  self->draw_cell = draw_row;
  self->draw_frame = draw_frame;
  self->describe = describe;

  return self;
}
