#pragma once

#include "app/common/tromino-diagram-view.h"
#include "render/diagrams/tromino-listing.h"

/**
 * TrominoListingView:
 *
 * Scrolls through a listing of any length, and makes only what is on view. One entry is selected;
 * it emits `moved` when the user selects another.
 */
#define TROMINO_TYPE_LISTING_VIEW (tromino_listing_view_get_type ())
G_DECLARE_FINAL_TYPE (TrominoListingView,
                      tromino_listing_view,
                      TROMINO,
                      LISTING_VIEW,
                      TrominoDiagramView)

TrominoListing *tromino_listing_view_get_listing (TrominoListingView *self);
void tromino_listing_view_set_listing (TrominoListingView *self, TrominoListing *listing);

mpz_srcptr tromino_listing_view_get_selected (TrominoListingView *self);
void tromino_listing_view_select (TrominoListingView *self, mpz_srcptr index);
