#include "core/reading/boards/tromino-list-form.h"

#include "core/reading/tokens/tromino-grid-candidate.h"

#define MAX_NUMBERS 7

/* Far off any board, and still a gint16 after a step to either side. */
#define FAR 30000

static const TrominoListForm forms[] = {
  { TROMINO_LIST_CORNER, 3, 0 },  { TROMINO_LIST_ARMS, 4, 0 }, { TROMINO_LIST_SQUARES, 6, 0 },
  { TROMINO_LIST_CORNER, 4, 1 },  { TROMINO_LIST_ARMS, 5, 1 }, { TROMINO_LIST_SQUARES, 7, 1 },
  { TROMINO_LIST_SQUARES, 7, 0 },
};

/**
 * tromino_listed_tile_new:
 * @row: with @column, the elbow
 */
TrominoListedTile
tromino_listed_tile_new (int row, int column, TrominoCorner missing)
{
  return (TrominoListedTile){ { row, row + (missing >> 1 ? 1 : -1), row },
                              { column, column, column + (missing & 1 ? 1 : -1) } };
}

/**
 * tromino_listed_tile_get_piece:
 *
 * Returns: whether its three squares make an L
 */
gboolean
tromino_listed_tile_get_piece (const TrominoListedTile *self, TrominoPiece *piece)
{
  guint covered = 0;

  piece->box = (TrominoSquare){ MIN (self->rows[0], MIN (self->rows[1], self->rows[2])),
                                MIN (self->columns[0], MIN (self->columns[1], self->columns[2])) };
  piece->missing = 0;

  for (int i = 0; i < 3; i++) {
    gint64 down = self->rows[i] - piece->box.row, across = self->columns[i] - piece->box.column;

    if (down > 1 || across > 1 || covered & 1 << (2 * down + across))
      return FALSE;

    covered |= 1 << (2 * down + across);
    piece->missing ^= 2 * down + across;
  }

  return TRUE;
}

/**
 * tromino_list_form_read:
 * @tile: (out): with the coordinates as they are printed. Three squares need not make an L
 *
 * Returns: whether @row has this form
 */
gboolean
tromino_list_form_read (const TrominoListForm *self,
                        const TrominoTable *table,
                        const TrominoRow *row,
                        TrominoListedTile *tile)
{
  int numbers[MAX_NUMBERS] = { 0 };
  const int *field = numbers + self->first;

  if (row->width != self->n_numbers)
    return FALSE;

  for (guint i = 0; i < row->width; i++) {
    gint64 number;

    if (!tromino_vocabulary_get_number (table->vocabulary, tromino_table_get_cells (table, row)[i],
                                        &number))
      return FALSE;
    numbers[i] = CLAMP (number, -FAR, FAR);
  }

  switch (self->kind) {
  case TROMINO_LIST_CORNER:
    *tile = tromino_listed_tile_new (field[0], field[1], (field[2] - 1) & 3);
    return field[2] >= 1 && field[2] <= TROMINO_N_CORNERS;
  case TROMINO_LIST_ARMS:
    *tile = tromino_listed_tile_new (field[0], field[1], (field[2] > 0) << 1 | (field[3] > 0));
    return ABS (field[2]) == 1 && ABS (field[3]) == 1;
  default:
    *tile =
        (TrominoListedTile){ { field[0], field[2], field[4] }, { field[1], field[3], field[5] } };
    return TRUE;
  }
}

static gboolean
has_three_pairs (const TrominoTable *table, guint index)
{
  const TrominoRow *row = tromino_table_get_row (table, index);

  for (guint i = 0; i < 3; i++)
    if (index + i >= table->rows->len || !row[i].is_in_brackets || row[i].width != 2 ||
        !row[i].is_all_numbers || row[i].line != row->line)
      return FALSE;

  return TRUE;
}

static gboolean
pairs_are_coordinates (const TrominoTable *table, const TrominoReadHint *hint)
{
  gsize n_triples = 0, n_tiles = 0, n_like_grids = 0;

  for (guint i = 0; i < table->rows->len; i++) {
    TrominoCandidate triple = { table, i, 3, 2 };
    TrominoListedTile tile;
    TrominoPiece piece;

    if (!has_three_pairs (table, i))
      continue;

    for (guint j = 0; j < 3; j++) {
      tile.rows[j] = MIN (tromino_candidate_get_cells (&triple, j)[0], FAR);
      tile.columns[j] = MIN (tromino_candidate_get_cells (&triple, j)[1], FAR);
    }

    n_triples++;
    n_tiles += tromino_listed_tile_get_piece (&tile, &piece);
    n_like_grids += tromino_candidate_count_corners (&triple) == 2;
    i += 2;
  }

  /* [[1, 1], [1, 2], [2, 2]] is both a tile and a tiling. */
  return 2 * n_tiles > n_triples &&
         (n_like_grids < n_triples || (hint->height == 2 && hint->width == 2));
}

/**
 * tromino_join_coordinate_pairs:
 *
 * Makes one row of "(3, 3), (3, 4), (4, 4)", which the brackets have made three.
 */
void
tromino_join_coordinate_pairs (TrominoTable *table, const TrominoReadHint *hint)
{
  guint n_kept = 0;

  if (!pairs_are_coordinates (table, hint))
    return;

  for (guint i = 0; i < table->rows->len; i++) {
    TrominoRow row = *tromino_table_get_row (table, i);

    if (has_three_pairs (table, i)) {
      for (guint j = 0; j < 3; j++)
        tromino_table_copy_tokens (table, tromino_table_get_row (table, i + j)->start, 2);

      row.width = 6;
      row.start = table->n_tokens - row.width;
      row.n_before = 0;
      i += 2;
    }

    *tromino_table_get_row (table, n_kept++) = row;
  }

  g_array_set_size (table->rows, n_kept);
}

/* Rows that are a square, or nearly all tiles, are a grid whatever else they could be. */
static gboolean
is_grid (const TrominoCandidate *run)
{
  gsize n_squares = tromino_candidate_count_squares (run);

  if (run->width < 3 || run->height < 2 || tromino_candidate_get_row (run, 0)->has_words)
    return FALSE;

  return run->height == run->width ||
         (run->width == 3 && 4 * 3 * tromino_candidate_count_corners (run) >= 3 * n_squares);
}

/* Whether @row is a tile in a way that a grid's rows are not, one after the other. */
static gboolean
supports (const TrominoListForm *form,
          const TrominoTable *table,
          const TrominoRow *row,
          gboolean *has_sign)
{
  const TrominoToken *cells = tromino_table_get_cells (table, row);
  TrominoListedTile tile;
  TrominoPiece piece;

  if (!tromino_list_form_read (form, table, row, &tile) ||
      !tromino_listed_tile_get_piece (&tile, &piece))
    return FALSE;

  /* A tile's own number is one more than the last. */
  if (form->first > 0 && row > tromino_table_get_row (table, 0) && row[-1].width == row->width &&
      cells[0] != tromino_table_get_cells (table, row - 1)[0] + 1)
    return FALSE;

  *has_sign |= form->kind != TROMINO_LIST_ARMS || piece.missing != TROMINO_BOTTOM_RIGHT;
  return TRUE;
}

static gboolean
is_mostly (const TrominoListForm *form, const TrominoTable *table)
{
  gsize n_tiles = 0, n_others = 0;
  gboolean has_sign = FALSE;
  TrominoListedTile last = { 0 };

  for (guint i = 0; i < table->rows->len; i++) {
    const TrominoRow *row = tromino_table_get_row (table, i);

    if (row->width == form->n_numbers && supports (form, table, row, &has_sign)) {
      tromino_list_form_read (form, table, row, &last);
      n_tiles++;
    } else if (!row->has_words && row->width >= 2) {
      /* What comes first can be echoed input. */
      n_others += n_tiles > 0 || row->width > 3;
    }
  }

  /* So few lines are a list only for the smallest board. */
  if (n_tiles < 4 && form->kind != TROMINO_LIST_SQUARES)
    return n_tiles > 0 && n_others == 0 && form->first == 0 && (has_sign || n_tiles == 1) &&
           MIN (MIN (last.rows[0], last.rows[1]), MIN (last.columns[0], last.columns[2])) == 1 &&
           MAX (MAX (last.rows[0], last.rows[1]), MAX (last.columns[0], last.columns[2])) == 2;

  return has_sign && n_tiles > n_others;
}

/**
 * tromino_detect_list_form:
 *
 * Returns: (nullable): the form that most rows of @table have, unless it has a grid in it
 */
const TrominoListForm *
tromino_detect_list_form (const TrominoTable *table, const TrominoReadHint *hint)
{
  TrominoCandidate run;

  if (hint->form != TROMINO_FORM_ANY)
    return hint->form == TROMINO_FORM_LIST ? &forms[0] : NULL;

  for (guint first = 0; first < table->rows->len; first += run.height) {
    run = tromino_candidate_at (table, first);
    if ((is_grid (&run) && (run.width > 3 || run.height + 3 >= table->rows->len)) ||
        ((int) run.height == hint->height && (int) run.width == hint->width &&
         tromino_candidate_looks_tiled (&run)))
      return NULL;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (is_mostly (&forms[i], table))
      return &forms[i];

  return NULL;
}
