#include <string.h>

#include "core/base/tromino-error.h"
#include "core/numbers/tromino-number.h"
#include "core/reading/tromino-shape-text.h"
#include "core/tiling/shape/tromino-search.h"
#include "core/tiling/shape/tromino-shape-tiling.h"
#include "core/tiling/shape/tromino-tiling-count.h"
#include "support/test-plain-search.h"

static TrominoShape
make_random_shape (int height, int width, int n_missing)
{
  TrominoShape shape = { height, width };

  while (tromino_square_set_count (&shape.missing) < MIN (n_missing, height * width))
    tromino_square_set_put (
        &shape.missing,
        (TrominoSquare){ g_test_rand_int_range (0, height), g_test_rand_int_range (0, width) },
        TRUE);

  return shape;
}

static void
assert_covers (TrominoSquareSet squares, const GArray *pieces)
{
  for (guint i = 0; i < pieces->len; i++) {
    g_assert_cmpint (
        tromino_square_set_count_under (&squares, &g_array_index (pieces, TrominoPiece, i)), ==, 3);
    tromino_square_set_put_piece (&squares, &g_array_index (pieces, TrominoPiece, i), FALSE);
  }

  g_assert_cmpint (tromino_square_set_count (&squares), ==, 0);
}

/* Whether pieces on @squares can cover all of @wanted, by trying everything. */
static gboolean
can_cover_some (TrominoSquareSet squares, const TrominoSquareSet *wanted)
{
  TrominoSquareSet open = *wanted;
  TrominoSquare square = TROMINO_BEFORE_FIRST;
  TrominoPiece fits[TROMINO_MAX_FITS];

  tromino_square_set_keep (&open, &squares);
  if (!tromino_square_set_next (&open, &square))
    return TRUE;

  for (int i = tromino_square_set_list_fits (&squares, square, fits); i-- > 0;) {
    TrominoSquareSet rest = squares;

    tromino_square_set_put_piece (&rest, &fits[i], FALSE);
    if (can_cover_some (rest, wanted))
      return TRUE;
  }

  return FALSE;
}

/* Lays the proof's forced tiles, each only once it is the sole way to cover one of its squares. */
static void
replay_forced_tiles (TrominoSquareSet *squares, TrominoObstacle proof)
{
  TrominoPiece fits[TROMINO_MAX_FITS];

  for (TrominoSquare square = TROMINO_BEFORE_FIRST; tromino_square_set_next (squares, &square);) {
    if (tromino_square_set_list_fits (squares, square, fits) == 1 &&
        tromino_square_set_has (&proof.forced[fits[0].missing], fits[0].box)) {
      tromino_square_set_put (&proof.forced[fits[0].missing], fits[0].box, FALSE);
      tromino_square_set_put_piece (squares, &fits[0], FALSE);
      square = TROMINO_BEFORE_FIRST;
    }
  }

  for (int missing = 0; missing < TROMINO_N_CORNERS; missing++)
    g_assert_cmpint (tromino_square_set_count (&proof.forced[missing]), ==, 0);
}

static void
assert_proof_holds (TrominoSquareSet squares, const TrominoObstacle *proof)
{
  TrominoSquareSet marked = proof->squares;
  TrominoSquare first = TROMINO_BEFORE_FIRST;
  TrominoPiece fits[TROMINO_MAX_FITS];

  replay_forced_tiles (&squares, *proof);
  g_assert_true (tromino_square_set_next (&marked, &first));
  g_assert_false (
      can_cover_some (squares, proof->kind == TROMINO_OBSTACLE_DOOR ? &squares : &marked));

  if (proof->kind == TROMINO_OBSTACLE_NO_FIT) {
    g_assert_cmpint (tromino_square_set_list_fits (&squares, first, fits), ==, 0);
  } else if (proof->kind == TROMINO_OBSTACLE_COUNT || proof->kind == TROMINO_OBSTACLE_PART) {
    g_assert_cmpuint (proof->n_squares % 3, !=, 0);
    g_assert_false (tromino_square_set_spread (&marked, &squares));
  } else if (proof->kind == TROMINO_OBSTACLE_APART ||
             proof->kind == TROMINO_OBSTACLE_APART_IN_PART) {
    g_assert_cmpuint (proof->n_squares, >, proof->n_tiles);
  }
}

static void
test_small_shapes (void)
{
  int n_of_kind[TROMINO_OBSTACLE_CLASH + 1] = { 0 };

  for (int round = 0; round < 4000; round++) {
    int height = g_test_rand_int_range (2, 7), width = g_test_rand_int_range (2, 8);
    TrominoShape shape =
        make_random_shape (height, width, height * width % 3 + round % 3 * 3 + (round % 50 == 0));
    TrominoSquareSet squares = tromino_shape_get_squares (&shape);
    TrominoObstacle proof = { TROMINO_OBSTACLE_NONE };
    g_autoptr (GArray) pieces =
        tromino_squares_cover (&squares, NULL, G_MAXINT16, &proof, NULL, NULL);
    g_auto (TrominoInteger) count;

    mpz_init (count);
    g_assert_true (tromino_squares_count_tilings (&squares, count, NULL, NULL));
    g_assert_cmpuint (mpz_get_ui (count), ==, plain_count_on_squares (&squares, G_MAXUINT64));
    g_assert_cmpint (pieces != NULL, ==, mpz_sgn (count) > 0);

    if (pieces != NULL)
      assert_covers (squares, pieces);
    else
      assert_proof_holds (squares, &proof);
    n_of_kind[proof.kind]++;
  }

  g_assert_cmpint (n_of_kind[TROMINO_OBSTACLE_NONE], >, 400);
  g_assert_cmpint (n_of_kind[TROMINO_OBSTACLE_PART], >, 0);
  g_assert_cmpint (n_of_kind[TROMINO_OBSTACLE_NO_FIT], >, 0);
  g_assert_cmpint (n_of_kind[TROMINO_OBSTACLE_APART], >, 0);
  g_assert_cmpint (n_of_kind[TROMINO_OBSTACLE_CLASH], >, 0);
}

/* These are tiled in bands, or from the tiling before, and then mended. */
static void
test_mended_shapes (void)
{
  g_autoptr (GArray) earlier = NULL;

  for (int round = 0; round < 120; round++) {
    TrominoShape shape = make_random_shape (24, 7, 3 * (round % 6));
    TrominoSquareSet squares = tromino_shape_get_squares (&shape);
    GArray *pieces =
        tromino_squares_cover (&squares, round % 2 ? earlier : NULL, G_MAXINT16, NULL, NULL, NULL);
    g_auto (TrominoInteger) count;

    mpz_init (count);
    tromino_squares_count_tilings (&squares, count, NULL, NULL);
    g_assert_cmpint (pieces != NULL, ==, mpz_sgn (count) > 0);
    if (pieces != NULL) {
      assert_covers (squares, pieces);
      g_clear_pointer (&earlier, g_array_unref);
      earlier = pieces;
    }
  }
}

static void
test_far_tiles_stay (void)
{
  TrominoShape shape = { 64, 64, { { [3] = 1 << 3, [9] = 1 << 9, [20] = 3 << 20 } } };
  g_autoptr (TrominoTiling) before = tromino_tiling_new_for_shape (&shape, NULL, NULL, NULL);
  g_autoptr (TrominoTiling) after = NULL;

  shape.missing.rows[10] = 1 << 15;
  shape.missing.rows[13] = 1 << 11 | 1 << 17;
  after = tromino_tiling_new_for_shape (&shape, before, NULL, NULL);
  g_assert_cmpuint (after->n_tiles, ==, before->n_tiles - 1);

  for (int i = 0; i < 64 * 64; i++) {
    TrominoSquare square = { i / 64, i % 64 };
    TrominoTile old, new;

    if (MAX (square.row, square.column) < 28)
      continue;

    g_assert_cmpint (tromino_tiling_find (before, square, &old), ==, TROMINO_COVER_TILE);
    g_assert_cmpint (tromino_tiling_find (after, square, &new), ==, TROMINO_COVER_TILE);
    g_assert_true (tromino_piece_equal (&old.piece, &new.piece));
    g_assert_cmpint (old.color, ==, new.color);
  }
}

/* With no time to search. Both rooms have one square too many, and the door can take only two. */
static void
test_door (void)
{
  TrominoSquareSet squares = tromino_square_set_of_rectangle (64, 63);
  TrominoObstacle proof = { TROMINO_OBSTACLE_NONE };

  for (int row = 0; row < 64; row++)
    tromino_square_set_put (&squares, (TrominoSquare){ row, 31 }, row == 30);

  g_assert_null (tromino_squares_cover (&squares, NULL, 0, &proof, NULL, NULL));
  g_assert_cmpint (proof.kind, ==, TROMINO_OBSTACLE_DOOR);
  g_assert_true (tromino_obstacle_marks (&proof, (TrominoSquare){ 30, 31 }));
}

/* Rooms of @side × @side squares, @n each way, with a door at a random place in each wall. */
static TrominoSquareSet
make_rooms (int n, int side, TrominoSquareSet *doors)
{
  int length = n * (side + 1) - 1;
  TrominoSquareSet squares = tromino_square_set_of_rectangle (length, length);

  *doors = (TrominoSquareSet){ 0 };
  for (int wall = side; wall < length; wall += side + 1) {
    for (int i = 0; i < length; i++) {
      tromino_square_set_put (&squares, (TrominoSquare){ wall, i }, FALSE);
      tromino_square_set_put (&squares, (TrominoSquare){ i, wall }, FALSE);
    }
    for (int first = 0; first < length; first += side + 1) {
      tromino_square_set_put (
          doors, (TrominoSquare){ wall, first + g_test_rand_int_range (2, side - 2) }, TRUE);
      tromino_square_set_put (
          doors, (TrominoSquare){ first + g_test_rand_int_range (2, side - 2), wall }, TRUE);
    }
  }

  for (int row = 0; row < TROMINO_MAX_SHAPE_SIDE; row++)
    squares.rows[row] |= doors->rows[row];

  return squares;
}

/* Whether tiles on @doors can leave only parts that 3 divides, by trying everything. */
static gboolean
can_pass_doors (TrominoSquareSet squares, TrominoSquareSet doors)
{
  TrominoSquare door = TROMINO_BEFORE_FIRST;
  TrominoPiece fits[TROMINO_MAX_FITS];
  TrominoSquareSet part;

  tromino_square_set_keep (&doors, &squares);
  if (!tromino_square_set_next (&doors, &door)) {
    while (tromino_square_set_take_part (&squares, &part))
      if (tromino_square_set_count (&part) % 3 != 0)
        return FALSE;
    return TRUE;
  }

  for (int i = tromino_square_set_list_fits (&squares, door, fits); i-- > 0;) {
    TrominoSquareSet rest = squares;

    tromino_square_set_put_piece (&rest, &fits[i], FALSE);
    if (can_pass_doors (rest, doors))
      return TRUE;
  }

  return FALSE;
}

/* The rooms are too large for a search to show that one has a square too many. */
static void
test_ring_of_doors (void)
{
  int n_rings = 0, n_tiled = 0;

  for (int round = 0; round < 60; round++) {
    int n = 2 + round % 2, side = g_test_rand_int_range (9, 13);
    TrominoSquareSet doors, squares = make_rooms (n, side, &doors);
    TrominoObstacle proof = { TROMINO_OBSTACLE_NONE };
    g_autoptr (GArray) pieces = NULL;

    /* A room loses some of two squares in its middle. */
    for (int i = 0; i < 4 || tromino_square_set_count (&squares) % 3 != 0; i++)
      tromino_square_set_put (&squares,
                              (TrominoSquare){ g_test_rand_int_range (0, n) * (side + 1) + 4,
                                               g_test_rand_int_range (0, n) * (side + 1) +
                                                   g_test_rand_int_range (4, 6) },
                              i > 20);

    pieces = tromino_squares_cover (&squares, NULL, G_MAXINT16, &proof, NULL, NULL);
    if (pieces != NULL) {
      assert_covers (squares, pieces);
      n_tiled++;
    } else {
      g_assert_cmpint (proof.kind, ==, TROMINO_OBSTACLE_DOOR);
      g_assert_true (proof.n_squares > 8 || !can_pass_doors (squares, proof.squares));
      n_rings += proof.n_squares > 1;
    }
  }

  g_assert_cmpint (n_rings, >, 5);
  g_assert_cmpint (n_tiled, >, 5);
}

static void
test_giving_up_is_no_proof (void)
{
  TrominoSquareSet squares = tromino_square_set_of_rectangle (12, 12);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TrominoProgress) progress = tromino_progress_new (cancellable);
  TrominoObstacle proof = { TROMINO_OBSTACLE_NONE };
  g_autoptr (GError) late = NULL;
  g_autoptr (GError) cancelled = NULL;
  g_auto (TrominoInteger) count;

  mpz_init (count);
  g_assert_null (tromino_squares_cover (&squares, NULL, 0, &proof, progress, &late));
  g_assert_error (late, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);

  g_cancellable_cancel (cancellable);
  g_assert_null (tromino_squares_cover (&squares, NULL, G_MAXINT16, &proof, progress, &cancelled));
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (proof.kind, ==, TROMINO_OBSTACLE_NONE);
  g_assert_false (tromino_squares_count_tilings (&squares, count, progress, NULL));
}

/* @expected is the clean text, or a part of the message. */
static void
assert_reads (const char *text, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  TrominoShape shape;
  g_autofree char *clean =
      tromino_shape_read (&shape, bytes, &error) ? tromino_shape_write (&shape) : NULL;

  if (error != NULL && strstr (error->message, expected) != NULL)
    return;

  g_assert_no_error (error);
  g_assert_cmpstr (clean, ==, expected);
}

static void
test_text (void)
{
  static const char *const forms[] = {
    "#..\n..#\n",    "#..\r\n..#",    "\n# . .\n\n. . #\n\n", "#..\n..\n",
    "  #..\n  ..\n", "#,.,.\n.,.,\n", "#\t.\t.\n.\t.\t#\n",   "\xef\xbb\xbf＃．．\n。。＃\n",
    " #..\n..#\n",
  };
  g_autofree char *wide = g_strnfill (TROMINO_MAX_SHAPE_SIDE + 1, '.');

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads (forms[i], "#..\n..#\n");

  assert_reads ("...\n\n.x.\n", "Line 3 has “x”");
  assert_reads (" ..\n...\n", "Line 2 has a blank");
  assert_reads (".,.,.\n.,,.\n", "Line 2 has a blank");
  assert_reads ("\n \n", "no board");
  assert_reads (wide, "Line 1: a drawn board has up to 64");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/shapes/small", test_small_shapes);
  g_test_add_func ("/shapes/mended", test_mended_shapes);
  g_test_add_func ("/shapes/far-tiles-stay", test_far_tiles_stay);
  g_test_add_func ("/shapes/door", test_door);
  g_test_add_func ("/shapes/ring-of-doors", test_ring_of_doors);
  g_test_add_func ("/shapes/giving-up", test_giving_up_is_no_proof);
  g_test_add_func ("/shapes/text", test_text);

  return g_test_run ();
}
