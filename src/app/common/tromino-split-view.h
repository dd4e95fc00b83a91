#pragma once

#include <adwaita.h>

/**
 * TrominoSplitView:
 *
 * A slim, scrolled `panel` beside the `content`. When it is narrow it is `folded`: the panel goes
 * away, and `show-panel` brings it back above the content, where its controls stay in place as it
 * grows. With `keep-panel`, for a panel that the content is useless without, it stays.
 *
 * libadwaita has no widget for this that is in both its oldest and its newest version.
 */
#define TROMINO_TYPE_SPLIT_VIEW (tromino_split_view_get_type ())
G_DECLARE_FINAL_TYPE (TrominoSplitView, tromino_split_view, TROMINO, SPLIT_VIEW, GtkWidget)

gboolean tromino_split_view_get_folded (TrominoSplitView *self);
gboolean tromino_split_view_get_show_panel (TrominoSplitView *self);
void tromino_split_view_uncover (GtkWidget *inside);
void tromino_split_view_rewind (GtkWidget *inside);
