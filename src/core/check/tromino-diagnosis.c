/* Looks for the cause of a wrong tiling's faults, and says nothing where it is not sure. */

#include "core/check/tromino-check-private.h"

typedef struct {
  const TrominoLayout *layout;
  guint64 n_sound; /* tiles of the recursion that are there */
  guint64 first_missing;
  guint64 first_faulty;
} Tally;

static TrominoMistake
find_mix_up (TrominoSquare found, TrominoSquare meant)
{
  TrominoSquare shift = { found.row - meant.row, found.column - meant.column };
  TrominoSquare swapped = { found.row - meant.column, found.column - meant.row };

  if (swapped.row == 0 && swapped.column == 0)
    return TROMINO_MISTAKE_SWAPPED;

  /* Counting from the wrong number moves the row and the column alike. */
  if (ABS (shift.row) == 1 && shift.row == shift.column)
    return TROMINO_MISTAKE_OFF_BY_ONE;

  return ABS (swapped.row) == 1 && swapped.row == swapped.column
             ? TROMINO_MISTAKE_SWAPPED_AND_OFF_BY_ONE
             : TROMINO_MISTAKE_NONE;
}

/* All the uncovered squares are outside a corner of the grid that is a 2^k board, or would be one
 * if the first row and column were not printed. */
static gboolean
is_padded (const TrominoLayout *layout)
{
  TrominoRegion whole = { 0, 0, layout->height, layout->width };
  gint64 top = G_MAXINT, left = G_MAXINT, bottom = 0, right = 0, n_covered = 0, side;

  for (gint64 i = 0; i < whole.height * whole.width; i++) {
    if (tromino_layout_is_piece (layout->squares[i])) {
      top = MIN (top, i / whole.width);
      left = MIN (left, i % whole.width);
      bottom = i / whole.width + 1;
      right = MAX (right, i % whole.width + 1);
      n_covered++;
    }
  }

  side = bottom - top;
  return top == left && top <= 1 && bottom == right && side < whole.width &&
         n_covered + 1 == side * side;
}

static gboolean
has_only_faults (const TrominoReport *report, TrominoFaultKind kind)
{
  for (guint i = 0; i < report->faults->len; i++) {
    TrominoFaultKind other = tromino_report_get_fault (report, i)->kind;

    if (other != kind && other != TROMINO_FAULT_NO_SPECIAL && other != TROMINO_FAULT_OTHER_SIZE)
      return FALSE;
  }

  return TRUE;
}

/* The squares with the label of @square are an L, and one more that is the special one. */
static gboolean
find_fourth_square (const TrominoLayout *layout, TrominoSquare square, TrominoSquare *fourth)
{
  TrominoRegion whole = { 0, 0, layout->height, layout->width };
  guint32 content = tromino_layout_get (layout, square);
  TrominoSquare squares[4];
  int n_squares = 0;

  for (gint64 i = 0; i < whole.height * whole.width && n_squares < 4; i++)
    if (layout->squares[i] == content)
      squares[n_squares++] = tromino_region_get_square (&whole, i);

  for (int left_out = 0; left_out < n_squares; left_out++) {
    TrominoBoard board = { whole.height, whole.width, TRUE, squares[left_out] };
    TrominoTile tile;

    /* A last tile that was never placed leaves zeros too. Only the first is numbered 0. */
    if (n_squares == 4 && tromino_board_can_be_tiled (&board) &&
        tromino_board_find_tile (&board, squares[left_out == 0], &tile) &&
        tromino_piece_covers (&tile.piece, squares[1 + (left_out <= 1)]) &&
        tromino_piece_covers (&tile.piece, squares[2 + (left_out <= 2)]) &&
        (content != TROMINO_LAYOUT_EMPTY || tile.number == 1)) {
      *fourth = squares[left_out];
      return TRUE;
    }
  }

  return FALSE;
}

/* Then a first tile of zeros has its number, and was not just left out. */
static gboolean
starts_from_one (const TrominoReport *report)
{
  for (guint i = 0; i < report->layout->pieces->len; i++)
    if (g_str_equal (tromino_layout_get_label (report->layout, i), "1"))
      return TRUE;

  return FALSE;
}

static gboolean
has_special_like_a_tile (TrominoReport *report)
{
  const TrominoFault *last = tromino_report_get_fault (report, report->faults->len - 1);
  gboolean is_zeros = has_only_faults (report, TROMINO_FAULT_UNCOVERED);
  TrominoSquare special;

  if (report->is_list || report->layout->pieces->len == 0)
    return FALSE;

  /* The 0 on the square that was asked for has been told from the other three. */
  if (report->has_special)
    return is_zeros && report->n_faults == 3 && report->was_asked_for && report->is_meant_known &&
           tromino_board_get_number (&report->meant, last->square) == 1 && starts_from_one (report);

  if (!(is_zeros ? report->n_faults == 1 + 4 && starts_from_one (report)
                 : report->n_faults == 2 && last->kind == TROMINO_FAULT_TOO_MANY &&
                       last->n_squares == 4) ||
      !find_fourth_square (report->layout, last->square, &special))
    return FALSE;

  if (!report->was_asked_for) {
    report->meant.has_special = report->is_meant_known = TRUE;
    report->meant.special = special;
  }

  return TRUE;
}

static TrominoMistake
find_mistake (TrominoReport *report)
{
  const TrominoLayout *layout = report->layout;
  TrominoMistake mistake;

  if (report->n_faults == 1 &&
      tromino_report_get_fault (report, 0)->kind == TROMINO_FAULT_OTHER_SPECIAL &&
      report->has_special &&
      (mistake = find_mix_up (report->special, report->meant.special)) != TROMINO_MISTAKE_NONE)
    return mistake;

  if (!report->is_list && has_only_faults (report, TROMINO_FAULT_UNCOVERED) && is_padded (layout))
    return TROMINO_MISTAKE_PADDED;
  if (!report->is_list && layout->pieces->len == 1 && layout->width > 2 &&
      has_only_faults (report, TROMINO_FAULT_TOO_MANY) &&
      tromino_report_get_fault (report, report->faults->len - 1)->kind == TROMINO_FAULT_TOO_MANY)
    return TROMINO_MISTAKE_ONE_LABEL;

  if (report->meant.height != layout->height || report->meant.width != layout->width)
    return TROMINO_MISTAKE_NONE;
  if (has_special_like_a_tile (report))
    return TROMINO_MISTAKE_SPECIAL_LIKE_A_TILE;

  mistake =
      report->is_list ? TROMINO_MISTAKE_NONE : tromino_recognize_mistake (report, &report->meant);
  report->is_meant_known |= mistake != TROMINO_MISTAKE_NONE && report->meant.has_special;
  return mistake;
}

static void
tally_tile (const TrominoTile *tile, gpointer user_data)
{
  Tally *self = user_data;
  guint32 content = tromino_layout_get_piece_at (self->layout, &tile->piece);
  gboolean is_faulty =
      tromino_layout_is_piece (content) && tromino_layout_get_piece (self->layout, content)->faulty;

  self->n_sound += tromino_layout_is_piece (content) && !is_faulty;
  if (!tromino_layout_is_piece (content) && self->first_missing == 0)
    self->first_missing = tile->number;
  if (is_faulty && self->first_faulty == 0)
    self->first_faulty = tile->number;
}

/* A program with another method has other calls, so most of its sound tiles must be the
 * recursion's. */
static void
find_wrong_call (TrominoReport *report)
{
  TrominoRegion whole = tromino_board_get_region (&report->meant);
  TrominoSubBoard root = tromino_board_get_root (&report->meant), calls[TROMINO_MAX_CALLS];
  Tally tally = { report->layout };
  guint64 n_sound = 0, number;

  for (guint i = 0; i < report->layout->pieces->len; i++)
    n_sound += !tromino_layout_get_piece (report->layout, i)->faulty;

  tromino_board_foreach_tile (&report->meant, &whole, tally_tile, &tally);
  number = tally.first_missing > 0 ? tally.first_missing : tally.first_faulty;
  if (number == 0 || (report->mistake == TROMINO_MISTAKE_NONE &&
                      (2 * tally.n_sound <= n_sound || tally.n_sound == 0)))
    return;

  report->has_wrong_call = TRUE;
  report->wrong_call = calls[tromino_sub_board_trace_calls (&root, number, calls) - 1];
}

/**
 * tromino_report_diagnose:
 * @report: on a wrong tiling
 *
 * Adds the classic mistake that explains it, and the first call that went wrong.
 */
void
tromino_report_diagnose (TrominoReport *report)
{
  if (report->mistake == TROMINO_MISTAKE_NONE)
    report->mistake = find_mistake (report);

  if (report->is_meant_known && tromino_board_get_k (&report->meant) > 0 &&
      report->meant.width == report->layout->width &&
      report->meant.height == report->layout->height &&
      (report->mistake == TROMINO_MISTAKE_NONE ||
       report->mistake == TROMINO_MISTAKE_SHARED_COUNTER ||
       report->mistake == TROMINO_MISTAKE_QUADRANT_TEST))
    find_wrong_call (report);
}
