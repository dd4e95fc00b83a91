#pragma once

#include "core/counting/tromino-question.h"

/**
 * TrominoItem:
 *
 * One of the things counted, as an array of guint: the parts of a partition from the largest down,
 * or the heights of a stack's blocks from the bottom up, where those at even places are black.
 */
typedef GArray TrominoItem;

/* The part or block at @place, from 0. */
static inline guint
tromino_item_get (const TrominoItem *item, guint place)
{
  return g_array_index (item, guint, place);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoItem, g_array_unref)

/**
 * TrominoEnumerator:
 *
 * The list of all that a question counts: partitions with the largest first, stacks in dictionary
 * order. It never changes once it is made, so threads may share it. Indexes count from 0.
 */
typedef struct _TrominoEnumerator TrominoEnumerator;

TrominoEnumerator *
tromino_enumerator_new (const TrominoQuestion *question, TrominoProgress *progress, GError **error);
TrominoEnumerator *tromino_enumerator_ref (TrominoEnumerator *self);
void tromino_enumerator_unref (TrominoEnumerator *self);

const TrominoQuestion *tromino_enumerator_get_question (const TrominoEnumerator *self);
mpz_srcptr tromino_enumerator_get_total (const TrominoEnumerator *self);
void tromino_enumerator_pick_index (const TrominoEnumerator *self, mpz_ptr index);

TrominoItem *tromino_enumerator_get_item (const TrominoEnumerator *self, mpz_srcptr index);
gboolean tromino_enumerator_advance (const TrominoEnumerator *self, TrominoItem *item);
void tromino_enumerator_append_text (const TrominoEnumerator *self,
                                     const TrominoItem *item,
                                     GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoEnumerator, tromino_enumerator_unref)
