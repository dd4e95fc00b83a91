/* A puzzle is what random pieces cover when no more fit, so it has a solution.
 * Boards are made until one suits the level. Hardly any has just one solution, so for that its
 * missing squares are then moved about, by moves that leave it at least one and no more than it
 * had. */

#include "core/puzzle/tromino-puzzle-maker.h"

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/numbers/tromino-number.h"
#include "core/tiling/shape/tromino-reasons.h"
#include "core/tiling/shape/tromino-tiling-count.h"

/* After so many moves it is quicker to start on another board. */
#define MAX_MOVES 400

/* An impossible board shows that it is so only after at least two forced tiles. */
#define MIN_FORCED_SQUARES 6

/**
 * Recipe:
 * @min_unforced: how many squares must be left when the forced tiles are placed
 *
 * People pass seeds around, so a recipe never changes.
 */
typedef struct {
  const char *name;
  const char *title;
  int side;
  int min_missing;
  int max_missing;
  int min_unforced;
  gboolean is_unique;
} Recipe;

static const Recipe recipes[TROMINO_N_LEVELS] = {
  [TROMINO_LEVEL_EASY] = { "easy", N_ ("Easy Puzzle"), 6, 3, 6, 0, FALSE },
  [TROMINO_LEVEL_MEDIUM] = { "medium", N_ ("Medium Puzzle"), 7, 4, 7, 33, FALSE },
  [TROMINO_LEVEL_HARD] = { "hard", N_ ("Hard Puzzle"), 8, 7, 13, 36, TRUE },
  /* Translators: puzzles that ask whether a board can be tiled at all. */
  [TROMINO_LEVEL_MIXED] = { "mixed", N_ ("Possible or Not?"), 6, 3, 6, 0, FALSE },
};

/**
 * tromino_level_get_name:
 *
 * Returns: its name on the command line and in the settings
 */
const char *
tromino_level_get_name (TrominoLevel level)
{
  return recipes[level].name;
}

/**
 * tromino_level_get_title:
 *
 * Returns: the level's translated name
 */
const char *
tromino_level_get_title (TrominoLevel level)
{
  return _ (recipes[level].title);
}

/**
 * tromino_level_read:
 * @name: as from tromino_level_get_name(), in either case
 */
gboolean
tromino_level_read (TrominoLevel *level, const char *name, GError **error)
{
  for (int i = 0; i < TROMINO_N_LEVELS; i++) {
    if (g_ascii_strcasecmp (name, recipes[i].name) == 0) {
      *level = i;
      return TRUE;
    }
  }

  g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                       /* Translators: leave the four names as they are. */
                       _ ("The level must be easy, medium, hard or mixed"));
  return FALSE;
}

/* Returns the squares that no piece took. */
static TrominoSquareSet
lay_random_pieces (int side, GRand *random)
{
  TrominoSquareSet bare = tromino_square_set_of_rectangle (side, side);
  TrominoRegion whole = { 0, 0, side, side };
  TrominoPiece fits[TROMINO_MAX_FITS];

  /* Scattered at first, and then in reading order, so that every square has its chance. */
  for (int i = -side; i < side * side; i++) {
    TrominoSquare square =
        tromino_region_get_square (&whole, i < 0 ? g_rand_int (random) % (side * side) : (guint) i);
    int n_fits = tromino_square_set_list_fits (&bare, square, fits);

    if (n_fits > 0)
      tromino_square_set_put_piece (&bare, &fits[g_rand_int (random) % n_fits], FALSE);
  }

  return bare;
}

static gboolean
suits (const TrominoShape *shape, const Recipe *recipe)
{
  int n_missing = tromino_square_set_count (&shape->missing);
  TrominoSquareSet rest = tromino_shape_get_squares (shape), squares, unforced;

  if (n_missing < recipe->min_missing || n_missing > recipe->max_missing ||
      !tromino_square_set_take_part (&rest, &squares) || tromino_square_set_count (&rest) > 0)
    return FALSE;

  unforced = tromino_squares_place_forced (&squares);
  return tromino_square_set_count (&unforced) >= recipe->min_unforced;
}

/* A board of this size has far fewer than 2^32. */
static gulong
count_solutions (const TrominoShape *shape)
{
  TrominoSquareSet squares = tromino_shape_get_squares (shape);
  g_auto (TrominoInteger) count;

  mpz_init (count);
  tromino_squares_count_tilings (&squares, count, NULL, NULL);
  return mpz_get_ui (count);
}

/* Makes a random square missing, or present. */
static void
flip_random_square (TrominoShape *shape, gboolean missing, GRand *random)
{
  TrominoRegion whole = { 0, 0, shape->height, shape->width };
  TrominoSquare square;

  do
    square = tromino_region_get_square (&whole, g_rand_int (random) % (whole.height * whole.width));
  while (tromino_square_set_has (&shape->missing, square) == missing);

  tromino_square_set_put (&shape->missing, square, missing);
}

static gboolean
narrow_to_one_solution (TrominoShape *shape, const Recipe *recipe, GRand *random)
{
  gulong fewest = count_solutions (shape);

  for (int move = 0; move < MAX_MOVES && fewest > 1; move++) {
    TrominoShape moved = *shape;
    gulong count;

    flip_random_square (&moved, FALSE, random);
    flip_random_square (&moved, TRUE, random);
    count = count_solutions (&moved);

    if (count > 0 && count <= fewest && suits (&moved, recipe)) {
      *shape = moved;
      fewest = count;
    }
  }

  return fewest == 1;
}

/* Each three seeds in a row have both answers, in any order. So a page of six has both. */
static gboolean
is_to_be_possible (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed / 3);

  return (1 + g_rand_int (random) % 6) >> seed % 3 & 1;
}

/* Whether a child can find out that there is no tiling, but not at a glance: it takes a few forced
 * tiles to leave a square on which none fits. */
static gboolean
is_plainly_impossible (const TrominoShape *shape)
{
  TrominoSquareSet squares = tromino_shape_get_squares (shape);
  TrominoSquareSet unforced = tromino_squares_place_forced (&squares);
  TrominoSquare square;

  return !tromino_squares_find_no_fit (&squares, &square) &&
         tromino_squares_find_no_fit (&unforced, &square) &&
         tromino_square_set_count (&squares) - tromino_square_set_count (&unforced) >=
             MIN_FORCED_SQUARES;
}

/* The number of squares never gives the answer away. */
static TrominoShape
make_question (const Recipe *recipe, gboolean is_possible, GRand *random)
{
  int n_missing = g_rand_int (random) % 2 ? recipe->min_missing : recipe->max_missing;
  TrominoShape shape;

  do {
    shape = (TrominoShape){ recipe->side, recipe->side };
    for (int i = 0; i < n_missing; i++)
      flip_random_square (&shape, TRUE, random);
  } while (!suits (&shape, recipe) ||
           (is_possible ? count_solutions (&shape) == 0 : !is_plainly_impossible (&shape)));

  return shape;
}

/**
 * tromino_puzzle_make:
 *
 * Returns: a board that can be tiled, unless @level is mixed; the same for the same @seed, in
 *   every release
 */
TrominoShape
tromino_puzzle_make (TrominoLevel level, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const Recipe *recipe = &recipes[level];
  TrominoShape shape = { recipe->side, recipe->side };

  if (level == TROMINO_LEVEL_MIXED)
    return make_question (recipe, is_to_be_possible (seed), random);

  do
    shape.missing = lay_random_pieces (recipe->side, random);
  while (!suits (&shape, recipe) ||
         (recipe->is_unique && !narrow_to_one_solution (&shape, recipe, random)));

  return shape;
}
