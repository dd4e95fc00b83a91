#include "core/tiling/check/tromino-report.h"

#include "core/text/tromino-number-format.h"
#include "core/tromino-i18n.h"

TrominoReport *
tromino_report_new (int side)
{
  TrominoReport *self = g_new0 (TrominoReport, 1);

  self->layout = tromino_layout_new (side, side);
  self->faults = g_array_new (FALSE, FALSE, sizeof (TrominoFault));

  return self;
}

void
tromino_report_free (TrominoReport *self)
{
  tromino_layout_unref (self->layout);
  g_array_unref (self->faults);
  g_free (self);
}

/**
 * tromino_report_add_fault:
 *
 * Adding a piece to the layout moves its labels, so faults come after the last piece.
 */
void
tromino_report_add_fault (TrominoReport *self, TrominoFault fault)
{
  if (self->n_faults++ < TROMINO_REPORT_MAX_FAULTS)
    g_array_append_val (self->faults, fault);
}

/**
 * tromino_report_find_fault:
 * @index: (out): the fault on @square, or else the first one of the piece there
 */
gboolean
tromino_report_find_fault (const TrominoReport *self, TrominoSquare square, guint *index)
{
  guint32 content = tromino_layout_get (self->layout, square);
  const char *label =
      tromino_layout_is_piece (content) ? tromino_layout_get_label (self->layout, content) : NULL;
  gboolean found = FALSE;

  for (guint i = 0; i < self->faults->len; i++) {
    const TrominoFault *fault = tromino_report_get_fault (self, i);

    if (tromino_fault_has_square (fault) && tromino_square_equal (fault->square, square)) {
      *index = i;
      return TRUE;
    }
    if (!found && label != NULL && fault->label == label) {
      *index = i;
      found = TRUE;
    }
  }

  return found;
}

/**
 * tromino_report_get_board:
 * @board: (out): the board with the same size and special square
 *
 * Returns: %FALSE if there is no one special square, or the side is not a power of two
 */
gboolean
tromino_report_get_board (const TrominoReport *self, TrominoBoard *board)
{
  *board = (TrominoBoard){ self->layout->height, self->layout->width, TRUE, self->special };

  return self->has_special && tromino_board_get_k (board) >= 0;
}

static gboolean
is_next_to (TrominoSquare a, TrominoSquare b)
{
  return ABS (a.row - b.row) <= 1 && ABS (a.column - b.column) <= 1;
}

/**
 * tromino_report_find_mix_up:
 * @meant: the board that the tiling was presumably made for
 *
 * Returns: the classic mistake that explains the special square, if one does
 */
TrominoMixUp
tromino_report_find_mix_up (const TrominoReport *self, const TrominoBoard *meant)
{
  TrominoSquare swapped = { meant->special.column, meant->special.row };
  TrominoBoard found;

  if (!tromino_report_get_board (self, &found) || found.height != meant->height ||
      found.width != meant->width || tromino_board_equal (&found, meant))
    return TROMINO_MIX_UP_NONE;

  if (tromino_square_equal (found.special, swapped))
    return TROMINO_MIX_UP_SWAPPED;
  if (is_next_to (found.special, meant->special))
    return TROMINO_MIX_UP_OFF_BY_ONE;

  /* Counting from the wrong number moves the row and the column alike. */
  if (is_next_to (found.special, swapped) &&
      found.special.row - swapped.row == found.special.column - swapped.column)
    return TROMINO_MIX_UP_SWAPPED_AND_OFF_BY_ONE;

  return TROMINO_MIX_UP_NONE;
}

const char *
tromino_verdict_describe (TrominoVerdict verdict)
{
  static const char *const sentences[] = {
    [TROMINO_VERDICT_RECURSIVE] = N_ ("Correct: the recursive tiling, numbered in the same order"),
    [TROMINO_VERDICT_RENUMBERED] = N_ ("Correct: the recursive tiling, numbered differently"),
    [TROMINO_VERDICT_DIFFERENT] = N_ ("Correct, but not the recursive tiling"),
    [TROMINO_VERDICT_WRONG] = N_ ("Wrong: this is not a valid tiling"),
  };

  return _ (sentences[verdict]);
}

/**
 * tromino_mix_up_describe:
 *
 * Returns: (nullable): %NULL for %TROMINO_MIX_UP_NONE
 */
const char *
tromino_mix_up_describe (TrominoMixUp mix_up)
{
  static const char *const sentences[] = {
    [TROMINO_MIX_UP_SWAPPED] =
        N_ ("That is the current board’s special square with row and column swapped"),
    [TROMINO_MIX_UP_OFF_BY_ONE] =
        N_ ("That is one off the current board’s special square: does the program count from 0 or "
            "from 1?"),
    [TROMINO_MIX_UP_SWAPPED_AND_OFF_BY_ONE] =
        N_ ("That is the current board’s special square with row and column swapped, and one off"),
  };

  return mix_up == TROMINO_MIX_UP_NONE ? NULL : _ (sentences[mix_up]);
}

char *
tromino_fault_describe (const TrominoFault *fault, int first)
{
  g_autofree char *row = tromino_number_format (fault->square.row + first);
  g_autofree char *column = tromino_number_format (fault->square.column + first);
  g_autofree char *count = tromino_number_format (fault->n_squares);

  switch (fault->kind) {
  case TROMINO_FAULT_TOO_FEW:
  case TROMINO_FAULT_TOO_MANY:
    /* Translators: a row, a column, a tile's number or letter, and a count. */
    return g_strdup_printf (ngettext ("Row %s, column %s: tile “%s” has %s square instead of 3",
                                      "Row %s, column %s: tile “%s” has %s squares instead of 3",
                                      tromino_number_plural (fault->n_squares)),
                            row, column, fault->label, count);
  case TROMINO_FAULT_NOT_AN_L:
    /* Translators: a row, a column, and a tile's number or letter. */
    return g_strdup_printf (_ ("Row %s, column %s: tile “%s” is not an L"), row, column,
                            fault->label);
  case TROMINO_FAULT_UNCOVERED:
    /* Translators: a row and a column. */
    return g_strdup_printf (_ ("Row %s, column %s: no tile covers this square"), row, column);
  case TROMINO_FAULT_SEVERAL_SPECIAL:
    /* Translators: a row and a column. */
    return g_strdup_printf (_ ("Row %s, column %s: one of several special squares"), row, column);
  case TROMINO_FAULT_OVERLAP:
    /* Translators: a row, a column, and a tile's number. */
    return g_strdup_printf (_ ("Row %s, column %s: tile “%s” overlaps an earlier tile"), row,
                            column, fault->label);
  case TROMINO_FAULT_OFF_BOARD:
    /* Translators: a row, a column, and a tile's number. */
    return g_strdup_printf (_ ("Row %s, column %s: tile “%s” goes off the board"), row, column,
                            fault->label);
  case TROMINO_FAULT_NO_SPECIAL:
    return g_strdup (_ ("No single square is marked as special"));
  default:
    g_return_val_if_reached (NULL);
  }
}

/**
 * tromino_report_describe_source:
 *
 * Returns: what was taken for the tiling, so that the user can tell it was the right thing
 */
char *
tromino_report_describe_source (const TrominoReport *self)
{
  g_autofree char *side = tromino_number_format (self->layout->width);
  g_autofree char *first = tromino_number_format (self->first_line);
  g_autofree char *last = tromino_number_format (self->last_line);

  if (self->is_list)
    /* Translators: the board's side, twice, then the numbers of two lines of text. */
    return g_strdup_printf (_ ("Tile list, %s × %s squares, on lines %s to %s"), side, side, first,
                            last);

  /* Translators: the board's side, twice, then the numbers of two lines of text. */
  return g_strdup_printf (_ ("%s × %s grid, on lines %s to %s"), side, side, first, last);
}

/**
 * tromino_report_describe_special:
 *
 * Returns: (nullable): where the special square is, or %NULL if a fault says why there is none
 */
char *
tromino_report_describe_special (const TrominoReport *self, int first)
{
  g_autofree char *row = tromino_number_format (self->special.row + first);
  g_autofree char *column = tromino_number_format (self->special.column + first);

  /* Translators: a row and a column. */
  return self->has_special ? g_strdup_printf (_ ("Special square: row %s, column %s"), row, column)
                           : NULL;
}

/**
 * tromino_report_describe_rest:
 *
 * Returns: (nullable): how many faults there are after the first @n_shown, or %NULL if none
 */
char *
tromino_report_describe_rest (const TrominoReport *self, guint n_shown)
{
  guint64 n_more = self->n_faults - n_shown;
  g_autofree char *count = tromino_number_format (n_more);

  if (n_more == 0)
    return NULL;

  return g_strdup_printf (
      /* Translators: ends a list; %s is a count. */
      ngettext ("%s more fault", "%s more faults", tromino_number_plural (n_more)), count);
}

char *
tromino_report_describe_unlisted (const TrominoReport *self)
{
  return tromino_report_describe_rest (self, self->faults->len);
}
