#pragma once

#include <adwaita.h>

/**
 * TrominoPlaybackBar:
 *
 * Chooses a step from 0 to a last one, by hand or by playing. It emits `changed` when the step
 * does.
 */
#define TROMINO_TYPE_PLAYBACK_BAR (tromino_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (TrominoPlaybackBar, tromino_playback_bar, TROMINO, PLAYBACK_BAR, GtkBox)

void tromino_playback_bar_add_controls (TrominoPlaybackBar *self, GtkWidget *controls);
guint64 tromino_playback_bar_get_step (TrominoPlaybackBar *self);
void tromino_playback_bar_set_step (TrominoPlaybackBar *self, guint64 step);
void tromino_playback_bar_pause (TrominoPlaybackBar *self);
void tromino_playback_bar_set_last (TrominoPlaybackBar *self, guint64 last);
void tromino_playback_bar_set_sentence (TrominoPlaybackBar *self, const char *sentence);
gboolean tromino_playback_bar_is_playing (TrominoPlaybackBar *self);
