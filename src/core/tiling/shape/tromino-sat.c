#include "core/tiling/shape/tromino-sat.h"

#include <ccadical.h>

#define SIDE TROMINO_MAX_SHAPE_SIDE

/* The effort of looking for the squares to blame. It is counted in conflicts rather than in time,
 * so that the same board always gets the same answer. */
#define MAX_CONFLICTS_TO_BLAME 50000
#define MAX_CONFLICTS_TO_ACQUIT 500
#define MAX_ACQUITTAL_TRIES 200

/**
 * Formula:
 * @placed: the variable of each piece, by its box and missing corner; 0 if it does not fit
 * @wanted: for each optional square, the variable that demands a piece on it
 */
typedef struct {
  CCaDiCaL *solver;
  int n_variables;
  int placed[SIDE][SIDE][TROMINO_N_CORNERS];
  int wanted[SIDE][SIDE];
} Formula;

static void
formula_free (Formula *self)
{
  ccadical_release (self->solver);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Formula, formula_free)

/**
 * tromino_patience_has_ended:
 *
 * Returns: whether the search is cancelled or out of time
 */
gboolean
tromino_patience_has_ended (const TrominoPatience *self)
{
  return !tromino_progress_check (self->progress, NULL) ||
         g_get_monotonic_time () >= self->deadline;
}

static int
should_stop (void *patience)
{
  return tromino_patience_has_ended (patience);
}

static void
add_square (Formula *self, const TrominoSquareSet *squares, TrominoSquare square, gboolean optional)
{
  TrominoPiece fits[TROMINO_MAX_FITS];
  int variables[TROMINO_MAX_FITS];
  int n_fits = tromino_square_set_list_fits (squares, square, fits);

  for (int i = 0; i < n_fits; i++) {
    int *variable = &self->placed[fits[i].box.row][fits[i].box.column][fits[i].missing];

    if (*variable == 0)
      *variable = ++self->n_variables;
    variables[i] = *variable;
    ccadical_add (self->solver, *variable);
  }

  if (optional) {
    self->wanted[square.row][square.column] = ++self->n_variables;
    ccadical_add (self->solver, -self->n_variables);
  }
  ccadical_add (self->solver, 0);

  for (int i = 0; i < n_fits; i++) {
    for (int j = 0; j < i; j++) {
      ccadical_add (self->solver, -variables[i]);
      ccadical_add (self->solver, -variables[j]);
      ccadical_add (self->solver, 0);
    }
  }
}

static Formula *
formula_new (const TrominoSquareSet *squares,
             const TrominoSquareSet *optional,
             const TrominoPatience *patience)
{
  Formula *self = g_new0 (Formula, 1);

  self->solver = ccadical_init ();
  ccadical_set_option (self->solver, "quiet", 1);
  ccadical_set_terminate (self->solver, (void *) patience, should_stop);

  for (TrominoSquare square = TROMINO_BEFORE_FIRST; tromino_square_set_next (squares, &square);)
    add_square (self, squares, square,
                optional != NULL && tromino_square_set_has (optional, square));

  return self;
}

/**
 * tromino_sat_cover:
 * @spare: (nullable): those of @squares that may stay bare
 * @max_conflicts: how hard to try, or %TROMINO_SAT_ANY_EFFORT
 * @pieces: (element-type TrominoPiece): a tiling of @squares is added to it, if one is found
 */
TrominoSatAnswer
tromino_sat_cover (const TrominoSquareSet *squares,
                   const TrominoSquareSet *spare,
                   int max_conflicts,
                   const TrominoPatience *patience,
                   GArray *pieces)
{
  g_autoptr (Formula) self = formula_new (squares, spare, patience);
  TrominoSatAnswer answer;

  ccadical_limit (self->solver, "conflicts", max_conflicts);
  answer = ccadical_solve (self->solver);

  for (int i = 0; answer == TROMINO_SAT_TILED && i < SIDE * SIDE * TROMINO_N_CORNERS; i++) {
    int box = i / TROMINO_N_CORNERS;
    TrominoPiece piece = { { box / SIDE, box % SIDE }, i % TROMINO_N_CORNERS };
    int variable = self->placed[piece.box.row][piece.box.column][piece.missing];

    if (variable != 0 && ccadical_val (self->solver, variable) > 0)
      g_array_append_val (pieces, piece);
  }

  return answer;
}

/* If @suspects cannot all be covered, makes @blamed those of them that the solver's proof used. */
static gboolean
convict (Formula *self,
         const TrominoSquareSet *suspects,
         int max_conflicts,
         TrominoSquareSet *blamed)
{
  for (TrominoSquare square = TROMINO_BEFORE_FIRST; tromino_square_set_next (suspects, &square);)
    ccadical_assume (self->solver, self->wanted[square.row][square.column]);

  ccadical_limit (self->solver, "conflicts", max_conflicts);
  if (ccadical_solve (self->solver) != TROMINO_SAT_IMPOSSIBLE)
    return FALSE;

  *blamed = (TrominoSquareSet){ 0 };
  for (TrominoSquare square = TROMINO_BEFORE_FIRST; tromino_square_set_next (suspects, &square);)
    tromino_square_set_put (
        blamed, square, ccadical_failed (self->solver, self->wanted[square.row][square.column]));

  return TRUE;
}

/**
 * tromino_sat_blame:
 * @squares: known to have no tiling
 *
 * Returns: some of @squares that pieces on @squares cannot all cover. They are as few as it can
 *   find with a fair effort, which at worst is all of them
 */
TrominoSquareSet
tromino_sat_blame (const TrominoSquareSet *squares, const TrominoPatience *patience)
{
  g_autoptr (Formula) self = formula_new (squares, squares, patience);
  TrominoSquareSet blamed = *squares;
  TrominoSquare square = TROMINO_BEFORE_FIRST;

  if (!convict (self, squares, MAX_CONFLICTS_TO_BLAME, &blamed))
    return blamed;

  for (int i = 0; i < MAX_ACQUITTAL_TRIES && !tromino_patience_has_ended (patience) &&
                  tromino_square_set_next (&blamed, &square);
       i++) {
    TrominoSquareSet others = blamed;

    tromino_square_set_put (&others, square, FALSE);
    convict (self, &others, MAX_CONFLICTS_TO_ACQUIT, &blamed);
  }

  return blamed;
}
