/* Tiles any set of squares, keeping as much as it can of an earlier tiling.
 *
 * The earlier pieces that still fit stay, and leave gaps. Each gap is tiled by itself. One that
 * cannot be is widened by lifting the pieces around it, until it can, or until it is a whole
 * connected part of the board: only then does a failure prove anything. */

#include "core/tiling/shape/tromino-search.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/tiling/shape/tromino-reasons.h"
#include "core/tiling/shape/tromino-sat.h"

/* A gap that takes more is quicker to widen than to decide. */
#define MAX_CONFLICTS_IN_GAP 1000

/* In rows. The tiles on the last rows of a band only show that it can be continued. */
#define BAND_HEIGHT 10
#define BAND_LOOKAHEAD 4

typedef struct {
  const TrominoSquareSet *squares;
  TrominoPatience patience;
  GArray *pieces;
  TrominoSquareSet uncovered;
} Search;

static void
lay_piece (Search *self, const TrominoPiece *piece)
{
  if (tromino_square_set_count_under (&self->uncovered, piece) == 3) {
    tromino_square_set_put_piece (&self->uncovered, piece, FALSE);
    g_array_append_vals (self->pieces, piece, 1);
  }
}

static void
lift_pieces_on (Search *self, const TrominoSquareSet *area)
{
  for (guint i = self->pieces->len; i-- > 0;) {
    const TrominoPiece *piece = &g_array_index (self->pieces, TrominoPiece, i);

    if (tromino_square_set_count_under (area, piece) > 0) {
      tromino_square_set_put_piece (&self->uncovered, piece, TRUE);
      g_array_remove_index_fast (self->pieces, i);
    }
  }
}

/* On a whole large board the solver now and then takes seconds, and on a band it never does. This
 * covers bands from the top, and leaves the last rows, and any band that fails, as gaps. */
static void
cover_in_bands (Search *self)
{
  TrominoRegion bounds = tromino_square_set_get_bounds (&self->uncovered);

  for (int top = bounds.top; top + BAND_HEIGHT < bounds.top + bounds.height;
       top += BAND_HEIGHT - BAND_LOOKAHEAD) {
    g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (TrominoPiece));
    TrominoSquareSet band = { 0 }, next_row = { 0 };

    memcpy (&band.rows[top], &self->uncovered.rows[top], (BAND_HEIGHT + 1) * sizeof *band.rows);
    next_row.rows[top + BAND_HEIGHT] = G_MAXUINT64;
    tromino_sat_cover (&band, &next_row, MAX_CONFLICTS_IN_GAP, &self->patience, found);

    for (guint i = 0; i < found->len; i++)
      if (g_array_index (found, TrominoPiece, i).box.row < top + BAND_HEIGHT - BAND_LOOKAHEAD)
        lay_piece (self, &g_array_index (found, TrominoPiece, i));
  }
}

/* Returns a shortest way over the board from @gap to another gap. */
static TrominoSquareSet
find_way_out (const Search *self, const TrominoSquareSet *gap)
{
  g_autoptr (GArray) waves = g_array_new (FALSE, FALSE, sizeof (TrominoSquareSet));
  TrominoSquareSet reached = *gap, candidates, way = { 0 };

  do {
    g_array_append_val (waves, reached);
    tromino_square_set_spread (&reached, self->squares);
    candidates = reached;
    tromino_square_set_keep (&candidates, &self->uncovered);
    tromino_square_set_remove (&candidates, gap);
  } while (tromino_square_set_count (&candidates) == 0);

  for (guint i = waves->len; i-- > 0;) {
    TrominoSquare square = TROMINO_BEFORE_FIRST;

    tromino_square_set_next (&candidates, &square);
    tromino_square_set_put (&way, square, TRUE);

    candidates = (TrominoSquareSet){ 0 };
    tromino_square_set_put (&candidates, square, TRUE);
    tromino_square_set_spread (&candidates, &g_array_index (waves, TrominoSquareSet, i));
    tromino_square_set_put (&candidates, square, FALSE);
  }

  return way;
}

/* Tiles the first @gap, or proves that it cannot be tiled, or else widens it and is undecided. */
static TrominoSatAnswer
fill_gap (Search *self, TrominoSquareSet *gap)
{
  TrominoSquareSet others = self->uncovered, area;
  TrominoSatAnswer answer = TROMINO_SAT_UNDECIDED;
  TrominoObstacle reason;

  tromino_square_set_take_part (&others, gap);
  area = *gap;

  if (!tromino_square_set_spread (&area, self->squares)) {
    answer = tromino_sat_cover (gap, NULL, TROMINO_SAT_ANY_EFFORT, &self->patience, self->pieces);
  } else if (tromino_square_set_count (gap) % 3 != 0) {
    /* Lifting frees three squares at a time, so only joining another gap can help. There is one,
     * because 3 divides the part of the board that they are in. */
    area = find_way_out (self, gap);
  } else if (!tromino_squares_find_reason (gap, &reason) &&
             tromino_sat_cover (gap, NULL, MAX_CONFLICTS_IN_GAP, &self->patience, self->pieces) ==
                 TROMINO_SAT_TILED) {
    answer = TROMINO_SAT_TILED;
  } else {
    /* A large gap grows faster, so that a hopeless one is soon the whole part. */
    for (int size = tromino_square_set_count (gap); size > 64; size /= 2)
      tromino_square_set_spread (&area, self->squares);
  }

  if (answer == TROMINO_SAT_TILED)
    self->uncovered = others;
  else
    lift_pieces_on (self, &area);

  return answer;
}

static int
compare_in_reading_order (gconstpointer first, gconstpointer second)
{
  const TrominoPiece *a = first, *b = second;

  if (a->box.row != b->box.row)
    return a->box.row - b->box.row;

  return a->box.column + (a->missing == TROMINO_TOP_LEFT) - b->box.column -
         (b->missing == TROMINO_TOP_LEFT);
}

static GArray *
refuse (const TrominoObstacle *reason, TrominoObstacle *obstacle, GError **error)
{
  if (obstacle != NULL)
    *obstacle = *reason;

  tromino_obstacle_check (reason, error);
  return NULL;
}

/**
 * tromino_squares_cover:
 * @preferred: (nullable) (element-type TrominoPiece): pieces to use where that is easy
 * @obstacle: (out) (optional): set along with %TROMINO_ERROR_IMPOSSIBLE
 *
 * Fails with %TROMINO_ERROR_IMPOSSIBLE only when that is proved. A search that ends without an
 * answer fails with %G_IO_ERROR_TIMED_OUT or %G_IO_ERROR_CANCELLED.
 *
 * Returns: (transfer full) (element-type TrominoPiece): a tiling, in reading order
 */
GArray *
tromino_squares_cover (const TrominoSquareSet *squares,
                       const GArray *preferred,
                       int max_seconds,
                       TrominoObstacle *obstacle,
                       TrominoProgress *progress,
                       GError **error)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (TrominoPiece));
  Search self = { squares,
                  { progress, g_get_monotonic_time () + max_seconds * G_TIME_SPAN_SECOND },
                  pieces,
                  *squares };
  TrominoSatAnswer answer = TROMINO_SAT_UNDECIDED;
  TrominoObstacle reason;
  TrominoSquareSet doors, gap;

  if (!tromino_progress_check (progress, error))
    return NULL;
  if (tromino_squares_find_reason (squares, &reason))
    return refuse (&reason, obstacle, error);
  if (tromino_sat_blame_doors (squares, &self.patience, &doors)) {
    reason = tromino_obstacle_of_squares (TROMINO_OBSTACLE_DOOR, &doors);
    return refuse (&reason, obstacle, error);
  }

  for (guint i = 0; preferred != NULL && i < preferred->len; i++)
    lay_piece (&self, &g_array_index (preferred, TrominoPiece, i));
  if (pieces->len == 0)
    cover_in_bands (&self);

  while (answer != TROMINO_SAT_IMPOSSIBLE && tromino_square_set_count (&self.uncovered) > 0) {
    if (tromino_patience_has_ended (&self.patience)) {
      if (tromino_progress_check (progress, error))
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                             _ ("The search ran out of time. There may still be a tiling."));
      return NULL;
    }

    answer = fill_gap (&self, &gap);
  }

  if (answer == TROMINO_SAT_IMPOSSIBLE) {
    if (obstacle != NULL)
      gap = tromino_sat_blame (&gap, &self.patience);
    reason = tromino_obstacle_of_squares (TROMINO_OBSTACLE_CLASH, &gap);
    return refuse (&reason, obstacle, error);
  }

  g_array_sort (pieces, compare_in_reading_order);
  return g_steal_pointer (&pieces);
}
