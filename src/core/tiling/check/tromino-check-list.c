#include "core/text/tromino-spell.h"
#include "core/tiling/check/tromino-check-private.h"

#define TILES_PER_REPORT (1 << 14)

static void
blame_tile (TrominoReport *report, guint32 index, TrominoFaultKind kind, TrominoSquare square)
{
  TrominoLayout *layout = report->layout;
  TrominoSquare nearest = { CLAMP (square.row, 0, layout->width - 1),
                            CLAMP (square.column, 0, layout->width - 1) };
  TrominoLayoutPiece *piece = tromino_layout_get_piece (layout, index);

  /* One fault is enough for a tile. */
  if (!piece->faulty)
    tromino_report_add_fault (
        report, (TrominoFault){ kind, nearest, tromino_layout_get_label (layout, index), 3 });

  piece->faulty = TRUE;
}

static void
place_tile (TrominoReport *report, guint32 index, TrominoPiece piece)
{
  TrominoLayout *layout = report->layout;
  TrominoRegion whole = { 0, 0, layout->width, layout->width };

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoSquare square = tromino_piece_get_square (&piece, corner);
    guint32 earlier = tromino_layout_get (layout, square);

    if (corner == piece.missing)
      continue;

    if (!tromino_region_contains (&whole, square)) {
      blame_tile (report, index, TROMINO_FAULT_OFF_BOARD, square);
    } else if (tromino_layout_is_piece (earlier)) {
      blame_tile (report, index, TROMINO_FAULT_OVERLAP, square);
      tromino_layout_get_piece (layout, earlier)->faulty = TRUE;
    } else {
      tromino_layout_set (layout, square, index);
    }
  }
}

/* A list does not name its special square: that is the one left over. */
static void
judge_free_squares (TrominoReport *report)
{
  TrominoLayout *layout = report->layout;
  guint32 n_squares = layout->width * layout->width;
  guint32 n_free = 0;

  for (guint32 place = 0; place < n_squares; place++)
    n_free += layout->squares[place] == TROMINO_LAYOUT_EMPTY;

  report->has_special = n_free == 1;
  if (n_free == 0)
    tromino_report_add_fault (report, (TrominoFault){ TROMINO_FAULT_NO_SPECIAL });

  for (guint32 place = 0; place < n_squares; place++) {
    if (layout->squares[place] == TROMINO_LAYOUT_EMPTY) {
      TrominoSquare square = { place / layout->width, place % layout->width };

      if (report->has_special) {
        report->special = square;
        layout->squares[place] = TROMINO_LAYOUT_SPECIAL;
      } else {
        tromino_report_add_fault (report, (TrominoFault){ TROMINO_FAULT_UNCOVERED, square });
      }
    }
  }
}

TrominoReport *
tromino_check_list (const TrominoTileList *list, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoReport) report = tromino_report_new (1 << list->k);
  guint n_tiles = list->rows->len;

  report->is_list = TRUE;
  report->first_line = tromino_tile_list_get_line (list, 0);
  report->last_line = tromino_tile_list_get_line (list, n_tiles - 1);

  for (guint i = 0; i < n_tiles; i++) {
    char digits[TROMINO_SPELL_NUMBER_BYTES];

    tromino_layout_add_piece (report->layout, digits,
                              tromino_spell_number (digits, i + 1) - digits);
  }

  for (guint i = 0; i < n_tiles; i++) {
    place_tile (report, i, tromino_tile_list_get_piece (list, i));
    if (i % TILES_PER_REPORT == 0 &&
        !tromino_progress_report (progress, (double) i / n_tiles, error))
      return NULL;
  }

  judge_free_squares (report);
  return g_steal_pointer (&report);
}
