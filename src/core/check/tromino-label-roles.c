/* Programs mark the special square in many ways, and leave on an uncovered square whatever their
 * array started with. Both are told from tiles by their look and by how often they occur. */

#include "core/check/tromino-labeling.h"

/* How strongly a label on one square suggests that it is the special one. */
typedef enum {
  CLAIM_NONE,
  CLAIM_LONE,   /* any label, if nothing else is in question */
  CLAIM_CENTER, /* 1 at the center: perhaps what is left of the first tile */
  CLAIM_FILLER,
  CLAIM_ONE,
  CLAIM_MARK,
} Claim;

typedef struct {
  TrominoLabeling *labeling;
  const TrominoStyle *style;
  TrominoLabel *labels;
  guint n_labels;
  gboolean is_numeric;
} Roles;

static gboolean
is_filler (const Roles *self, TrominoToken token)
{
  return tromino_labeling_is_filler (self->labeling, token);
}

static gboolean
is_name (const Roles *self, TrominoToken token)
{
  TrominoTokenKind kind = tromino_vocabulary_get_kind (self->labeling->vocabulary, token);

  return kind == TROMINO_KIND_LETTER || kind == TROMINO_KIND_WORD;
}

/* What tiles are seldom called: a filler, a negative number, a symbol, or a letter among numbers.
 */
static inline gboolean
is_mark (const Roles *self, TrominoToken token)
{
  gint64 number;

  if (token < TROMINO_TOKEN_FIRST_NAME)
    return token <= TROMINO_TOKEN_ZERO;
  if (tromino_vocabulary_get_number (self->labeling->vocabulary, token, &number))
    return number <= 0;

  return self->is_numeric || !is_name (self, token);
}

static gboolean
is_at_center (const Roles *self, const TrominoLabel *label)
{
  const TrominoLayout *layout = self->labeling->layout;
  TrominoPiece center = { { layout->height / 2 - 1, layout->width / 2 - 1 } };

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++)
    if (tromino_layout_get (layout, tromino_piece_get_square (&center, corner)) ==
        (guint32) (label - self->labels))
      return TRUE;

  return FALSE;
}

static inline Claim
get_claim (const Roles *self, const TrominoLabel *label)
{
  if (label->n_squares != 1)
    return CLAIM_NONE;
  if (is_mark (self, label->token))
    return is_filler (self, label->token) ? CLAIM_FILLER : CLAIM_MARK;
  if (label->token == TROMINO_TOKEN_ZERO + 1)
    return is_at_center (self, label) ? CLAIM_CENTER : CLAIM_ONE;

  return CLAIM_LONE;
}

/* Marks that make an L are tiles if the numbering runs through them. A single such L is more often
 * a tile that was never placed. */
static gboolean
marks_are_tiles (const Roles *self)
{
  guint n_tiles = 0, n_marks = 0;
  TrominoToken mark = 0, highest = TROMINO_TOKEN_ZERO;

  for (const TrominoLabel *label = self->labels; label < self->labels + self->n_labels; label++) {
    if (!tromino_label_is_l (label))
      continue;

    n_tiles++;
    if (is_mark (self, label->token)) {
      mark = label->token;
      n_marks++;
    } else if (label->token < TROMINO_TOKEN_FIRST_NAME) {
      highest = MAX (highest, label->token);
    }
  }

  if (n_marks != 1)
    return TRUE;
  if (mark != TROMINO_TOKEN_ZERO)
    return !is_filler (self, mark) && (n_tiles == 1 || is_name (self, mark) || !self->is_numeric);

  /* Counting from 1 or 2 would have reached this far, so the zeros stand in a gap. */
  highest -= TROMINO_TOKEN_ZERO;
  return highest != n_tiles && highest != n_tiles + 1;
}

static void
find_uncovered (const Roles *self)
{
  gboolean l_marks_are_tiles = self->style == NULL && marks_are_tiles (self);

  for (TrominoLabel *label = self->labels; label < self->labels + self->n_labels; label++)
    if (label->role == TROMINO_ROLE_TILE && is_mark (self, label->token) &&
        (self->style ? is_filler (self, label->token)
                     : !(tromino_label_is_l (label) && l_marks_are_tiles)))
      label->role = TROMINO_ROLE_UNCOVERED;
}

static void
find_special (const Roles *self)
{
  guint n_claims[CLAIM_MARK + 1] = { 0 };
  gboolean has_marks = FALSE;
  Claim best = CLAIM_NONE;

  for (const TrominoLabel *label = self->labels; label < self->labels + self->n_labels; label++) {
    Claim claim = get_claim (self, label);

    n_claims[claim]++;
    best = MAX (best, claim);
    has_marks |= label->role == TROMINO_ROLE_UNCOVERED &&
                 (label->n_squares % 3 != 0 || is_filler (self, label->token));
  }

  if (best == CLAIM_LONE &&
      (n_claims[best] > 1 || (has_marks && self->n_labels > TROMINO_N_CORNERS + 1)))
    best = CLAIM_NONE;

  /* With no label on just one square, a mark on two or three was meant to be special. */
  for (TrominoLabel *label = self->labels; label < self->labels + self->n_labels; label++)
    if (best != CLAIM_NONE ? get_claim (self, label) == best
                           : label->role == TROMINO_ROLE_UNCOVERED && label->n_squares <= 3 &&
                                 !is_filler (self, label->token))
      label->role = TROMINO_ROLE_SPECIAL;
}

static TrominoToken
get_styles_mark (const TrominoStyle *style)
{
  return TROMINO_TOKEN_ZERO + g_ascii_strtoll (style->special, NULL, 10);
}

/* Where 0 is the special square, many zeros are more likely squares that were left out. */
static void
find_special_by_style (const Roles *self)
{
  TrominoToken mark = get_styles_mark (self->style);

  for (TrominoLabel *label = self->labels; label < self->labels + self->n_labels; label++)
    if (label->token == mark && (mark != TROMINO_TOKEN_ZERO || label->n_squares == 1))
      label->role = TROMINO_ROLE_SPECIAL;
}

/* Gives @square a label of its own if it has a mark, which may also be on other squares. */
static gboolean
take_out (Roles *self, TrominoSquare square, gboolean is_one_of_several)
{
  TrominoLabeling *labeling = self->labeling;
  TrominoLabel *label =
      tromino_labeling_get (labeling, tromino_layout_get (labeling->layout, square));
  TrominoLabel special = { label->token, 1, FALSE, TROMINO_ROLE_SPECIAL };
  gboolean is_marked =
      self->style ? label->token == get_styles_mark (self->style) : is_mark (self, label->token);

  if (is_one_of_several ? !is_marked && (self->style != NULL || label->has_l)
                        : !is_marked || tromino_label_is_l (label))
    return FALSE;

  label->n_squares--;
  label->has_l = FALSE;
  tromino_layout_set (labeling->layout, square, labeling->labels->len);
  self->labels = (TrominoLabel *) g_array_append_val (labeling->labels, special)->data;

  return TRUE;
}

/* Returns whether the special squares are settled by the board that was asked for. */
static gboolean
take_out_expected (Roles *self, const TrominoGivenBoard *given)
{
  const TrominoLayout *layout = self->labeling->layout;
  TrominoRegion whole = { 0, 0, layout->height, layout->width };

  if (given == NULL || given->board.height != layout->height || given->board.width != layout->width)
    return FALSE;
  if (!given->is_shape)
    return given->board.has_special && take_out (self, given->board.special, FALSE);

  for (gint64 i = 0; i < whole.height * whole.width; i++)
    if (tromino_square_set_has (&given->shape.missing, tromino_region_get_square (&whole, i)))
      take_out (self, tromino_region_get_square (&whole, i), TRUE);

  return TRUE;
}

/**
 * tromino_assign_roles:
 *
 * Decides which labels are the special square and which are uncovered squares.
 */
void
tromino_assign_roles (TrominoLabeling *labeling, const TrominoExpectation *expected)
{
  Roles self = { labeling, expected->style, (TrominoLabel *) labeling->labels->data,
                 labeling->labels->len };
  guint n_numbers = 0, n_names = 0;
  gboolean is_settled;

  for (const TrominoLabel *label = self.labels; label < self.labels + self.n_labels; label++) {
    if (label->n_squares > 1) {
      n_numbers += label->token < TROMINO_TOKEN_FIRST_NAME;
      n_names += label->token >= TROMINO_TOKEN_FIRST_NAME && is_name (&self, label->token);
    }
  }

  /* Labels such as 1 to 9 and then A to L are all alike. */
  self.is_numeric = n_numbers > 0 && n_names <= 1;

  is_settled = take_out_expected (&self, expected->board);
  find_uncovered (&self);

  if (!is_settled && self.style != NULL)
    find_special_by_style (&self);
  else if (!is_settled)
    find_special (&self);
}
