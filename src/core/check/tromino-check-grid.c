/* From a grid's labels to its pieces and faults. */

#include "core/check/tromino-check-private.h"
#include "core/check/tromino-labeling.h"
#include "core/numbers/tromino-format-digits.h"

/* One wrong label spoils its own tile, another one, and perhaps the special square. */
#define MAX_FAULTS_OF_A_LABEL 3

/* Returns what the label's squares are to hold. */
static guint32
add_content (const TrominoLabeling *self, const TrominoLabel *label)
{
  const char *name = tromino_vocabulary_get_name (self->vocabulary, label->token);
  gint64 number = (gint64) label->token - TROMINO_TOKEN_ZERO;
  char digits[TROMINO_NUMBER_BYTES] = "-";
  guint32 index;

  if (label->role != TROMINO_ROLE_TILE)
    return label->role == TROMINO_ROLE_SPECIAL ? TROMINO_LAYOUT_SPECIAL : TROMINO_LAYOUT_EMPTY;

  if (name != NULL)
    index = tromino_layout_add_piece (self->layout, name, -1);
  else
    index = tromino_layout_add_piece (
        self->layout, digits, tromino_format_digits (digits + (number < 0), ABS (number)) - digits);

  tromino_layout_get_piece (self->layout, index)->faulty = !tromino_label_is_l (label);
  return index;
}

/* On a step, three zeros in an L are the last tile to come. */
static void
leave_fillers_uncovered (const TrominoLabeling *self)
{
  for (guint32 i = 0; i < self->labels->len; i++) {
    TrominoLabel *label = tromino_labeling_get (self, i);

    if (label->role == TROMINO_ROLE_TILE && tromino_labeling_is_filler (self, label->token))
      label->role = TROMINO_ROLE_UNCOVERED;
  }
}

static guint32
count_special (const TrominoLabeling *self)
{
  guint32 count = 0;

  for (guint32 i = 0; i < self->labels->len; i++)
    if (tromino_labeling_get (self, i)->role == TROMINO_ROLE_SPECIAL)
      count += tromino_labeling_get (self, i)->n_squares;

  return count;
}

static void
judge_square (TrominoReport *report,
              const TrominoLabel *label,
              TrominoSquare square,
              gboolean is_first,
              gboolean is_shape)
{
  TrominoFault fault = { .square = square, .n_squares = label->n_squares };

  if (label->role == TROMINO_ROLE_SPECIAL && (report->has_special || is_shape)) {
    report->special = square;
    return;
  }

  if (label->role != TROMINO_ROLE_TILE) {
    fault.kind = label->role == TROMINO_ROLE_SPECIAL ? TROMINO_FAULT_SEVERAL_SPECIAL
                                                     : TROMINO_FAULT_UNCOVERED;
  } else if (is_first) {
    fault.kind = label->n_squares == 3  ? TROMINO_FAULT_NOT_AN_L
                 : label->n_squares < 3 ? TROMINO_FAULT_TOO_FEW
                                        : TROMINO_FAULT_TOO_MANY;
    fault.piece = label->token;
  } else {
    return;
  }

  tromino_report_add_fault (report, fault);
}

/* Each label's token is replaced by its content, at the first of its squares. */
static gboolean
lay_pieces (TrominoReport *report,
            const TrominoLabeling *labeling,
            gboolean is_shape,
            TrominoProgress *progress,
            GError **error)
{
  g_autofree guint8 *is_laid = g_new0 (guint8, labeling->labels->len);
  TrominoLayout *layout = report->layout;
  guint32 *content = layout->squares;

  for (int row = 0; row < layout->height; row++) {
    for (int column = 0; column < layout->width; column++, content++) {
      TrominoLabel *label = tromino_labeling_get (labeling, *content);
      gboolean is_first = !is_laid[*content];

      if (is_first) {
        label->token = add_content (labeling, label);
        is_laid[*content] = TRUE;
      }
      *content = label->token;

      if (label->role != TROMINO_ROLE_TILE || !tromino_label_is_l (label))
        judge_square (report, label, (TrominoSquare){ row, column }, is_first, is_shape);
    }

    if (!tromino_progress_report (progress, (double) row / layout->height, error))
      return FALSE;
  }

  return TRUE;
}

/* Whether the tile on @square lacks a square, and its number starts with the digits of @last. */
static gboolean
would_complete (const TrominoReport *report, TrominoSquare square, TrominoToken last)
{
  guint64 number;
  guint index;

  if (!tromino_report_find_fault (report, square, &index) ||
      tromino_report_get_fault (report, index)->kind != TROMINO_FAULT_TOO_FEW ||
      tromino_report_get_fault (report, index)->n_squares != 2 ||
      !g_ascii_string_to_unsigned (
          tromino_layout_get_label (report->layout,
                                    tromino_report_get_fault (report, index)->piece),
          10, 0, G_MAXUINT32, &number, NULL))
    return FALSE;

  do
    number /= 10;
  while (number + TROMINO_TOKEN_ZERO > last);

  return number + TROMINO_TOKEN_ZERO == last;
}

/* A paste that has lost its last digit must not be blamed on the program that printed it. */
static gboolean
is_cut_short (const TrominoReport *report, TrominoToken last)
{
  TrominoSquare corner = { report->layout->height - 1, report->layout->width - 1 };

  return report->n_faults <= MAX_FAULTS_OF_A_LABEL && last > TROMINO_TOKEN_ZERO &&
         (would_complete (report, (TrominoSquare){ corner.row - 1, corner.column }, last) ||
          would_complete (report, (TrominoSquare){ corner.row, corner.column - 1 }, last));
}

/**
 * tromino_check_grid:
 * @grid: its cells become the squares of the report's layout
 */
TrominoReport *
tromino_check_grid (TrominoFound *grid,
                    const TrominoVocabulary *vocabulary,
                    const TrominoExpectation *expected,
                    TrominoProgress *progress,
                    GError **error)
{
  g_autoptr (TrominoProgress) collecting = tromino_progress_new_part (progress, 0, 0.4);
  g_autoptr (TrominoProgress) laying = tromino_progress_new_part (progress, 0.4, 1);
  gsize n_squares = (gsize) grid->height * grid->width;
  TrominoToken last = grid->cells[n_squares - 1];
  g_autoptr (TrominoReport) report = tromino_report_new (
      tromino_layout_new_take (grid->height, grid->width, g_steal_pointer (&grid->cells)),
      grid->first_line, grid->last_line);
  g_autoptr (GArray) labels = tromino_collect_labels (report->layout, collecting, error);
  TrominoLabeling labeling = { vocabulary, report->layout, labels };
  gboolean is_shape = tromino_expectation_fits_shape (expected, report->layout);
  guint32 n_special;

  if (labels == NULL)
    return NULL;

  tromino_assign_roles (&labeling, expected);
  if (grid->is_step)
    leave_fillers_uncovered (&labeling);
  else if (expected->style == NULL)
    report->meaning = tromino_split_reused_labels (&labeling);

  n_special = count_special (&labeling);
  report->has_special = n_special == 1 && !is_shape;
  if (n_special == 0 && n_squares % 3 != 0 && !is_shape)
    tromino_report_add_fault (report, (TrominoFault){ TROMINO_FAULT_NO_SPECIAL });

  if (!lay_pieces (report, &labeling, is_shape, laying, error) ||
      (grid->may_be_cut_short && is_cut_short (report, last) &&
       !tromino_refuse_cut_short (report, error)))
    return NULL;

  return g_steal_pointer (&report);
}
