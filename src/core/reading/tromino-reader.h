/* Finds the boards in a program's output. docs/architecture.md describes the stages. */

#pragma once

#include "core/reading/tokens/tromino-vocabulary.h"
#include "core/tromino-progress.h"

typedef enum {
  TROMINO_FORM_ANY,
  TROMINO_FORM_GRID,
  TROMINO_FORM_LIST,
} TrominoForm;

/**
 * TrominoReadHint:
 * @height: that of the board that was asked for, or 0, like @width
 *
 * What is known of a text beforehand. It settles what the text leaves open, and hides nothing.
 */
typedef struct {
  TrominoForm form;
  int height;
  int width;
} TrominoReadHint;

/* The squares count from 0 and may be off the board. If the list names elbows, that is the first.
 */
typedef struct {
  gint16 rows[3];
  gint16 columns[3];
} TrominoListedTile;

/**
 * TrominoFound:
 * @cells: (nullable): those of a grid, row by row
 * @tiles: (nullable) (element-type TrominoListedTile): those of a list
 * @has_corner_codes: whether the list gives each tile's missing corner as a number
 * @is_step: whether the next board is this one with more tiles on it
 * @may_be_cut_short: whether the text ends with its last digit
 * @doubt: (nullable): why the text is unreadable, should this not be a correct tiling
 *
 * One board, as it was printed.
 */
typedef struct {
  int height;
  int width;
  TrominoToken *cells;
  GArray *tiles;
  gboolean has_corner_codes;
  gboolean is_step;
  gboolean may_be_cut_short;
  guint32 first_line;
  guint32 last_line;
  GError *doubt;
} TrominoFound;

/**
 * TrominoReading:
 * @boards: (element-type TrominoFound): at least one
 */
typedef struct {
  TrominoVocabulary *vocabulary;
  GArray *boards;
} TrominoReading;

TrominoReading *tromino_read_boards (GBytes *bytes,
                                     const TrominoReadHint *hint,
                                     TrominoProgress *progress,
                                     GError **error);
void tromino_reading_free (TrominoReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoReading, tromino_reading_free)
