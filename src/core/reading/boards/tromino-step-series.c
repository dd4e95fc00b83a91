/* Tells one board that is printed after every step from several cases. A series starts with a board
 * that is mostly empty, and each later one differs from the last only on its empty squares. */

#include "core/reading/boards/tromino-board-stages.h"

static gsize
count_label (const TrominoFound *board, TrominoToken label)
{
  gsize count = 0;

  for (gsize i = 0; i < (gsize) board->height * board->width; i++)
    count += board->cells[i] == label;

  return count;
}

/* Returns whether one label, the @filler, is on more than half of the squares. */
static gboolean
find_filler (const TrominoFound *board, const TrominoVocabulary *vocabulary, TrominoToken *filler)
{
  gsize n_squares = (gsize) board->height * board->width, lead = 0;

  /* Boyer and Moore's majority vote. */
  for (gsize i = 0; i < n_squares; i++) {
    *filler = lead == 0 ? board->cells[i] : *filler;
    lead += board->cells[i] == *filler ? 1 : -1;
  }

  if (2 * count_label (board, *filler) <= n_squares)
    return FALSE;

  /* No array starts out full of fives, and three letters on the smallest board are its tile. */
  return *filler < TROMINO_TOKEN_FIRST_NAME
             ? *filler <= TROMINO_TOKEN_ZERO
             : n_squares > 4 ||
                   tromino_vocabulary_get_kind (vocabulary, *filler) >= TROMINO_KIND_SYMBOL;
}

static gboolean
continues (const TrominoFound *before, const TrominoFound *after, TrominoToken filler)
{
  gsize n_squares = (gsize) before->height * before->width;
  gboolean is_bare = count_label (before, filler) + 1 >= n_squares;

  if (after->cells == NULL || after->height != before->height || after->width != before->width)
    return FALSE;

  /* The special square of a bare board may be marked in another way from then on. */
  for (gsize i = 0; i < n_squares; i++)
    if (before->cells[i] != filler && before->cells[i] != after->cells[i] &&
        !(is_bare && n_squares > 4 && count_label (after, after->cells[i]) == 1))
      return FALSE;

  return TRUE;
}

/**
 * tromino_mark_steps:
 * @boards: (element-type TrominoFound): all but the last of each series get `is_step`
 */
void
tromino_mark_steps (GArray *boards, const TrominoVocabulary *vocabulary)
{
  TrominoToken filler = 0;
  gboolean is_in_series = FALSE;

  for (guint i = 0; i + 1 < boards->len; i++) {
    TrominoFound *board = &g_array_index (boards, TrominoFound, i);

    is_in_series = board->cells != NULL &&
                   (is_in_series || find_filler (board, vocabulary, &filler)) &&
                   continues (board, board + 1, filler);
    board->is_step = is_in_series;
  }
}
