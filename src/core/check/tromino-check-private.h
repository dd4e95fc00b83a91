/* The stages of tromino_check() after the boards are found. */

#pragma once

#include "core/check/tromino-check.h"
#include "core/reading/tromino-reader.h"

TrominoReport *tromino_check_grid (TrominoFound *grid,
                                   const TrominoVocabulary *vocabulary,
                                   const TrominoExpectation *expected,
                                   TrominoProgress *progress,
                                   GError **error);
TrominoReport *tromino_check_list (const TrominoFound *list,
                                   const TrominoExpectation *expected,
                                   TrominoProgress *progress,
                                   GError **error);

void tromino_report_compare (TrominoReport *report, const TrominoExpectation *expected);
void tromino_report_diagnose (TrominoReport *report);
TrominoMistake tromino_recognize_mistake (const TrominoReport *report, TrominoBoard *board);

gboolean tromino_refuse_cut_short (const TrominoReport *report, GError **error);
gboolean tromino_expectation_fits_shape (const TrominoExpectation *self,
                                         const TrominoLayout *layout);
