#pragma once

#include "core/counting/tromino-question.h"

/**
 * TrominoItem:
 *
 * One of the things counted, as an array of guint: the parts of a partition from the largest down,
 * or the heights of a stack's blocks from the bottom up, where those at even places are black.
 */
typedef GArray TrominoItem;

static inline guint
tromino_item_get (const TrominoItem *item, guint place)
{
  return g_array_index (item, guint, place);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoItem, g_array_unref)

/**
 * TrominoBrowser:
 *
 * The list of all that a question counts: partitions with the largest first, stacks in dictionary
 * order. It never changes once it is made, so threads may share it. Indexes count from 0.
 */
typedef struct _TrominoBrowser TrominoBrowser;

TrominoBrowser *
tromino_browser_new (const TrominoQuestion *question, TrominoProgress *progress, GError **error);
TrominoBrowser *tromino_browser_ref (TrominoBrowser *self);
void tromino_browser_unref (TrominoBrowser *self);

const TrominoQuestion *tromino_browser_get_question (const TrominoBrowser *self);
mpz_srcptr tromino_browser_get_total (const TrominoBrowser *self);
void tromino_browser_pick_index (const TrominoBrowser *self, mpz_ptr index);

TrominoItem *tromino_browser_get_item (const TrominoBrowser *self, mpz_srcptr index);
gboolean tromino_browser_advance (const TrominoBrowser *self, TrominoItem *item);
void
tromino_browser_append_text (const TrominoBrowser *self, const TrominoItem *item, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoBrowser, tromino_browser_unref)
