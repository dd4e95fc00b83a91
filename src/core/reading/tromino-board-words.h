/* A board as people type it: "3 2 5", "8x8 2 5", "7×10,2,3" or "6x9". */

#pragma once

#include "core/tiling/shape/tromino-shape.h"

/**
 * TrominoGivenBoard:
 * @board: its size, and all there is to say unless it @is_shape
 *
 * A board of any size with at most one special square, or a small one with any number.
 */
typedef struct {
  TrominoBoard board;
  gboolean is_shape;
  TrominoShape shape;
} TrominoGivenBoard;

/* Whether both are the same rectangle, or the same shape. */
static inline gboolean
tromino_given_board_equal (const TrominoGivenBoard *a, const TrominoGivenBoard *b)
{
  return a->is_shape == b->is_shape && (a->is_shape ? tromino_shape_equal (&a->shape, &b->shape)
                                                    : tromino_board_equal (&a->board, &b->board));
}

GStrv tromino_board_split_words (GStrv arguments, guint n_after);
gboolean tromino_board_read_size (TrominoBoard *board,
                                  const char *word,
                                  int min_k,
                                  int max_k,
                                  gint64 max_side,
                                  GError **error);
gboolean tromino_board_read (TrominoGivenBoard *given,
                             GStrv words,
                             guint n_words,
                             int max_k,
                             GError **error);
gboolean tromino_board_load (TrominoGivenBoard *given, const char *path, GError **error);
