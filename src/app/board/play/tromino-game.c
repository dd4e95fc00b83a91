#include "app/board/play/tromino-game.h"

#include "app/common/tromino-settings.h"
#include "app/common/tromino-worker.h"
#include "core/reading/tromino-shape-text.h"
#include "core/tiling/puzzle/tromino-history-variant.h"
#include "core/tiling/shape/tromino-tiling-count.h"
#include "core/tromino-i18n.h"

/* How long a move waits for its outlook, so that the two are shown together. It is enough to count
 * the ways on an empty 16 × 16 board. */
#define SETTLE_MILLISECONDS 150

typedef void (*Request) (TrominoGame *self);

typedef struct {
  TrominoHistory *history;
  TrominoPosition solution;
  gboolean count;
} Question;

struct _TrominoGame {
  GObject parent_instance;

  TrominoHistory *history;
  gboolean is_saved; /* until it is, the stored game is left alone, even if it was refused */
  char *notice;
  TrominoShape puzzle; /* the last that was made */
  TrominoCorner held;

  TrominoWorker *worker;
  TrominoOutlook *outlook;
  TrominoPosition solution; /* the last that was found, which the next search starts from */
  gboolean shows_hint;
  GQueue requests; /* what was asked for before the outlook was known */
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
question_free (gpointer data)
{
  tromino_history_free (((Question *) data)->history);
  g_free (data);
}

static gpointer
find_outlook (gpointer input, TrominoProgress *progress, GError **error)
{
  const Question *question = input;

  return tromino_outlook_new (question->history,
                              question->solution.n_pieces > 0 ? &question->solution : NULL,
                              question->count, progress, error);
}

static void
outlook_found (gpointer owner, gpointer outlook, const GError *error)
{
  TrominoGame *self = owner;

  self->outlook = outlook;
  if (self->outlook != NULL && self->outlook->can_finish)
    self->solution = self->outlook->finished;
  settle (self);

  while (self->outlook != NULL && !g_queue_is_empty (&self->requests))
    ((Request) g_queue_pop_head (&self->requests)) (self);
}

static void
look_ahead (TrominoGame *self)
{
  static const TrominoJob job = { find_outlook, question_free,
                                  (GDestroyNotify) tromino_outlook_free, outlook_found };
  Question question = { tromino_history_copy (self->history), self->solution,
                        tromino_game_is_counting (self) };

  g_clear_pointer (&self->outlook, tromino_outlook_free);
  self->shows_hint = FALSE;
  tromino_worker_start (self->worker, &job, g_memdup2 (&question, sizeof question), self);

  if (self->settle_source == 0)
    self->settle_source = g_timeout_add_once (SETTLE_MILLISECONDS, settle, self);
}

static void
report_change (TrominoGame *self)
{
  g_queue_clear (&self->requests);
  look_ahead (self);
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

/* Returns whether the outlook is known. If it is not, @request is called once it is. */
static gboolean
await_outlook (TrominoGame *self, Request request)
{
  if (self->outlook == NULL)
    g_queue_push_tail (&self->requests, request);

  return self->outlook != NULL;
}

static void
tromino_game_dispose (GObject *object)
{
  TrominoGame *self = TROMINO_GAME (object);

  if (self->worker != NULL)
    tromino_worker_stop (self->worker);
  g_clear_object (&self->worker);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_clear_pointer (&self->outlook, tromino_outlook_free);
  g_clear_pointer (&self->history, tromino_history_free);
  g_clear_pointer (&self->notice, g_free);
  g_queue_clear (&self->requests);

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
                           G_CALLBACK (look_ahead), self, G_CONNECT_SWAPPED);
  look_ahead (self);
}

const TrominoHistory *
tromino_game_get_history (TrominoGame *self)
{
  return self->history;
}

const TrominoPosition *
tromino_game_get_position (TrominoGame *self)
{
  return tromino_history_get_current (self->history);
}

/**
 * tromino_game_get_outlook:
 *
 * Returns: (nullable): the outlook of the current position, never of an earlier one
 */
const TrominoOutlook *
tromino_game_get_outlook (TrominoGame *self)
{
  return self->outlook;
}

/**
 * tromino_game_get_hint:
 *
 * Returns: (nullable): the hint, if the player has asked for it
 */
const TrominoPiece *
tromino_game_get_hint (TrominoGame *self)
{
  return self->shows_hint ? &self->outlook->hint : NULL;
}

/**
 * tromino_game_get_notice:
 *
 * Returns: (nullable): why the board is not the one that the player may expect, until a move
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

/* Returns whether @shape differs from the one before, if that is known. */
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
 * Starts on @shape, as a step that can be undone. A game goes on if the player only looked away.
 */
void
tromino_game_offer_board (TrominoGame *self, const TrominoShape *shape, gboolean insist)
{
  const TrominoPosition *left = tromino_game_get_position (self);
  gboolean was_under_way = left->n_pieces > 0 && !tromino_position_is_finished (left);
  gboolean is_new;

  if (shape == NULL || MAX (shape->height, shape->width) > TROMINO_MAX_PUZZLE_SIDE) {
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
 * Turns the piece in hand, which turns down a hint.
 */
void
tromino_game_hold (TrominoGame *self, TrominoCorner missing)
{
  self->held = missing;
  self->shows_hint = FALSE;
  g_signal_emit (self, signals[TURNED], 0);
}

TrominoFit
tromino_game_place (TrominoGame *self, const TrominoPiece *piece)
{
  TrominoFit fit = tromino_history_place (self->history, piece);

  if (fit == TROMINO_FIT_OK)
    moved (self);

  return fit;
}

gboolean
tromino_game_take_back (TrominoGame *self, TrominoSquare square)
{
  if (!tromino_history_take_back (self->history, square))
    return FALSE;

  moved (self);
  return TRUE;
}

void
tromino_game_undo (TrominoGame *self)
{
  if (tromino_history_undo (self->history))
    moved (self);
}

void
tromino_game_redo (TrominoGame *self)
{
  if (tromino_history_redo (self->history))
    moved (self);
}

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
  if (!await_outlook (self, tromino_game_go_back) || !tromino_outlook_is_dead_end (self->outlook))
    return;

  if (self->outlook->last_solvable < 0)
    tromino_history_restart (self->history);
  else
    tromino_history_go_to (self->history, self->outlook->last_solvable);

  moved (self);
}

static gboolean
can_go_on (TrominoGame *self)
{
  return self->outlook->can_finish &&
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
  if (!await_outlook (self, tromino_game_hint) || !can_go_on (self))
    return;

  if (self->shows_hint) {
    tromino_game_place (self, &self->outlook->hint);
    return;
  }

  tromino_game_hold (self, self->outlook->hint.missing);
  self->shows_hint = TRUE;
  g_signal_emit (self, signals[HINTED], 0);
}

void
tromino_game_finish (TrominoGame *self)
{
  if (!await_outlook (self, tromino_game_finish) || !can_go_on (self))
    return;

  tromino_history_push (self->history, &self->outlook->finished);
  moved (self);
}
