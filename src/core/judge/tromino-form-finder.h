/* Learns from a few small cases how a program takes its input and gives its answer. */

#pragma once

#include "core/judge/tromino-outcome.h"

/**
 * TrominoFormFit:
 * @TROMINO_FORM_FIT_NONE: in no form does the program show that it understood a case
 * @TROMINO_FORM_FIT_MEANT: it is wrong in every form, and least so in this one
 * @TROMINO_FORM_FIT_PASSES: it passes the small cases in this form
 */
typedef enum {
  TROMINO_FORM_FIT_NONE,
  TROMINO_FORM_FIT_MEANT,
  TROMINO_FORM_FIT_PASSES,
} TrominoFormFit;

TrominoFormFit
tromino_find_form (const TrominoExamRules *rules, const TrominoProgram *program, TrominoForm *form);
