#include "app/board/play/tromino-game.h"

#include "app/common/tromino-settings.h"
#include "app/common/tromino-worker.h"
#include "core/reading/tromino-shape-text.h"
#include "core/tiling/puzzle/tromino-history-variant.h"
#include "core/tiling/shape/tromino-tiling-count.h"
#include "core/tromino-i18n.h"

/* Each move starts an analysis on another thread. The move is not shown until that is done, or this
 * time has passed, so that the board and its sentence change in one frame instead of flickering.
 * It is enough to count the ways on an empty 16 × 16 board. */
#define SETTLE_MILLISECONDS 150

/* A move that needs the analysis, such as Hint or Solve. */
typedef void (*Move) (TrominoGame *self);

typedef struct {
  TrominoHistory *history;
  TrominoPosition solution;
  gboolean count;
} Request;

struct _TrominoGame {
  GObject parent_instance;

  TrominoHistory *history;

  /* Whether @history is what the settings hold. They are not written before the first move, so a
   * stored game that cannot be read, such as a later version's, is not lost by opening Play. */
  gboolean is_saved;

  char *notice;
  gboolean was_too_large; /* the board that was last offered, as @notice says */
  TrominoShape puzzle;    /* the last that was made */
  TrominoCorner held;

  TrominoWorker *worker;
  TrominoPositionAnalysis *analysis;
  TrominoPosition solution; /* the last that was found, which the next search starts from */
  gboolean shows_hint;
  GQueue waiting_moves; /* each a Move, to be made when the analysis comes */
  guint settle_source;
};

enum {
  MOVED,
  CHANGED,
  TURNED,
  HINTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TrominoGame, tromino_game, G_TYPE_OBJECT)

static void
settle (gpointer user_data)
{
  TrominoGame *self = user_data;

  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
request_free (gpointer data)
{
  tromino_history_free (((Request *) data)->history);
  g_free (data);
}

static gpointer
find_analysis (gpointer input, TrominoProgress *progress, GError **error)
{
  const Request *request = input;

  return tromino_position_analysis_new (request->history,
                                        request->solution.n_pieces > 0 ? &request->solution : NULL,
                                        request->count, progress, error);
}

static void
analysis_found (gpointer owner, gpointer analysis, const GError *error)
{
  TrominoGame *self = owner;

  self->analysis = analysis;
  if (self->analysis != NULL && self->analysis->can_finish)
    self->solution = self->analysis->finished;
  settle (self);

  while (self->analysis != NULL && !g_queue_is_empty (&self->waiting_moves))
    ((Move) g_queue_pop_head (&self->waiting_moves)) (self);
}

static void
start_analysis (TrominoGame *self)
{
  static const TrominoJob job = { find_analysis, request_free,
                                  (GDestroyNotify) tromino_position_analysis_free, analysis_found };
  Request request = { tromino_history_copy (self->history), self->solution,
                      tromino_game_is_counting (self) };

  g_clear_pointer (&self->analysis, tromino_position_analysis_free);
  self->shows_hint = FALSE;
  tromino_worker_start (self->worker, &job, g_memdup2 (&request, sizeof request), self);

  if (self->settle_source == 0)
    self->settle_source = g_timeout_add_once (SETTLE_MILLISECONDS, settle, self);
}

static void
report_change (TrominoGame *self)
{
  g_queue_clear (&self->waiting_moves);
  start_analysis (self);
  g_signal_emit (self, signals[MOVED], 0);
}

static void
moved (TrominoGame *self)
{
  g_settings_set_value (tromino_settings_get (), "puzzle",
                        tromino_history_to_variant (self->history));
  self->is_saved = TRUE;
  g_clear_pointer (&self->notice, g_free);
  report_change (self);
}

static void
start_history (TrominoGame *self, const TrominoShape *shape)
{
  TrominoPosition start;

  tromino_position_init (&start, shape);
  g_clear_pointer (&self->history, tromino_history_free);
  self->history = tromino_history_new (&start);
}

/* Returns whether the analysis is known. If it is not, @move is called once it is. */
static gboolean
await_analysis (TrominoGame *self, Move move)
{
  if (self->analysis == NULL)
    g_queue_push_tail (&self->waiting_moves, move);

  return self->analysis != NULL;
}

static void
tromino_game_dispose (GObject *object)
{
  TrominoGame *self = TROMINO_GAME (object);

  if (self->worker != NULL)
    tromino_worker_stop (self->worker);
  g_clear_object (&self->worker);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_clear_pointer (&self->analysis, tromino_position_analysis_free);
  g_clear_pointer (&self->history, tromino_history_free);
  g_clear_pointer (&self->notice, g_free);
  g_queue_clear (&self->waiting_moves);

  G_OBJECT_CLASS (tromino_game_parent_class)->dispose (object);
}

static void
tromino_game_class_init (TrominoGameClass *klass)
{
  static const char *const names[N_SIGNALS] = { "moved", "changed", "turned", "hinted" };

  G_OBJECT_CLASS (klass)->dispose = tromino_game_dispose;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TROMINO_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
tromino_game_init (TrominoGame *self)
{
  g_autoptr (GVariant) saved = g_settings_get_user_value (tromino_settings_get (), "puzzle");
  g_autoptr (GError) error = NULL;
  TrominoLevel level;
  guint32 seed;

  if (saved != NULL)
    self->history = tromino_history_new_from_variant (saved, &error);
  if (error != NULL)
    self->notice = g_strdup (error->message);

  self->is_saved = self->history != NULL;
  if (!self->is_saved)
    start_history (self, &(TrominoShape){ 8, 8, { { 1 } } });

  tromino_game_get_puzzle (self, &level, &seed);
  self->puzzle = tromino_puzzle_make (level, seed);
  self->held = TROMINO_TOP_RIGHT;
  self->worker = tromino_worker_new ();
  g_signal_connect_object (tromino_settings_get (), "changed::puzzle-count",
                           G_CALLBACK (start_analysis), self, G_CONNECT_SWAPPED);
  start_analysis (self);
}

const TrominoHistory *
tromino_game_get_history (TrominoGame *self)
{
  return self->history;
}

/**
 * tromino_game_get_position:
 *
 * Returns: (transfer none): the board and its pieces, until the next move
 */
const TrominoPosition *
tromino_game_get_position (TrominoGame *self)
{
  return tromino_history_get_current (self->history);
}

/**
 * tromino_game_get_analysis:
 *
 * Returns: (nullable): the analysis of the current position, never of an earlier one
 */
const TrominoPositionAnalysis *
tromino_game_get_analysis (TrominoGame *self)
{
  return self->analysis;
}

/**
 * tromino_game_get_hint:
 *
 * Returns: (nullable): the hint, if the player has asked for it
 */
const TrominoPiece *
tromino_game_get_hint (TrominoGame *self)
{
  return self->shows_hint ? &self->analysis->hint : NULL;
}

/**
 * tromino_game_get_notice:
 *
 * Returns: (nullable): a sentence such as "Your board is too large to play", until the next move
 */
const char *
tromino_game_get_notice (TrominoGame *self)
{
  return self->notice;
}

TrominoCorner
tromino_game_get_held (TrominoGame *self)
{
  return self->held;
}

/**
 * tromino_game_get_puzzle:
 * @level: (out): of the last puzzle that was made, like @seed
 *
 * Returns: whether that is the board being played
 */
gboolean
tromino_game_get_puzzle (TrominoGame *self, TrominoLevel *level, guint32 *seed)
{
  g_autofree char *name = NULL;

  g_settings_get (tromino_settings_get (), "puzzle-made", "(su)", &name, seed);
  if (!tromino_level_read (level, name, NULL))
    *level = TROMINO_LEVEL_EASY;

  return tromino_shape_equal (&self->puzzle, &tromino_game_get_position (self)->shape);
}

/**
 * tromino_game_is_counting:
 *
 * Returns: whether the player wants the ways to finish, and they can be counted
 */
gboolean
tromino_game_is_counting (TrominoGame *self)
{
  TrominoSquareSet squares = tromino_position_get_free (tromino_game_get_position (self));

  return g_settings_get_boolean (tromino_settings_get (), "puzzle-count") &&
         tromino_squares_are_countable (&squares);
}

/**
 * tromino_game_is_settling:
 *
 * Returns: whether the last move has yet to be reported by `changed`
 */
gboolean
tromino_game_is_settling (TrominoGame *self)
{
  return self->settle_source != 0;
}

static void
set_notice (TrominoGame *self, char *notice)
{
  g_free (self->notice);
  self->notice = notice;
}

/* Stores @shape as the board that the other modes had when Play was last opened. Returns whether
 * the user has changed it since; the first time, they have not. */
static gboolean
remember_source (const TrominoShape *shape)
{
  g_autofree char *before = g_settings_get_string (tromino_settings_get (), "puzzle-source");
  g_autofree char *text = tromino_shape_write (shape);

  g_settings_set_string (tromino_settings_get (), "puzzle-source", text);
  return *before != '\0' && !g_str_equal (before, text);
}

/**
 * tromino_game_offer_board:
 * @shape: (nullable): the board of the other modes, unless it is too large to be a shape
 * @insist: whether to take it even if it has not changed since it was last offered
 *
 * Starts a game on @shape, as a step that can be undone. If the player only visited another mode
 * and left the board as it was, the game in progress goes on instead.
 */
void
tromino_game_offer_board (TrominoGame *self, const TrominoShape *shape, gboolean insist)
{
  const TrominoPosition *left = tromino_game_get_position (self);
  gboolean was_under_way = left->n_pieces > 0 && !tromino_position_is_finished (left);
  gboolean is_new;

  if (self->was_too_large)
    set_notice (self, NULL);

  self->was_too_large =
      shape == NULL || MAX (shape->height, shape->width) > TROMINO_MAX_PUZZLE_SIDE;
  if (self->was_too_large) {
    /* Translators: %d is 32. */
    set_notice (self, g_strdup_printf (
                          _ ("Your board is too large to play; the limit is %d squares a side."),
                          TROMINO_MAX_PUZZLE_SIDE));
    settle (self);
    return;
  }

  is_new = remember_source (shape);

  if (!self->is_saved) {
    start_history (self, shape);
    report_change (self);
  } else if ((is_new || insist) && tromino_history_set_shape (self->history, shape)) {
    moved (self);
    if (was_under_way)
      set_notice (self, g_strdup (_ ("This is a new board. Undo returns to the game before.")));
  } else {
    set_notice (self, NULL);
  }
}

/**
 * tromino_game_make_puzzle:
 *
 * Starts on that puzzle, as a step that can be undone.
 */
void
tromino_game_make_puzzle (TrominoGame *self, TrominoLevel level, guint32 seed)
{
  g_settings_set (tromino_settings_get (), "puzzle-made", "(su)", tromino_level_get_name (level),
                  seed);
  self->puzzle = tromino_puzzle_make (level, seed);
  tromino_history_set_shape (self->history, &self->puzzle);
  moved (self);
}

/**
 * tromino_game_hold:
 *
 * Rotates the piece that the next click places. A hint that is on view goes away.
 */
void
tromino_game_hold (TrominoGame *self, TrominoCorner missing)
{
  self->held = missing;
  self->shows_hint = FALSE;
  g_signal_emit (self, signals[TURNED], 0);
}

/**
 * tromino_game_place:
 *
 * Returns: %TROMINO_FIT_OK if @piece was placed, or else why it does not fit
 */
TrominoFit
tromino_game_place (TrominoGame *self, const TrominoPiece *piece)
{
  TrominoFit fit = tromino_history_place (self->history, piece);

  if (fit == TROMINO_FIT_OK)
    moved (self);

  return fit;
}

/**
 * tromino_game_take_back:
 *
 * Returns: whether there was a piece on @square to remove
 */
gboolean
tromino_game_take_back (TrominoGame *self, TrominoSquare square)
{
  if (!tromino_history_take_back (self->history, square))
    return FALSE;

  moved (self);
  return TRUE;
}

/**
 * tromino_game_undo:
 *
 * Goes back one move, if there is one.
 */
void
tromino_game_undo (TrominoGame *self)
{
  if (tromino_history_undo (self->history))
    moved (self);
}

/**
 * tromino_game_redo:
 *
 * Makes the move again that was last undone, if there is one.
 */
void
tromino_game_redo (TrominoGame *self)
{
  if (tromino_history_redo (self->history))
    moved (self);
}

/**
 * tromino_game_restart:
 *
 * Removes all pieces, as a move that can be undone.
 */
void
tromino_game_restart (TrominoGame *self)
{
  if (tromino_history_restart (self->history))
    moved (self);
}

/**
 * tromino_game_go_back:
 *
 * At a dead end, undoes all moves since the last position that could be finished.
 */
void
tromino_game_go_back (TrominoGame *self)
{
  if (!await_analysis (self, tromino_game_go_back) ||
      !tromino_position_analysis_is_dead_end (self->analysis))
    return;

  if (self->analysis->last_solvable < 0)
    tromino_history_restart (self->history);
  else
    tromino_history_go_to (self->history, self->analysis->last_solvable);

  moved (self);
}

static gboolean
can_go_on (TrominoGame *self)
{
  return self->analysis->can_finish &&
         !tromino_position_is_finished (tromino_game_get_position (self));
}

/**
 * tromino_game_hint:
 *
 * Shows a piece that keeps the board solvable or, if it is shown already, places it.
 */
void
tromino_game_hint (TrominoGame *self)
{
  if (!await_analysis (self, tromino_game_hint) || !can_go_on (self))
    return;

  if (self->shows_hint) {
    tromino_game_place (self, &self->analysis->hint);
    return;
  }

  tromino_game_hold (self, self->analysis->hint.missing);
  self->shows_hint = TRUE;
  g_signal_emit (self, signals[HINTED], 0);
}

/**
 * tromino_game_finish:
 *
 * Places all the remaining pieces as one move, unless the position is a dead end.
 */
void
tromino_game_finish (TrominoGame *self)
{
  if (!await_analysis (self, tromino_game_finish) || !can_go_on (self))
    return;

  tromino_history_push (self->history, &self->analysis->finished);
  moved (self);
}
