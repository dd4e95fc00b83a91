#include "core/reading/boards/tromino-list-form.h"

#include "core/reading/boards/tromino-echo.h"

/* Far off any board, and still a gint16 after a step to either side. */
#define FAR 30000

static const TrominoListForm forms[] = {
  { TROMINO_LIST_CORNER, 3, 0 },  { TROMINO_LIST_ARMS, 4, 0 }, { TROMINO_LIST_SQUARES, 6, 0 },
  { TROMINO_LIST_CORNER, 4, 1 },  { TROMINO_LIST_ARMS, 5, 1 }, { TROMINO_LIST_SQUARES, 7, 1 },
  { TROMINO_LIST_SQUARES, 7, 0 },
};

static gboolean
read_tile (TrominoListKind kind, const TrominoToken *numbers, TrominoListedTile *tile)
{
  int row = CLAMP (numbers[0], -FAR, FAR), column = CLAMP (numbers[1], -FAR, FAR);

  if (kind == TROMINO_LIST_CORNER) {
    *tile = tromino_listed_tile_new (row, column, (numbers[2] + 3U) % 4);
    return numbers[2] >= 1 && numbers[2] <= TROMINO_N_CORNERS;
  }

  if (kind == TROMINO_LIST_ARMS) {
    *tile = tromino_listed_tile_new (row, column, (numbers[2] > 0) << 1 | (numbers[3] > 0));
    return (numbers[2] == 1 || numbers[2] == -1) && (numbers[3] == 1 || numbers[3] == -1);
  }

  for (int i = 0; i < 3; i++, numbers += 2) {
    tile->rows[i] = CLAMP (numbers[0], -FAR, FAR);
    tile->columns[i] = CLAMP (numbers[1], -FAR, FAR);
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
tromino_list_form_read (const TrominoListForm *self, const TrominoRow *row, TrominoListedTile *tile)
{
  return row->width == self->n_numbers &&
         tromino_row_count (row, TROMINO_KIND_NUMBER) == row->width &&
         read_tile (self->kind, row->cells + self->first, tile);
}

/* Returns the six numbers, if three pairs of them in brackets start at @index. */
static const TrominoToken *
get_three_pairs (const GArray *lines, guint index)
{
  const TrominoLine *line = &g_array_index (lines, TrominoLine, index);

  for (guint i = 0; i < 3; i++)
    if (index + i >= lines->len || !line[i].is_in_brackets || !line[i].is_numbers ||
        line[i].number != line->number || line[i].length != 2 + (i == 0 ? line->n_outside : 0))
      return NULL;

  return line->tokens + line->n_outside;
}

static gboolean
pairs_are_coordinates (const GArray *lines, const TrominoBoard *asked)
{
  gsize n_triples = 0, n_tiles = 0, n_like_grids = 0;

  for (guint i = 0; i < lines->len; i++) {
    const TrominoToken *numbers = get_three_pairs (lines, i);
    TrominoListedTile tile;
    TrominoPiece piece;

    if (numbers == NULL)
      continue;

    n_triples++;
    n_tiles += read_tile (TROMINO_LIST_SQUARES, numbers, &tile) &&
               tromino_listed_tile_get_piece (&tile, &piece);
    n_like_grids += tromino_count_corners (numbers, numbers + 2, 2) &&
                    tromino_count_corners (numbers + 2, numbers + 4, 2);
    i += 2;
  }

  /* [[1, 1], [1, 2], [2, 2]] is both a tile and a tiling. */
  return 2 * n_tiles > n_triples &&
         (n_like_grids < n_triples || (asked->height == 2 && asked->width == 2));
}

/**
 * tromino_join_coordinate_pairs:
 *
 * Returns: @lines, but with one for each “(3, 3), (3, 4), (4, 4)”, which the brackets have made
 * three
 */
TrominoLines *
tromino_join_coordinate_pairs (const TrominoLines *lines, const TrominoBoard *asked)
{
  TrominoLines *joined = g_memdup2 (lines, sizeof *lines);

  g_array_ref (joined->tokens);
  g_ptr_array_ref (joined->names);
  if (!pairs_are_coordinates (lines->lines, asked)) {
    g_array_ref (joined->lines);
    return joined;
  }

  joined->lines = g_array_new (FALSE, FALSE, sizeof (TrominoLine));
  for (guint i = 0; i < lines->lines->len; i++) {
    TrominoLine line = g_array_index (lines->lines, TrominoLine, i);

    if (get_three_pairs (lines->lines, i) != NULL) {
      line.length += 4;
      line.is_coordinates = TRUE;
      i += 2;
    }
    g_array_append_val (joined->lines, line);
  }

  return joined;
}

/* Whether @block is a grid, whatever else its rows could be. */
static gboolean
is_grid (const TrominoRows *rows, const TrominoBlock *block)
{
  TrominoGrid grid = block->grid,
              run = { block->first, block->end - block->first, block->first->width };

  if (block->rejoined != NULL ||
      (tromino_grid_has_size (grid, &rows->asked) && tromino_grid_looks_tiled (grid)))
    return TRUE;
  if (run.rows->has_words || run.width < 3)
    return FALSE;

  /* No board's list has two or three lines. */
  if (grid.height <= 3 && grid.width > 2 && tromino_grid_is_all_tiles (grid))
    return TRUE;

  /* A square that is not part of a longer run. */
  if (run.height == run.width && run.rows[-1].width != run.width && block->end->width != run.width)
    return run.width > 3 || run.height + TROMINO_CASE_WIDTH >= rows->end - rows->first;

  /* A narrow grid, with at most a header and an index. */
  return grid.width <= 3 && grid.height + 1 >= run.height && grid.left + grid.width == run.width &&
         tromino_grid_is_mostly_tiles (grid);
}

/* Whether @row is a tile in a way that a grid's rows are not, one after the other. */
static gboolean
supports (const TrominoListForm *form, const TrominoRow *row, TrominoPiece *piece)
{
  TrominoListedTile tile;

  /* A tile's own number is one more than the last. */
  return tromino_list_form_read (form, row, &tile) &&
         tromino_listed_tile_get_piece (&tile, piece) &&
         (form->first == 0 || row[-1].width != row->width || row->cells[0] == row[-1].cells[0] + 1);
}

static gboolean
is_mostly (const TrominoListForm *form, const TrominoRows *rows)
{
  gsize n_tiles = 0, n_others = 0, n_echoed = 0;
  gboolean is_telling = form->kind != TROMINO_LIST_ARMS; /* a grid too can end its rows in "1 1" */
  TrominoPiece piece, last = { 0 };

  for (const TrominoRow *row = rows->first; row < rows->end; row++) {
    if (supports (form, row, &piece)) {
      is_telling |= piece.missing != TROMINO_BOTTOM_RIGHT;
      last = piece;
      n_tiles++;
    } else if (!row->has_words && row->width >= 2) {
      n_others += n_tiles > 0 || !tromino_echo_is_row (row, NULL);
      n_echoed += row->width;
    }
  }

  /* So few lines are a list only for the smallest board, and below no more than its case. */
  if (n_tiles < 4 && form->kind != TROMINO_LIST_SQUARES)
    return n_tiles > 0 && n_others == 0 && n_echoed <= TROMINO_CASE_WIDTH + 1 && form->first == 0 &&
           (is_telling || n_tiles == 1) && tromino_square_equal (last.box, (TrominoSquare){ 1, 1 });

  return is_telling && n_tiles > n_others;
}

/**
 * tromino_detect_list_form:
 * @blocks: (element-type TrominoBlock): those of @rows
 *
 * Returns: (nullable): the form that most @rows have, unless there is a grid among them
 */
const TrominoListForm *
tromino_detect_list_form (const TrominoRows *rows, const GArray *blocks)
{
  for (guint i = 0; i < blocks->len; i++)
    if (is_grid (rows, &g_array_index (blocks, TrominoBlock, i)))
      return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (is_mostly (&forms[i], rows))
      return &forms[i];

  return NULL;
}
