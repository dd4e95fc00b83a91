#include "render/diagrams/tromino-listing.h"

#include "core/numbers/tromino-number.h"

#define CARD_RADIUS 9

/* Cells shrink no further than this. */
#define LOW_CELL_HEIGHT 140

typedef struct {
  TrominoPicture parent;
  TrominoListing *listing;
  TrominoDiagramStyle style;
  TrominoListingSpan span; /* without its indexes, which were borrowed */
  mpz_t first;
  mpz_t selected; /* -1 for none */
  int n_cells;
  GPtrArray *items;
} ListingPicture;

/**
 * tromino_listing_new:
 *
 * Returns: an empty listing, for the maker of a kind of listing to fill in
 */
TrominoListing *
tromino_listing_new (const TrominoQuestion *question)
{
  TrominoListing *self = g_atomic_rc_box_new0 (TrominoListing);

  self->question = *question;
  self->max_columns = G_MAXINT;
  mpz_init (self->length);

  return self;
}

/**
 * tromino_listing_ref:
 *
 * Returns: (transfer full): @self. Any thread may call this
 */
TrominoListing *
tromino_listing_ref (TrominoListing *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
listing_clear (gpointer data)
{
  TrominoListing *self = data;

  g_clear_pointer (&self->enumerator, tromino_enumerator_unref);
  g_free (self->footer);
  mpz_clear (self->length);
}

/**
 * tromino_listing_unref:
 *
 * Drops a reference, on any thread.
 */
void
tromino_listing_unref (TrominoListing *self)
{
  g_atomic_rc_box_release_full (self, listing_clear);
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

/* Those that begin above @bottom. */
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
draw_frame (const ListingPicture *self, TrominoCanvas *canvas)
{
  const TrominoListing *listing = self->listing;
  TrominoRect header = { 0, 0, self->span.width, listing->frame_height };
  TrominoRect footer = { 0, self->span.height - header.height, header.width, header.height };
  TrominoRect last = get_cell_rect (listing, &self->span, MAX (self->n_cells - 1, 0));
  TrominoPaint cover = { .fill = self->style.background };

  /* A total belongs right under what it adds up. */
  footer.y = MIN (footer.y, last.y + last.height + TROMINO_LISTING_MARGIN);

  tromino_canvas_draw_rect (canvas, header, 0, &cover);
  tromino_canvas_draw_rect (canvas, footer, 0, &cover);
  listing->draw_frame (listing, canvas, &self->style, header, footer);
}

static void
draw (const TrominoPicture *picture, TrominoCanvas *canvas, const TrominoRect *area)
{
  const ListingPicture *self = (const ListingPicture *) picture;
  const TrominoListing *listing = self->listing;
  const TrominoDiagramStyle *style = &self->style;
  double gap = listing->max_columns > 1 ? 4 : 1.5;
  g_auto (TrominoInteger) index;

  mpz_init (index);
  for (int i = 0; i < self->n_cells; i++) {
    TrominoRect rect = get_cell_rect (listing, &self->span, i);
    TrominoPaint paint = { style->card, style->card_edge, 1 };
    TrominoListingCell cell = { listing, style, tromino_rect_inset (rect, gap), index,
                                self->items->len > 0 ? self->items->pdata[i] : NULL };

    if (rect.y > area->y + area->height || rect.y + rect.height < area->y)
      continue;

    mpz_add_ui (index, self->first, i);
    if (mpz_cmp (index, self->selected) == 0)
      paint = (TrominoPaint){ style->card, style->accent, style->selection_width };

    tromino_canvas_draw_rect (canvas, cell.rect, CARD_RADIUS, &paint);
    listing->draw_cell (canvas, &cell);
  }

  if (listing->draw_frame != NULL)
    draw_frame (self, canvas);
}

static void
listing_picture_free (TrominoPicture *picture)
{
  ListingPicture *self = (ListingPicture *) picture;

  tromino_listing_unref (self->listing);
  g_ptr_array_unref (self->items);
  mpz_clears (self->first, self->selected, NULL);
  g_free (self);
}

static void
fetch_items (ListingPicture *self, const TrominoEnumerator *enumerator)
{
  g_autoptr (TrominoItem) item = tromino_enumerator_get_item (enumerator, self->first);

  for (int i = 0; i < self->n_cells; i++) {
    g_ptr_array_add (self->items, g_array_copy (item));
    tromino_enumerator_advance (enumerator, item);
  }
}

/**
 * tromino_listing_create_picture:
 *
 * Returns: (transfer full): a picture of the cells in @span. Only their items are made
 */
TrominoPicture *
tromino_listing_create_picture (TrominoListing *self,
                                const TrominoListingSpan *span,
                                const TrominoDiagramStyle *style)
{
  ListingPicture *picture = g_new0 (ListingPicture, 1);
  int below = span->whole_rows ? tromino_listing_get_padding (self) : self->frame_height;

  picture->parent = (TrominoPicture){ span->width, span->height, style->background, draw,
                                      .free = listing_picture_free };
  picture->listing = tromino_listing_ref (self);
  picture->style = *style;
  picture->span =
      (TrominoListingSpan){ span->width, span->height, span->row_height, .hidden = span->hidden };
  picture->n_cells = count_cells (self, span, span->height - below);
  picture->items = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  mpz_init_set (picture->first, span->first);
  mpz_init_set_si (picture->selected, -1);
  if (span->selected != NULL)
    mpz_set (picture->selected, span->selected);

  if (self->enumerator != NULL && picture->n_cells > 0)
    fetch_items (picture, self->enumerator);

  return &picture->parent;
}
