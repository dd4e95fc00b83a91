#pragma once

#include <adwaita.h>

/**
 * TrominoFullscreenExit:
 *
 * The way out of full screen for a pointer or a finger: a button that shows while either moves, and
 * otherwise stays out of the picture.
 */
#define TROMINO_TYPE_FULLSCREEN_EXIT (tromino_fullscreen_exit_get_type ())
G_DECLARE_FINAL_TYPE (TrominoFullscreenExit,
                      tromino_fullscreen_exit,
                      TROMINO,
                      FULLSCREEN_EXIT,
                      AdwBin)

void tromino_fullscreen_exit_watch (TrominoFullscreenExit *self, GtkWindow *window);
