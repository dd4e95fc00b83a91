/* The lessons of the counting tabs. */

#pragma once

#include "core/counting/tromino-question.h"
#include "core/lessons/tromino-example.h"
#include "render/lessons/tromino-figure.h"

/**
 * TrominoLesson:
 * @title: marked with N_()
 * @get_last: returns the step at which the work is done
 * @describe: returns the translated words for a step, and finds its @place in the code
 * @draw: returns the picture of a step. Its targets are steps
 *
 * An algorithm that can be stepped through, on the user's question or as much of it as can be seen.
 */
typedef struct {
  const char *title;
  guint (*get_last) (const TrominoQuestion *question);
  char *(*describe) (const TrominoQuestion *question, guint step, TrominoCodePlace *place);
  TrominoFigure *(*draw) (const TrominoQuestion *question,
                          guint step,
                          const TrominoDiagramStyle *style);
} TrominoLesson;

extern const TrominoLesson tromino_lesson_call_tree;
extern const TrominoLesson tromino_lesson_partition_table;
extern const TrominoLesson tromino_lesson_stack_table;

const char *tromino_lesson_get_limits_note (const TrominoQuestion *question);
