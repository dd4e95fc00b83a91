/* Programs mark the special square in many ways, and leave on an uncovered square whatever their
 * array started with. Both are told from tiles by their look and by how often they occur. */

#include "core/tiling/check/tromino-census.h"

/* How strongly a label on one square suggests that it is the special one. */
typedef enum {
  CLAIM_NONE,
  CLAIM_LONE,   /* any number, if nothing else is in question */
  CLAIM_CENTER, /* 1 at the center: perhaps what is left of the first tile */
  CLAIM_FILLER,
  CLAIM_ONE,
  CLAIM_MARK,
} Claim;

typedef struct {
  TrominoLabel *labels;
  guint n_labels;
  const TrominoTable *table;
  guint side;
  gboolean is_numeric;
} Census;

/* What an array starts with: 0, a dot or nothing. */
static gboolean
is_filler (const Census *self, TrominoToken cell)
{
  const char *name = tromino_table_get_name (self->table, cell);

  return name == NULL ? cell == 0 : g_strv_contains ((const char *[]){ "", ".", "_", NULL }, name);
}

/* What tiles are seldom called: a filler, a negative number, a symbol, or a letter among numbers.
 */
static gboolean
is_mark (const Census *self, TrominoToken cell)
{
  gint64 number;

  if (tromino_table_get_number (self->table, cell, &number))
    return number <= 0;

  return self->is_numeric || tromino_table_get_kind (self->table, cell) != TROMINO_CELL_NAME;
}

static gboolean
is_at_center (const Census *self, guint32 square)
{
  guint before = self->side / 2 - 1;

  return square / self->side - before <= 1 && square % self->side - before <= 1;
}

static Claim
get_claim (const Census *self, const TrominoLabel *label)
{
  if (label->n_squares != 1)
    return CLAIM_NONE;
  if (is_mark (self, label->cell))
    return is_filler (self, label->cell) ? CLAIM_FILLER : CLAIM_MARK;
  if (label->cell == 1)
    return is_at_center (self, label->first_square) ? CLAIM_CENTER : CLAIM_ONE;

  return CLAIM_LONE;
}

/* Marks that make an L are tiles if the numbering runs through them. A single such L is more often
 * a tile that was never placed. */
static gboolean
marks_are_tiles (const Census *self)
{
  guint n_tiles = 0, n_marks = 0;
  TrominoToken mark = 0, highest = 0;

  for (guint i = 0; i < self->n_labels; i++) {
    const TrominoLabel *label = &self->labels[i];

    n_tiles += label->is_l;
    if (label->is_l && is_mark (self, label->cell)) {
      mark = label->cell;
      n_marks++;
    } else if (label->is_l && label->cell < self->table->n_plain) {
      highest = MAX (highest, label->cell);
    }
  }

  if (n_marks != 1)
    return TRUE;
  if (mark != 0)
    return !is_filler (self, mark) &&
           (n_tiles == 1 || tromino_table_get_kind (self->table, mark) == TROMINO_CELL_NAME);

  /* Counting from 1 or 2 would have reached this far, so the zeros stand in a gap. */
  return highest != n_tiles && highest != n_tiles + 1;
}

static void
guess_roles (const Census *self)
{
  gboolean l_marks_are_tiles = marks_are_tiles (self);
  guint n_claims[CLAIM_MARK + 1] = { 0 };
  gboolean has_marks = FALSE;
  Claim best = CLAIM_NONE;

  for (guint i = 0; i < self->n_labels; i++) {
    TrominoLabel *label = &self->labels[i];
    Claim claim = get_claim (self, label);

    n_claims[claim]++;
    best = MAX (best, claim);
    if (is_mark (self, label->cell) && !(label->is_l && l_marks_are_tiles)) {
      label->role = TROMINO_ROLE_UNCOVERED;
      has_marks = TRUE;
    }
  }

  if (best == CLAIM_LONE && (has_marks || n_claims[best] > 1))
    best = CLAIM_NONE;

  for (guint i = 0; i < self->n_labels; i++) {
    TrominoLabel *label = &self->labels[i];

    /* With no label on just one square, a mark on two or three was meant to be special. */
    if (best != CLAIM_NONE ? get_claim (self, label) == best
                           : label->role == TROMINO_ROLE_UNCOVERED && label->n_squares <= 3 &&
                                 !is_filler (self, label->cell))
      label->role = TROMINO_ROLE_SPECIAL;
  }
}

static void
assign_by_style (const Census *self, const TrominoStyle *style)
{
  gint64 special = g_ascii_strtoll (style->special, NULL, 10);

  for (guint i = 0; i < self->n_labels; i++) {
    TrominoLabel *label = &self->labels[i];
    gint64 number;

    /* Where 0 is the special square, many zeros are more likely squares that were left out. */
    if (tromino_table_get_number (self->table, label->cell, &number) && number == special &&
        (special != 0 || label->n_squares == 1))
      label->role = TROMINO_ROLE_SPECIAL;
    else if (is_filler (self, label->cell))
      label->role = TROMINO_ROLE_UNCOVERED;
  }
}

/**
 * tromino_census_assign_roles:
 * @labels: (element-type TrominoLabel): the labels of @grid, so far all tiles
 * @style: (nullable): says how the special square is marked
 */
void
tromino_census_assign_roles (GArray *labels, const TrominoBlock *grid, const TrominoStyle *style)
{
  Census self = { &g_array_index (labels, TrominoLabel, 0), labels->len, grid->table, grid->width };
  guint n_numbers = 0, n_names = 0;

  for (guint i = 0; i < self.n_labels; i++) {
    TrominoCellKind kind = tromino_table_get_kind (self.table, self.labels[i].cell);

    n_numbers += kind == TROMINO_CELL_NUMBER && self.labels[i].n_squares > 1;
    n_names += kind == TROMINO_CELL_NAME && self.labels[i].n_squares > 1;
  }

  /* Labels such as 1 to 9 and then A to L are all alike. */
  self.is_numeric = n_numbers > 0 && n_names <= 1;

  if (style != NULL)
    assign_by_style (&self, style);
  else
    guess_roles (&self);
}
