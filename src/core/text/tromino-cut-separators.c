/* Cuts text at whatever separates labels: spaces, punctuation, quotes and brackets. */

#include "core/text/tromino-cut.h"

#include <string.h>

#define BYTES_PER_REPORT (1 << 16)

/* Longer ones are decoration. */
#define MAX_SYMBOL_CHARACTERS 3

/* A number is parted from this many letters, as in "21Press any key", but not from fewer. */
#define MIN_GLUED_LETTERS 4

#define DELIMITERS "|,;\t"
#define NOT_SYMBOLS " \n\"'`&/\\()[]{}" DELIMITERS

/* What has come since the last bracket or semicolon. */
typedef struct {
  gboolean in_brackets;
  guint n_labels;
} Group;

typedef struct {
  TrominoTable *table;
  TrominoCutFlags flags;
  const char *end;
  const char *array_name_end;
  guint32 line;
  guint32 row_line;

  char delimiter; /* the one that can have blank cells beside it, if any */
  gboolean field_is_empty;
  gboolean row_has_label;
  Group group;
  Group outer_group;
} Cutter;

/**
 * tromino_cut_is_rule:
 *
 * Returns: whether @line only draws a table's border
 */
gboolean
tromino_cut_is_rule (const char *line)
{
  char after = line[strspn (line, "-=+|:_ \t")];

  return after == '\n' || after == '\0';
}

static gboolean
is_one_of (const char *text, const char *end, const char *const *words)
{
  for (; *words != NULL; words++)
    if (strlen (*words) == (gsize) (end - text) &&
        g_ascii_strncasecmp (text, *words, end - text) == 0)
      return TRUE;

  return FALSE;
}

static const char *
skip_letters (const char *next)
{
  while (g_ascii_isalpha (*next))
    next++;

  return next;
}

static void
note_label (Cutter *self)
{
  self->field_is_empty = FALSE;
  self->row_has_label = TRUE;
  self->group.n_labels++;
}

static void
add_label (Cutter *self, const char *text, const char *end)
{
  tromino_table_add_label (self->table, text, end - text);
  note_label (self);
}

static void
add_prose (Cutter *self)
{
  tromino_table_add_prose (self->table);
  self->field_is_empty = TRUE;
}

static void
add_word (Cutter *self, const char *text, const char *end)
{
  if (self->flags & TROMINO_CUT_KEEP_WORDS)
    add_label (self, text, end);
  else
    add_prose (self);
}

static void
end_field (Cutter *self)
{
  if (self->delimiter != '\0' && self->field_is_empty)
    tromino_table_add_label (self->table, "", 0);

  self->field_is_empty = TRUE;
}

static void
end_row (Cutter *self)
{
  end_field (self);
  tromino_table_end_row (self->table, self->row_line);
  self->row_line = self->line;
  self->row_has_label = FALSE;
  self->group.n_labels = 0;
}

static const char *
start_line (Cutter *self, const char *line)
{
  const char *end = strchrnul (line, '\n');

  self->line++;
  if (!self->group.in_brackets || !(self->flags & TROMINO_CUT_JOIN_LINES))
    end_row (self);

  if (self->flags & TROMINO_CUT_KEEP_BLANKS) {
    const char *delimiter = DELIMITERS;

    while (*delimiter != '\0' && memchr (line, *delimiter, end - line) == NULL)
      delimiter++;
    self->delimiter = *delimiter;
  }

  return tromino_cut_is_rule (line) ? end : line;
}

/* a, Ab, ABC, T12 and 1F are labels; "the" and "Row" are not. */
static gboolean
is_short_name (const char *text, const char *end)
{
  const char *letters_end = skip_letters (text);

  if (letters_end < end)
    return letters_end - text < MIN_GLUED_LETTERS;

  return end - text <= 2 || (end - text == 3 && g_ascii_isupper (text[1]));
}

static const char *
cut_ascii_word (Cutter *self, const char *text)
{
  static const char *const nothing[] = { "none", "null", "nil", "nan", "undefined", NULL };
  const char *end = skip_letters (text);

  if (end - text < MIN_GLUED_LETTERS || (self->flags & TROMINO_CUT_KEEP_WORDS) ||
      end[strspn (end, "0123456789")] == '(')
    for (end = text + 1;
         g_ascii_isalnum (*end) || *end == '_' || (*end == '.' && g_ascii_isalnum (end[1]));)
      end++;

  /* The name of a type, as in array(…) or np.int64(7), says nothing. */
  if (*end == '(') {
    if (strncmp (text, "Array(", strlen ("Array(")) == 0)
      self->array_name_end = end;
    return end;
  }

  if (is_one_of (text, end, nothing))
    add_label (self, text, text);
  else if (is_short_name (text, end))
    add_label (self, text, end);
  else
    add_word (self, text, end);

  return end;
}

static gboolean
is_symbol (const char *text)
{
  return strchr (NOT_SYMBOLS, *text) == NULL && !g_unichar_isalnum (g_utf8_get_char (text));
}

static const char *
cut_symbol (Cutter *self, const char *text)
{
  const char *end = text;
  gboolean leads_in = FALSE;
  gsize length = 0;

  do {
    leads_in |= strchr (":=>", *end) != NULL;
    end = g_utf8_next_char (end);
    length++;
  } while (is_symbol (end) && !(end[0] == '-' && g_ascii_isdigit (end[1])));

  if (leads_in)
    add_prose (self);
  else if (length <= MAX_SYMBOL_CHARACTERS)
    add_label (self, text, end);

  return end;
}

static const char *
cut_token (Cutter *self, const char *text)
{
  gint64 number;
  const char *end = tromino_table_scan_number (text, self->end, &number);

  if (end != NULL &&
      (!g_ascii_isalpha (*end) || number < 0 || skip_letters (end) - end >= MIN_GLUED_LETTERS)) {
    tromino_table_add_number (self->table, number);
    note_label (self);
    return end;
  }

  if (g_ascii_isalnum (*text))
    return cut_ascii_word (self, text);
  if (is_symbol (text))
    return cut_symbol (self, text);

  for (end = text; (guchar) *end >= 0x80 && !is_symbol (end);)
    end = g_utf8_next_char (end);

  add_word (self, text, end);
  return end;
}

static void
open_bracket (Cutter *self, const char *bracket)
{
  /* The comma between two rows is not a blank cell. */
  if (self->delimiter != '\0' && !self->row_has_label)
    tromino_table_end_row (self->table, self->row_line);

  self->outer_group = self->group;
  self->group = (Group){ .in_brackets = TRUE };

  if (bracket[1] == ' ' && bracket[1 + strspn (bracket + 1, " ")] == ']')
    add_label (self, bracket, bracket);
}

static void
close_bracket (Cutter *self)
{
  if (self->group.n_labels > 1) {
    end_row (self);
    self->group.in_brackets = FALSE;
  } else {
    /* Brackets around a single label only decorate it. */
    self->group.in_brackets = self->outer_group.in_brackets;
    self->group.n_labels += self->outer_group.n_labels;
  }

  self->outer_group = (Group){ 0 };
}

/* JavaScript consoles give an array's length, as in "(4) [" and "Array(4)". Returns the end of such
 * a length, or NULL. */
static const char *
skip_length (const Cutter *self, const char *bracket)
{
  const char *end = bracket + 1 + strspn (bracket + 1, "0123456789");

  if (end == bracket + 1 || *end != ')')
    return NULL;

  return strncmp (end, ") [", 3) == 0 || self->array_name_end == bracket ? end + 1 : NULL;
}

static const char *
cut_next (Cutter *self, const char *next)
{
  switch (*next) {
  case '\n':
    return start_line (self, next + 1);
  case '\\': /* \hline, or the \n of a string */
    return skip_letters (next + 1);
  case '(':
    if (skip_length (self, next) != NULL)
      return skip_length (self, next);
    G_GNUC_FALLTHROUGH;
  case '[':
  case '{':
    open_bracket (self, next);
    break;
  case ')':
  case ']':
  case '}':
    close_bracket (self);
    break;
  case ';':
    /* It parts rows in "1 1; 1 0", and labels in "1;1". */
    if (self->group.n_labels > 1)
      end_row (self);
    self->group.n_labels = 0;
    G_GNUC_FALLTHROUGH;
  case ',':
  case '|':
  case '\t':
    if (*next == self->delimiter)
      end_field (self);
    break;
  case ' ':
  case '"':
  case '\'':
  case '`':
  case '&':
  case '/':
    break;
  case ':':
    return self->flags & TROMINO_CUT_AT_COLONS ? next + 1 : cut_token (self, next);
  default:
    return cut_token (self, next);
  }

  return next + 1;
}

/**
 * tromino_cut_at_separators:
 * @text: from tromino_decode()
 *
 * Returns: (nullable): the table
 */
TrominoTable *
tromino_cut_at_separators (const GString *text,
                           TrominoCutFlags flags,
                           TrominoProgress *progress,
                           GError **error)
{
  g_autoptr (TrominoTable) table = tromino_table_new (text->len);
  Cutter self = { table, flags, text->str + text->len };
  const char *next = start_line (&self, text->str);

  while (next < self.end) {
    const char *pause = next + MIN (self.end - next, BYTES_PER_REPORT);

    while (next < pause)
      next = cut_next (&self, next);

    if (!tromino_table_check_size (table, error) ||
        !tromino_progress_report (progress, (double) (next - text->str) / text->len, error))
      return NULL;
  }

  end_row (&self);
  return g_steal_pointer (&table);
}
