/* Tilings as text. The caller commits or flushes the output. */

#pragma once

#include "core/text/tromino-style.h"
#include "core/tiling/tromino-layout.h"
#include "core/tromino-output.h"
#include "core/tromino-progress.h"

gboolean tromino_grid_check_size (const TrominoBoard *board, GError **error);

gboolean tromino_grid_write (const TrominoBoard *board,
                             const TrominoStyle *style,
                             TrominoOutput *output,
                             TrominoProgress *progress,
                             GError **error);
gboolean tromino_grid_write_layout (const TrominoLayout *layout,
                                    const TrominoStyle *style,
                                    TrominoOutput *output,
                                    TrominoProgress *progress,
                                    GError **error);
