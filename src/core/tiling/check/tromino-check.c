#include <string.h>

#include "core/text/tromino-cut.h"
#include "core/text/tromino-decode.h"
#include "core/text/tromino-grid-reader.h"
#include "core/tiling/check/tromino-check-private.h"
#include "core/tiling/construction/tromino-sub-board.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-input.h"
#include "core/tromino-limits.h"

/* Where each stage ends, as a share of the time. */
#define DECODED 0.1
#define CUT 0.4
#define READ 0.5
#define CHECKED 0.85

typedef struct {
  const char *text;
  gsize length;
  gboolean is_number;
  gint64 number;
} Label;

typedef struct {
  const TrominoLayout *layout;
  const TrominoStyle *style;
  Label previous;
  gboolean same_tiles;
  gboolean same_numbers;
} Comparison;

/* Labels can start anywhere, unless a style says where. */
static gboolean
label_follows (const Comparison *self, const Label *label)
{
  const Label *previous = &self->previous;

  if (previous->text == NULL)
    return self->style == NULL || (label->is_number && label->number == self->style->first_tile);
  if (label->is_number && previous->is_number)
    return label->number == previous->number + 1;

  return label->length == previous->length ? strcmp (label->text, previous->text) > 0
                                           : label->length > previous->length;
}

static Label
read_label (const char *text)
{
  Label label = { text, strlen (text) };
  const char *end = text + label.length;

  label.is_number = tromino_table_scan_number (text, end, &label.number) == end;
  return label;
}

static void
compare_tile (const TrominoTile *tile, gpointer user_data)
{
  Comparison *self = user_data;
  guint32 content = tromino_layout_get (self->layout, tromino_piece_get_elbow (&tile->piece));

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++)
    if (corner != tile->piece.missing &&
        tromino_layout_get (self->layout, tromino_piece_get_square (&tile->piece, corner)) !=
            content)
      self->same_tiles = FALSE;

  if (self->same_tiles && self->same_numbers) {
    Label label = read_label (tromino_layout_get_label (self->layout, content));

    self->same_numbers = label_follows (self, &label);
    self->previous = label;
  }
}

static TrominoVerdict
find_verdict (const TrominoReport *report, const TrominoStyle *style)
{
  Comparison comparison = { report->layout, style, .same_tiles = TRUE, .same_numbers = TRUE };
  TrominoRegion whole;
  TrominoBoard board;

  if (report->n_faults > 0)
    return TROMINO_VERDICT_WRONG;
  if (!tromino_report_get_board (report, &board))
    return TROMINO_VERDICT_DIFFERENT;

  whole = tromino_board_get_region (&board);
  tromino_board_foreach_tile (&board, &whole, compare_tile, &comparison);
  if (!comparison.same_tiles)
    return TROMINO_VERDICT_DIFFERENT;

  return comparison.same_numbers ? TROMINO_VERDICT_RECURSIVE : TROMINO_VERDICT_RENUMBERED;
}

static TrominoReport *
read_and_check (GBytes *bytes, const TrominoStyle *style, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoProgress) decoding = tromino_progress_new_part (progress, 0, DECODED);
  g_autoptr (TrominoProgress) cutting = tromino_progress_new_part (progress, DECODED, CUT);
  g_autoptr (TrominoProgress) reading = tromino_progress_new_part (progress, CUT, READ);
  g_autoptr (TrominoProgress) checking = tromino_progress_new_part (progress, READ, CHECKED);
  g_autoptr (GString) text = tromino_decode (bytes, decoding, error);
  g_autoptr (TrominoTable) table = NULL;
  g_autoptr (TrominoReport) report = NULL;
  gboolean ends_in_digit;
  TrominoBlock grid;

  if (text == NULL)
    return NULL;

  table = tromino_cut_at_separators (text, TROMINO_CUT_DEFAULT, cutting, error);
  if (table == NULL)
    return NULL;

  if (style ? style->lists_tiles : tromino_tile_list_detect (table)) {
    g_autoptr (TrominoTileList) list = tromino_tile_list_read (table, error);

    report = list ? tromino_check_list (list, checking, error) : NULL;
    if (report == NULL || !tromino_check_list_is_whole (list, report, error))
      return NULL;

    return g_steal_pointer (&report);
  }

  ends_in_digit = text->len > 0 && g_ascii_isdigit (text->str[text->len - 1]);
  table = tromino_grid_read (text, table, &grid, reading, error);
  g_string_free (g_steal_pointer (&text), TRUE);

  report = table ? tromino_check_grid (&grid, style, checking, error) : NULL;
  if (report == NULL || (ends_in_digit && !tromino_check_grid_is_whole (&grid, report, error)))
    return NULL;

  return g_steal_pointer (&report);
}

/**
 * tromino_check:
 * @bytes: a program's output in any common encoding, with whatever stands around it
 * @style: (nullable): how it marks the special square and numbers its tiles, or %NULL to find out
 *
 * Takes linear time and memory. Any thread may call it.
 *
 * Returns: (nullable): the report, also for a wrong tiling; %NULL if no tiling could be read
 */
TrominoReport *
tromino_check (GBytes *bytes, const TrominoStyle *style, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoReport) report = NULL;

  if (!tromino_input_check_size (g_bytes_get_size (bytes), TROMINO_MAX_CHECK_BYTES, error))
    return NULL;

  report = read_and_check (bytes, style, progress, error);
  if (report == NULL)
    return NULL;

  report->verdict = find_verdict (report, style);
  return tromino_progress_report (progress, 1, error) ? g_steal_pointer (&report) : NULL;
}
