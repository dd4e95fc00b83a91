/* Compares a board that has been read with the one that was asked for, and with the recursive
 * tiling. */

#include <string.h>

#include "core/check/tromino-check-private.h"
#include "core/tromino-parallel-for.h"

/* From this many tiles, the upper and the lower half are compared at the same time. */
#define MIN_THREADED_TILES 100000

typedef struct {
  const char *text;
  gsize length;
  gboolean is_number;
  gint64 number;
} Label;

/* Goes through the recursion's tiles in @region, in their order. */
typedef struct {
  const TrominoReport *report;
  TrominoRegion region;
  Label previous;
  guint64 previous_tile;
  gboolean same_tiles;
  gboolean same_numbers;
} Comparison;

static gboolean
label_follows (const Label *previous, const Label *label, gint64 distance)
{
  if (label->is_number && previous->is_number)
    return label->number == previous->number + distance;

  return label->length == previous->length ? strcmp (label->text, previous->text) > 0
                                           : label->length > previous->length;
}

static Label
read_label (const TrominoLayout *layout, guint32 piece)
{
  Label label = { tromino_layout_get_label (layout, piece) };
  const char *end = piece + 1 < layout->pieces->len ? tromino_layout_get_label (layout, piece + 1)
                                                    : layout->labels->str + layout->labels->len;

  /* The labels lie one after the other, each with a NUL. */
  label.length = --end - label.text;
  label.is_number = tromino_scan_number (label.text, end, &label.number) == end;
  return label;
}

static void
compare_tile (const TrominoTile *tile, gpointer user_data)
{
  Comparison *self = user_data;
  guint32 content = tromino_layout_get_piece_at (self->report->layout, &tile->piece);

  self->same_tiles &= tromino_layout_is_piece (content);
  if (self->same_tiles && self->same_numbers && tile->number != self->previous_tile) {
    Label label = read_label (self->report->layout, content);

    self->same_numbers =
        self->previous_tile == 0 ||
        label_follows (&self->previous, &label, tile->number - self->previous_tile);
    self->previous = label;
    self->previous_tile = tile->number;
  }
}

static void
compare_part (guint index, gpointer parts)
{
  Comparison part = ((Comparison *) parts)[index];

  tromino_board_foreach_tile (&part.report->meant, &part.region, compare_tile, &part);
  ((Comparison *) parts)[index] = part;
}

static TrominoVerdict
compare_with_recursion (const TrominoReport *report, const TrominoStyle *style)
{
  Comparison parts[2] = { { report, tromino_board_get_region (&report->meant), .same_tiles = TRUE,
                            .same_numbers = report->meaning == TROMINO_MEANING_TILE } };
  guint n_parts = report->layout->pieces->len >= MIN_THREADED_TILES ? 2 : 1;

  if (!report->is_meant_known)
    return TROMINO_VERDICT_DIFFERENT;

  /* Labels can start anywhere, unless a style says where. */
  if (report->layout->pieces->len > 0) {
    TrominoSubBoard root = tromino_board_get_root (&report->meant);
    TrominoTile first = tromino_sub_board_get_tile (&root, 1);

    compare_tile (&first, parts);
    parts[0].same_numbers &= style == NULL || (parts[0].previous.is_number &&
                                               parts[0].previous.number == style->first_tile);
  }

  parts[1] = parts[0];
  parts[1].region.top = parts[0].region.height /= n_parts;
  parts[1].region.height -= parts[1].region.top;
  tromino_parallel_for (compare_part, parts, n_parts, TRUE, NULL, NULL);

  if (!parts[0].same_tiles || !parts[1].same_tiles)
    return TROMINO_VERDICT_DIFFERENT;

  return parts[0].same_numbers && parts[1].same_numbers ? TROMINO_VERDICT_RECURSIVE
                                                        : TROMINO_VERDICT_RENUMBERED;
}

/**
 * tromino_expectation_fits_shape:
 *
 * Returns: whether a shape was asked for, and @layout has its size
 */
gboolean
tromino_expectation_fits_shape (const TrominoExpectation *self, const TrominoLayout *layout)
{
  return self->board != NULL && self->board->is_shape &&
         self->board->shape.height == layout->height && self->board->shape.width == layout->width;
}

static void
compare_shape (TrominoReport *report, const TrominoShape *shape)
{
  TrominoRegion whole = { 0, 0, shape->height, shape->width };

  for (gint64 i = 0; i < whole.height * whole.width; i++) {
    TrominoFault fault = { TROMINO_FAULT_COVERS_SPECIAL, tromino_region_get_square (&whole, i),
                           report->layout->squares[i] };

    if (tromino_square_set_has (&shape->missing, fault.square) &&
        tromino_layout_is_piece (fault.piece))
      tromino_report_add_fault (report, fault);
  }
}

static void
compare_board (TrominoReport *report, const TrominoBoard *found, const TrominoGivenBoard *given)
{
  const TrominoBoard *meant = &given->board;

  if (found->height != meant->height || found->width != meant->width)
    tromino_report_lead_with_fault (report, (TrominoFault){ TROMINO_FAULT_OTHER_SIZE });
  else if (given->is_shape)
    compare_shape (report, &given->shape);
  else if (meant->has_special && !tromino_board_equal (found, meant) &&
           (found->has_special || report->n_faults == 0))
    tromino_report_lead_with_fault (report,
                                    (TrominoFault){ TROMINO_FAULT_OTHER_SPECIAL, meant->special });
  else if (!meant->has_special && found->has_special)
    tromino_report_add_fault (report, (TrominoFault){ TROMINO_FAULT_UNCOVERED, found->special });
}

/**
 * tromino_report_compare:
 *
 * Gives @report its verdict, and the board that it was meant for.
 */
void
tromino_report_compare (TrominoReport *report, const TrominoExpectation *expected)
{
  TrominoBoard found = { report->layout->height, report->layout->width, report->has_special };

  if (found.has_special)
    found.special = report->special;

  report->was_asked_for = expected->board != NULL;
  report->meant = report->was_asked_for ? expected->board->board : found;
  report->is_meant_known = !(report->was_asked_for && expected->board->is_shape) &&
                           tromino_board_can_be_tiled (&report->meant);
  if (report->was_asked_for)
    compare_board (report, &found, expected->board);

  report->verdict = report->n_faults > 0 ? TROMINO_VERDICT_WRONG
                                         : compare_with_recursion (report, expected->style);
}
