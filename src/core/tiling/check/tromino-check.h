/* Checks a tiling that someone else's program printed. */

#pragma once

#include "core/text/tromino-style.h"
#include "core/tiling/check/tromino-report.h"
#include "core/tromino-progress.h"

TrominoReport *
tromino_check (GBytes *bytes, const TrominoStyle *style, TrominoProgress *progress, GError **error);
