/* A paste that has lost its end must not be blamed on the program that printed it. */

#include "core/text/tromino-number-format.h"
#include "core/tiling/check/tromino-check-private.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"

/* One wrong label spoils its own tile, another one, and perhaps the special square. */
#define MAX_FAULTS_OF_A_LABEL 3

static gboolean
refuse_cut_short (const TrominoReport *report, GError **error)
{
  g_autofree char *line = tromino_number_format (report->last_line);

  /* Translators: %s is the number of a line of text. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               _ ("The text seems to be cut short on line %s; all of the output is needed"), line);
  return FALSE;
}

/* Whether the tile on @square lacks a square, and its number starts with the digits of @start. */
static gboolean
would_complete (const TrominoBlock *grid,
                const TrominoReport *report,
                TrominoSquare square,
                gint64 start)
{
  TrominoToken cell = tromino_block_get_cells (grid, square.row)[square.column];
  gint64 number;
  guint index;

  if (!tromino_report_find_fault (report, square, &index) ||
      tromino_report_get_fault (report, index)->n_squares != 2 ||
      !tromino_table_get_number (grid->table, cell, &number))
    return FALSE;

  do
    number /= 10;
  while (number > start);

  return number == start;
}

/**
 * tromino_check_grid_is_whole:
 * @grid: from a text that ends in a digit
 */
gboolean
tromino_check_grid_is_whole (const TrominoBlock *grid, const TrominoReport *report, GError **error)
{
  gint64 last = (gint64) grid->width - 1;
  gint64 start;

  if (last < 1 || report->n_faults > MAX_FAULTS_OF_A_LABEL ||
      !tromino_table_get_number (grid->table, tromino_block_get_cells (grid, last)[last], &start) ||
      start < 1)
    return TRUE;

  if (would_complete (grid, report, (TrominoSquare){ last - 1, last }, start) ||
      would_complete (grid, report, (TrominoSquare){ last, last - 1 }, start))
    return refuse_cut_short (report, error);

  return TRUE;
}

/* Takes the tiles of a sub-board off @list. Where a tile lies does not depend on the special
 * square. */
static gboolean
follows_recursion (const TrominoTileList *list, guint *next, TrominoSquare origin, int k)
{
  gint64 half = ((gint64) 1 << k) / 2;

  if (k == 0 || *next == list->rows->len)
    return TRUE;
  if (!tromino_square_equal (tromino_tile_list_get_piece (list, (*next)++).box,
                             (TrominoSquare){ origin.row + half - 1, origin.column + half - 1 }))
    return FALSE;

  for (int quadrant = 0; quadrant < TROMINO_N_CORNERS; quadrant++) {
    TrominoSquare corner = { origin.row + (quadrant >> 1) * half,
                             origin.column + (quadrant & 1) * half };

    if (!follows_recursion (list, next, corner, k - 1))
      return FALSE;
  }

  return TRUE;
}

/**
 * tromino_check_list_is_whole:
 *
 * A list that skips tiles is wrong. One that is right as far as it goes has lost its end.
 */
gboolean
tromino_check_list_is_whole (const TrominoTileList *list,
                             const TrominoReport *report,
                             GError **error)
{
  guint next = 0;

  /* Uncovered squares are the last faults to be listed. */
  if (report->n_faults > 0 &&
      tromino_report_get_fault (report, 0)->kind == TROMINO_FAULT_UNCOVERED &&
      follows_recursion (list, &next, (TrominoSquare){ 0, 0 }, list->k))
    return refuse_cut_short (report, error);

  return TRUE;
}
