/* Proofs that a set of squares has no tiling, and that need no search. A SAT solver is poor at
 * counting arguments, and these are also the ones that a person can follow. */

#include "core/tiling/shape/tromino-reasons.h"

/* A square with more lies in the open. */
#define MAX_FITS_IN_DOOR 4

/* A tile that is the only one left for its square. */
typedef struct {
  TrominoSquare square;
  TrominoPiece piece;
  gboolean is_needed;
} Forced;

/**
 * Forcing:
 * @left: the squares that the forced tiles leave
 * @owners: for each square that they cover, the index of the tile
 */
typedef struct {
  const TrominoSquareSet *squares;
  TrominoSquareSet left;
  int n_forced;
  Forced forced[TROMINO_MAX_SHAPE_SIDE * TROMINO_MAX_SHAPE_SIDE / 3];
  guint16 owners[TROMINO_MAX_SHAPE_SIDE][TROMINO_MAX_SHAPE_SIDE];
} Forcing;

static gboolean
find_uneven_part (const TrominoSquareSet *squares, TrominoObstacle *reason)
{
  TrominoSquareSet rest = *squares, part, smallest;
  int fewest = G_MAXINT;

  while (tromino_square_set_take_part (&rest, &part)) {
    int count = tromino_square_set_count (&part);

    if (count % 3 != 0 && count < fewest) {
      fewest = count;
      smallest = part;
    }
  }

  if (fewest == G_MAXINT)
    return FALSE;

  *reason = tromino_obstacle_of_squares (tromino_square_set_equal (&smallest, squares)
                                             ? TROMINO_OBSTACLE_COUNT
                                             : TROMINO_OBSTACLE_PART,
                                         &smallest);
  return TRUE;
}

/* A tile lies in a 2 × 2 box, which has only one square of every second row and column. */
static gboolean
find_squares_apart (const TrominoSquareSet *squares, TrominoObstacle *reason)
{
  TrominoSquareSet rest = *squares, part;

  while (tromino_square_set_take_part (&rest, &part)) {
    int n_tiles = tromino_square_set_count (&part) / 3;

    for (int corner = 0; corner < TROMINO_N_CORNERS; corner++) {
      TrominoSquareSet marked = { 0 };

      for (int row = corner >> 1; row < TROMINO_MAX_SHAPE_SIDE; row += 2)
        marked.rows[row] = part.rows[row] & G_GUINT64_CONSTANT (0x5555555555555555) << (corner & 1);

      if (tromino_square_set_count (&marked) > n_tiles) {
        *reason = tromino_obstacle_of_squares (tromino_square_set_equal (&part, squares)
                                                   ? TROMINO_OBSTACLE_APART
                                                   : TROMINO_OBSTACLE_APART_IN_PART,
                                               &marked);
        reason->n_tiles = n_tiles;
        return TRUE;
      }
    }
  }

  return FALSE;
}

/* Between two large rooms, this is a count that the solver would never finish. */
static gboolean
find_door (const TrominoSquareSet *squares, TrominoObstacle *reason)
{
  TrominoPiece fits[TROMINO_MAX_FITS];

  for (TrominoSquare square = TROMINO_BEFORE_FIRST; tromino_square_set_next (squares, &square);) {
    int n_fits = tromino_square_set_list_fits (squares, square, fits);
    gboolean is_door = n_fits <= MAX_FITS_IN_DOOR;
    TrominoSquareSet marked = { 0 };
    TrominoObstacle part;

    for (int i = 0; i < n_fits && is_door; i++) {
      TrominoSquareSet rest = *squares;

      tromino_square_set_put_piece (&rest, &fits[i], FALSE);
      is_door = find_uneven_part (&rest, &part);
    }

    if (is_door) {
      tromino_square_set_put (&marked, square, TRUE);
      *reason = tromino_obstacle_of_squares (TROMINO_OBSTACLE_DOOR, &marked);
      return TRUE;
    }
  }

  return FALSE;
}

/**
 * tromino_squares_find_no_fit:
 * @square: (out): the first of @squares on which no tile fits
 *
 * Returns: whether there is one
 */
gboolean
tromino_squares_find_no_fit (const TrominoSquareSet *squares, TrominoSquare *square)
{
  TrominoPiece fits[TROMINO_MAX_FITS];

  for (*square = TROMINO_BEFORE_FIRST; tromino_square_set_next (squares, square);)
    if (tromino_square_set_list_fits (squares, *square, fits) == 0)
      return TRUE;

  return FALSE;
}

/* Places the tiles that are forced as things stand, but not those that they force in turn: going
 * round by round finds the shortest chains first. Returns whether there were any. */
static gboolean
force_one_round (Forcing *self)
{
  const TrominoSquareSet before = self->left;
  TrominoPiece fits[TROMINO_MAX_FITS];

  for (TrominoSquare square = TROMINO_BEFORE_FIRST;
       tromino_square_set_next (&self->left, &square);) {
    if (tromino_square_set_list_fits (&before, square, fits) != 1 ||
        tromino_square_set_count_under (&self->left, &fits[0]) < 3)
      continue;

    for (int n = 1; n <= 3; n++) {
      TrominoSquare covered = tromino_piece_get_covered (&fits[0], n);

      self->owners[covered.row][covered.column] = self->n_forced;
    }
    self->forced[self->n_forced++] = (Forced){ square, fits[0] };
    tromino_square_set_put_piece (&self->left, &fits[0], FALSE);
  }

  return !tromino_square_set_equal (&before, &self->left);
}

/* For each piece that could cover @square, the proof needs one earlier tile that is in its way. */
static void
need_blockers (Forcing *self, TrominoSquare square, int n_earlier)
{
  TrominoPiece fits[TROMINO_MAX_FITS];
  int n_fits = tromino_square_set_list_fits (self->squares, square, fits);

  for (int i = 0; i < n_fits; i++) {
    int first = n_earlier;
    gboolean is_blocked = FALSE;

    for (int n = 1; n <= 3; n++) {
      TrominoSquare covered = tromino_piece_get_covered (&fits[i], n);
      int owner = self->owners[covered.row][covered.column];

      if (!tromino_square_set_has (&self->left, covered) && owner < n_earlier) {
        first = MIN (first, owner);
        is_blocked |= self->forced[owner].is_needed;
      }
    }

    if (!is_blocked && first < n_earlier)
      self->forced[first].is_needed = TRUE;
  }
}

/* Adds to @reason the tiles that are needed so far, and those that force them. */
static void
add_needed_tiles (Forcing *self, TrominoObstacle *reason)
{
  for (int i = self->n_forced - 1; i >= 0; i--) {
    const Forced *forced = &self->forced[i];

    if (forced->is_needed) {
      tromino_square_set_put (&reason->forced[forced->piece.missing], forced->piece.box, TRUE);
      need_blockers (self, forced->square, i);
    }
  }
}

static gboolean
find_no_fit (Forcing *self, TrominoObstacle *reason)
{
  TrominoSquareSet marked = { 0 };
  TrominoSquare square;

  while (!tromino_squares_find_no_fit (&self->left, &square))
    if (!force_one_round (self))
      return FALSE;

  tromino_square_set_put (&marked, square, TRUE);
  *reason = tromino_obstacle_of_squares (TROMINO_OBSTACLE_NO_FIT, &marked);
  need_blockers (self, square, self->n_forced);
  add_needed_tiles (self, reason);
  return TRUE;
}

static gboolean
find_part_behind_forced_tiles (Forcing *self, TrominoObstacle *reason)
{
  TrominoSquareSet wall;

  if (!find_uneven_part (&self->left, reason))
    return FALSE;

  wall = reason->squares;
  tromino_square_set_spread (&wall, self->squares);
  for (int i = 0; i < self->n_forced; i++)
    self->forced[i].is_needed = tromino_square_set_count_under (&wall, &self->forced[i].piece) > 0;

  add_needed_tiles (self, reason);
  return TRUE;
}

static Forcing *
forcing_new (const TrominoSquareSet *squares)
{
  Forcing *self = g_new0 (Forcing, 1);

  self->squares = squares;
  self->left = *squares;
  return self;
}

/**
 * tromino_squares_find_reason:
 * @reason: (out): the simplest proof that @squares cannot be tiled
 *
 * Returns: whether there is one. If not, only a search can tell
 */
gboolean
tromino_squares_find_reason (const TrominoSquareSet *squares, TrominoObstacle *reason)
{
  g_autofree Forcing *forcing = forcing_new (squares);

  return find_uneven_part (squares, reason) || find_no_fit (forcing, reason) ||
         find_squares_apart (squares, reason) || find_part_behind_forced_tiles (forcing, reason) ||
         find_door (squares, reason);
}

/**
 * tromino_squares_place_forced:
 *
 * Returns: the squares that are left when no more tiles are forced
 */
TrominoSquareSet
tromino_squares_place_forced (const TrominoSquareSet *squares)
{
  g_autofree Forcing *forcing = forcing_new (squares);

  while (force_one_round (forcing))
    continue;

  return forcing->left;
}

/**
 * tromino_squares_find_doors:
 *
 * Returns: the squares that part the others into rooms: those under forced tiles, and those that
 *   are then in no free 2 × 2 box. Few tiles fit on them
 */
TrominoSquareSet
tromino_squares_find_doors (const TrominoSquareSet *squares)
{
  TrominoSquareSet left = tromino_squares_place_forced (squares), doors = *squares;

  for (int row = 0; row + 1 < TROMINO_MAX_SHAPE_SIDE; row++) {
    guint64 in_both = left.rows[row] & left.rows[row + 1], boxes = in_both & in_both >> 1;

    doors.rows[row] &= ~(boxes | boxes << 1);
    doors.rows[row + 1] &= ~(boxes | boxes << 1);
  }

  return doors;
}
