#pragma once

#include "render/export/tromino-format.h"
#include "render/export/tromino-picture.h"

/* The quickest that a GIF is made to play. */
#define TROMINO_MAX_PAGES_PER_SECOND 50

/**
 * TrominoPages:
 * @format: what they are made for
 * @create: makes the picture of a page, from 0
 * @per_second: how many of them an animation shows
 *
 * A series of pictures that are made one at a time. The first member of each kind of series.
 */
typedef struct _TrominoPages TrominoPages;

struct _TrominoPages {
  int n_pages;
  TrominoFormat format;

  TrominoPicture *(*create) (const TrominoPages *pages, int index);
  void (*free) (TrominoPages *pages);

  double per_second;
};

/* Pictures that the series has made stay valid. */
static inline void
tromino_pages_free (TrominoPages *self)
{
  self->free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoPages, tromino_pages_free)
