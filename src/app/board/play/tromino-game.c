#include "app/board/play/tromino-game.h"

#include "app/common/tromino-settings.h"
#include "app/common/tromino-worker.h"
#include "core/tiling/puzzle/tromino-history-variant.h"

/* The smallest board with more than one tiling. */
#define FIRST_K 3

/* Most counts take far less. The longest, of a nearly empty 16 × 16 board, should still fit. */
#define SETTLE_MILLISECONDS 150

typedef void (*Wish) (TrominoGame *self);

typedef struct {
  TrominoHistory *history;
  gboolean count;
} Question;

struct _TrominoGame {
  GObject parent_instance;

  TrominoHistory *history;
  GError *load_error;
  gboolean begun; /* until then, the history's special square is only a placeholder */
  gboolean picking;
  TrominoCorner held;

  TrominoWorker *worker;
  TrominoOutlook *outlook;
  gboolean shows_hint;
  GQueue wishes; /* what was asked for before the outlook was known */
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

  return tromino_outlook_new (question->history, question->count, progress, error);
}

static void
outlook_found (gpointer owner, gpointer outlook, const GError *error)
{
  TrominoGame *self = owner;

  self->outlook = outlook;
  settle (self);

  while (self->outlook != NULL && !g_queue_is_empty (&self->wishes))
    ((Wish) g_queue_pop_head (&self->wishes)) (self);
}

static void
look_ahead (TrominoGame *self)
{
  static const TrominoJob job = { find_outlook, question_free,
                                  (GDestroyNotify) tromino_outlook_free, outlook_found };
  Question question = { tromino_history_copy (self->history), tromino_game_is_counting (self) };

  g_clear_pointer (&self->outlook, tromino_outlook_free);
  self->shows_hint = FALSE;
  tromino_worker_start (self->worker, &job, g_memdup2 (&question, sizeof question), self);

  if (self->settle_source == 0)
    self->settle_source = g_timeout_add_once (SETTLE_MILLISECONDS, settle, self);
}

static void
moved (TrominoGame *self)
{
  self->picking = !self->begun;
  g_queue_clear (&self->wishes);
  if (self->begun)
    g_settings_set_value (tromino_settings_get (), "puzzle",
                          tromino_history_to_variant (self->history));

  look_ahead (self);
  g_signal_emit (self, signals[MOVED], 0);
}

static void
start_history (TrominoGame *self, const TrominoBoard *board)
{
  TrominoPosition start;

  tromino_position_init (&start, board);
  g_clear_pointer (&self->history, tromino_history_free);
  self->history = tromino_history_new (&start);
}

/* Returns whether the outlook is known. If it is not, @wish is called once it is. */
static gboolean
await_outlook (TrominoGame *self, Wish wish)
{
  if (self->outlook == NULL)
    g_queue_push_tail (&self->wishes, wish);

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
  g_clear_error (&self->load_error);
  g_queue_clear (&self->wishes);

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

  if (saved != NULL)
    self->history = tromino_history_new_from_variant (saved, &self->load_error);

  self->begun = self->history != NULL;
  self->picking = !self->begun;
  if (!self->begun)
    start_history (self, &(TrominoBoard){ 1 << FIRST_K, 1 << FIRST_K, TRUE });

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
 * tromino_game_get_load_error:
 *
 * Returns: (nullable): why the saved game was refused, until a new one has begun
 */
const GError *
tromino_game_get_load_error (TrominoGame *self)
{
  return self->load_error;
}

TrominoCorner
tromino_game_get_held (TrominoGame *self)
{
  return self->held;
}

/**
 * tromino_game_has_begun:
 *
 * Returns: whether a special square has ever been picked
 */
gboolean
tromino_game_has_begun (TrominoGame *self)
{
  return self->begun;
}

gboolean
tromino_game_is_picking (TrominoGame *self)
{
  return self->picking;
}

gboolean
tromino_game_is_counting (TrominoGame *self)
{
  return g_settings_get_boolean (tromino_settings_get (), "puzzle-count");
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

void
tromino_game_set_k (TrominoGame *self, int k)
{
  TrominoBoard board =
      tromino_board_resize (&tromino_game_get_position (self)->board, 1 << k, 1 << k);

  if (!self->begun)
    start_history (self, &board);
  else if (!tromino_history_set_board (self->history, &board))
    return;

  moved (self);
}

void
tromino_game_set_picking (TrominoGame *self, gboolean picking)
{
  self->picking = picking || !self->begun;
  self->shows_hint = FALSE;
  settle (self);
}

/**
 * tromino_game_pick:
 *
 * Starts afresh with @special, unless it is the special square already.
 */
void
tromino_game_pick (TrominoGame *self, TrominoSquare special)
{
  TrominoBoard board =
      tromino_board_of_k (tromino_board_get_k (&tromino_game_get_position (self)->board), special);

  /* The view may still show a larger board. */
  if (!tromino_board_is_valid (&board))
    return;

  if (self->begun)
    tromino_history_set_board (self->history, &board);
  else
    start_history (self, &board);

  self->begun = TRUE;
  g_clear_error (&self->load_error);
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
  if (!await_outlook (self, tromino_game_go_back) || !self->outlook->dead_end)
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
  return !self->picking && !self->outlook->dead_end &&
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
