/* Rows that follow each other and are equally wide: a grid, or what may be one. */

#pragma once

#include "core/reading/tokens/tromino-token-table.h"

/**
 * TrominoCandidate:
 * @first: the index of its first row in @table
 * @left: how many cells of each row come before it, such as an index
 */
typedef struct {
  const TrominoTable *table;
  guint first;
  guint height;
  guint width;
  guint left;
} TrominoCandidate;

TrominoCandidate tromino_candidate_at (const TrominoTable *table, guint first);
gsize tromino_candidate_count_corners (const TrominoCandidate *self);
gboolean tromino_candidate_looks_tiled (const TrominoCandidate *self);

/* A row, counted from the candidate's first. */
static inline const TrominoRow *
tromino_candidate_get_row (const TrominoCandidate *self, gint64 row)
{
  return tromino_table_get_row (self->table, self->first + row);
}

/* The tokens of that row, from the candidate's first column on. */
static inline const TrominoToken *
tromino_candidate_get_cells (const TrominoCandidate *self, guint row)
{
  return tromino_table_get_cells (self->table, tromino_candidate_get_row (self, row)) + self->left;
}

/* Its height times its width. */
static inline gsize
tromino_candidate_count_squares (const TrominoCandidate *self)
{
  return (gsize) self->height * self->width;
}

/* @height of its rows, from @row on. */
static inline TrominoCandidate
tromino_candidate_slice (const TrominoCandidate *self, guint row, guint height)
{
  return (TrominoCandidate){ self->table, self->first + row, height, self->width, self->left };
}
