/* Independent pieces of big-number work, shared among the cores. */

#pragma once

#include <gmp.h>

#include "core/tromino-progress.h"

typedef void (*TrominoJobFunc) (guint index, gpointer user_data);

gboolean tromino_jobs_run (TrominoJobFunc func,
                           gpointer user_data,
                           guint n_jobs,
                           gboolean threaded,
                           TrominoProgress *progress,
                           GError **error);

typedef void (*TrominoTermFunc) (guint index, mpz_ptr term, gpointer user_data);

gboolean tromino_jobs_add_terms (TrominoTermFunc func,
                                 gpointer user_data,
                                 guint n_terms,
                                 gboolean threaded,
                                 mpz_ptr sum,
                                 TrominoProgress *progress,
                                 GError **error);
