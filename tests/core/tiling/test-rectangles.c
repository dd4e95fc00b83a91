#include <math.h>

#include "core/base/tromino-limits.h"
#include "core/tiling/model/tromino-coloring.h"
#include "core/writing/tromino-grid-writer.h"
#include "support/test-plain-search.h"

#define BILLION 1000000000

static void
count_in_order (const TrominoTile *tile, gpointer n_seen)
{
  g_assert_cmpuint (tile->number, ==, ++*(guint64 *) n_seen);
}

static void
assert_valid (const TrominoTiling *tiling)
{
  guint64 n_seen = 0;

  g_free (test_read_tiles (tiling)); /* which asserts that the tiles are whole L's */

  tromino_tiling_foreach_tile (tiling, &tiling->root->region, count_in_order, &n_seen);
  g_assert_cmpuint (3 * n_seen + tiling->board.has_special, ==,
                    tiling->board.height * tiling->board.width);
}

/* The numbers on the board are those that the sentence speaks of. */
static void
assert_proof_counts (const TrominoTiling *tiling)
{
  const TrominoObstacle *obstacle = &tiling->obstacle;
  TrominoRegion whole = tromino_board_get_region (&tiling->board);
  guint64 n_seen = 0;

  for (int i = 0; i < whole.height * whole.width; i++) {
    guint64 ordinal =
        tromino_obstacle_get_ordinal (obstacle, tromino_region_get_square (&whole, i));

    if (ordinal > 0)
      g_assert_cmpuint (ordinal, ==, ++n_seen);
  }

  g_assert_cmpuint (n_seen, ==, obstacle->n_squares);
  g_assert_cmpuint (n_seen, >, obstacle->kind == TROMINO_OBSTACLE_APART ? obstacle->n_tiles : 0);
  if (obstacle->kind == TROMINO_OBSTACLE_STRIP)
    g_assert_cmpuint (n_seen % 3, ==, 1);
  if (obstacle->kind == TROMINO_OBSTACLE_COUNT || obstacle->kind == TROMINO_OBSTACLE_TWO_TOO_MANY)
    g_assert_cmpuint (n_seen % 3, !=, 0);
}

static void
test_tiled_exactly_when_possible (void)
{
  for (int size = 0; size < 14 * 14; size++) {
    TrominoRegion whole = { 0, 0, size / 14 + 1, size % 14 + 1 };
    int n_possible = 0;

    for (int i = -1; i < whole.height * whole.width && MIN (whole.height, whole.width) <= 8; i++) {
      TrominoBoard board = { whole.height, whole.width, i >= 0,
                             tromino_region_get_square (&whole, MAX (i, 0)) };
      g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&board);
      gboolean possible =
          (board.height * board.width - board.has_special) % 3 == 0 && plain_can_tile (&board);

      g_assert_cmpint (tiling->root != NULL, ==, possible);
      (possible ? assert_valid : assert_proof_counts) (tiling);

      n_possible += possible && board.has_special;
      if (i + 1 == whole.height * whole.width)
        g_assert_cmpint (tromino_board_has_forbidden_squares (&board), ==,
                         n_possible > 0 && n_possible <= i);
    }
  }
}

static void
test_larger_boards_are_valid (void)
{
  for (int round = 0; round < 1500; round++) {
    TrominoBoard board = test_random_rectangle (round % 3 ? 45 : 13, round % 3 ? 70 : 400);
    g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&board);

    assert_valid (tiling);
  }
}

static void
test_neighbors_differ (void)
{
  for (int round = 0; round < 60; round++) {
    TrominoBoard board = test_random_rectangle (64, 64);
    g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&board);

    for (int i = 0; i < 2 * board.height * board.width; i++) {
      TrominoSquare square = tromino_region_get_square (&tiling->root->region, i / 2);
      TrominoSquare next = { square.row + i % 2, square.column + 1 - i % 2 };
      TrominoTile a, b;

      if (tromino_tiling_find (tiling, square, &a) == TROMINO_COVER_TILE &&
          tromino_tiling_find (tiling, next, &b) == TROMINO_COVER_TILE)
        g_assert_cmpint (a.color == b.color, ==, a.number == b.number);
    }
  }
}

static void
test_huge_boards (void)
{
  for (int round = 0; round < 1500; round++) {
    TrominoBoard board = test_random_rectangle (round % 3 == 0 ? 20 : TROMINO_MAX_SIDE,
                                                round % 3 == 1 ? 2000 : TROMINO_MAX_SIDE);
    g_autoptr (TrominoTiling) tiling = tromino_tiling_new (
        round > 0 ? &board : &(TrominoBoard){ BILLION, BILLION, TRUE, { 3, 5 } });
    guint64 number =
        ((guint64) g_test_rand_int () << 32 ^ (guint32) g_test_rand_int ()) % tiling->n_tiles + 1;
    TrominoTile tile = tromino_sub_board_get_tile (tiling->root, number);
    TrominoSubBoard calls[TROMINO_MAX_CALLS];
    int n_calls = tromino_sub_board_trace_calls (tiling->root, number, calls);

    g_assert_cmpint (tiling->n_levels, <, TROMINO_MAX_CALLS);
    g_assert_cmpint (n_calls, ==, tile.depth + 1);
    g_assert_cmpuint (
        tromino_board_get_number (&tiling->board, tromino_piece_get_elbow (&tile.piece)), ==,
        number);

    test_assert_whole_around (tiling, tromino_piece_get_elbow (&tile.piece));
    test_assert_whole_around (tiling, calls[g_test_rand_int_range (0, n_calls)].cut);
  }
}

static void
find_deepest (const TrominoTile *tile, gpointer deepest)
{
  *(int *) deepest = MAX (*(int *) deepest, tile->depth);
}

static void
test_levels (void)
{
  for (int round = 0; round < 300; round++) {
    TrominoBoard board = test_random_rectangle (90, 90);
    g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&board);
    TrominoSubBoard calls[TROMINO_MAX_CALLS];
    int deepest = -1;

    tromino_tiling_foreach_tile (tiling, &tiling->root->region, find_deepest, &deepest);
    g_assert_cmpint (tiling->n_levels, ==, deepest + 1);

    for (int count = 1; count <= tiling->n_levels; count++) {
      g_assert_cmpint (tromino_step_trace_calls (&(TrominoStep){ TROMINO_STEP_LEVELS, count },
                                                 tiling->root, calls),
                       ==, count);
      g_assert_cmpint (calls[count - 1].depth, ==, count - 1);
    }
  }
}

static void
assert_step_says (TrominoBoard board, guint64 count, const char *part)
{
  TrominoSubBoard root = tromino_board_get_root (&board);
  g_autofree char *sentence =
      tromino_step_describe (&(TrominoStep){ TROMINO_STEP_TILES, count }, &root, 0);

  g_assert_nonnull (strstr (sentence, part));
}

static void
test_sentences (void)
{
  assert_step_says ((TrominoBoard){ 7, 10, TRUE }, 1, "7 × 10 sub-board’s taken square");
  assert_step_says ((TrominoBoard){ 2, 5, TRUE }, 2, "trimmed off; tile 2");
  assert_step_says ((TrominoBoard){ 6, 9 }, 5, "made of 2 × 3 bricks");
  assert_step_says ((TrominoBoard){ 5, 5, TRUE, { 2, 2 } }, 3, "solved directly; tile 3");
}

/* Every tile lies inside one large L. */
static void
test_zooming_out_agrees (void)
{
  for (int round = 0; round < 2000; round++) {
    TrominoBoard board =
        test_random_rectangle (round % 2 ? 3000 : BILLION, round % 3 ? 3000 : BILLION);
    g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&board);
    TrominoBlocks blocks =
        tromino_tiling_choose_blocks (tiling, exp2 (g_test_rand_double_range (-20, 1)));
    TrominoSubBoard calls[TROMINO_MAX_CALLS];
    int n_calls = tromino_sub_board_trace_calls (
        tiling->root, g_test_rand_double_range (1, tiling->n_tiles), calls);
    TrominoPiece large, other;
    TrominoTile tile;

    if (!tromino_board_find_tile (&board, calls[g_test_rand_int_range (0, n_calls)].cut, &tile) ||
        !tromino_tiling_find_large_piece (tiling, &blocks, tromino_piece_get_elbow (&tile.piece),
                                          &large))
      continue;

    for (int arm = 1; arm <= 2; arm++) {
      g_assert_true (tromino_tiling_find_large_piece (
          tiling, &blocks, tromino_piece_get_square (&tile.piece, tile.piece.missing ^ arm),
          &other));
      g_assert_true (tromino_piece_equal (&large, &other));
    }
  }
}

static void
test_text (void)
{
  for (int round = 0; round < 60; round++) {
    TrominoBoard board = test_random_rectangle (round % 3 == 0   ? 13
                                                : round % 3 == 1 ? 500
                                                                 : 20000,
                                                round % 3 == 0   ? 20000
                                                : round % 3 == 1 ? 500
                                                                 : 13);
    g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&board);
    g_autoptr (TrominoOutput) output = tromino_output_new_for_memory ();
    g_autoptr (GString) expected = g_string_new (NULL);
    g_autofree int *numbers = test_read_tiles (tiling);

    for (int i = 0; i < board.height * board.width; i++)
      g_string_append_printf (expected, "%d%c", numbers[i], (i + 1) % board.width ? ' ' : '\n');

    g_assert_true (tromino_grid_write (tiling, tromino_style_get_default (), output, NULL, NULL));
    g_assert_true (g_str_equal (tromino_output_get_text (output), expected->str));
  }
}

static void
add_to_layout (const TrominoTile *tile, gpointer layout)
{
  tromino_layout_place_next (layout, &tile->piece, 0);
}

/* From afar, a pasted copy of the recursive tiling looks like the computed one, but for a fault. */
static void
test_stored_tiling_from_afar (void)
{
  TrominoBoard board = tromino_board_of_k (8, (TrominoSquare){ 77, 200 });
  g_autoptr (TrominoTiling) computed = tromino_tiling_new (&board);
  g_autoptr (TrominoLayout) layout = tromino_layout_new (256, 256);
  g_autoptr (TrominoTiling) stored = NULL;

  tromino_layout_set (layout, board.special, TROMINO_LAYOUT_SPECIAL);
  tromino_tiling_foreach_tile (computed, &computed->root->region, add_to_layout, layout);
  tromino_layout_get_piece (layout, tromino_layout_get (layout, (TrominoSquare){ 0, 0 }))->faulty =
      TRUE;
  stored = tromino_tiling_new_for_layout (layout, NULL);

  for (int size = 1; size <= 4; size *= 2) {
    TrominoBlocks blocks = tromino_tiling_choose_blocks (stored, size);
    TrominoRegion all = tromino_blocks_cover (&blocks, computed->root->region);
    g_auto (TrominoCells) expected = tromino_tiling_get_cells (computed, TROMINO_SCHEME_THREE,
                                                               &(TrominoStep){ 0 }, &blocks, all);
    g_auto (TrominoCells) found =
        tromino_tiling_get_cells (stored, TROMINO_SCHEME_THREE, &(TrominoStep){ 0 }, &blocks, all);

    g_assert_cmpint (found.at[0].ink, ==, TROMINO_INK_FAULT);
    for (int i = 1; i < all.height * all.width; i++)
      g_assert_cmpint (found.at[i].ink, ==, expected.at[i].ink);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rectangles/tiled-exactly-when-possible", test_tiled_exactly_when_possible);
  g_test_add_func ("/rectangles/larger-boards", test_larger_boards_are_valid);
  g_test_add_func ("/rectangles/neighbors-differ", test_neighbors_differ);
  g_test_add_func ("/rectangles/huge-boards", test_huge_boards);
  g_test_add_func ("/rectangles/levels", test_levels);
  g_test_add_func ("/rectangles/sentences", test_sentences);
  g_test_add_func ("/rectangles/zooming-out-agrees", test_zooming_out_agrees);
  g_test_add_func ("/rectangles/text", test_text);
  g_test_add_func ("/rectangles/stored-from-afar", test_stored_tiling_from_afar);

  return g_test_run ();
}
