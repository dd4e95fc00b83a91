#include "core/text/tromino-table.h"

#include <math.h>
#include <string.h>

#include "core/text/tromino-number-format.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

#define MAX_LABEL_BYTES 32
#define MAX_NUMBER_DIGITS 15 /* exact in a double */

/* The largest grid or tile list, with room for headings and for the text around it. */
#define MAX_WIDTH (TROMINO_MAX_CHECK_SIDE + 8)
#define MAX_CELLS (MAX_WIDTH * MAX_WIDTH + 1000000)
#define MAX_ROWS (MAX_CELLS / 3)

#define MIN_CAPACITY 1024

TrominoTable *
tromino_table_new (gsize text_length)
{
  TrominoTable *self = g_new0 (TrominoTable, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (TrominoRow));
  self->capacity = MIN_CAPACITY;
  self->cells = g_new (TrominoToken, self->capacity);
  self->n_plain = CLAMP (text_length, MIN_CAPACITY, MAX_CELLS);
  self->names = g_ptr_array_new ();
  self->cells_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  self->name_storage = g_string_chunk_new (MIN_CAPACITY);

  return self;
}

void
tromino_table_free (TrominoTable *self)
{
  g_array_unref (self->rows);
  g_free (self->cells);
  g_ptr_array_unref (self->names);
  g_hash_table_unref (self->cells_by_name);
  g_string_chunk_free (self->name_storage);
  g_free (self);
}

static const char *
skip_digits (const char *next, const char *end)
{
  while (next < end && g_ascii_isdigit (*next))
    next++;

  return next;
}

/* A bare 1e2 may be a hexadecimal label. */
static gboolean
is_exponent (const char *next, const char *end)
{
  return end - next > 2 && (next[0] == 'e' || next[0] == 'E') &&
         (next[1] == '+' || next[1] == '-') && g_ascii_isdigit (next[2]);
}

/* 7., 7.00 or 7.0e+00, as arrays of floats are printed. */
static const char *
scan_float (const char *text, const char *next, const char *end, gint64 *number)
{
  char copy[MAX_LABEL_BYTES + 1] = "";
  double value;

  if (*next == '.')
    next = skip_digits (next + 1, end);
  if (is_exponent (next, end))
    next = skip_digits (next + 2, end);
  if (next - text > MAX_LABEL_BYTES)
    return NULL;

  memcpy (copy, text, next - text);
  value = g_ascii_strtod (copy, NULL);
  if (value != floor (value) || fabs (value) > G_MAXINT32)
    return NULL;

  *number = value;
  return next;
}

/**
 * tromino_table_scan_number:
 *
 * Returns: (nullable): the end of the whole number at the start of @text
 */
const char *
tromino_table_scan_number (const char *text, const char *end, gint64 *number)
{
  const char *digits = text + (text < end && (*text == '-' || *text == '+'));
  const char *next = digits;
  guint64 value = 0;

  for (; next < end && *next >= '0' && *next <= '9'; next++)
    value = value * 10 + (*next - '0');

  if (next == digits || next - digits > MAX_NUMBER_DIGITS)
    return NULL;
  if ((next < end && *next == '.') || is_exponent (next, end))
    return scan_float (text, next, end, number);

  *number = *text == '-' ? -(gint64) value : (gint64) value;
  return next;
}

static void
add_cell (TrominoTable *self, TrominoToken cell)
{
  if (self->n_cells == self->capacity) {
    self->capacity *= 2;
    self->cells = g_renew (TrominoToken, self->cells, self->capacity);
  }

  self->cells[self->n_cells++] = cell;
}

static void
add_name (TrominoTable *self, const char *name)
{
  TrominoToken cell = GPOINTER_TO_UINT (g_hash_table_lookup (self->cells_by_name, name));

  if (cell == 0) {
    char *stored = g_string_chunk_insert (self->name_storage, name);

    cell = self->n_plain + self->names->len;
    g_ptr_array_add (self->names, stored);
    g_hash_table_insert (self->cells_by_name, stored, GUINT_TO_POINTER (cell));
  }

  add_cell (self, cell);
}

void
tromino_table_add_number (TrominoTable *self, gint64 number)
{
  if (number >= 0 && number < self->n_plain) {
    add_cell (self, number);
  } else {
    char name[MAX_LABEL_BYTES];

    g_snprintf (name, sizeof name, "%" G_GINT64_FORMAT, number);
    add_name (self, name);
  }
}

/**
 * tromino_table_add_label:
 * @length: 0 for a blank cell
 *
 * Adds a cell, unless @text is too long to be anything but prose.
 */
void
tromino_table_add_label (TrominoTable *self, const char *text, gsize length)
{
  char name[MAX_LABEL_BYTES + 1] = "";
  gint64 number = 0;

  if (length > MAX_LABEL_BYTES) {
    tromino_table_add_prose (self);
  } else if (tromino_table_scan_number (text, text + length, &number) == text + length) {
    tromino_table_add_number (self, number);
  } else {
    memcpy (name, text, length);
    add_name (self, name);
  }
}

/* Keeps the stretch that has just ended if it looks more like a row than the best before it. */
static void
end_stretch (TrominoTable *self)
{
  TrominoToken *best = self->cells + self->row.start;
  TrominoToken *stretch = best + self->row.width;
  guint32 width = self->cells + self->n_cells - stretch;
  gsize merit = width + tromino_table_count_kind (self, stretch, width, TROMINO_CELL_NUMBER) -
                tromino_table_count_kind (self, stretch, width, TROMINO_CELL_BLANK);

  if (merit > 0 && merit >= self->row_merit) {
    memmove (best, stretch, width * sizeof (TrominoToken));
    self->row.width = width;
    self->row_merit = merit;
  }

  self->n_cells = self->row.start + self->row.width;
}

void
tromino_table_add_prose (TrominoTable *self)
{
  end_stretch (self);
  self->row.has_prose = TRUE;
}

void
tromino_table_end_row (TrominoTable *self, guint32 line)
{
  end_stretch (self);

  self->row.line = line;
  if (self->row.width > 0 || self->row.has_prose)
    g_array_append_val (self->rows, self->row);

  self->row = (TrominoRow){ .start = self->n_cells };
  self->row_merit = 0;
}

/**
 * tromino_table_refuse_size:
 *
 * Returns: %FALSE
 */
gboolean
tromino_table_refuse_size (GError **error)
{
  g_autofree char *limit = tromino_number_format (TROMINO_MAX_CHECK_SIDE);

  /* Translators: %s is 4,096. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
               _ ("A grid can be checked up to %s squares a side"), limit);
  return FALSE;
}

/**
 * tromino_table_check_size:
 *
 * Returns: %FALSE as soon as it is clear that the text is past the limit
 */
gboolean
tromino_table_check_size (const TrominoTable *self, GError **error)
{
  guint n_rows = self->rows->len;

  /* One long row may be a whole grid. */
  if (self->n_cells > MAX_CELLS || n_rows > MAX_ROWS ||
      (n_rows >= 2 && tromino_table_get_row (self, n_rows - 1)->width > MAX_WIDTH &&
       tromino_table_get_row (self, n_rows - 2)->width > MAX_WIDTH))
    return tromino_table_refuse_size (error);

  return TRUE;
}

gboolean
tromino_table_get_number (const TrominoTable *self, TrominoToken cell, gint64 *number)
{
  const char *name = tromino_table_get_name (self, cell);
  const char *end;

  *number = cell;
  if (name == NULL)
    return TRUE;

  end = name + strlen (name);
  return tromino_table_scan_number (name, end, number) == end;
}

TrominoCellKind
tromino_table_get_kind (const TrominoTable *self, TrominoToken cell)
{
  const char *name = tromino_table_get_name (self, cell);
  gint64 number;

  if (name == NULL || tromino_table_get_number (self, cell, &number))
    return TROMINO_CELL_NUMBER;
  if (*name == '\0')
    return TROMINO_CELL_BLANK;

  return g_unichar_isalnum (g_utf8_get_char (name)) ? TROMINO_CELL_NAME : TROMINO_CELL_SYMBOL;
}

guint32
tromino_table_count_kind (const TrominoTable *self,
                          const TrominoToken *cells,
                          guint32 n_cells,
                          TrominoCellKind kind)
{
  guint32 count = 0;

  for (guint32 i = 0; i < n_cells; i++)
    count += kind == (cells[i] < self->n_plain ? TROMINO_CELL_NUMBER
                                               : tromino_table_get_kind (self, cells[i]));

  return count;
}
