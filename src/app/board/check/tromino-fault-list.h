#pragma once

#include <adwaita.h>

#include "core/check/tromino-report.h"

/**
 * TrominoFaultList:
 *
 * A report's faults, of which one can be chosen. It emits `chosen`, also when that is the same one
 * again.
 */
#define TROMINO_TYPE_FAULT_LIST (tromino_fault_list_get_type ())
G_DECLARE_FINAL_TYPE (TrominoFaultList, tromino_fault_list, TROMINO, FAULT_LIST, AdwBin)

void tromino_fault_list_set_report (TrominoFaultList *self, const TrominoReport *report, int first);

void tromino_fault_list_choose (TrominoFaultList *self, guint index);
void tromino_fault_list_step (TrominoFaultList *self, int by);
int tromino_fault_list_get_chosen (TrominoFaultList *self);
