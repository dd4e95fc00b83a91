#include "core/counting/tromino-partition-table.h"

struct _TrominoPartitionTable {
  guint size;
  guint64 values[];
};

TrominoRecurrenceStep
tromino_table_cell_explain (TrominoTableCell cell)
{
  guint n = cell.n, m = cell.m;

  if (n == 1 || m == 1)
    return (TrominoRecurrenceStep){ TROMINO_RECURRENCE_BASE };
  if (m > n)
    return (TrominoRecurrenceStep){ TROMINO_RECURRENCE_M_ABOVE_N, 1, { { n, n } } };
  if (m == n)
    return (TrominoRecurrenceStep){ TROMINO_RECURRENCE_M_EQUALS_N, 1, { { n, n - 1 } } };

  return (TrominoRecurrenceStep){ TROMINO_RECURRENCE_M_BELOW_N, 2, { { n, m - 1 }, { n - m, m } } };
}

/**
 * tromino_partition_table_new:
 * @size: the largest n and m
 */
TrominoPartitionTable *
tromino_partition_table_new (guint size)
{
  TrominoPartitionTable *self;
  guint64 *value;

  g_return_val_if_fail (size <= TROMINO_MAX_PARTITION_TABLE_SIZE, NULL);

  self = g_malloc0 (sizeof (TrominoPartitionTable) + sizeof (guint64) * size * size);
  self->size = size;
  value = self->values;

  for (guint n = 1; n <= size; n++) {
    for (guint m = 1; m <= size; m++, value++) {
      TrominoRecurrenceStep step = tromino_table_cell_explain ((TrominoTableCell){ n, m });

      *value = step.which == TROMINO_RECURRENCE_BASE || step.which == TROMINO_RECURRENCE_M_EQUALS_N;
      for (guint i = 0; i < step.n_sources; i++)
        *value += tromino_partition_table_get_value (self, step.sources[i]);
    }
  }

  return self;
}

void
tromino_partition_table_free (TrominoPartitionTable *self)
{
  g_free (self);
}

guint64
tromino_partition_table_get_value (const TrominoPartitionTable *self, TrominoTableCell cell)
{
  g_return_val_if_fail (cell.n >= 1 && cell.n <= self->size, 0);
  g_return_val_if_fail (cell.m >= 1 && cell.m <= self->size, 0);

  return self->values[(cell.n - 1) * self->size + cell.m - 1];
}
