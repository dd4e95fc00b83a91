#include "app/board/base/tromino-board-model.h"

#include <adwaita.h>

#include "app/board/base/tromino-board-variant.h"
#include "app/common/tromino-settings.h"
#include "core/reading/tromino-shape-text.h"

/* Dragging changes the board in every frame; the settings hear of it when it has come to rest. */
#define SAVE_DELAY_MILLISECONDS 500

static const char *const kind_names[] = { "power", "rectangle", "drawn" };

struct _TrominoBoardModel {
  GObject parent_instance;

  TrominoBoardKind kind;
  TrominoTiling *tiling;
  TrominoDrawing *drawing; /* made when it is first needed, and then kept for its history */
  TrominoLook look;
  guint save_source;
  gboolean is_expected;
  gboolean is_secret;

  /* The board on which the user last chose a square. Other sizes are derived from it, so passing
   * through a small k, as typing "12" does, loses nothing. */
  TrominoBoard chosen;
};

enum {
  BOARD_CHANGED,
  LOOK_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TrominoBoardModel, tromino_board_model, G_TYPE_OBJECT)

static gboolean
board_from_setting (GVariant *value, gpointer *result, gpointer board)
{
  return tromino_board_from_variant (board, value);
}

static void
update_look (TrominoBoardModel *self)
{
  GSettings *settings = tromino_settings_get ();
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_autofree char *colors = g_settings_get_string (settings, "colors");
  TrominoLook look = {
    .dark = adw_style_manager_get_dark (style),
    .high_contrast = adw_style_manager_get_high_contrast (style),
    .numbers = g_settings_get_boolean (settings, "numbers"),
    .coordinates = g_settings_get_boolean (settings, "coordinates"),
    .first = g_settings_get_boolean (settings, "count-from-one"),
  };

  tromino_scheme_read (&look.scheme, colors, NULL);
  if (memcmp (&look, &self->look, sizeof look) == 0)
    return;

  self->look = look;
  g_signal_emit (self, signals[LOOK_CHANGED], 0);
}

/* Takes @tiling. */
static void
change_tiling (TrominoBoardModel *self, TrominoBoardKind kind, TrominoTiling *tiling)
{
  /* Each kind has a setting of its own. */
  if (kind != self->kind)
    tromino_board_model_save (self);

  self->kind = kind;

  g_clear_pointer (&self->tiling, tromino_tiling_unref);
  self->tiling = tiling;
  g_clear_handle_id (&self->save_source, g_source_remove);
  self->save_source = g_timeout_add_once (SAVE_DELAY_MILLISECONDS,
                                          (GSourceOnceFunc) tromino_board_model_save, self);
  g_signal_emit (self, signals[BOARD_CHANGED], 0);
}

static void
change_board (TrominoBoardModel *self, TrominoBoardKind kind, TrominoBoard board)
{
  if (kind != self->kind || !tromino_board_equal (&board, &self->tiling->board))
    change_tiling (self, kind, tromino_tiling_new (&board));
}

static void
show_drawing (TrominoBoardModel *self)
{
  change_tiling (self, TROMINO_BOARD_DRAWN,
                 tromino_tiling_ref (tromino_drawing_get_tiling (self->drawing)));
}

static void
drawing_changed (TrominoBoardModel *self)
{
  if (self->kind == TROMINO_BOARD_DRAWN &&
      self->tiling != tromino_drawing_get_tiling (self->drawing))
    show_drawing (self);
}

/* The very first drawing starts from the board on view, if that is small enough. */
static void
ensure_drawing (TrominoBoardModel *self)
{
  g_autoptr (GVariant) stored = g_settings_get_value (tromino_settings_get (), "drawing");
  TrominoShape shape = { 6, 9 };

  if (self->drawing != NULL)
    return;

  if (!tromino_shape_from_variant (&shape, stored))
    tromino_shape_from_board (&shape, &self->tiling->board);

  self->drawing = tromino_drawing_new (&shape);
  g_signal_connect_object (self->drawing, "changed", G_CALLBACK (drawing_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
tromino_board_model_dispose (GObject *object)
{
  TrominoBoardModel *self = TROMINO_BOARD_MODEL (object);

  tromino_board_model_save (self);
  g_clear_object (&self->drawing);
  g_clear_pointer (&self->tiling, tromino_tiling_unref);

  G_OBJECT_CLASS (tromino_board_model_parent_class)->dispose (object);
}

static void
tromino_board_model_class_init (TrominoBoardModelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tromino_board_model_dispose;

  signals[BOARD_CHANGED] = g_signal_new ("board-changed", TROMINO_TYPE_BOARD_MODEL,
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[LOOK_CHANGED] = g_signal_new ("look-changed", TROMINO_TYPE_BOARD_MODEL, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tromino_board_model_init (TrominoBoardModel *self)
{
  GSettings *settings = tromino_settings_get ();
  g_autofree char *kind = g_settings_get_string (settings, "board-kind");

  self->kind = g_str_equal (kind, kind_names[TROMINO_BOARD_RECTANGLE]);

  /* This falls back on the default if the stored board is nonsense. */
  g_settings_get_mapped (settings, self->kind == TROMINO_BOARD_POWER ? "board" : "rectangle",
                         board_from_setting, &self->chosen);
  self->tiling = tromino_tiling_new (&self->chosen);
  if (g_str_equal (kind, kind_names[TROMINO_BOARD_DRAWN]))
    tromino_board_model_set_kind (self, TROMINO_BOARD_DRAWN);

  g_signal_connect_object (settings, "changed", G_CALLBACK (update_look), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (update_look),
                           self, G_CONNECT_SWAPPED);
  update_look (self);
}

const TrominoBoard *
tromino_board_model_get_board (TrominoBoardModel *self)
{
  return &self->tiling->board;
}

TrominoTiling *
tromino_board_model_get_tiling (TrominoBoardModel *self)
{
  return self->tiling;
}

/**
 * tromino_board_model_is_known:
 *
 * Returns: %FALSE if the tiling is a secret, or if @tiling only stands in for one that a search has
 *   not found, or not yet
 */
gboolean
tromino_board_model_is_known (TrominoBoardModel *self, const TrominoTiling *tiling)
{
  if (self->is_secret)
    return FALSE;

  return self->kind != TROMINO_BOARD_DRAWN || tiling != self->tiling ||
         tromino_drawing_get_state (self->drawing) == TROMINO_SEARCH_DONE;
}

/**
 * tromino_board_model_set_secret:
 *
 * While the user looks for a tiling, a count of its tiles would tell whether there is one. No
 * signal is emitted.
 */
void
tromino_board_model_set_secret (TrominoBoardModel *self, gboolean is_secret)
{
  self->is_secret = is_secret;
}

/**
 * tromino_board_model_set_board:
 *
 * Shows @board, by its k if it has one.
 */
void
tromino_board_model_set_board (TrominoBoardModel *self, const TrominoBoard *board)
{
  g_return_if_fail (tromino_board_is_valid (board));

  self->chosen = *board;
  change_board (self,
                board->has_special && tromino_board_get_k (board) >= 0 ? TROMINO_BOARD_POWER
                                                                       : TROMINO_BOARD_RECTANGLE,
                *board);
}

/**
 * tromino_board_model_set_special:
 *
 * Moves the special square, if the board has one or needs one.
 */
void
tromino_board_model_set_special (TrominoBoardModel *self, TrominoSquare special)
{
  TrominoBoard board = self->tiling->board;

  if (self->kind == TROMINO_BOARD_DRAWN || !tromino_board_takes_special (&board))
    return;

  self->chosen = (TrominoBoard){ board.height, board.width, TRUE, special };
  change_board (self, self->kind, self->chosen);
}

/**
 * tromino_board_model_set_size:
 *
 * The special square keeps its relative place, if the new size needs one.
 */
void
tromino_board_model_set_size (TrominoBoardModel *self, gint64 height, gint64 width)
{
  if (self->kind == TROMINO_BOARD_DRAWN)
    tromino_drawing_resize (self->drawing, height, width);
  else
    change_board (self, self->kind, tromino_board_resize (&self->chosen, height, width));
}

/**
 * tromino_board_model_get_shape:
 * @shape: (out): the board, of whatever kind
 *
 * Returns: %FALSE if it is too large to be a shape
 */
gboolean
tromino_board_model_get_shape (TrominoBoardModel *self, TrominoShape *shape)
{
  if (self->kind != TROMINO_BOARD_DRAWN)
    return tromino_shape_from_board (shape, &self->tiling->board);

  *shape = *tromino_drawing_get_shape (self->drawing);
  return TRUE;
}

/**
 * tromino_board_model_set_shape:
 *
 * Shows @shape as the drawn board. Undo brings back the drawing before.
 */
void
tromino_board_model_set_shape (TrominoBoardModel *self, const TrominoShape *shape)
{
  ensure_drawing (self);
  tromino_drawing_replace (self->drawing, shape);
  show_drawing (self);
}

/**
 * tromino_board_model_get_drawing:
 *
 * Returns: (nullable) (transfer none): the drawing, if that is the board on view; always the same
 */
TrominoDrawing *
tromino_board_model_get_drawing (TrominoBoardModel *self)
{
  return self->kind == TROMINO_BOARD_DRAWN ? self->drawing : NULL;
}

TrominoBoardKind
tromino_board_model_get_kind (TrominoBoardModel *self)
{
  return self->kind;
}

/**
 * tromino_board_model_set_kind:
 *
 * Goes back to the last board of @kind.
 */
void
tromino_board_model_set_kind (TrominoBoardModel *self, TrominoBoardKind kind)
{
  if (kind == self->kind)
    return;

  if (kind == TROMINO_BOARD_DRAWN) {
    ensure_drawing (self);
    show_drawing (self);
    return;
  }

  g_settings_get_mapped (tromino_settings_get (),
                         kind == TROMINO_BOARD_POWER ? "board" : "rectangle", board_from_setting,
                         &self->chosen);
  change_board (self, kind, self->chosen);
}

/**
 * tromino_board_model_get_expected:
 * @board: (out): the board, of whatever kind
 *
 * Returns: whether a tiling that is checked has to be for it
 */
gboolean
tromino_board_model_get_expected (TrominoBoardModel *self, TrominoGivenBoard *board)
{
  *board = (TrominoGivenBoard){ self->tiling->board };
  if (self->kind == TROMINO_BOARD_DRAWN) {
    board->shape = *tromino_drawing_get_shape (self->drawing);
    board->is_shape = !tromino_shape_to_board (&board->shape, &board->board);
  }

  return self->is_expected;
}

/**
 * tromino_board_model_set_is_expected:
 *
 * Sets whether a checked tiling has to be for this board, and emits `board-changed`.
 */
void
tromino_board_model_set_is_expected (TrominoBoardModel *self, gboolean is_expected)
{
  self->is_expected = is_expected;
  g_signal_emit (self, signals[BOARD_CHANGED], 0);
}

/**
 * tromino_board_model_save:
 *
 * Stores a changed board now, rather than in a moment.
 */
void
tromino_board_model_save (TrominoBoardModel *self)
{
  if (self->save_source == 0)
    return;

  g_clear_handle_id (&self->save_source, g_source_remove);
  g_settings_set_string (tromino_settings_get (), "board-kind", kind_names[self->kind]);
  if (self->kind == TROMINO_BOARD_DRAWN)
    g_settings_set_value (tromino_settings_get (), "drawing",
                          g_variant_new_take_string (
                              tromino_shape_write (tromino_drawing_get_shape (self->drawing))));
  else if (self->kind == TROMINO_BOARD_RECTANGLE)
    g_settings_set_value (tromino_settings_get (), "rectangle",
                          tromino_board_to_variant (&self->tiling->board));
  else
    g_settings_set (
        tromino_settings_get (), "board", "(iii)", tromino_board_get_k (&self->tiling->board),
        (int) self->tiling->board.special.row, (int) self->tiling->board.special.column);
}

const TrominoLook *
tromino_board_model_get_look (TrominoBoardModel *self)
{
  return &self->look;
}
