/* Squares are covered in reading order. All that matters of the pieces put down before a square is
 * their profile: bit i says whether they cover the square i places further on. */

#include "core/tiling/puzzle/tromino-solver.h"

#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

/* A piece ends at most side + 1 squares after its first. */
#define MAX_PROFILES ((gsize) 2 << TROMINO_MAX_PUZZLE_SIDE)

/* Each piece is one of four, so no count exceeds 4^pieces. */
#define N_LIMBS (2 * TROMINO_MAX_PUZZLE_PIECES / GMP_NUMB_BITS + 1)

#define STEPS_PER_CHECK 4096

/* The pieces that fit the position and whose first square is a given one. */
typedef struct {
  gboolean taken;
  int n_pieces;
  TrominoPiece pieces[TROMINO_N_CORNERS];
  guint32 profiles[TROMINO_N_CORNERS];
} Choices;

typedef struct {
  guint32 profile;
  mp_limb_t ways[N_LIMBS];
} Tally;

/* The profiles that can be reached at one square. */
typedef struct {
  Tally *tallies;
  guint32 n_tallies;
  guint32 *places; /* by profile: where its tally is, if it has one */
} Frontier;

typedef struct {
  Choices choices[TROMINO_MAX_PUZZLE_SQUARES];
  int n_squares;
  GArray *completion;
  guint n_steps;
  TrominoProgress *progress;
  GError *cancellation;
  guint8 tried[TROMINO_MAX_PUZZLE_SQUARES][MAX_PROFILES / 8];
} Search;

/* Fills in @choices for every square, and returns the number of squares. */
static int
list_choices (const TrominoPosition *position, Choices *choices)
{
  int side = position->board.width;

  for (int at = 0; at < side * side; at++) {
    TrominoSquare square = { at / side, at % side };
    Choices *here = &choices[at];

    *here = (Choices){ .taken = tromino_square_equal (square, position->board.special) ||
                                tromino_position_find_piece (position, square) >= 0 };

    for (int missing = 0; !here->taken && missing < TROMINO_N_CORNERS; missing++) {
      int indent = missing == TROMINO_TOP_LEFT;
      TrominoPiece piece = { { square.row, square.column - indent }, missing };
      guint32 box = 3u << side | 3u;
      guint32 gap = 1u << ((missing >> 1) * side + (missing & 1));

      if (tromino_position_check_fit (position, &piece) == TROMINO_FIT_OK) {
        here->pieces[here->n_pieces] = piece;
        here->profiles[here->n_pieces++] = (box ^ gap) >> indent;
      }
    }
  }

  return side * side;
}

static inline void
add_ways (Frontier *frontier, guint32 profile, const Tally *source)
{
  guint32 place = frontier->places[profile];
  Tally *tally = &frontier->tallies[place];

  /* Places are never cleared: a stale one points past the end, or at another profile. */
  if (place < frontier->n_tallies && tally->profile == profile) {
    mpn_add_n (tally->ways, tally->ways, source->ways, N_LIMBS);
    return;
  }

  frontier->places[profile] = frontier->n_tallies;
  tally = &frontier->tallies[frontier->n_tallies++];
  *tally = *source;
  tally->profile = profile;
}

static void
advance (const Frontier *from, const Choices *choices, Frontier *to)
{
  to->n_tallies = 0;

  for (guint32 i = 0; i < from->n_tallies; i++) {
    const Tally *tally = &from->tallies[i];

    if (choices->taken || (tally->profile & 1)) {
      add_ways (to, tally->profile >> 1, tally);
      continue;
    }

    for (int j = 0; j < choices->n_pieces; j++)
      if ((tally->profile & choices->profiles[j]) == 0)
        add_ways (to, (tally->profile | choices->profiles[j]) >> 1, tally);
  }
}

/**
 * tromino_position_count_completions:
 * @count: (out): in how many ways the free squares can be tiled; 1 if there are none
 *
 * Returns: %FALSE if cancelled
 */
gboolean
tromino_position_count_completions (const TrominoPosition *self,
                                    mpz_ptr count,
                                    TrominoProgress *progress,
                                    GError **error)
{
  g_autofree Choices *choices = g_new (Choices, TROMINO_MAX_PUZZLE_SQUARES);
  g_autofree Tally *tallies = g_new (Tally, 2 * MAX_PROFILES);
  g_autofree guint32 *places = g_new0 (guint32, MAX_PROFILES);
  Frontier frontiers[] = { { tallies, 1, places }, { tallies + MAX_PROFILES, 0, places } };
  int n_squares = list_choices (self, choices);
  const Frontier *last = &frontiers[n_squares % 2];

  tallies[0] = (Tally){ .ways = { 1 } };
  for (int at = 0; at < n_squares; at++) {
    advance (&frontiers[at % 2], &choices[at], &frontiers[(at + 1) % 2]);
    if (!tromino_progress_report (progress, (at + 1.0) / n_squares, error))
      return FALSE;
  }

  /* No piece sticks out of the board, so only the empty profile can be left. */
  if (last->n_tallies == 0)
    mpz_set_ui (count, 0);
  else
    mpz_import (count, N_LIMBS, -1, sizeof (mp_limb_t), 0, 0, last->tallies[0].ways);

  return TRUE;
}

static void
put_recursive_piece_first (Choices *choices, const TrominoBoard *board)
{
  const Choices before = *choices;

  for (int i = 1; i < before.n_pieces; i++) {
    if (tromino_piece_is_recursive (&before.pieces[i], board)) {
      choices->pieces[0] = before.pieces[i];
      choices->profiles[0] = before.profiles[i];
      choices->pieces[i] = before.pieces[0];
      choices->profiles[i] = before.profiles[0];
    }
  }
}

/* Backtracks, but tries no profile twice at a square, so it takes no more steps than counting. */
static gboolean
cover_from (Search *search, int at, guint32 profile)
{
  const Choices *choices;
  guint8 *tried;

  for (; at < search->n_squares && (search->choices[at].taken || (profile & 1)); at++)
    profile >>= 1;

  if (at == search->n_squares)
    return TRUE;

  tried = &search->tried[at][profile / 8];
  if (*tried & 1 << profile % 8 || search->cancellation != NULL)
    return FALSE;
  *tried |= 1 << profile % 8;

  if (search->n_steps++ % STEPS_PER_CHECK == 0 &&
      !tromino_progress_check (search->progress, &search->cancellation))
    return FALSE;

  choices = &search->choices[at];
  for (int i = 0; i < choices->n_pieces; i++) {
    if ((profile & choices->profiles[i]) == 0 &&
        cover_from (search, at, profile | choices->profiles[i])) {
      g_array_append_val (search->completion, choices->pieces[i]);
      return TRUE;
    }
  }

  return FALSE;
}

static int
compare_by_recursion (gconstpointer a, gconstpointer b, gpointer board)
{
  return (int) tromino_board_get_number (board, tromino_piece_get_elbow (a)) -
         (int) tromino_board_get_number (board, tromino_piece_get_elbow (b));
}

/**
 * tromino_position_find_completion:
 *
 * Finds pieces for all the free squares. If @self is part of the recursive tiling, they are the
 * rest of it, in its order.
 *
 * Returns: (transfer full) (element-type TrominoPiece): the pieces, or %NULL if cancelled or, with
 *   %TROMINO_ERROR_INVALID, at a dead end
 */
GArray *
tromino_position_find_completion (const TrominoPosition *self,
                                  TrominoProgress *progress,
                                  GError **error)
{
  g_autoptr (GArray) completion = g_array_new (FALSE, FALSE, sizeof (TrominoPiece));
  g_autofree Search *search = g_new0 (Search, 1);
  TrominoBoard board = self->board;

  search->n_squares = list_choices (self, search->choices);
  search->completion = completion;
  search->progress = progress;
  for (int at = 0; at < search->n_squares; at++)
    put_recursive_piece_first (&search->choices[at], &board);

  if (cover_from (search, 0, 0) && search->cancellation == NULL) {
    g_array_sort_with_data (completion, compare_by_recursion, &board);
    return g_steal_pointer (&completion);
  }

  if (search->cancellation != NULL)
    g_propagate_error (error, search->cancellation);
  else
    g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                         _ ("The board cannot be finished from here"));

  return NULL;
}

/**
 * tromino_position_find_hint:
 * @self: a position that is not finished
 * @hint: (out): a piece after which the board can still be finished
 *
 * Of the pieces of one completion, it picks the one that touches the placed pieces most.
 *
 * Returns: %FALSE as tromino_position_find_completion() fails
 */
gboolean
tromino_position_find_hint (const TrominoPosition *self,
                            TrominoPiece *hint,
                            TrominoProgress *progress,
                            GError **error)
{
  g_autoptr (GArray) completion = NULL;
  int most_edges = -1;

  g_return_val_if_fail (!tromino_position_is_finished (self), FALSE);

  completion = tromino_position_find_completion (self, progress, error);
  if (completion == NULL)
    return FALSE;

  for (guint i = 0; i < completion->len; i++) {
    const TrominoPiece *piece = &g_array_index (completion, TrominoPiece, i);
    int n_edges = 0;

    for (int placed = 0; placed < self->n_pieces; placed++)
      n_edges += tromino_piece_count_shared_edges (piece, &self->pieces[placed]);

    if (n_edges > most_edges) {
      most_edges = n_edges;
      *hint = *piece;
    }
  }

  return TRUE;
}

/**
 * tromino_position_finish:
 *
 * Places the pieces of tromino_position_find_completion().
 *
 * Returns: %FALSE, with @self as it was, if that fails
 */
gboolean
tromino_position_finish (TrominoPosition *self, TrominoProgress *progress, GError **error)
{
  g_autoptr (GArray) completion = tromino_position_find_completion (self, progress, error);

  if (completion == NULL)
    return FALSE;

  tromino_position_place (self, (TrominoPiece *) completion->data, completion->len);
  return TRUE;
}
