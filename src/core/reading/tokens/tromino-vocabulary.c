#include "core/reading/tokens/tromino-vocabulary.h"

#include <math.h>
#include <string.h>

#define MAX_LABEL_BYTES 32
#define MAX_NUMBER_DIGITS 15 /* exact in a double */

/* @family is the token that knows whether this one is paired; see get_family(). */
typedef struct {
  const char *text;
  TrominoToken family;
  TrominoTokenKind kind;
  gboolean is_paired;
} Name;

struct _TrominoVocabulary {
  GArray *names;
  GHashTable *tokens_by_text;
  GStringChunk *texts;
};

static Name *
get_name (const TrominoVocabulary *self, TrominoToken token)
{
  return &g_array_index (self->names, Name, token - TROMINO_TOKEN_FIRST_NAME);
}

static TrominoToken
add_name (TrominoVocabulary *self, const char *text, TrominoTokenKind kind)
{
  TrominoToken token = GPOINTER_TO_UINT (g_hash_table_lookup (self->tokens_by_text, text));

  if (token == 0) {
    char *stored = g_string_chunk_insert (self->texts, text);
    Name name = { stored, TROMINO_TOKEN_FIRST_NAME + self->names->len, kind };

    token = name.family;
    g_array_append_val (self->names, name);
    g_hash_table_insert (self->tokens_by_text, stored, GUINT_TO_POINTER (token));
  }

  return token;
}

/**
 * tromino_vocabulary_new:
 *
 * Returns: (transfer full): a vocabulary that knows only the blank and the token for prose
 */
TrominoVocabulary *
tromino_vocabulary_new (void)
{
  TrominoVocabulary *self = g_new0 (TrominoVocabulary, 1);

  self->names = g_array_new (FALSE, FALSE, sizeof (Name));
  self->tokens_by_text = g_hash_table_new (g_str_hash, g_str_equal);
  self->texts = g_string_chunk_new (1024);
  add_name (self, "", TROMINO_KIND_BLANK);
  add_name (self, "\n", TROMINO_KIND_PROSE);

  return self;
}

/**
 * tromino_vocabulary_free:
 *
 * Frees the vocabulary, and the text of every token.
 */
void
tromino_vocabulary_free (TrominoVocabulary *self)
{
  g_array_unref (self->names);
  g_hash_table_unref (self->tokens_by_text);
  g_string_chunk_free (self->texts);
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
 * tromino_scan_number:
 *
 * Returns: (nullable): the end of the whole number at the start of @text
 */
const char *
tromino_scan_number (const char *text, const char *end, gint64 *number)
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

/* A damaged tile may have lost its pair. But if "T12" is a label then so is "T13", and likewise
 * "AB" and "AC". A family's name starts with a line feed, which no word has. */
static TrominoToken
get_family (TrominoVocabulary *self, const char *word, TrominoToken token)
{
  char family[MAX_LABEL_BYTES + 2] = "\n";
  gsize length = strcspn (word, "0123456789");

  if (word[length] == '\0' && length > 2)
    return token;

  if (word[length] != '\0')
    memcpy (family + 1, word, MAX (length, 1));
  return add_name (self, family, TROMINO_KIND_PROSE);
}

/**
 * tromino_vocabulary_add:
 * @length: 0 for a blank
 *
 * Returns: the token for @text, which is prose if it is too long for a label
 */
TrominoToken
tromino_vocabulary_add (TrominoVocabulary *self, const char *text, gsize length)
{
  char name[MAX_LABEL_BYTES + 1] = "";
  TrominoToken token, family;
  gint64 number = 0;

  if (length == 0 || length > MAX_LABEL_BYTES)
    return length == 0 ? TROMINO_TOKEN_BLANK : TROMINO_TOKEN_PROSE;

  if (tromino_scan_number (text, text + length, &number) == text + length) {
    if (number >= -TROMINO_TOKEN_ZERO && number < TROMINO_TOKEN_FIRST_NAME - TROMINO_TOKEN_ZERO)
      return number + TROMINO_TOKEN_ZERO;

    g_snprintf (name, sizeof name, "%" G_GINT64_FORMAT, number);
    return add_name (self, name, TROMINO_KIND_NUMBER);
  }

  memcpy (name, text, length);
  if (!g_unichar_isalnum (g_utf8_get_char (name)))
    return add_name (self, name, TROMINO_KIND_SYMBOL);

  if (g_utf8_strlen (name, -1) == 1)
    return add_name (self, name, TROMINO_KIND_LETTER);

  token = add_name (self, name, TROMINO_KIND_WORD);
  family = get_family (self, name, token);
  get_name (self, token)->family = family;

  return token;
}

/**
 * tromino_vocabulary_note_pair:
 *
 * Records that @token stands twice in a row somewhere, as every tile's label does.
 */
void
tromino_vocabulary_note_pair (TrominoVocabulary *self, TrominoToken token)
{
  if (token > TROMINO_TOKEN_PROSE)
    get_name (self, get_name (self, token)->family)->is_paired = TRUE;
}

/**
 * tromino_vocabulary_get_name:
 *
 * Returns: (nullable): %NULL for a number that is its own token
 */
const char *
tromino_vocabulary_get_name (const TrominoVocabulary *self, TrominoToken token)
{
  return token < TROMINO_TOKEN_FIRST_NAME ? NULL : get_name (self, token)->text;
}

/**
 * tromino_vocabulary_get_kind:
 *
 * Returns: what sort of text @token stands for
 */
TrominoTokenKind
tromino_vocabulary_get_kind (const TrominoVocabulary *self, TrominoToken token)
{
  return token < TROMINO_TOKEN_FIRST_NAME ? TROMINO_KIND_NUMBER : get_name (self, token)->kind;
}

/**
 * tromino_vocabulary_get_number:
 *
 * Returns: whether @token is a number; if so, @number is set to it
 */
gboolean
tromino_vocabulary_get_number (const TrominoVocabulary *self, TrominoToken token, gint64 *number)
{
  if (tromino_vocabulary_get_kind (self, token) != TROMINO_KIND_NUMBER)
    return FALSE;

  *number = token < TROMINO_TOKEN_FIRST_NAME
                ? (gint64) token - TROMINO_TOKEN_ZERO
                : g_ascii_strtoll (get_name (self, token)->text, NULL, 10);
  return TRUE;
}

/**
 * tromino_vocabulary_is_paired:
 *
 * Returns: whether @token, or a word of its family, was seen twice in a row
 */
gboolean
tromino_vocabulary_is_paired (const TrominoVocabulary *self, TrominoToken token)
{
  return token >= TROMINO_TOKEN_FIRST_NAME &&
         get_name (self, get_name (self, token)->family)->is_paired;
}

/**
 * tromino_vocabulary_is_label:
 *
 * Returns: whether @token can be taken for a square by itself. “red” is one if the text has
 *   “red red” somewhere, and “Result” is not
 */
gboolean
tromino_vocabulary_is_label (const TrominoVocabulary *self, TrominoToken token)
{
  TrominoTokenKind kind = tromino_vocabulary_get_kind (self, token);

  return kind == TROMINO_KIND_WORD ? tromino_vocabulary_is_paired (self, token)
                                   : kind != TROMINO_KIND_PROSE;
}

/**
 * tromino_vocabulary_count_kind:
 *
 * Returns: how many of @tokens are of that @kind
 */
guint32
tromino_vocabulary_count_kind (const TrominoVocabulary *self,
                               const TrominoToken *tokens,
                               guint32 n_tokens,
                               TrominoTokenKind kind)
{
  TrominoToken all = 0;
  guint32 count = 0;

  for (guint32 i = 0; i < n_tokens; i++)
    all |= tokens[i];
  if (all < TROMINO_TOKEN_FIRST_NAME)
    return kind == TROMINO_KIND_NUMBER ? n_tokens : 0;

  for (guint32 i = 0; i < n_tokens; i++)
    count += tromino_vocabulary_get_kind (self, tokens[i]) == kind;

  return count;
}
