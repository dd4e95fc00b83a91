#include "render/diagrams/tromino-listing.h"

#include "core/counting/tromino-items.h"
#include "core/numbers/tromino-number.h"
#include "render/export/tromino-recording.h"

#define CARD_RADIUS 9

/* Cells shrink no further than this. */
#define LOW_CELL_HEIGHT 140

/**
 * tromino_listing_new:
 *
 * Returns: an empty listing, for the maker of a kind of listing to fill in
 */
TrominoListing *
tromino_listing_new (const TrominoQuestion *question)
{
  TrominoListing *self = g_new0 (TrominoListing, 1);

  self->question = *question;
  self->max_columns = G_MAXINT;
  mpz_init (self->length);

  return self;
}

/**
 * tromino_listing_free:
 *
 * Frees the listing.
 */
void
tromino_listing_free (TrominoListing *self)
{
  mpz_clear (self->length);
  g_free (self->footer);
  g_free (self);
}

/**
 * tromino_listing_get_columns:
 *
 * Returns: how many cells stand side by side in a view of @width
 */
int
tromino_listing_get_columns (const TrominoListing *self, int width)
{
  return CLAMP ((width - 2 * TROMINO_LISTING_MARGIN) / self->cell_width, 1, self->max_columns);
}

/**
 * tromino_listing_get_padding:
 *
 * Returns: the height above the first row, and below the last
 */
int
tromino_listing_get_padding (const TrominoListing *self)
{
  return self->frame_height + TROMINO_LISTING_MARGIN;
}

/**
 * tromino_listing_get_row_height:
 *
 * Returns: the height of a row in a view of @height, less than usual if that is low
 */
int
tromino_listing_get_row_height (const TrominoListing *self, int height)
{
  int room = height - 2 * tromino_listing_get_padding (self);

  return MIN (self->cell_height, MAX (room, LOW_CELL_HEIGHT));
}

static TrominoRect
get_cell_rect (const TrominoListing *self, const TrominoListingSpan *span, int cell)
{
  int columns = tromino_listing_get_columns (self, span->width);
  int width = (span->width - 2 * TROMINO_LISTING_MARGIN) / columns;
  int row = cell / columns;

  return (TrominoRect){
    TROMINO_LISTING_MARGIN + cell % columns * width,
    tromino_listing_get_padding (self) + row * span->row_height - span->hidden,
    width,
    span->row_height,
  };
}

/* Counts the cells of @span that begin above @bottom. */
static int
count_cells (const TrominoListing *self, const TrominoListingSpan *span, int bottom)
{
  int room = MAX (bottom - tromino_listing_get_padding (self) + span->hidden, 1);
  int rows = (room + span->row_height - 1) / span->row_height;
  int n_cells = rows * tromino_listing_get_columns (self, span->width);
  g_auto (TrominoInteger) left;

  mpz_init (left);
  mpz_sub (left, self->length, span->first);

  return mpz_cmp_si (left, n_cells) < 0 ? (int) mpz_get_si (left) : n_cells;
}

/**
 * tromino_listing_round_span:
 *
 * Makes @span fit for paper: whole rows, with nothing selected and no room to spare below.
 */
void
tromino_listing_round_span (const TrominoListing *self, TrominoListingSpan *span)
{
  int n_cells = count_cells (self, span, span->height - self->frame_height);
  TrominoRect last;

  span->hidden = 0;
  span->selected = NULL;
  last = get_cell_rect (self, span, MAX (n_cells - 1, 0));
  span->height = last.y + last.height + tromino_listing_get_padding (self);
  span->whole_rows = TRUE;
}

/**
 * tromino_listing_find_cell:
 *
 * Returns: how many cells after the span's first the one at @point is, or -1 if there is none
 */
int
tromino_listing_find_cell (const TrominoListing *self,
                           const TrominoListingSpan *span,
                           TrominoPoint point)
{
  int bottom = span->height - self->frame_height;

  if (point.y < self->frame_height || point.y >= bottom)
    return -1;

  for (int cell = count_cells (self, span, bottom) - 1; cell >= 0; cell--) {
    TrominoRect rect = get_cell_rect (self, span, cell);

    if (point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
        point.y < rect.y + rect.height)
      return cell;
  }

  return -1;
}

static void
draw_frame (const TrominoListing *self,
            const TrominoListingSpan *span,
            int n_cells,
            TrominoCanvas *canvas,
            const TrominoDiagramStyle *style)
{
  TrominoRect header = { 0, 0, span->width, self->frame_height };
  TrominoRect footer = { 0, span->height - header.height, header.width, header.height };
  TrominoRect last = get_cell_rect (self, span, MAX (n_cells - 1, 0));
  TrominoPaint cover = { .fill = style->background };

  /* A total belongs right under what it adds up. */
  footer.y = MIN (footer.y, last.y + last.height + TROMINO_LISTING_MARGIN);

  tromino_canvas_draw_rect (canvas, header, 0, &cover);
  tromino_canvas_draw_rect (canvas, footer, 0, &cover);
  self->draw_frame (self, canvas, style, header, footer);
}

/**
 * tromino_listing_create_picture:
 *
 * Returns: (transfer full): a picture of the cells in @span. Only their items are made
 */
TrominoPicture *
tromino_listing_create_picture (const TrominoListing *self,
                                const TrominoListingSpan *span,
                                const TrominoDiagramStyle *style)
{
  TrominoPicture *picture = tromino_picture_new (span->width, span->height, style->background);
  int below = span->whole_rows ? tromino_listing_get_padding (self) : self->frame_height;
  int n_cells = count_cells (self, span, span->height - below);
  double gap = self->max_columns > 1 ? 4 : 1.5;
  g_autoptr (TrominoItem) item = NULL;
  g_auto (TrominoInteger) index;

  mpz_init_set (index, span->first);
  if (self->cards != NULL && n_cells > 0)
    item = tromino_items_get (&self->question, self->length, index);

  for (int i = 0; i < n_cells; i++) {
    TrominoListingCell cell = { self, style,
                                tromino_rect_inset (get_cell_rect (self, span, i), gap), index,
                                item };
    TrominoPaint paint = { style->card, style->card_edge, 1 };

    if (span->selected != NULL && mpz_cmp (index, span->selected) == 0)
      paint = (TrominoPaint){ style->card, style->accent, style->selection_width };

    tromino_canvas_draw_rect (picture->canvas, cell.rect, CARD_RADIUS, &paint);
    self->draw_cell (picture->canvas, &cell);

    mpz_add_ui (index, index, 1);
    if (item != NULL)
      self->question.kind->advance (&self->question, item);
  }

  if (self->draw_frame != NULL)
    draw_frame (self, span, n_cells, picture->canvas, style);

  return picture;
}
