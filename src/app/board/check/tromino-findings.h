#pragma once

#include "app/board/check/tromino-fault-list.h"

/**
 * TrominoFindings:
 *
 * All that a report says besides its verdict: the cause first, then the faults. It emits
 * `fault-chosen`.
 */
#define TROMINO_TYPE_FINDINGS (tromino_findings_get_type ())
G_DECLARE_FINAL_TYPE (TrominoFindings, tromino_findings, TROMINO, FINDINGS, GtkBox)

void tromino_findings_show (TrominoFindings *self,
                            const TrominoReport *report,
                            const char *name,
                            int first);
TrominoFaultList *tromino_findings_get_faults (TrominoFindings *self);
