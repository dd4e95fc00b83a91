#pragma once

#include <adwaita.h>

#include "core/judge/tromino-exam.h"

/**
 * TrominoExamForm:
 *
 * The form of a program's input with a sample of it, and the limits. It emits `changed`.
 */
#define TROMINO_TYPE_EXAM_FORM (tromino_exam_form_get_type ())
G_DECLARE_FINAL_TYPE (TrominoExamForm, tromino_exam_form, TROMINO, EXAM_FORM, AdwExpanderRow)

void tromino_exam_form_set_problem (TrominoExamForm *self, const TrominoProblem *problem);
const TrominoExamRules *tromino_exam_form_get_rules (TrominoExamForm *self);
