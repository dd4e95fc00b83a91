#include "core/text/tromino-tile-list.h"

#include "core/text/tromino-number-format.h"
#include "core/tiling/tromino-board.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

#define N_FIELDS 3
#define MAX_K ((int) g_bit_storage (TROMINO_MAX_CHECK_SIDE) - 1)

typedef gint64 Fields[N_FIELDS];

static gboolean
read_fields (const TrominoTable *table, guint index, Fields fields)
{
  const TrominoRow *row = tromino_table_get_row (table, index);

  if (row->width != N_FIELDS)
    return FALSE;

  for (int i = 0; i < N_FIELDS; i++)
    if (!tromino_table_get_number (table, tromino_table_get_cells (table, row)[i], &fields[i]))
      return FALSE;

  return TRUE;
}

static gboolean
read_piece (const TrominoTable *table, guint index, TrominoPiece *piece)
{
  TrominoCorner elbow;
  Fields fields;

  if (!read_fields (table, index, fields) || fields[2] < 1 || fields[2] > TROMINO_N_CORNERS)
    return FALSE;

  piece->missing = fields[2] - 1;
  elbow = tromino_corner_opposite (piece->missing);
  piece->box = (TrominoSquare){ fields[0] - 1 - (elbow >> 1), fields[1] - 1 - (elbow & 1) };

  return TRUE;
}

static guint
count_bare_numbers (const TrominoTable *table, guint index)
{
  const TrominoRow *row = tromino_table_get_row (table, index);

  return row->has_prose ? 0
                        : tromino_table_count_kind (table, tromino_table_get_cells (table, row),
                                                    row->width, TROMINO_CELL_NUMBER);
}

static gboolean
is_central (const TrominoPiece *piece, int k)
{
  gint64 before_center = ((gint64) 1 << (k - 1)) - 1;

  return tromino_square_equal (piece->box, (TrominoSquare){ before_center, before_center });
}

/**
 * tromino_tile_list_detect:
 *
 * Returns: whether @table is more like a list of tiles than like a grid
 */
gboolean
tromino_tile_list_detect (const TrominoTable *table)
{
  gsize n_tiles = 0, n_triples = 0, n_other_cells = 0;
  TrominoPiece piece = { 0 };

  for (guint i = 0; i < table->rows->len; i++) {
    const TrominoRow *row = tromino_table_get_row (table, i);

    n_triples += count_bare_numbers (table, i) == N_FIELDS;
    if (read_piece (table, i, &piece))
      n_tiles++;
    else if (n_tiles > 0 || (row->width > N_FIELDS && !row->has_prose))
      n_other_cells += row->has_prose && row->width < 2 ? 0 : row->width;
  }

  /* Three lines are a 3 × 3 grid. Fewer are a list only for the smallest board. */
  if (MAX (n_tiles, n_triples) <= N_FIELDS)
    return n_tiles > 0 && n_triples < N_FIELDS && n_other_cells == 0 && is_central (&piece, 1);

  return N_FIELDS * n_tiles > n_other_cells && 4 * n_tiles > 3 * n_triples;
}

TrominoPiece
tromino_tile_list_get_piece (const TrominoTileList *self, guint index)
{
  TrominoPiece piece = { 0 };

  read_piece (self->table, g_array_index (self->rows, guint, index), &piece);
  return piece;
}

guint32
tromino_tile_list_get_line (const TrominoTileList *self, guint index)
{
  return tromino_table_get_row (self->table, g_array_index (self->rows, guint, index))->line;
}

static gboolean
is_listed_again (const TrominoTileList *self, const TrominoPiece *first)
{
  for (guint i = 1; i < self->rows->len; i++) {
    TrominoPiece piece = tromino_tile_list_get_piece (self, i);

    if (tromino_square_equal (piece.box, first->box) && piece.missing == first->missing)
      return TRUE;
  }

  return FALSE;
}

/* Returns the k of a first line that echoes the case "K ROW COL", or 0 if it is a tile. */
static int
read_echo (const TrominoTileList *self)
{
  TrominoPiece first = tromino_tile_list_get_piece (self, 0);
  TrominoPiece second;
  Fields fields;
  int k;

  if (self->rows->len < 2 ||
      !read_fields (self->table, g_array_index (self->rows, guint, 0), fields) || fields[0] < 1 ||
      fields[0] > MAX_K)
    return 0;

  k = fields[0];
  if (MIN (fields[1], fields[2]) < 1 || MAX (fields[1], fields[2]) > 1 << k)
    return 0;
  if (fields[2] <= TROMINO_N_CORNERS && is_central (&first, k) && is_listed_again (self, &first))
    return 0;

  second = tromino_tile_list_get_piece (self, 1);
  return self->rows->len - 1 == tromino_count_tiles (k) || is_central (&second, k) ? k : 0;
}

/* The smallest board that suits most of the tiles, so that a stray one is seen as off the board. */
static int
guess_k (const TrominoTileList *self)
{
  TrominoPiece first = tromino_tile_list_get_piece (self, 0);
  guint n_tiles = self->rows->len;
  guint n_needing[64] = { 0 };
  guint n_inside = 0;
  int k;

  for (k = 1; k <= MAX_K; k++)
    if (n_tiles == tromino_count_tiles (k) && is_central (&first, k))
      return k;

  for (guint i = 0; i < n_tiles; i++) {
    TrominoSquare box = tromino_tile_list_get_piece (self, i).box;

    n_needing[g_bit_storage (CLAMP (MAX (box.row, box.column), 0, G_MAXINT) + 1)]++;
  }

  for (k = 1; k <= MAX_K; k++) {
    n_inside += n_needing[k];
    if (2 * n_inside > n_tiles && n_tiles <= 2 * tromino_count_tiles (k))
      break;
  }

  /* Where the tiles lie is no guide if most are on no board at all. */
  if (k > MAX_K)
    for (k = 1; n_tiles > 2 * tromino_count_tiles (k);)
      k++;

  /* A list that stops early still begins with the center of its board. */
  for (int larger = k + 1; larger <= MAX_K; larger++)
    if (is_central (&first, larger))
      return larger;

  return k;
}

static gboolean
refuse_row (const TrominoTable *table, guint index, GError **error)
{
  g_autofree char *line = tromino_number_format (tromino_table_get_row (table, index)->line);

  /* Translators: %s is the number of a line of text. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               _ ("Line %s is not a tile; a tile is a row, a column and a corner from 1 to 4"),
               line);
  return FALSE;
}

static gboolean
collect_rows (TrominoTileList *self, GError **error)
{
  for (guint i = 0; i < self->table->rows->len; i++) {
    guint n_numbers = count_bare_numbers (self->table, i);
    TrominoPiece piece;
    Fields fields;

    /* Until it is known whether the first line is an echo, its corner may be anything. */
    if (read_piece (self->table, i, &piece) ||
        (self->rows->len == 0 && n_numbers > 0 && read_fields (self->table, i, fields)))
      g_array_append_val (self->rows, i);
    else if (n_numbers > (self->rows->len == 0 ? N_FIELDS : 0))
      return refuse_row (self->table, i, error);
  }

  if (self->rows->len == 0)
    g_set_error_literal (
        error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
        _ ("No tiles were found; a tile is a row, a column and a corner from 1 to 4"));

  return self->rows->len > 0;
}

/**
 * tromino_tile_list_read:
 * @table: must outlive the list
 *
 * Returns: (nullable): the list
 */
TrominoTileList *
tromino_tile_list_read (const TrominoTable *table, GError **error)
{
  g_autoptr (TrominoTileList) self = g_new0 (TrominoTileList, 1);
  TrominoPiece first;

  self->table = table;
  self->rows = g_array_new (FALSE, FALSE, sizeof (guint));
  if (!collect_rows (self, error))
    return NULL;

  self->k = read_echo (self);
  if (self->k > 0) {
    g_array_remove_index (self->rows, 0);
  } else if (read_piece (table, g_array_index (self->rows, guint, 0), &first)) {
    self->k = guess_k (self);
  } else {
    refuse_row (table, g_array_index (self->rows, guint, 0), error);
    return NULL;
  }

  if (self->k > MAX_K) {
    tromino_table_refuse_size (error);
    return NULL;
  }

  return g_steal_pointer (&self);
}

void
tromino_tile_list_free (TrominoTileList *self)
{
  g_array_unref (self->rows);
  g_free (self);
}
