/* The sentences of a report: translated plain text, never markup. @first is the number of the first
 * row and column, 0 or 1. A function that has nothing to say returns NULL. */

#pragma once

#include "core/check/tromino-report.h"

const char *tromino_report_describe_verdict (const TrominoReport *self);
char *tromino_report_describe_sized_verdict (const TrominoReport *self);
char *tromino_report_describe_source (const TrominoReport *self);
const char *tromino_report_describe_meaning (const TrominoReport *self);
char *tromino_report_describe_special (const TrominoReport *self, int first);
char *tromino_report_describe_mistake (const TrominoReport *self);
char *tromino_report_describe_wrong_call (const TrominoReport *self, int first);
char *tromino_report_describe_fault (const TrominoReport *self, guint index, int first);
char *tromino_report_describe_rest (const TrominoReport *self, guint n_shown);
char *tromino_report_describe_cause (const TrominoReport *self, int first);
