/* Cuts text into rows of tokens at whatever separates them: spaces, punctuation and brackets. */

#include <string.h>

#include "core/reading/tokens/tromino-scanner.h"
#include "core/reading/tokens/tromino-token-stages.h"
#include "core/tromino-limits.h"

#define BYTES_PER_REPORT (1 << 16)
#define MAX_DEPTH 8
#define MIN_UNBROKEN 4

/* Those that can have an empty cell between them. A line has one kind, the first that is in it. */
#define DELIMITERS "|,;\t"
#define STROKES "-=+|:_*~"

/* The largest grid or tile list, with room for headings and for the text around it. */
#define MAX_WIDTH (TROMINO_MAX_CHECK_SIDE + 8)
#define MAX_TOKENS (2 * MAX_WIDTH * MAX_WIDTH + 1000000)
#define MAX_ROWS (MAX_TOKENS / 6)

typedef struct {
  TrominoTable *table;
  const char *text;
  const char *end;
  gboolean labels_are_punctuation;

  guint32 line;
  guint32 line_offset;
  char delimiter;
  gboolean colons_separate;

  TrominoRow row; /* the one being read */
  guint32 field_start;
  guint32 clause_start; /* since the last semicolon */
  gboolean follows_bracket;

  guint32 opened[MAX_DEPTH]; /* the index of the first token in each open bracket */
  guint depth;
  const char *joined_until; /* a closing bracket on a later line */
} Tokenizer;

static guint32
count_labels_since (const Tokenizer *self, guint32 start)
{
  guint32 count = 0;

  /* Callers only tell none, one and several apart. */
  for (guint32 i = self->table->n_tokens; i > start && count < 2; i--)
    count += self->table->tokens[i - 1] != TROMINO_TOKEN_BLANK;

  return count;
}

static void
end_field (Tokenizer *self)
{
  if (self->delimiter != '\0' && self->field_start == self->table->n_tokens)
    tromino_table_add (self->table, TROMINO_TOKEN_BLANK);

  self->field_start = self->table->n_tokens;
}

/* Where each separator is two tabs, "2\t\t0\t\t\t\t3" has one empty cell and not four. */
static guint32
merge_double_delimiters (TrominoToken *cells, guint32 width)
{
  guint32 unit = G_MAXUINT32, n_kept = 0;

  for (guint32 i = 0, last = G_MAXUINT32; i < width; i++) {
    if (cells[i] != TROMINO_TOKEN_BLANK) {
      unit = last == G_MAXUINT32 ? unit : MIN (unit, i - last);
      last = i;
    }
  }

  if (unit == 1 || unit == G_MAXUINT32)
    return width;

  for (guint32 i = 0, n_blanks = 0; i < width; i++) {
    n_blanks = cells[i] == TROMINO_TOKEN_BLANK ? n_blanks + 1 : 0;
    if (n_blanks % unit == 0)
      cells[n_kept++] = cells[i];
  }

  return n_kept;
}

/* The tokens before @start are a prompt, or a caption. */
static void
end_row (Tokenizer *self, guint32 start)
{
  TrominoTable *table = self->table;
  TrominoRow row = self->row;
  guint32 n_numbers;

  row.n_before = MIN (start - row.start, G_MAXUINT8);
  row.has_words = start > row.start;
  row.start = start;
  row.width = table->n_tokens - start;
  row.is_aligned = self->delimiter == '\t';
  if (self->delimiter == '\t' || self->delimiter == '|')
    row.width = merge_double_delimiters (table->tokens + start, row.width);

  n_numbers = tromino_vocabulary_count_kind (table->vocabulary, table->tokens + start, row.width,
                                             TROMINO_KIND_NUMBER);
  row.is_all_numbers = n_numbers == row.width;
  table->n_tokens = start + row.width;

  /* What trails a row in brackets, such as "dtype=int32)", is not another row. */
  if (count_labels_since (self, start) > 0 &&
      (row.is_in_brackets || !self->follows_bracket || n_numbers > 1)) {
    if (!row.is_all_numbers)
      tromino_table_note_pairs (table, &row);
    g_array_append_val (table->rows, row);
    row.gap = 0;
  } else {
    table->n_tokens = self->row.start;
    row.gap += !self->follows_bracket && row.gap < G_MAXUINT8 - 1;
  }

  self->row = (TrominoRow){ table->n_tokens, .line = self->line, .offset = self->line_offset,
                            .gap = row.gap };
  self->field_start = self->clause_start = table->n_tokens;
  self->follows_bracket = row.is_in_brackets;
}

/* "+---+---+" and "======" are rules, but "* * * *" is a row. */
static gboolean
is_rule (const char *line, const char *end)
{
  if (line + strspn (line, STROKES " \t") != end)
    return FALSE;

  for (; line < end; line++)
    if (*line == '|' || *line == '+' || (*line > ' ' && line[1] > ' '))
      return TRUE;

  return FALSE;
}

static gboolean
is_mostly_walls (const char *line, const char *end)
{
  gssize lead = 0;

  if (*line != '|' && *line != '+' && line[strspn (line, " \t")] != '|')
    return FALSE;

  for (; line < end; line++)
    lead += *line <= ' ' ? 0 : strchr (STROKES, *line) != NULL ? 1 : -2;

  return lead > 0;
}

/* Such as "| |#|_|_ _|", where one mark is all that is not drawing. */
static gboolean
is_drawing (const char *line, const char *end)
{
  const char *mark = line + strspn (line, STROKES " ");
  const char *rest = g_utf8_next_char (mark);

  return mark < end && memchr (line, '_', end - line) != NULL &&
         memchr (line, '|', end - line) != NULL && rest + strspn (rest, STROKES " ") == end;
}

/* As in "2:0:3:3", but not in "x: 2 y: 5". */
static gboolean
is_parted_by_colons (const char *line, const char *end)
{
  guint n_colons = 0;

  for (const char *next = line + strspn (line, " "); next < end;
       next += 1 + strspn (next + 1, " "), n_colons++) {
    next += strcspn (next, ": \n");
    next += strspn (next, " ");
    if (*next != ':')
      return next == end && (n_colons > 1 || g_ascii_isdigit (*line));
  }

  return n_colons > 1;
}

/* Takes a line such as "Z # [ [" or "Z#[[", whose brackets are labels. */
static gboolean
read_characters (Tokenizer *self, const char *line, const char *end)
{
  if (line + strcspn (line, " \t\n") == end && end - line > 1) {
    tromino_table_add (self->table, TROMINO_TOKEN_PROSE); /* until it is cut into columns */
    return TRUE;
  }

  for (const char *next = line; next < end; next = g_utf8_next_char (next))
    if ((guchar) *next > ' ' && (guchar) *g_utf8_next_char (next) > ' ')
      return FALSE;

  for (const char *next = line; next < end; next = g_utf8_next_char (next))
    if ((guchar) *next > ' ')
      tromino_table_add (self->table, tromino_vocabulary_add (self->table->vocabulary, next,
                                                              g_utf8_next_char (next) - next));

  return TRUE;
}

static const char *
start_line (Tokenizer *self, const char *line)
{
  const char *end = strchrnul (line, '\n');
  const char *delimiter = DELIMITERS;
  gssize length_above = line - self->text - self->line_offset;

  self->line++;
  self->line_offset = line - self->text;
  if (line > self->joined_until) {
    end_field (self);
    end_row (self, self->row.start);
    self->depth = 0;
  }

  self->table->n_wall_lines += is_mostly_walls (line, end);
  self->row.is_unbroken =
      end - line >= MIN_UNBROKEN && line + strcspn (line, TROMINO_SEPARATORS ":") == end &&
      (line + strspn (line, "0123456789") == end || end + 1 - line == length_above);
  self->delimiter = '\0';
  if (is_rule (line, end) || is_drawing (line, end) ||
      (self->labels_are_punctuation && read_characters (self, line, end)))
    return end;

  while (*delimiter != '\0' && memchr (line, *delimiter, end - line) == NULL)
    delimiter++;
  self->delimiter = *delimiter;
  self->colons_separate = memchr (line, ':', end - line) != NULL && is_parted_by_colons (line, end);

  return line;
}

static const char *
open_bracket (Tokenizer *self, const char *bracket)
{
  const char *pair = *bracket == '(' ? "()" : *bracket == '[' ? "[]" : "{}";
  const char *partner = bracket + 1 + strcspn (bracket + 1, pair);

  /* Chrome's console puts an array's length before it: "(4) [". */
  if (*bracket == '(' && partner == bracket + 1 + strspn (bracket + 1, "0123456789") &&
      strncmp (partner, ") [", 3) == 0)
    return partner + 1;

  /* The comma between two rows is not an empty cell. */
  if (count_labels_since (self, self->row.start) == 0) {
    self->table->n_tokens = self->field_start = self->row.start;
    self->row.line = self->line;
  }

  self->opened[self->depth++ % MAX_DEPTH] = self->table->n_tokens;
  if (*partner == pair[1] && partner > self->joined_until)
    self->joined_until = partner;
  if (bracket[1] == ' ' && partner == bracket + 1 + strspn (bracket + 1, " ") &&
      *partner == pair[1])
    tromino_table_add (self->table, TROMINO_TOKEN_BLANK);

  /* R heads its columns with "[,1]", in which there is no empty cell. */
  return bracket +
         (bracket[1] == ',' && partner == bracket + 2 + strspn (bracket + 2, "0123456789") ? 2 : 1);
}

/* Brackets around a single label only decorate it. */
static void
close_bracket (Tokenizer *self)
{
  guint32 start = self->depth > 0 ? self->opened[--self->depth % MAX_DEPTH] : self->table->n_tokens;

  start = CLAMP (start, self->row.start, self->table->n_tokens);
  if (self->table->n_tokens - start > 1 && count_labels_since (self, start) > 0) {
    self->row.is_in_brackets = TRUE;
    end_row (self, start);
  }
}

/* A quoted space, as in ['b' ' ' 'c'], is an empty cell. */
static const char *
skip_quote (Tokenizer *self, const char *quote)
{
  const char *partner = quote + 1 + strspn (quote + 1, " ");

  if (*partner != *quote || (quote > self->text && strchr (" \t\n[(", quote[-1]) == NULL))
    return quote + 1;

  tromino_table_add (self->table, TROMINO_TOKEN_BLANK);
  return partner + 1;
}

static const char *
read_next (Tokenizer *self, const char *next)
{
  switch (*next) {
  case '\n':
    return start_line (self, next + 1);
  case '\\': /* \hline, or the \n of a string */
    while (g_ascii_isalpha (next[1]))
      next++;
    break;
  case '(':
  case '[':
  case '{':
    return open_bracket (self, next);
  case ')':
  case ']':
  case '}':
    close_bracket (self);
    break;
  case ';':
    /* It parts rows in "1 1; 1 0", and labels in "1;1". */
    if (count_labels_since (self, self->clause_start) > 1 &&
        (next < self->joined_until || next[1] != '\n') &&
        tromino_vocabulary_is_label (self->table->vocabulary,
                                     self->table->tokens[self->clause_start])) {
      end_row (self, self->row.start);
      break;
    }
    self->clause_start = self->table->n_tokens;
    G_GNUC_FALLTHROUGH;
  case ',':
  case '|':
  case '\t':
    if (*next == self->delimiter)
      end_field (self);
    break;
  case '"':
  case '\'':
    return skip_quote (self, next);
  case ' ':
  case '`':
  case '&':
  case '/':
    break;
  case ':':
    if (self->colons_separate)
      break;
    G_GNUC_FALLTHROUGH;
  default:
    return tromino_scan_token (self->table, next, self->end);
  }

  return next + 1;
}

/* Nearly all of a large grid is plain numbers, each with one separator after it. */
static const char *
read_plain_numbers (Tokenizer *self, const char *next, const char *pause)
{
  TrominoTable *table = self->table;
  TrominoToken *out;

  tromino_table_reserve (table, BYTES_PER_REPORT);
  for (out = table->tokens + table->n_tokens; next < pause;) {
    const char *end = next;
    guint64 number = 0;

    for (; (guchar) (*end - '0') <= 9; end++)
      number = 10 * number + (*end - '0');

    if (end == next && *end == ' ') {
      next++;
      continue;
    }
    if (end == next || end - next > 8 || number >= TROMINO_TOKEN_FIRST_NAME - TROMINO_TOKEN_ZERO ||
        (*end != ' ' && *end != '\n' && *end != '\t' && *end != ','))
      break;

    *out++ = number + TROMINO_TOKEN_ZERO;
    next = end + (*end == ' ');
  }

  table->n_tokens = out - table->tokens;
  return next;
}

static gboolean
has_pair_of (const char *text, char character)
{
  while ((text = strchr (text, character)) != NULL) {
    text += 1 + strspn (text + 1, " \t");
    if (*text == character)
      return TRUE;
  }

  return FALSE;
}

/* A program that prints 'A' + n goes on from Z to “[”, as one from z to “{” and from 9 to “:”. */
static gboolean
runs_past_the_alphabet (const char *text)
{
  for (const char *last = "Zz9"; *last != '\0'; last++)
    if (has_pair_of (text, *last + 1) && has_pair_of (text, *last) &&
        (*last != '9' || has_pair_of (text, ';')))
      return TRUE;

  return FALSE;
}

static gboolean
check_size (const TrominoTable *table, GError **error)
{
  gint64 n_rows = table->rows->len;

  /* One long row may be a whole grid. */
  if (table->n_tokens > MAX_TOKENS || n_rows > MAX_ROWS ||
      (n_rows >= 2 && tromino_table_get_row (table, n_rows - 1)->width > MAX_WIDTH &&
       tromino_table_get_row (table, n_rows - 2)->width > MAX_WIDTH))
    return tromino_refuse_grid_size (error);

  return TRUE;
}

/**
 * tromino_tokenize:
 * @text: from tromino_read_plain_text()
 *
 * Returns: (nullable): a table whose rows still have their words and margins in them
 */
TrominoTable *
tromino_tokenize (const char *text, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoTable) table = tromino_table_new ();
  Tokenizer self = { table,
                     text,
                     text + strlen (text),
                     runs_past_the_alphabet (text),
                     .row.line = 1,
                     .joined_until = text };
  const char *next = start_line (&self, text);

  while (next < self.end) {
    const char *pause = next + MIN (self.end - next, BYTES_PER_REPORT);

    while ((next = read_plain_numbers (&self, next, pause)) < pause &&
           table->n_tokens <= MAX_TOKENS)
      next = read_next (&self, next);

    if (!check_size (table, error) ||
        !tromino_progress_report (progress, (double) (next - text) / (self.end - text), error))
      return NULL;
  }

  end_field (&self);
  end_row (&self, self.row.start);
  table->ends_in_digit = self.end > text && g_ascii_isdigit (self.end[-1]);

  return g_steal_pointer (&table);
}
