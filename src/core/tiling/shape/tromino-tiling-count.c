/* Squares are covered in reading order. All that matters of the pieces put down before a square is
 * their profile: bit i says whether they cover the square i places further on. */

#include "core/tiling/shape/tromino-tiling-count.h"

#include "core/numbers/tromino-number.h"

/**
 * Frontier:
 * @ways: for each of @profiles, a number of @n_limbs limbs
 * @places: by profile: where it is in @profiles, if it is there
 *
 * The profiles that can be reached at one square.
 */
typedef struct {
  guint32 n_profiles;
  guint32 *profiles;
  mp_limb_t *ways;
  gsize n_limbs;
  guint32 *places;
} Frontier;

static inline void
add_ways (Frontier *self, guint32 profile, const mp_limb_t *ways)
{
  guint32 place = self->places[profile];

  /* Places are never cleared: a stale one points past the end, or at another profile. */
  if (place < self->n_profiles && self->profiles[place] == profile) {
    mp_limb_t *sum = &self->ways[place * self->n_limbs];

    mpn_add_n (sum, sum, ways, self->n_limbs);
    return;
  }

  place = self->places[profile] = self->n_profiles++;
  self->profiles[place] = profile;
  mpn_copyi (&self->ways[place * self->n_limbs], ways, self->n_limbs);
}

/* Lists the profiles of the pieces that fit and whose first square is @square. */
static int
list_choices (const TrominoSquareSet *squares, int width, TrominoSquare square, guint32 *choices)
{
  int n_choices = 0;

  for (int missing = 0; missing < TROMINO_N_CORNERS; missing++) {
    int indent = missing == TROMINO_TOP_LEFT;
    TrominoPiece piece = { { square.row, square.column - indent }, missing };
    guint32 box = 3u << width | 3u;
    guint32 gap = 1u << ((missing >> 1) * width + (missing & 1));

    if (tromino_square_set_count_under (squares, &piece) == 3)
      choices[n_choices++] = (box ^ gap) >> indent;
  }

  return n_choices;
}

static void
advance (const Frontier *from, const TrominoSquareSet *squares, int width, int at, Frontier *to)
{
  TrominoSquare square = { at / width, at % width };
  gboolean is_missing = !tromino_square_set_has (squares, square);
  guint32 choices[TROMINO_N_CORNERS];
  int n_choices = list_choices (squares, width, square, choices);

  to->n_profiles = 0;

  for (guint32 i = 0; i < from->n_profiles; i++) {
    guint32 profile = from->profiles[i];
    const mp_limb_t *ways = &from->ways[i * from->n_limbs];

    if (is_missing || (profile & 1)) {
      add_ways (to, profile >> 1, ways);
      continue;
    }

    for (int j = 0; j < n_choices; j++)
      if ((profile & choices[j]) == 0)
        add_ways (to, (profile | choices[j]) >> 1, ways);
  }
}

/* Moves @part to the corner, with its rows along its shorter side. */
static TrominoSquareSet
stand_upright (const TrominoSquareSet *part)
{
  TrominoRegion bounds = tromino_square_set_get_bounds (part);
  TrominoSquareSet upright = { 0 };

  for (TrominoSquare square = TROMINO_BEFORE_FIRST; tromino_square_set_next (part, &square);) {
    gint64 row = square.row - bounds.top, column = square.column - bounds.left;

    tromino_square_set_put (&upright,
                            bounds.width > bounds.height ? (TrominoSquare){ column, row }
                                                         : (TrominoSquare){ row, column },
                            TRUE);
  }

  return upright;
}

static gboolean
count_part (const TrominoSquareSet *part, mpz_ptr count, TrominoProgress *progress, GError **error)
{
  TrominoSquareSet squares = stand_upright (part);
  TrominoRegion bounds = tromino_square_set_get_bounds (&squares);
  int n_squares = bounds.height * bounds.width;

  /* A piece ends at most width + 1 squares after its first. It is one of four, so no count exceeds
   * 4^pieces. */
  gsize room = (gsize) 2 << bounds.width;
  gsize n_limbs = 2 * (n_squares / 3) / GMP_NUMB_BITS + 1;
  g_autofree guint32 *places = g_new0 (guint32, room);
  g_autofree guint32 *profiles = g_new0 (guint32, 2 * room);
  g_autofree mp_limb_t *ways = g_new0 (mp_limb_t, 2 * room * n_limbs);
  Frontier frontiers[] = { { 1, profiles, ways, n_limbs, places },
                           { 0, profiles + room, ways + room * n_limbs, n_limbs, places } };
  const Frontier *last = &frontiers[n_squares % 2];

  ways[0] = 1;
  for (int at = 0; at < n_squares; at++) {
    advance (&frontiers[at % 2], &squares, bounds.width, at, &frontiers[(at + 1) % 2]);
    if (!tromino_progress_report (progress, (at + 1.0) / n_squares, error))
      return FALSE;
  }

  /* No piece sticks out of the board, so only the empty profile can be left. */
  mpz_import (count, last->n_profiles * n_limbs, -1, sizeof (mp_limb_t), 0, 0, last->ways);
  return TRUE;
}

/**
 * tromino_squares_are_countable:
 *
 * Returns: whether no connected part is both higher and wider than %TROMINO_MAX_COUNT_WIDTH
 */
gboolean
tromino_squares_are_countable (const TrominoSquareSet *squares)
{
  TrominoSquareSet rest = *squares, part;

  while (tromino_square_set_take_part (&rest, &part)) {
    TrominoRegion bounds = tromino_square_set_get_bounds (&part);

    if (MIN (bounds.height, bounds.width) > TROMINO_MAX_COUNT_WIDTH)
      return FALSE;
  }

  return TRUE;
}

/**
 * tromino_squares_count_tilings:
 * @squares: as tromino_squares_are_countable() allows
 * @count: (out): in how many ways they can be tiled; 1 if there are none
 *
 * Returns: %FALSE if cancelled
 */
gboolean
tromino_squares_count_tilings (const TrominoSquareSet *squares,
                               mpz_ptr count,
                               TrominoProgress *progress,
                               GError **error)
{
  TrominoSquareSet rest = *squares, part;
  g_auto (TrominoInteger) factor;

  mpz_init (factor);
  mpz_set_ui (count, tromino_square_set_count (squares) % 3 == 0);

  while (mpz_sgn (count) > 0 && tromino_square_set_take_part (&rest, &part)) {
    if (!count_part (&part, factor, progress, error))
      return FALSE;
    mpz_mul (count, count, factor);
  }

  return TRUE;
}
