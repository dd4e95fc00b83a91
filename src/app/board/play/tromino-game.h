#pragma once

#include <gio/gio.h>

#include "app/board/play/tromino-outlook.h"

/**
 * TrominoGame:
 *
 * The puzzle in progress, kept in the settings, with its outlook.
 *
 * Signals:
 * - `moved`: the history has changed
 * - `changed`: there is a new position or outlook to show. After a move it waits a moment for the
 *   outlook, so that the two are shown together
 * - `turned`: the piece in hand is held another way
 * - `hinted`: there is a hint to show
 */
#define TROMINO_TYPE_GAME (tromino_game_get_type ())
G_DECLARE_FINAL_TYPE (TrominoGame, tromino_game, TROMINO, GAME, GObject)

const TrominoHistory *tromino_game_get_history (TrominoGame *self);
const TrominoPosition *tromino_game_get_position (TrominoGame *self);
const TrominoOutlook *tromino_game_get_outlook (TrominoGame *self);
const TrominoPiece *tromino_game_get_hint (TrominoGame *self);
const GError *tromino_game_get_load_error (TrominoGame *self);
TrominoCorner tromino_game_get_held (TrominoGame *self);

gboolean tromino_game_has_begun (TrominoGame *self);
gboolean tromino_game_is_picking (TrominoGame *self);
gboolean tromino_game_is_counting (TrominoGame *self);
gboolean tromino_game_is_settling (TrominoGame *self);

void tromino_game_set_k (TrominoGame *self, int k);
void tromino_game_set_picking (TrominoGame *self, gboolean picking);
void tromino_game_pick (TrominoGame *self, TrominoSquare special);
void tromino_game_hold (TrominoGame *self, TrominoCorner missing);
TrominoFit tromino_game_place (TrominoGame *self, const TrominoPiece *piece);
gboolean tromino_game_take_back (TrominoGame *self, TrominoSquare square);

void tromino_game_undo (TrominoGame *self);
void tromino_game_redo (TrominoGame *self);
void tromino_game_restart (TrominoGame *self);
void tromino_game_go_back (TrominoGame *self);
void tromino_game_hint (TrominoGame *self);
void tromino_game_finish (TrominoGame *self);
