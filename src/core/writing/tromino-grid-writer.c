/* Writes a tiling as a grid of numbers, or as a list of tiles.
 *
 * Asking for each square's tile would be slow. But a constructed tiling repeats itself: two small
 * sub-boards with the same size and taken square have the same tiles, and their numbers differ by a
 * constant. So each kind is numbered once from 0, which gives a "stamp", and a row of the board is
 * written by adding each sub-board's first number to a row of its stamp. */

#include "core/writing/tromino-grid-writer.h"

#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/numbers/tromino-format-digits.h"
#include "core/numbers/tromino-number-format.h"
#include "core/tiling/model/tromino-label-order.h"
#include "core/tiling/model/tromino-tiling.h"

/* Not 0, which in most styles is the special square. */
#define EMPTY_MARK "."

#define MAX_STAMP_SQUARES 4096

/* A number is written as a head, and a tail of its last four digits that comes from a table. Both
 * are copied as whole words, and what is too much is then overwritten. */
#define TAIL_DIGITS 4
#define N_TAILS 10000
#define WORD_BYTES 8

/* Larger than the output's own buffer, which it then bypasses. */
#define CHUNK_BYTES ((gsize) 128 * 1024)

/* A sub-board that the current row crosses. */
typedef struct {
  TrominoSubBoard sub;
  guint16 *stamp; /* row by row, each tile's number less that of the first */
} Span;

typedef struct {
  const TrominoTiling *tiling;
  const TrominoStyle *style;
  TrominoOutput *output;
  TrominoProgress *progress;
  GError *error;
  double fraction;

  char *chunk;
  char *end;

  GArray *spans;
  GHashTable *stamps;
  char (*tails)[WORD_BYTES]; /* each with the separator */
} Writer;

static void
send_chunk (Writer *self)
{
  if (self->error == NULL &&
      tromino_progress_report (self->progress, self->fraction, &self->error)) {
    tromino_output_write (self->output, self->chunk, self->end - self->chunk);
    tromino_output_check (self->output, &self->error);
  }

  self->end = self->chunk;
}

/* Afterwards there is room for a row of any stamp. */
static inline void
make_room (Writer *self)
{
  if ((gsize) (self->end - self->chunk) >= CHUNK_BYTES)
    send_chunk (self);
}

/* @number is 0 for the special square. */
static void
put_square (Writer *self, guint64 number)
{
  if (number == 0)
    self->end = g_stpcpy (self->end, self->style->special);
  else
    self->end = tromino_format_digits (self->end, number - 1 + self->style->first_tile);
  *self->end++ = self->style->separator;
}

static void
stamp_tile (const TrominoTile *tile, gpointer user_data)
{
  const Span *span = user_data;
  const TrominoRegion *region = &span->sub.region;

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoSquare square = tromino_piece_get_square (&tile->piece, corner);

    if (corner != tile->piece.missing)
      span->stamp[(square.row - region->top) * region->width + square.column - region->left] =
          tile->number - span->sub.number;
  }
}

/* Only the sub-board with the special square can be one of a kind, so the key 0 is its alone. */
static void
add_span (Writer *self, const TrominoSubBoard *sub)
{
  guint64 key = tromino_sub_board_get_key (sub, 0);
  Span span = { *sub, g_hash_table_lookup (self->stamps, &key) };

  if (span.stamp == NULL) {
    span.stamp = g_new0 (guint16, sub->region.height * sub->region.width);
    g_hash_table_insert (self->stamps, g_memdup2 (&key, sizeof key), span.stamp);
    tromino_sub_board_foreach_tile (sub, &sub->region, stamp_tile, &span);
  }

  g_array_append_val (self->spans, span);
}

static int
compare_spans (gconstpointer a, gconstpointer b)
{
  return ((const Span *) a)->sub.region.left - ((const Span *) b)->sub.region.left;
}

/* Adds the spans of @row, and returns the first row that has others. */
static gint64
find_spans (Writer *self, const TrominoSubBoard *sub, gint64 row)
{
  gint64 end = sub->region.top + sub->region.height;
  TrominoSubBoard parts[TROMINO_N_CORNERS];
  int n_parts;

  if (row < sub->region.top || row >= end)
    return G_MAXINT64;

  if (sub->region.height * sub->region.width <= MAX_STAMP_SQUARES) {
    add_span (self, sub);
    return end;
  }

  n_parts = tromino_sub_board_get_parts (sub, parts);
  for (int i = 0; i < n_parts; i++) {
    gint64 end_of_part = find_spans (self, &parts[i], row);

    end = MIN (end, end_of_part);
  }

  return end;
}

/* Nearly all of the time goes here. Neighbors mostly share their head, so it is kept. */
static void
put_stamped (Writer *self, const Span *span, const guint16 *offsets, int count)
{
  guint32 first = span->sub.number - 1 + self->style->first_tile, base = 0;
  char head[WORD_BYTES] = "", *end = self->end;
  gsize head_length = 0;

  if (first < N_TAILS) {
    for (int i = 0; i < count; i++)
      put_square (self, span->sub.number + offsets[i]);
    return;
  }

  for (int i = 0; i < count; i++) {
    guint32 number = first + offsets[i];

    if (number - base >= N_TAILS) {
      base = number - number % N_TAILS;
      head_length = tromino_format_digits (head, number / N_TAILS) - head;
    }

    memcpy (end, head, WORD_BYTES);
    memcpy (end + head_length, self->tails[number - base], WORD_BYTES);
    end += head_length + TAIL_DIGITS + 1;
  }

  self->end = end;
}

static void
put_span (Writer *self, const Span *span, gint64 row)
{
  const TrominoSubBoard *sub = &span->sub;
  const guint16 *offsets = span->stamp + (row - sub->region.top) * sub->region.width;
  int before = sub->taken.column - sub->region.left;

  make_room (self);
  if (!sub->has_taken || row != sub->taken.row) {
    put_stamped (self, span, offsets, sub->region.width);
    return;
  }

  /* The taken square belongs to a tile of a larger sub-board. */
  put_stamped (self, span, offsets, before);
  put_square (self, tromino_board_get_number (&self->tiling->board, sub->taken));
  put_stamped (self, span, offsets + before + 1, sub->region.width - before - 1);
}

static void
end_row (Writer *self, gint64 row)
{
  self->end = g_stpcpy (self->end - 1, self->style->row_end);
  self->fraction = (row + 1.0) / self->tiling->board.height;
}

static void
write_constructed_rows (Writer *self)
{
  g_autoptr (GArray) spans = self->spans = g_array_new (FALSE, FALSE, sizeof (Span));

  self->stamps = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
  self->tails = g_malloc0_n (N_TAILS, WORD_BYTES);
  for (guint tail = 0; tail < N_TAILS; tail++) {
    for (int digit = TAIL_DIGITS - 1, rest = tail; digit >= 0; digit--, rest /= 10)
      self->tails[tail][digit] = '0' + rest % 10;
    self->tails[tail][TAIL_DIGITS] = self->style->separator;
  }

  for (gint64 row = 0, end = 0; row < self->tiling->board.height && self->error == NULL; row++) {
    if (row == end) {
      g_array_set_size (spans, 0);
      end = find_spans (self, self->tiling->root, row);
      g_array_sort (spans, compare_spans);
    }

    for (guint i = 0; i < spans->len; i++)
      put_span (self, &g_array_index (spans, Span, i), row);
    end_row (self, row);
  }

  g_hash_table_unref (self->stamps);
  g_free (self->tails);
}

static void
write_stored_rows (Writer *self, const TrominoLayout *layout)
{
  g_autoptr (GArray) placed = tromino_layout_list_in_label_order (layout);
  g_autofree guint32 *numbers = g_new (guint32, layout->pieces->len);

  for (guint i = 0; i < placed->len; i++)
    numbers[g_array_index (placed, TrominoPlaced, i).index] = i + 1;

  for (int row = 0; row < layout->height && self->error == NULL; row++) {
    for (int column = 0; column < layout->width; column++) {
      guint32 content = tromino_layout_get (layout, (TrominoSquare){ row, column });

      make_room (self);
      if (content != TROMINO_LAYOUT_EMPTY) {
        put_square (self, content == TROMINO_LAYOUT_SPECIAL ? 0 : numbers[content]);
      } else {
        self->end = g_stpcpy (self->end, EMPTY_MARK);
        *self->end++ = self->style->separator;
      }
    }
    end_row (self, row);
  }
}

/* A line of a tile list: the elbow and the missing corner, all from 1. */
static void
put_tile (const TrominoTile *tile, gpointer user_data)
{
  Writer *self = user_data;
  TrominoSquare elbow = tromino_piece_get_elbow (&tile->piece);
  char *end = tromino_format_digits (self->end, elbow.row + 1);

  *end++ = ' ';
  end = tromino_format_digits (end, elbow.column + 1);
  *end++ = ' ';
  *end++ = '1' + tile->piece.missing;
  *end++ = '\n';

  self->end = end;
  make_room (self);
}

/* In parts, so that a failure ends it soon. */
static void
list_constructed_tiles (Writer *self, const TrominoSubBoard *sub)
{
  TrominoSubBoard parts[TROMINO_N_CORNERS];
  int n_parts;

  self->fraction = (double) sub->number / MAX (self->tiling->n_tiles, 1);
  if (tromino_sub_board_count_tiles (sub) < MAX_STAMP_SQUARES) {
    tromino_sub_board_foreach_tile (sub, &sub->region, put_tile, self);
    return;
  }

  tromino_sub_board_foreach_own_tile (sub, &sub->region, put_tile, self);
  n_parts = tromino_sub_board_get_parts (sub, parts);
  for (int i = 0; i < n_parts && self->error == NULL; i++)
    list_constructed_tiles (self, &parts[i]);
}

static void
list_stored_tiles (Writer *self, const TrominoLayout *layout)
{
  g_autoptr (GArray) placed = tromino_layout_list_in_label_order (layout);

  for (guint i = 0; i < placed->len && self->error == NULL; i++) {
    const TrominoPlaced *piece = &g_array_index (placed, TrominoPlaced, i);
    TrominoSquare first = { piece->first_square / layout->width,
                            piece->first_square % layout->width };
    g_autofree char *label = NULL;
    TrominoTile tile;

    self->fraction = (double) i / placed->len;

    if (piece->n_squares == 3 && tromino_layout_find_tromino (layout, first, &tile.piece)) {
      put_tile (&tile, self);
      continue;
    }

    label = tromino_excerpt (tromino_layout_get_label (layout, piece->index), -1);
    /* Translators: %s is a tile's number or letter. */
    g_set_error (&self->error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
                 _ ("Tile “%s” is not an L, so it cannot be listed; choose another style"), label);
  }
}

/**
 * tromino_grid_check_size:
 *
 * Returns: whether @board is small enough to write as text
 */
gboolean
tromino_grid_check_size (const TrominoBoard *board, GError **error)
{
  g_autofree char *limit = tromino_number_format (TROMINO_MAX_TEXT_SQUARES);

  if (board->height * board->width <= TROMINO_MAX_TEXT_SQUARES)
    return TRUE;

  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
               /* Translators: 14, then 268,435,456. */
               _ ("A board can be written as text up to k = %d, or %s squares"), TROMINO_MAX_TEXT_K,
               limit);
  return FALSE;
}

/**
 * tromino_grid_write:
 *
 * Writes @tiling, in about a megabyte of memory if it is constructed. Tiles that a user labeled
 * keep the order of their labels and are numbered as @style has it, and an empty square is a dot. A
 * style that lists tiles refuses a piece that is not an L.
 */
gboolean
tromino_grid_write (const TrominoTiling *tiling,
                    const TrominoStyle *style,
                    TrominoOutput *output,
                    TrominoProgress *progress,
                    GError **error)
{
  const TrominoLayout *layout = tiling->layout;
  g_autofree char *chunk = g_malloc (CHUNK_BYTES + (MAX_STAMP_SQUARES + 1) * TROMINO_NUMBER_BYTES);
  Writer self = { tiling, style, output, progress, .chunk = chunk, .end = chunk };

  if (!tromino_grid_check_size (&tiling->board, error) ||
      (layout == NULL && !tromino_obstacle_check (&tiling->obstacle, error)))
    return FALSE;

  if (layout != NULL)
    (style->lists_tiles ? list_stored_tiles : write_stored_rows) (&self, layout);
  else if (style->lists_tiles)
    list_constructed_tiles (&self, tiling->root);
  else
    write_constructed_rows (&self);

  self.fraction = 1;
  send_chunk (&self);
  if (self.error != NULL)
    g_propagate_error (error, self.error);

  return self.error == NULL;
}
