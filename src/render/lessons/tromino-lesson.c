#include "render/lessons/tromino-lesson.h"

#include "core/tromino-i18n.h"

/**
 * tromino_lesson_get_limits_note:
 *
 * For the lessons on q(n, m).
 *
 * Returns: (nullable): a translated warning, if @question has limits that q(n, m) has not
 */
const char *
tromino_lesson_get_limits_note (const TrominoQuestion *question)
{
  if (question->kind == TROMINO_COUNT_PARTITIONS || question->kind == TROMINO_COUNT_MAX_PART ||
      question->kind == TROMINO_COUNT_MAX_PARTS)
    return NULL;

  return _ ("This lesson counts all partitions of n, without your limits.");
}
