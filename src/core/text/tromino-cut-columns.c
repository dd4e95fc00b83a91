/* Cuts text by position alone: for numbers that run together, for a special square that is left
 * blank, and for labels that are themselves punctuation. */

#include "core/text/tromino-cut.h"

#include <string.h>

/* Lets a line without an end be refused or cancelled. */
#define CELLS_PER_CHECK (1 << 16)

typedef struct {
  TrominoTable *table;
  TrominoColumns columns;
  TrominoProgress *progress;
  guint n_cut;
} Cutter;

static gboolean
is_cut_wrongly (const Cutter *self, const char *start, const char *end)
{
  for (const char *next = start; next < end; next++)
    if (strchr (" \t,;:|\"()[]{}", *next) != NULL)
      return TRUE;

  /* Columns padded with zeros have no space to lose, and so are whole from the left. */
  return self->columns.from_right && *start == '0';
}

static void
add_column (Cutter *self, const char *start, const char *end)
{
  while (start < end && *start == ' ')
    start++;
  while (start < end && end[-1] == ' ')
    end--;

  if (end - start > 1 && is_cut_wrongly (self, start, end))
    tromino_table_add_prose (self->table);
  else
    tromino_table_add_label (self->table, start, end - start);
}

static gboolean
cut_line (Cutter *self, const char *next, const char *end, GError **error)
{
  int width = self->columns.width;

  if (width > 0 && end - next > 2 && *next == '|' && end[-1] == '|') {
    next++;
    end--;
  }

  if (self->columns.from_right) {
    next += strspn (next, " \t");
    /* The first column takes what is left over. */
    width = (g_utf8_strlen (next, end - next) - 1) % width + 1;
  }

  for (; next < end; width = self->columns.width) {
    const char *start = next;

    if (width == 0) {
      start += strspn (start, " \t");
      next = start + strcspn (start, " \t\n");
    }
    for (int i = 0; i < width && next < end; i++)
      next = g_utf8_next_char (next);

    if (next > start)
      add_column (self, start, next);

    if (++self->n_cut % CELLS_PER_CHECK == 0 && (!tromino_table_check_size (self->table, error) ||
                                                 !tromino_progress_check (self->progress, error)))
      return FALSE;
  }

  return TRUE;
}

/**
 * tromino_cut_into_columns:
 * @text: from tromino_decode()
 *
 * Returns: (nullable): the table
 */
TrominoTable *
tromino_cut_into_columns (const GString *text,
                          TrominoColumns columns,
                          TrominoProgress *progress,
                          GError **error)
{
  g_autoptr (TrominoTable) table = tromino_table_new (text->len);
  Cutter self = { table, columns, progress };
  const char *next = text->str;

  g_return_val_if_fail (columns.width > 0 || !columns.from_right, NULL);

  for (guint32 line = 1; next < text->str + text->len; line++) {
    const char *end = strchrnul (next, '\n');

    if (!tromino_cut_is_rule (next) && !cut_line (&self, next, end, error))
      return NULL;

    tromino_table_end_row (table, line);
    next = end + 1;
  }

  return g_steal_pointer (&table);
}
