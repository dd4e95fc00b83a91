/* Takes off a grid what frames it and is as wide or as tall: a border, a header row, an index
 * column, a title. Nothing is taken that could be squares of a wrong tiling. */

#include "core/reading/boards/tromino-grid-frame.h"

#include <string.h>

/* No edge of a tiling has this many different labels side by side and nothing else. */
#define SURE_HEADINGS 3

typedef enum {
  TOP,
  BOTTOM,
  LEFT,
  RIGHT,
} Edge;

/* The place of a heading such as 3, c, AB or V12 in its series, or -1. */
static gint64
get_ordinal (const TrominoVocabulary *vocabulary, TrominoToken cell)
{
  const char *name = tromino_vocabulary_get_name (vocabulary, cell);
  gint64 ordinal = 0;

  if (name == NULL)
    return (gint64) cell - TROMINO_TOKEN_ZERO;
  if (strpbrk (name, "0123456789") != NULL)
    return MIN (g_ascii_strtoull (strpbrk (name, "0123456789"), NULL, 10), G_MAXINT);

  for (; g_ascii_isalpha (*name) && ordinal < G_MAXINT; name++)
    ordinal = ordinal * 26 + (g_ascii_tolower (*name) - 'a' + 1);

  return *name == '\0' && ordinal > 0 ? ordinal : -1;
}

/**
 * tromino_cells_are_headings:
 *
 * Returns: whether @cells count up from 0, 1 or A; or, if there are enough to be sure, down to it
 */
gboolean
tromino_cells_are_headings (const TrominoVocabulary *vocabulary,
                            const TrominoToken *cells,
                            guint count)
{
  gint64 first, last;

  if (count < 2)
    return FALSE;

  first = get_ordinal (vocabulary, cells[0]);
  last = get_ordinal (vocabulary, cells[count - 1]);
  for (guint i = 1; i < count; i++)
    if (get_ordinal (vocabulary, cells[i]) != (last > first ? first + i : first - i))
      return FALSE;

  return (MIN (first, last) == 0 || MIN (first, last) == 1) &&
         (last > first || count >= SURE_HEADINGS);
}

/**
 * tromino_cells_have_pair:
 *
 * Returns: whether a label stands twice side by side, as in most rows of a tiling
 */
gboolean
tromino_cells_have_pair (const TrominoToken *cells, guint count)
{
  for (guint i = 1; i < count; i++)
    if (cells[i] == cells[i - 1])
      return TRUE;

  return FALSE;
}

/**
 * tromino_cells_are_decoration:
 *
 * Returns: whether @cells are one symbol over and over, as in "* * * *"
 */
gboolean
tromino_cells_are_decoration (const TrominoVocabulary *vocabulary,
                              const TrominoToken *cells,
                              guint count)
{
  for (guint i = 1; i < count; i++)
    if (cells[i] != cells[0])
      return FALSE;

  return tromino_vocabulary_get_kind (vocabulary, cells[0]) == TROMINO_KIND_SYMBOL;
}

static guint
get_length (const TrominoCandidate *grid, Edge edge)
{
  return edge <= BOTTOM ? grid->width : grid->height;
}

static TrominoToken *
copy_edge (const TrominoCandidate *grid, Edge edge)
{
  TrominoToken *cells = g_new0 (TrominoToken, get_length (grid, edge));

  for (guint i = 0; i < get_length (grid, edge); i++)
    cells[i] = edge <= BOTTOM
                   ? tromino_candidate_get_cells (grid, edge == TOP ? 0 : grid->height - 1)[i]
                   : tromino_candidate_get_cells (grid, i)[edge == LEFT ? 0 : grid->width - 1];

  return cells;
}

static TrominoCandidate
without (TrominoCandidate grid, Edge edge)
{
  grid.first += edge == TOP;
  grid.height -= edge <= BOTTOM;
  grid.left += edge == LEFT;
  grid.width -= edge >= LEFT;

  return grid;
}

static gboolean
can_spare (const TrominoCandidate *grid, Edge edge)
{
  return (edge <= BOTTOM ? grid->height : grid->width) > 2;
}

static guint
count_inside (const TrominoCandidate *grid, TrominoToken label)
{
  guint count = 0;

  for (guint row = 1; row + 1 < grid->height; row++)
    for (guint column = 1; column + 1 < grid->width; column++)
      count += tromino_candidate_get_cells (grid, row)[column] == label;

  return count;
}

/* A symbol that is also used inside is more likely what uncovered squares are printed as. One on
 * both sides may be that of the special square too. */
static gboolean
is_border (const TrominoCandidate *grid, Edge edge)
{
  const TrominoVocabulary *vocabulary = grid->table->vocabulary;
  g_autofree TrominoToken *cells = copy_edge (grid, edge);
  g_autofree TrominoToken *opposite = copy_edge (grid, edge ^ 1);
  guint length = get_length (grid, edge);

  return tromino_cells_are_decoration (vocabulary, cells, length) &&
         !g_str_equal (tromino_vocabulary_get_name (vocabulary, cells[0]), ".") &&
         !(grid->height == 4 && grid->width == 4) &&
         count_inside (grid, cells[0]) <=
             (guint) tromino_cells_are_decoration (vocabulary, opposite, length);
}

/* Letters above or below numbers, such as "棋 盘 覆 盖". */
static gboolean
is_title (const TrominoCandidate *grid, Edge edge)
{
  g_autofree TrominoToken *cells = copy_edge (grid, edge);

  return edge <= BOTTOM && !tromino_cells_have_pair (cells, grid->width) &&
         tromino_vocabulary_count_kind (grid->table->vocabulary, cells, grid->width,
                                        TROMINO_KIND_NUMBER) == 0 &&
         tromino_table_is_numeric (grid->table,
                                   tromino_candidate_get_row (grid, grid->height / 2)) &&
         grid->height != grid->width;
}

static gboolean
is_heading (const TrominoCandidate *grid, Edge edge)
{
  g_autofree TrominoToken *cells = copy_edge (grid, edge);
  TrominoCandidate rest = without (*grid, edge);
  guint length = get_length (grid, edge);

  if (!tromino_cells_are_headings (grid->table->vocabulary, cells, length))
    return FALSE;
  if (length < SURE_HEADINGS)
    return (edge == TOP || edge == LEFT) && tromino_candidate_looks_tiled (&rest) &&
           (rest.height == rest.width ||
            tromino_candidate_count_corners (&rest) == tromino_candidate_count_corners (grid));

  return rest.height == rest.width || tromino_candidate_looks_tiled (&rest);
}

/* The corner between a header row and an index column can hold anything. */
static gboolean
has_both_headings (const TrominoCandidate *grid)
{
  TrominoCandidate body = without (*grid, TOP);
  g_autofree TrominoToken *index = copy_edge (&body, LEFT);

  return tromino_cells_are_headings (grid->table->vocabulary,
                                     tromino_candidate_get_cells (grid, 0) + 1, grid->width - 1) &&
         tromino_cells_are_headings (grid->table->vocabulary, index, body.height);
}

/* Above the smallest board, the echo of a row and a column looks like one more row. It is known by
 * labels of its own, or by coming after a prompt or k and naming the special square. */
static gboolean
starts_with_echo (const TrominoCandidate *grid)
{
  const TrominoRow *above = tromino_candidate_get_row (grid, -1);
  const TrominoToken *echo = tromino_candidate_get_cells (grid, 0);
  TrominoToken cells[4];
  gboolean shares_label = FALSE, names_special = FALSE;

  if (grid->height != 3 || grid->width != 2 ||
      tromino_candidate_get_row (grid, 0)->is_in_brackets ||
      !tromino_candidate_get_row (grid, 0)->is_all_numbers)
    return FALSE;

  for (int i = 0; i < 4; i++)
    cells[i] = tromino_candidate_get_cells (grid, 1 + i / 2)[i % 2];

  for (guint i = 0; i < 4; i++) {
    shares_label |= cells[i] == echo[0] || cells[i] == echo[1];
    for (guint first = TROMINO_TOKEN_ZERO; first <= TROMINO_TOKEN_ZERO + 1; first++)
      names_special |= cells[i] != cells[i ^ 1] && cells[i] != cells[i ^ 2] &&
                       echo[0] == first + i / 2 && echo[1] == first + i % 2;
  }

  return tromino_count_corners (cells, cells + 2, 2) > 0 &&
         MAX (echo[0], echo[1]) <= TROMINO_TOKEN_ZERO + 2 &&
         (!shares_label ||
          (names_special && above != NULL && (above->has_words || above->width == 1)));
}

/**
 * tromino_strip_frame:
 * @grid: at least 2 × 2, which it stays
 */
void
tromino_strip_frame (TrominoCandidate *grid)
{
  TrominoCandidate framed = *grid;

  for (Edge edge = TOP; edge <= RIGHT; edge++)
    if (can_spare (grid, edge) && (is_border (&framed, edge) || is_title (grid, edge)))
      *grid = without (*grid, edge);

  if (can_spare (grid, TOP) && can_spare (grid, LEFT) && has_both_headings (grid))
    *grid = without (without (*grid, TOP), LEFT);

  for (Edge edge = TOP; edge <= RIGHT; edge++)
    if (can_spare (grid, edge) && is_heading (grid, edge))
      *grid = without (*grid, edge);

  if (starts_with_echo (grid))
    *grid = without (*grid, TOP);
}
