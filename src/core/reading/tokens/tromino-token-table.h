/* A text as rows of tokens, before it is known which of the rows are boards. */

#pragma once

#include "core/reading/tokens/tromino-vocabulary.h"

/**
 * TrominoRow:
 * @start: the index of the first of the @width tokens that may be squares
 * @line: where it is in the text, from 1
 * @offset: where that line starts
 * @n_before: how many other tokens come before those, such as a prompt or an empty margin
 * @gap: how many empty lines and rules are above it
 * @has_words: whether any of the tokens before or after are not blanks
 * @is_unbroken: whether the line is one long run of digits, or of letters as long as the line above
 * @is_aligned: whether tabs or a fixed width keep its cells in their columns
 *
 * A line, or what stands between a pair of brackets.
 */
typedef struct {
  guint32 start;
  guint32 width;
  guint32 line;
  guint32 offset;
  guint8 n_before;
  guint8 n_after;
  guint8 gap;
  guint8 has_words : 1;
  guint8 is_all_numbers : 1;
  guint8 is_unbroken : 1;
  guint8 is_in_brackets : 1;
  guint8 is_aligned : 1;
} TrominoRow;

/**
 * TrominoTable:
 * @rows: (element-type TrominoRow): all but the empty ones
 * @n_wall_lines: how many lines are mostly strokes, as in a drawing
 * @ends_in_digit: whether the text does, and so may have been cut inside a number
 */
typedef struct {
  TrominoVocabulary *vocabulary;
  GArray *rows;
  TrominoToken *tokens;
  guint32 n_tokens;
  guint32 capacity;
  guint32 n_wall_lines;
  gboolean ends_in_digit;
} TrominoTable;

TrominoTable *tromino_table_new (void);
void tromino_table_free (TrominoTable *self);

void tromino_table_reserve (TrominoTable *self, guint32 n_more);
void tromino_table_copy_tokens (TrominoTable *self, guint32 start, guint32 count);
void tromino_table_note_pairs (TrominoTable *self, const TrominoRow *row);
gboolean tromino_table_is_numeric (const TrominoTable *self, const TrominoRow *row);
gboolean tromino_refuse_grid_size (GError **error);

gsize tromino_count_corners (const TrominoToken *above, const TrominoToken *below, guint32 width);

/* Appends @token to the row that is being read. */
static inline void
tromino_table_add (TrominoTable *self, TrominoToken token)
{
  if (self->n_tokens == self->capacity)
    tromino_table_reserve (self, 1);

  self->tokens[self->n_tokens++] = token;
}

/* Returns NULL past either end. */
static inline TrominoRow *
tromino_table_get_row (const TrominoTable *self, gint64 index)
{
  return index >= 0 && index < self->rows->len ? &g_array_index (self->rows, TrominoRow, index)
                                               : NULL;
}

/* The tokens of @row, until the table grows. */
static inline const TrominoToken *
tromino_table_get_cells (const TrominoTable *self, const TrominoRow *row)
{
  return self->tokens + row->start;
}

/* Whether @row is @width squares and nothing else. */
static inline gboolean
tromino_row_is_bare (const TrominoRow *row, guint32 width)
{
  return row != NULL && !row->has_words && row->width == width;
}

/* Whether @n_corners of tiles account for half of @n_squares, as no text does by chance. */
static inline gboolean
tromino_looks_tiled (gsize n_corners, gsize n_squares)
{
  return n_corners > 0 && 2 * 3 * n_corners >= n_squares;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoTable, tromino_table_free)
