/* The labels of a grid: how many squares each has, and whether it is a tile, the special square or
 * what an uncovered square is printed as. */

#pragma once

#include "core/check/tromino-check.h"
#include "core/reading/tromino-reader.h"

typedef enum {
  TROMINO_ROLE_TILE,
  TROMINO_ROLE_SPECIAL,
  TROMINO_ROLE_UNCOVERED,
} TrominoRole;

/**
 * TrominoLabel:
 * @has_l: whether its first square and two more make an L
 * @role: a #TrominoRole
 *
 * There can be millions, so it is small.
 */
typedef struct {
  TrominoToken token;
  guint32 n_squares : 28;
  guint32 has_l : 1;
  guint32 role : 2;
} TrominoLabel;

/**
 * TrominoLabeling:
 * @layout: each square holds the index of its label, and there are no pieces yet
 * @labels: (element-type TrominoLabel): several may have one token, once it is split into its tiles
 */
typedef struct {
  const TrominoVocabulary *vocabulary;
  TrominoLayout *layout;
  GArray *labels;
} TrominoLabeling;

GArray *tromino_collect_labels (TrominoLayout *layout, TrominoProgress *progress, GError **error);
void tromino_assign_roles (TrominoLabeling *labeling, const TrominoExpectation *expected);
TrominoMeaning tromino_split_reused_labels (TrominoLabeling *self);
gboolean tromino_labeling_is_filler (const TrominoLabeling *self, TrominoToken token);

/* The label with @index. */
static inline TrominoLabel *
tromino_labeling_get (const TrominoLabeling *self, guint32 index)
{
  return &g_array_index (self->labels, TrominoLabel, index);
}

/* Whether it is on exactly the three squares of one tile. */
static inline gboolean
tromino_label_is_l (const TrominoLabel *self)
{
  return self->has_l && self->n_squares == 3;
}
