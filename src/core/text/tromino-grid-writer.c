/* Away from the special square there are only four sub-boards of each size, and the tiles of each
 * have consecutive numbers. So a row is put together from four stamps that hold offsets, and a
 * number is a head that hardly changes within a block, and four digits from a table. */

#include "core/text/tromino-grid-writer.h"

#include <string.h>

#include "core/text/tromino-number-format.h"
#include "core/text/tromino-spell.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

#define BLOCK_K 6
#define BLOCK_SIDE (1 << BLOCK_K)
#define BLOCK_TILES ((BLOCK_SIDE * BLOCK_SIDE - 1) / 3)

#define TAIL_DIGITS 4
#define TAIL_PERIOD 10000

/* Larger than the output's own buffer, which it then bypasses. */
#define CHUNK_BYTES ((gsize) 128 * 1024)

/* For each square, its tile's number less that of the center tile. */
typedef guint16 Stamp[BLOCK_SIDE][BLOCK_SIDE];

/* Heads and tails are copied as whole words, and what is too much is then overwritten. */
typedef struct {
  char text[8];
} Word;

typedef struct {
  Word word;
  gsize length;
} Head;

typedef struct {
  const Stamp *stamp; /* NULL if the block is written square by square */
  TrominoSquare taken;
  guint first_tail;
  Head heads[2]; /* before and after the tails start again from 0000 */
} Block;

typedef struct {
  Stamp stamps[TROMINO_N_CORNERS];
  Word tails[TAIL_PERIOD + BLOCK_TILES];           /* four digits and the separator */
  Block band[1 << (TROMINO_MAX_TEXT_K - BLOCK_K)]; /* the blocks that the current row crosses */
} Tables;

typedef struct {
  const TrominoBoard *board;
  const TrominoStyle *style;
  TrominoOutput *output;
  TrominoProgress *progress;
  char *chunk;
  char *end;
} Writer;

static gboolean
send_chunk (Writer *self, double fraction, GError **error)
{
  if (!tromino_progress_report (self->progress, fraction, error))
    return FALSE;

  tromino_output_write (self->output, self->chunk, self->end - self->chunk);
  self->end = self->chunk;

  return tromino_output_check (self->output, error);
}

static gboolean
chunk_is_full (const Writer *self)
{
  return (gsize) (self->end - self->chunk) >= CHUNK_BYTES;
}

static void
stamp_tile (const TrominoTile *tile, gpointer user_data)
{
  Stamp *stamp = user_data;

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoSquare square = tromino_piece_get_square (&tile->piece, corner);

    if (corner != tile->piece.missing)
      (*stamp)[square.row][square.column] = tile->number - 1;
  }
}

static TrominoSquare
get_block_corner (TrominoCorner corner)
{
  return (TrominoSquare){ (corner >> 1) * (BLOCK_SIDE - 1), (corner & 1) * (BLOCK_SIDE - 1) };
}

static Tables *
create_tables (const TrominoStyle *style)
{
  Tables *tables = g_new0 (Tables, 1);

  for (int corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoBoard block = { BLOCK_K, get_block_corner (corner) };
    TrominoRegion whole = tromino_board_get_region (&block);

    tromino_board_foreach_tile (&block, &whole, stamp_tile, &tables->stamps[corner]);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (tables->tails); i++) {
    for (int digit = TAIL_DIGITS - 1, rest = i; digit >= 0; digit--, rest /= 10)
      tables->tails[i].text[digit] = '0' + rest % 10;
    tables->tails[i].text[TAIL_DIGITS] = style->separator;
  }

  return tables;
}

static Block
find_block (const Writer *self, const Tables *tables, TrominoSquare origin)
{
  TrominoSubBoard sub = tromino_board_get_root (self->board);
  Block block = { 0 };
  TrominoCorner corner;
  guint32 first;

  while (sub.k > BLOCK_K)
    sub = tromino_sub_board_get_quadrant (&sub, tromino_sub_board_find_quadrant (&sub, origin));

  first = sub.number - 1 + self->style->first_tile;
  corner = tromino_sub_board_find_quadrant (&sub, sub.taken);
  block.taken = (TrominoSquare){ sub.taken.row - origin.row, sub.taken.column - origin.column };
  if (first < TAIL_PERIOD || !tromino_square_equal (block.taken, get_block_corner (corner)))
    return block;

  block.stamp = (const Stamp *) &tables->stamps[corner];
  block.first_tail = first % TAIL_PERIOD;
  for (int i = 0; i < 2; i++) {
    Head *head = &block.heads[i];

    head->length =
        tromino_spell_number (head->word.text, first / TAIL_PERIOD + i) - head->word.text;
  }

  return block;
}

static void
put_squares (Writer *self, gint64 row, gint64 left, gint64 count)
{
  for (gint64 column = left; column < left + count; column++) {
    guint64 number = tromino_board_get_number (self->board, (TrominoSquare){ row, column });

    if (number == 0)
      self->end = g_stpcpy (self->end, self->style->special);
    else
      self->end = tromino_spell_number (self->end, number - 1 + self->style->first_tile);
    *self->end++ = self->style->separator;
  }
}

static inline char *
put_number (char *end, const Head *head, const Word *tail)
{
  memcpy (end, head->word.text, sizeof (Word));
  memcpy (end + head->length, tail->text, sizeof (Word));

  return end + (head->length + TAIL_DIGITS + 1);
}

static char *
put_stamped (char *end, const Tables *tables, const Block *block, const guint16 *offsets, int count)
{
  const Word *tails = &tables->tails[block->first_tail];
  Head head = block->heads[0];

  if (block->first_tail + BLOCK_TILES <= TAIL_PERIOD) {
#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
      end = put_number (end, &head, &tails[offsets[i]]);
  } else {
    for (int i = 0; i < count; i++)
      end = put_number (end, &block->heads[block->first_tail + offsets[i] >= TAIL_PERIOD],
                        &tails[offsets[i]]);
  }

  return end;
}

static void
put_block_row (Writer *self, Tables *tables, gint64 row, gint64 left)
{
  Block *block = &tables->band[left / BLOCK_SIDE];
  int inner_row = row % BLOCK_SIDE;
  int before, after;

  if (inner_row == 0)
    *block = find_block (self, tables, (TrominoSquare){ row, left });

  if (block->stamp == NULL) {
    put_squares (self, row, left, BLOCK_SIDE);
    return;
  }

  /* The taken corner belongs to a tile of a larger sub-board. */
  before = inner_row == block->taken.row && block->taken.column == 0;
  after = inner_row == block->taken.row && block->taken.column != 0;

  put_squares (self, row, left, before);
  self->end = put_stamped (self->end, tables, block, (*block->stamp)[inner_row] + before,
                           BLOCK_SIDE - before - after);
  put_squares (self, row, left + BLOCK_SIDE - 1, after);
}

static gboolean
write_rows (Writer *self, GError **error)
{
  gint64 side = tromino_board_get_side (self->board);
  g_autofree Tables *tables = side > BLOCK_SIDE ? create_tables (self->style) : NULL;

  for (gint64 row = 0; row < side; row++) {
    if (tables == NULL)
      put_squares (self, row, 0, side);
    else
      for (gint64 left = 0; left < side; left += BLOCK_SIDE)
        put_block_row (self, tables, row, left);

    self->end = g_stpcpy (self->end - 1, self->style->row_end);
    if (chunk_is_full (self) && !send_chunk (self, (double) row / side, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
write_tiles (Writer *self, const TrominoSubBoard *sub, GError **error)
{
  TrominoTile tile = tromino_sub_board_get_tile (sub);

  self->end = tromino_spell_tile (self->end, &tile.piece);
  if (chunk_is_full (self) &&
      !send_chunk (self, (double) tile.number / tromino_count_tiles (self->board->k), error))
    return FALSE;

  for (int quadrant = 0; sub->k > 1 && quadrant < TROMINO_N_CORNERS; quadrant++) {
    TrominoSubBoard child = tromino_sub_board_get_quadrant (sub, quadrant);

    if (!write_tiles (self, &child, error))
      return FALSE;
  }

  return TRUE;
}

/**
 * tromino_grid_check_size:
 *
 * Returns: whether @board is small enough to write as text
 */
gboolean
tromino_grid_check_size (const TrominoBoard *board, GError **error)
{
  g_autofree char *limit = NULL;

  if (board->k <= TROMINO_MAX_TEXT_K)
    return TRUE;

  limit = tromino_number_format (TROMINO_MAX_TEXT_K);
  /* Translators: %s is 14. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
               _ ("A board can be written as text up to k = %s"), limit);
  return FALSE;
}

/**
 * tromino_grid_write:
 *
 * Writes the recursive tiling of @board, in less than a megabyte of memory.
 */
gboolean
tromino_grid_write (const TrominoBoard *board,
                    const TrominoStyle *style,
                    TrominoOutput *output,
                    TrominoProgress *progress,
                    GError **error)
{
  TrominoSubBoard root = tromino_board_get_root (board);
  Writer self = { board, style, output, progress };
  g_autofree char *chunk = NULL;

  g_return_val_if_fail (tromino_board_is_valid (board), FALSE);

  if (!tromino_grid_check_size (board, error))
    return FALSE;

  /* A chunk that is not yet full has room for one more row or tile. */
  chunk = g_malloc (CHUNK_BYTES + tromino_board_get_side (board) * TROMINO_SPELL_NUMBER_BYTES +
                    TROMINO_SPELL_TILE_BYTES);
  self.chunk = self.end = chunk;

  if (style->lists_tiles ? board->k > 0 && !write_tiles (&self, &root, error)
                         : !write_rows (&self, error))
    return FALSE;

  return send_chunk (&self, 1, error);
}
