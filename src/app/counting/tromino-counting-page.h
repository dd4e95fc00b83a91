#pragma once

#include "app/common/tromino-page.h"
#include "core/problem/tromino-problem.h"
#include "render/diagrams/tromino-gallery.h"

#define TROMINO_MAX_EXAMPLE_TERMS 3

#define TROMINO_TYPE_COUNTING_PAGE (tromino_counting_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TrominoCountingPage,
                          tromino_counting_page,
                          TROMINO,
                          COUNTING_PAGE,
                          TrominoPage)

/**
 * TrominoCountingPageClass:
 * @add_limits: (nullable): narrows the question by the tab's own fields, if they are valid
 * @describe: returns the question in words, given its numbers as text
 * @update: follows the question and its @answer, which is %NULL while there is none
 *
 * A tab that counts: fields beside the answer, and under that a list, a view of the tab's own, a
 * plot and its lessons.
 */
struct _TrominoCountingPageClass {
  TrominoPageClass parent_class;

  gboolean (*add_limits) (TrominoCountingPage *self, TrominoQuestion *question);
  char *(*describe) (const TrominoQuestion *question, const char *n, const char *parameter);
  void (*update) (TrominoCountingPage *self, const TrominoQuestion *question, const char *answer);
};

/**
 * TrominoCountingSetup:
 * @name: the tab's name in the window, which also begins the names of its settings
 * @stem: begins the names of the files that it saves
 * @kind: what is counted, until tromino_counting_page_set_kind()
 * @statement: the problem, in a sentence
 * @example: the terms of the item that is drawn beside it, up to a 0
 * @first_row: (nullable): goes above the fields
 * @panel: goes under them
 * @detail: the tab's own view, with a #TrominoDiagramView somewhere in it
 * @create_lessons: returns the lessons on a question, the same ones for every question
 */
typedef struct {
  const char *name;
  const char *stem;
  const TrominoProblem *problem;
  const TrominoCountKind *kind;
  const TrominoCardDesign *cards;
  const char *statement;
  guint example[TROMINO_MAX_EXAMPLE_TERMS + 1];
  const char *n_title;
  const char *parameter_title;
  GtkWidget *first_row;
  GtkWidget *panel;
  const char *detail_title;
  GtkWidget *detail;
  GPtrArray *(*create_lessons) (const TrominoQuestion *question);
} TrominoCountingSetup;

void tromino_counting_page_set_up (TrominoCountingPage *self, const TrominoCountingSetup *setup);
void tromino_counting_page_set_kind (TrominoCountingPage *self, const TrominoCountKind *kind);
