/* A card for each partition or stack: its number, its picture and its sum. */

#pragma once

#include "render/diagrams/tromino-listing.h"

TrominoListing *tromino_gallery_new (TrominoEnumerator *enumerator);
