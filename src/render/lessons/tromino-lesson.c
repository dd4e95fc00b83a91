#include "render/lessons/tromino-lesson.h"

#include "core/tromino-i18n.h"

/**
 * tromino_lesson_note_limits:
 *
 * For the lessons on q(n, m): says so under @figure if @question has limits that q(n, m) has not.
 */
void
tromino_lesson_note_limits (TrominoFigure *figure, const TrominoQuestion *question)
{
  if (question->kind != TROMINO_COUNT_PARTITIONS && question->kind != TROMINO_COUNT_MAX_PART &&
      question->kind != TROMINO_COUNT_MAX_PARTS)
    tromino_figure_add_line (figure, (TrominoText){ .color = figure->style.dim }, "%s",
                             _ ("This lesson counts all partitions of n, without your limits."));
}
