#include "core/text/tromino-spell.h"
#include "core/tiling/check/tromino-census.h"
#include "core/tiling/check/tromino-check-private.h"

#define SQUARES_PER_CHECK (1 << 16)

static TrominoSquare
get_square (const TrominoLayout *layout, guint32 place)
{
  return (TrominoSquare){ place / layout->width, place % layout->width };
}

/* Leaves in each square of @layout the index of its label. */
static GArray *
collect_labels (const TrominoBlock *grid,
                TrominoLayout *layout,
                TrominoProgress *progress,
                GError **error)
{
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (TrominoLabel));
  /* For each cell, one more than the index of its label. */
  g_autofree guint32 *seen = g_new0 (guint32, grid->table->n_plain + grid->table->names->len);
  guint32 place = 0;

  for (guint row = 0; row < grid->height; row++) {
    const TrominoToken *cells = tromino_block_get_cells (grid, row);

    for (guint column = 0; column < grid->width; column++, place++) {
      TrominoToken cell = cells[column];

      if (seen[cell] == 0) {
        TrominoLabel label = { cell, place };

        g_array_append_val (labels, label);
        seen[cell] = labels->len;
      }

      layout->squares[place] = seen[cell] - 1;
      g_array_index (labels, TrominoLabel, seen[cell] - 1).n_squares++;
    }

    if (!tromino_progress_report (progress, 0.5 * row / grid->height, error))
      return NULL;
  }

  return g_steal_pointer (&labels);
}

static void
find_shapes (GArray *labels, const TrominoLayout *layout)
{
  for (guint i = 0; i < labels->len; i++) {
    TrominoLabel *label = &g_array_index (labels, TrominoLabel, i);
    TrominoPiece piece;

    label->is_l =
        label->n_squares == 3 &&
        tromino_layout_find_tromino (layout, get_square (layout, label->first_square), &piece);
  }
}

/* Returns what the label's squares are to hold. */
static guint32
add_content (TrominoLayout *layout, const TrominoTable *table, const TrominoLabel *label)
{
  const char *name = tromino_table_get_name (table, label->cell);
  char digits[TROMINO_SPELL_NUMBER_BYTES];
  guint32 index;

  if (label->role != TROMINO_ROLE_TILE)
    return label->role == TROMINO_ROLE_SPECIAL ? TROMINO_LAYOUT_SPECIAL : TROMINO_LAYOUT_EMPTY;

  if (name != NULL)
    index = tromino_layout_add_piece (layout, name, -1);
  else
    index = tromino_layout_add_piece (layout, digits,
                                      tromino_spell_number (digits, label->cell) - digits);

  tromino_layout_get_piece (layout, index)->faulty = !label->is_l;
  return index;
}

static guint32
find_special (TrominoReport *report, GArray *labels)
{
  guint32 n_special = 0;

  for (guint i = 0; i < labels->len; i++) {
    const TrominoLabel *label = &g_array_index (labels, TrominoLabel, i);

    if (label->role == TROMINO_ROLE_SPECIAL) {
      n_special += label->n_squares;
      report->special = get_square (report->layout, label->first_square);
    }
  }

  report->has_special = n_special == 1;
  return n_special;
}

static void
judge_square (TrominoReport *report, const TrominoLabel *label, guint32 place)
{
  TrominoFault fault = { .square = get_square (report->layout, place),
                         .n_squares = label->n_squares };

  if (label->role == TROMINO_ROLE_UNCOVERED) {
    fault.kind = TROMINO_FAULT_UNCOVERED;
  } else if (label->role == TROMINO_ROLE_SPECIAL && !report->has_special) {
    fault.kind = TROMINO_FAULT_SEVERAL_SPECIAL;
  } else if (label->role == TROMINO_ROLE_TILE && place == label->first_square) {
    fault.kind = label->n_squares == 3  ? TROMINO_FAULT_NOT_AN_L
                 : label->n_squares < 3 ? TROMINO_FAULT_TOO_FEW
                                        : TROMINO_FAULT_TOO_MANY;
    fault.label = tromino_layout_get_label (report->layout, report->layout->squares[place]);
  } else {
    return;
  }

  tromino_report_add_fault (report, fault);
}

TrominoReport *
tromino_check_grid (const TrominoBlock *grid,
                    const TrominoStyle *style,
                    TrominoProgress *progress,
                    GError **error)
{
  g_autoptr (TrominoReport) report = tromino_report_new (grid->width);
  TrominoLayout *layout = report->layout;
  g_autoptr (GArray) labels = collect_labels (grid, layout, progress, error);
  g_autofree guint32 *contents = NULL;
  guint32 n_squares = grid->width * grid->width;

  if (labels == NULL)
    return NULL;

  report->first_line = tromino_block_get_line (grid, 0);
  report->last_line = tromino_block_get_line (grid, grid->height - 1);

  find_shapes (labels, layout);
  tromino_census_assign_roles (labels, grid, style);
  if (find_special (report, labels) == 0)
    tromino_report_add_fault (report, (TrominoFault){ TROMINO_FAULT_NO_SPECIAL });

  contents = g_new0 (guint32, labels->len);
  for (guint i = 0; i < labels->len; i++)
    contents[i] = add_content (layout, grid->table, &g_array_index (labels, TrominoLabel, i));

  for (guint32 place = 0; place < n_squares; place++) {
    const TrominoLabel *label = &g_array_index (labels, TrominoLabel, layout->squares[place]);

    layout->squares[place] = contents[layout->squares[place]];
    if (label->role != TROMINO_ROLE_TILE || !label->is_l)
      judge_square (report, label, place);

    if (place % SQUARES_PER_CHECK == 0 &&
        !tromino_progress_report (progress, 0.5 + 0.5 * place / n_squares, error))
      return NULL;
  }

  return g_steal_pointer (&report);
}
