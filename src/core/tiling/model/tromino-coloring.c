/* Pieces are colored in reading order, each with the first color that its neighbors leave free.
 * When they leave none, two colors are swapped along a Kempe chain: a connected group of pieces
 * that have either of the two. That frees a color and cannot make neighbors equal. */

#include "core/tiling/model/tromino-coloring.h"

#include <string.h>

#include "core/tiling/construction/tromino-sub-board.h"

#define N_MAIN_COLORS 4
#define UNCOLORED TROMINO_LAYOUT_N_COLORS
#define IN_CHAIN (UNCOLORED + 1)
#define NO_SQUARE G_MAXUINT32

/* A larger piece is never recolored, which bounds the cost of each link of a chain. */
#define MAX_LINK_SQUARES 8
#define MAX_NEIGHBORS (4 * MAX_LINK_SQUARES)

/* Short chains are tried first; each attempt allows twice the length of the last. */
#define SHORT_CHAIN 4
#define LONG_CHAIN 1024
#define MAX_ATTEMPTS 200

/* The links that all the searches together may visit. Pieces that lie apart can defeat every
 * search, and the time must stay linear even then. */
#define MAX_CREDIT 1000000
#define CREDIT_PER_PIECE 2

typedef struct {
  guint32 piece;
  guint8 color;
} Link;

typedef struct {
  const TrominoLayout *layout;
  guint32 n_placed;      /* the pieces before this one came with their colors */
  guint8 *colors;        /* by piece */
  guint32 *first_square; /* by piece: the start of the list of its squares */
  guint32 *next_square;  /* by square */
  guint32 n_recursive;   /* the pieces that have the colors of the recursive tiling */

  Link chain[LONG_CHAIN];
  int chain_length;
  gint64 credit;
  GRand *random;
} Coloring;

/* What a search may change. */
typedef struct {
  int n_colors;
  guint32 first_piece;
  int chain_length;
} Scope;

static void
coloring_clear (Coloring *self)
{
  g_free (self->colors);
  g_free (self->first_square);
  g_free (self->next_square);
  g_rand_free (self->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Coloring, coloring_clear)

/* Lists the other pieces around one square, and returns how many there are. */
static inline int
look_around (const Coloring *self, guint32 square, guint32 *neighbors)
{
  const guint32 *squares = self->layout->squares;
  guint32 side = self->layout->width;
  guint32 column = square % side;
  guint32 around[] = {
    square >= side ? square - side : square,
    column > 0 ? square - 1 : square,
    column + 1 < side ? square + 1 : square,
    square + side < side * self->layout->height ? square + side : square,
  };
  int n = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (around); i++)
    if (squares[around[i]] != squares[square] && tromino_layout_is_piece (squares[around[i]]))
      neighbors[n++] = squares[around[i]];

  return n;
}

static gboolean
is_large (const Coloring *self, guint32 piece)
{
  guint32 at = self->first_square[piece];

  for (int i = 0; i < MAX_LINK_SQUARES && at != NO_SQUARE; i++)
    at = self->next_square[at];

  return at != NO_SQUARE;
}

/* Lists a neighbor once for each shared edge. Returns -1 if @piece is too large for a chain. */
static int
list_neighbors (const Coloring *self, guint32 piece, guint32 *neighbors)
{
  int n = 0;

  if (is_large (self, piece))
    return -1;

  for (guint32 at = self->first_square[piece]; at != NO_SQUARE; at = self->next_square[at])
    n += look_around (self, at, neighbors + n);

  return n;
}

/* Gives @piece the color from @first up to @end that the fewest of its edges meet, and returns
 * whether none does. */
static gboolean
take_rarest_color (Coloring *self, guint32 piece, int first, int end)
{
  guint n_edges[UNCOLORED + 1] = { 0 };
  int rarest = first;

  for (guint32 at = self->first_square[piece]; at != NO_SQUARE; at = self->next_square[at]) {
    guint32 neighbors[4];
    int n = look_around (self, at, neighbors);

    for (int i = 0; i < n; i++)
      n_edges[self->colors[neighbors[i]]]++;
  }

  for (int color = first + 1; color < end; color++)
    if (n_edges[color] < n_edges[rarest])
      rarest = color;

  self->colors[piece] = rarest;
  return n_edges[rarest] == 0;
}

static gboolean
take_free_color (Coloring *self, guint32 piece, int first, int end)
{
  if (take_rarest_color (self, piece, first, end))
    return TRUE;

  self->colors[piece] = UNCOLORED;
  return FALSE;
}

/* Adds those of @pieces that have @color to the chain, or fails if they are out of @scope. */
static gboolean
extend_chain (Coloring *self, const Scope *scope, const guint32 *pieces, int n_pieces, int color)
{
  for (int i = 0; i < n_pieces; i++) {
    if (self->colors[pieces[i]] != color)
      continue;

    if (pieces[i] < scope->first_piece || self->chain_length == scope->chain_length)
      return FALSE;

    self->chain[self->chain_length++] = (Link){ pieces[i], color };
    self->colors[pieces[i]] = IN_CHAIN;
  }

  return TRUE;
}

/* Swaps two colors along the chains of those of @pieces that have the color @from. It changes
 * nothing unless that leaves none of @pieces with that color. */
static gboolean
swap_chain (Coloring *self, const Scope *scope, const guint32 *pieces, int n, int from, int to)
{
  gboolean possible;
  int n_starts;

  self->chain_length = 0;
  possible = extend_chain (self, scope, pieces, n, from);
  n_starts = self->chain_length;

  for (int i = 0; possible && i < self->chain_length; i++) {
    guint32 neighbors[MAX_NEIGHBORS];
    int n_neighbors = list_neighbors (self, self->chain[i].piece, neighbors);

    possible = n_neighbors >= 0 &&
               extend_chain (self, scope, neighbors, n_neighbors, from + to - self->chain[i].color);
  }

  for (int i = n_starts; possible && i < self->chain_length; i++)
    for (int j = 0; j < n; j++)
      possible &= self->chain[i].piece != pieces[j];

  for (int i = 0; i < self->chain_length; i++) {
    const Link *link = &self->chain[i];

    self->colors[link->piece] = possible ? from + to - link->color : link->color;
  }

  self->credit -= 1 + self->chain_length;
  return possible;
}

/* Swaps a chain through a random neighbor, to give the next attempt other chains to try. */
static void
shake (Coloring *self, const Scope *scope, const guint32 *neighbors, int n_neighbors)
{
  guint32 neighbor = neighbors[g_rand_int_range (self->random, 0, n_neighbors)];
  int from = self->colors[neighbor];
  int step = g_rand_int_range (self->random, 1, scope->n_colors);

  if (from < scope->n_colors)
    swap_chain (self, scope, &neighbor, 1, from, (from + step) % scope->n_colors);
}

/* Frees one of the first @n_colors for @piece by recoloring pieces from @first_piece on. */
static gboolean
make_room (Coloring *self, guint32 piece, int n_colors, guint32 first_piece)
{
  Scope scope = { n_colors, first_piece, SHORT_CHAIN };
  guint32 neighbors[MAX_NEIGHBORS];
  int n_neighbors = list_neighbors (self, piece, neighbors);

  for (int attempt = 0; n_neighbors > 0 && attempt < MAX_ATTEMPTS && self->credit > 0; attempt++) {
    /* The later colors are the rarer, so their chains are the shorter. */
    for (int to = n_colors - 1; to >= 0; to--) {
      for (int from = n_colors - 1; from >= 0; from--) {
        if (from != to && swap_chain (self, &scope, neighbors, n_neighbors, from, to)) {
          self->colors[piece] = from;
          return TRUE;
        }
      }
    }

    if (scope.chain_length < LONG_CHAIN)
      scope.chain_length *= 2;
    else
      shake (self, &scope, neighbors, n_neighbors);
  }

  return FALSE;
}

static void
color_piece (Coloring *self, guint32 piece)
{
  self->credit = MIN (self->credit + CREDIT_PER_PIECE, MAX_CREDIT);

  if (!take_free_color (self, piece, 0, N_MAIN_COLORS) &&
      !make_room (self, piece, N_MAIN_COLORS, self->n_placed) &&
      !take_free_color (self, piece, 0, TROMINO_LAYOUT_N_COLORS) &&
      !make_room (self, piece, TROMINO_LAYOUT_N_COLORS, 0))
    take_rarest_color (self, piece, 0, TROMINO_LAYOUT_N_COLORS);
}

static gboolean
color_in_reading_order (Coloring *self, TrominoProgress *progress, GError **error)
{
  guint32 n_squares = self->layout->height * self->layout->width;

  for (guint32 at = 0; at < n_squares; at++) {
    guint32 content = self->layout->squares[at];

    if (!tromino_layout_is_piece (content) || self->colors[content] != UNCOLORED)
      continue;
    if (!tromino_progress_report (progress, (double) at / n_squares, error))
      return FALSE;

    if (is_large (self, content))
      take_rarest_color (self, content, 0, TROMINO_LAYOUT_N_COLORS);
    else
      color_piece (self, content);
  }

  return tromino_progress_report (progress, 1, error);
}

/* If a piece is exactly @tile, gives it the color that @tile has on the recursive board. */
static void
color_like_tile (const TrominoTile *tile, gpointer user_data)
{
  Coloring *self = user_data;
  guint32 piece = tromino_layout_get (self->layout, tromino_piece_get_elbow (&tile->piece));
  int color = tile->color;
  guint32 at;

  if (!tromino_layout_is_piece (piece) || self->colors[piece] != UNCOLORED)
    return;

  /* A piece's list runs from its last square to its first. */
  at = self->first_square[piece];
  for (int corner = TROMINO_BOTTOM_RIGHT; corner >= 0; corner--) {
    TrominoSquare square = tromino_piece_get_square (&tile->piece, corner);

    if (corner == (int) tile->piece.missing)
      continue;
    if (at != square.row * self->layout->width + square.column)
      return;

    at = self->next_square[at];
  }

  if (at != NO_SQUARE)
    return;

  /* Tiles never clash with each other, only with pieces that came with their colors. */
  if (self->n_placed == 0)
    self->colors[piece] = color;
  else if (!take_free_color (self, piece, color, color + 1))
    return;

  self->n_recursive++;
}

static gboolean
color_layout (TrominoLayout *layout, guint32 n_placed, TrominoProgress *progress, GError **error)
{
  guint32 n_pieces = layout->pieces->len;
  guint32 n_added = n_pieces - n_placed;
  TrominoBoard board = tromino_layout_get_board (layout);
  TrominoRegion whole = tromino_board_get_region (&board);
  g_auto (Coloring) self = {
    .layout = layout,
    .n_placed = n_placed,
    .colors = g_new (guint8, n_pieces),
    .first_square = g_new (guint32, n_pieces),
    .next_square = g_new (guint32, (gsize) layout->height * layout->width),
    .credit = MAX_CREDIT,
    .random = g_rand_new_with_seed (0), /* the same layout always gets the same colors */
  };

  for (guint32 i = 0; i < n_pieces; i++) {
    self.colors[i] = i < n_placed ? tromino_layout_get_piece (layout, i)->color : UNCOLORED;
    self.first_square[i] = NO_SQUARE;
  }

  for (gint64 at = 0; at < board.height * board.width; at++) {
    guint32 content = layout->squares[at];

    if (tromino_layout_is_piece (content)) {
      self.next_square[at] = self.first_square[content];
      self.first_square[content] = at;
    }
  }

  /* Only on the textbook's board do the construction's colors keep neighbors apart. */
  if (board.has_special && tromino_board_get_k (&board) >= 0)
    tromino_board_foreach_tile (&board, &whole, color_like_tile, &self);

  /* Pieces that match the recursive tiling only by chance would be in the way. */
  if (self.n_recursive < n_added - n_added / 4)
    memset (self.colors + n_placed, UNCOLORED, n_added);

  if (!color_in_reading_order (&self, progress, error))
    return FALSE;

  /* Only a piece without squares is still uncolored. */
  for (guint32 i = 0; i < n_pieces; i++)
    tromino_layout_get_piece (layout, i)->color = self.colors[i] == UNCOLORED ? 0 : self.colors[i];

  return TRUE;
}

/**
 * tromino_layout_color:
 *
 * Colors every piece, in linear time. The recursive tiling gets its own three colors, and other
 * tilings four in practice. Pieces that lie apart can need more colors than there are; then some
 * neighbors stay equal.
 *
 * Returns: %FALSE, with @layout as it was, if cancelled
 */
gboolean
tromino_layout_color (TrominoLayout *layout, TrominoProgress *progress, GError **error)
{
  return color_layout (layout, 0, progress, error);
}

/**
 * tromino_layout_color_added:
 * @n_placed: how many pieces, from the first, have their colors already
 *
 * Colors the other pieces. A placed piece changes only if a new one would otherwise have every
 * color around it.
 */
void
tromino_layout_color_added (TrominoLayout *layout, guint32 n_placed)
{
  g_return_if_fail (n_placed <= layout->pieces->len);

  color_layout (layout, n_placed, NULL, NULL);
}
