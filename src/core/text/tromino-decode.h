#pragma once

#include "core/tromino-progress.h"

GString *tromino_decode (GBytes *bytes, TrominoProgress *progress, GError **error);
