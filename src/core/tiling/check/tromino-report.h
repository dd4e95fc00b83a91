/* What a check found, and the sentences that say it. */

#pragma once

#include "core/tiling/tromino-board.h"
#include "core/tiling/tromino-layout.h"

/* More than anyone reads. The rest are counted, and marked in the layout. */
#define TROMINO_REPORT_MAX_FAULTS 1000

/**
 * TrominoVerdict:
 * @TROMINO_VERDICT_RECURSIVE: the recursive tiling, numbered in the same order
 * @TROMINO_VERDICT_RENUMBERED: the recursive tiling, numbered differently
 * @TROMINO_VERDICT_DIFFERENT: another correct tiling
 */
typedef enum {
  TROMINO_VERDICT_RECURSIVE,
  TROMINO_VERDICT_RENUMBERED,
  TROMINO_VERDICT_DIFFERENT,
  TROMINO_VERDICT_WRONG,
} TrominoVerdict;

typedef enum {
  TROMINO_FAULT_TOO_FEW,
  TROMINO_FAULT_TOO_MANY,
  TROMINO_FAULT_NOT_AN_L,
  TROMINO_FAULT_UNCOVERED,
  TROMINO_FAULT_NO_SPECIAL,
  TROMINO_FAULT_SEVERAL_SPECIAL,
  TROMINO_FAULT_OVERLAP,
  TROMINO_FAULT_OFF_BOARD,
} TrominoFaultKind;

/**
 * TrominoFault:
 * @square: where to look; always on the board. %TROMINO_FAULT_NO_SPECIAL has no place
 * @label: (nullable): the label of the tile at fault, owned by the report's layout
 * @n_squares: how many squares have that label
 */
typedef struct {
  TrominoFaultKind kind;
  TrominoSquare square;
  const char *label;
  guint32 n_squares;
} TrominoFault;

/**
 * TrominoReport:
 * @layout: the tiling as it was read, with its faulty pieces marked and no colors yet
 * @has_special: whether exactly one special square was found
 * @faults: (element-type TrominoFault): the first %TROMINO_REPORT_MAX_FAULTS faults
 * @n_faults: the number of them all
 * @is_list: whether the text was a list of tiles, not a grid
 * @first_line: where the tiling is in the text, from 1
 */
typedef struct {
  TrominoLayout *layout;
  TrominoVerdict verdict;
  gboolean has_special;
  TrominoSquare special;
  GArray *faults;
  guint64 n_faults;

  gboolean is_list;
  guint32 first_line;
  guint32 last_line;
} TrominoReport;

/**
 * TrominoMixUp:
 *
 * How the special square that was found differs from the one that was meant.
 */
typedef enum {
  TROMINO_MIX_UP_NONE,
  TROMINO_MIX_UP_SWAPPED,
  TROMINO_MIX_UP_OFF_BY_ONE,
  TROMINO_MIX_UP_SWAPPED_AND_OFF_BY_ONE,
} TrominoMixUp;

TrominoReport *tromino_report_new (int side);
void tromino_report_free (TrominoReport *self);
void tromino_report_add_fault (TrominoReport *self, TrominoFault fault);

gboolean tromino_report_find_fault (const TrominoReport *self, TrominoSquare square, guint *index);
gboolean tromino_report_get_board (const TrominoReport *self, TrominoBoard *board);
TrominoMixUp tromino_report_find_mix_up (const TrominoReport *self, const TrominoBoard *meant);

/* Translated plain text, never markup. @first is the number of the first row and column, 0 or 1. */
const char *tromino_verdict_describe (TrominoVerdict verdict);
const char *tromino_mix_up_describe (TrominoMixUp mix_up);
char *tromino_fault_describe (const TrominoFault *fault, int first);
char *tromino_report_describe_source (const TrominoReport *self);
char *tromino_report_describe_special (const TrominoReport *self, int first);
char *tromino_report_describe_rest (const TrominoReport *self, guint n_shown);
char *tromino_report_describe_unlisted (const TrominoReport *self);

static inline const TrominoFault *
tromino_report_get_fault (const TrominoReport *self, guint index)
{
  return &g_array_index (self->faults, TrominoFault, index);
}

static inline gboolean
tromino_fault_has_square (const TrominoFault *fault)
{
  return fault->kind != TROMINO_FAULT_NO_SPECIAL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoReport, tromino_report_free)
