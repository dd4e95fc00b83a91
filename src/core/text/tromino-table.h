/* Text cut into rows of labels, before it is known which of the rows are a tiling. */

#pragma once

#include <glib.h>

/* Stands for a label. Equal labels have equal cells, and 7, 07 and 7.0 are equal. */
typedef guint32 TrominoToken;

typedef enum {
  TROMINO_CELL_NUMBER,
  TROMINO_CELL_NAME,
  TROMINO_CELL_SYMBOL,
  TROMINO_CELL_BLANK,
} TrominoCellKind;

/**
 * TrominoRow:
 * @start: the index of its first cell
 * @line: where it is in the text, from 1
 * @has_prose: whether words stand beside it, such as a prompt
 *
 * The longest stretch of labels in a line, or between brackets.
 */
typedef struct {
  guint32 start;
  guint32 width;
  guint32 line;
  gboolean has_prose;
} TrominoRow;

/**
 * TrominoTable:
 * @rows: (element-type TrominoRow): all but the blank ones
 * @n_plain: a number below this is its own cell, which spares the usual grid all hashing
 * @names: the labels of the cells from @n_plain up
 */
typedef struct {
  GArray *rows;
  TrominoToken *cells;
  guint32 n_cells;
  guint32 n_plain;
  GPtrArray *names;

  /*< private >*/
  guint32 capacity;
  GHashTable *cells_by_name;
  GStringChunk *name_storage;
  TrominoRow row; /* the best stretch of the row being added */
  gsize row_merit;
} TrominoTable;

TrominoTable *tromino_table_new (gsize text_length);
void tromino_table_free (TrominoTable *self);

const char *tromino_table_scan_number (const char *text, const char *end, gint64 *number);

void tromino_table_add_number (TrominoTable *self, gint64 number);
void tromino_table_add_label (TrominoTable *self, const char *text, gsize length);
void tromino_table_add_prose (TrominoTable *self);
void tromino_table_end_row (TrominoTable *self, guint32 line);

gboolean tromino_table_check_size (const TrominoTable *self, GError **error);
gboolean tromino_table_refuse_size (GError **error);

TrominoCellKind tromino_table_get_kind (const TrominoTable *self, TrominoToken cell);
gboolean tromino_table_get_number (const TrominoTable *self, TrominoToken cell, gint64 *number);
guint32 tromino_table_count_kind (const TrominoTable *self,
                                  const TrominoToken *cells,
                                  guint32 n_cells,
                                  TrominoCellKind kind);

static inline TrominoRow *
tromino_table_get_row (const TrominoTable *self, guint index)
{
  return &g_array_index (self->rows, TrominoRow, index);
}

static inline const TrominoToken *
tromino_table_get_cells (const TrominoTable *self, const TrominoRow *row)
{
  return self->cells + row->start;
}

/* Returns NULL for a cell that is its own number. */
static inline const char *
tromino_table_get_name (const TrominoTable *self, TrominoToken cell)
{
  return cell < self->n_plain ? NULL : g_ptr_array_index (self->names, cell - self->n_plain);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoTable, tromino_table_free)
