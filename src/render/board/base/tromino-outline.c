#include "render/board/base/tromino-outline.h"

/* As parts of a square's side. */
#define GAP 0.075
#define OUTLINE 0.05
#define RADIUS 0.13

/* In gaps. Any larger, and an inner corner would reach into its neighbor's square. */
#define FILLET 1.5

/* In pixels: below these, a gap would hide the piece, and rounding would only blur it. */
#define MIN_SQUARE_FOR_GAP 3
#define MIN_SQUARE_FOR_ROUNDING 10

/* Clockwise, so that turning right is adding one. */
enum {
  RIGHT,
  DOWN,
  LEFT,
  UP,
  N_DIRECTIONS,
};

static TrominoMetrics
get_metrics (double square_size, double lead, double trail, gboolean rounded)
{
  if (!rounded)
    return (TrominoMetrics){ lead, trail };

  return (TrominoMetrics){ lead, trail, square_size * RADIUS, 2 * lead * FILLET };
}

/**
 * tromino_metrics_for_pixels:
 *
 * Returns: metrics whose straight edges all fall on whole pixels
 */
TrominoMetrics
tromino_metrics_for_pixels (double square_size, gboolean outlined)
{
  double gap = MAX (round (square_size * (outlined ? OUTLINE : GAP)), 1);

  if (square_size < MIN_SQUARE_FOR_GAP)
    gap = 0;

  return get_metrics (square_size, floor (gap / 2), ceil (gap / 2),
                      !outlined && square_size >= MIN_SQUARE_FOR_ROUNDING);
}

/**
 * tromino_metrics_for_vectors:
 *
 * Returns: metrics in proportion to the square, for formats that have no pixels
 */
TrominoMetrics
tromino_metrics_for_vectors (double square_size, gboolean outlined)
{
  double gap = square_size * (outlined ? OUTLINE : GAP);

  /* Small squares are mostly seen small, where the usual gap would vanish. */
  gap = MAX (gap, MIN (square_size * 2 * GAP, 1));

  return get_metrics (square_size, gap / 2, gap / 2,
                      !outlined && square_size >= MIN_SQUARE_FOR_ROUNDING);
}

static TrominoSquare
step (TrominoSquare square, int direction)
{
  static const TrominoSquare steps[N_DIRECTIONS] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

  return (TrominoSquare){ square.row + steps[direction].row,
                          square.column + steps[direction].column };
}

/* Where the edge of @square that runs in @direction ends, and the next runs in @turned. */
static TrominoPoint
get_corner (const TrominoViewport *viewport,
            const TrominoMetrics *metrics,
            TrominoSquare square,
            int direction,
            int turned)
{
  TrominoSquare vertex = { square.row + (direction == DOWN || direction == LEFT),
                           square.column + (direction == RIGHT || direction == DOWN) };
  TrominoPoint corner = tromino_viewport_get_block_corner (viewport, vertex);

  corner.x += direction == UP || turned == UP ? metrics->lead : -metrics->trail;
  corner.y += direction == RIGHT || turned == RIGHT ? metrics->lead : -metrics->trail;

  return corner;
}

/**
 * tromino_outline_add_from:
 * @start: a square of the piece
 * @inside: says which squares belong to the piece
 *
 * Adds the boundary that runs along the top of @start, if there is one and it has no earlier top
 * edge in reading order. So a call for each square of a piece of any shape adds each of its
 * boundaries once.
 */
void
tromino_outline_add_from (TrominoPath *path,
                          const TrominoViewport *viewport,
                          const TrominoMetrics *metrics,
                          TrominoSquare start,
                          TrominoInsideFunc inside,
                          gconstpointer user_data)
{
  g_autoptr (GArray) corners = NULL;
  g_autoptr (GArray) radii = NULL;
  TrominoSquare square = start;
  int direction = RIGHT;

  if (inside (step (start, UP), user_data))
    return;

  corners = g_array_new (FALSE, FALSE, sizeof (TrominoPoint));
  radii = g_array_new (FALSE, FALSE, sizeof (double));

  /* Walk with the piece on the right hand. */
  do {
    int left = (direction + N_DIRECTIONS - 1) % N_DIRECTIONS;
    TrominoSquare ahead = step (square, direction);
    gboolean outer = !inside (ahead, user_data);

    if (outer || inside (step (ahead, left), user_data)) {
      int turned = outer ? (direction + 1) % N_DIRECTIONS : left;
      TrominoPoint corner = get_corner (viewport, metrics, square, direction, turned);

      g_array_append_val (corners, corner);
      g_array_append_vals (radii, outer ? &metrics->radius : &metrics->fillet, 1);
      square = outer ? square : step (ahead, left);
      direction = turned;
    } else {
      square = ahead;
    }

    if (direction == RIGHT &&
        (square.row < start.row || (square.row == start.row && square.column < start.column)))
      return;
  } while (direction != RIGHT || !tromino_square_equal (square, start));

  tromino_path_add_polygon (path, (TrominoPoint *) corners->data, (double *) radii->data,
                            corners->len);
}

static gboolean
is_in_piece (TrominoSquare square, gconstpointer user_data)
{
  return tromino_piece_covers (user_data, square);
}

/**
 * tromino_outline_add_piece:
 *
 * Adds the boundary of an L to @path.
 */
void
tromino_outline_add_piece (TrominoPath *path,
                           const TrominoViewport *viewport,
                           const TrominoMetrics *metrics,
                           const TrominoPiece *piece)
{
  TrominoCorner first = piece->missing == TROMINO_TOP_LEFT ? TROMINO_TOP_RIGHT : TROMINO_TOP_LEFT;

  tromino_outline_add_from (path, viewport, metrics, tromino_piece_get_square (piece, first),
                            is_in_piece, piece);
}

/**
 * tromino_outline_get_square_rect:
 *
 * Returns: a lone drawn square, less the gap
 */
TrominoRect
tromino_outline_get_square_rect (const TrominoViewport *viewport,
                                 const TrominoMetrics *metrics,
                                 TrominoSquare square)
{
  TrominoPoint start = tromino_viewport_get_block_corner (viewport, square);
  TrominoPoint end = tromino_viewport_get_block_corner (
      viewport, (TrominoSquare){ square.row + 1, square.column + 1 });
  double gap = metrics->lead + metrics->trail;

  return (TrominoRect){ start.x + metrics->lead, start.y + metrics->lead, end.x - start.x - gap,
                        end.y - start.y - gap };
}
