#include "core/numbers/tromino-number.h"

#include <math.h>
#include <string.h>

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-patterns.h"
#include "core/numbers/tromino-number-format.h"

/* Keeps 9^999999999 from filling the memory. */
#define MAX_DIGITS 100000

#define BYTE_ORDER_MARK 0xfeff
#define FULL_WIDTH_FIRST 0xff01
#define FULL_WIDTH_LAST 0xff5e
#define FULL_WIDTH_OFFSET (FULL_WIDTH_FIRST - '!')

/* Groups of three as in 1,000,000, of four as in 100,0000, or Indian as in 10,00,000. The same mark
 * stands between all of them, and is the pattern's group. */
#define MARK "([,'_. ])"
#define GROUPED_DIGITS                                                                             \
  "\\A(?!0)(?|\\d{1,3}" MARK "\\d{3}(?:\\1\\d{3})*+"                                               \
  "|\\d{1,4}" MARK "\\d{4}(?:\\1\\d{4})*+"                                                         \
  "|\\d{1,2}" MARK "(?:\\d{2}\\1)++\\d{3})\\z"

/* 1e3, 10^3 or 1.5*10^3, and perhaps an offset, as in the judges' modulus 1e9+7. */
#define DIGITS "\\d(?:[\\d,'_. ]*\\d)?"
#define FACTOR "(?=\\.?\\d)(?<whole>\\d*+)\\.?(?<fraction>\\d*+)"
#define POWER                                                                                      \
  "\\A(?|" FACTOR " *e\\+?|(?:" FACTOR " *\\* *)?(?<base>" DIGITS ") *\\^) *(?<exponent>\\d++)"    \
  "(?: *(?<sign>[+-]) *(?<offset>" DIGITS "))?\\z"

typedef enum {
  PARSED,
  MALFORMED,
  TOO_LONG,
} Outcome;

static int
superscript_value (gunichar character)
{
  static const gunichar superscripts[] = { 0x2070, 0xb9,   0xb2,   0xb3,   0x2074,
                                           0x2075, 0x2076, 0x2077, 0x2078, 0x2079 };

  for (int digit = 0; digit < 10; digit++)
    if (superscripts[digit] == character)
      return digit;

  return -1;
}

/**
 * tromino_narrow_character:
 *
 * Returns: the ASCII form of a full-width character, a digit of any script or a space; any other
 *   @character as it is
 */
gunichar
tromino_narrow_character (gunichar character)
{
  if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
    return character - FULL_WIDTH_OFFSET;
  if (g_unichar_isdigit (character))
    return '0' + g_unichar_digit_value (character);

  return g_unichar_isspace (character) || character == BYTE_ORDER_MARK ? ' ' : character;
}

static char
fold_character (gunichar character)
{
  character = tromino_narrow_character (character);

  switch (character) {
  case 0xd7: /* × */
    return '*';
  case 0x2019: /* ’ */
    return '\'';
  case 0x2212: /* − */
    return '-';
  case 0x2026: /* …, which Chinese input methods type for ^ */
    return '^';
  default:
    return character < 0x80 ? g_ascii_tolower (character) : '?';
  }
}

/* Unicode's own folding would not do: it turns 10⁹ into 109. */
static char *
fold_to_ascii (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *folded = g_string_new (NULL);
  gboolean raised = FALSE;

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next)) {
    gunichar character = g_utf8_get_char (next);
    int superscript = superscript_value (character);
    char ascii = superscript >= 0 ? '0' + superscript : fold_character (character);

    if (superscript >= 0 && !raised)
      g_string_append_c (folded, '^');
    else if (superscript < 0 && raised && ascii != ' ')
      g_string_append_c (folded, '?');

    raised = superscript >= 0;
    g_string_append_c (folded, ascii);
  }

  g_string_replace (folded, "**", "^", 0);
  g_string_replace (folded, "^^", "^", 0);

  return g_strstrip (g_string_free (folded, FALSE));
}

static Outcome
parse_digits (const char *text, mpz_ptr value)
{
  g_autoptr (GString) digits = g_string_new (text);

  if (text[strspn (text, "0123456789")] != '\0') {
    g_autofree char *mark = tromino_text_find (text, GROUPED_DIGITS);

    if (mark == NULL)
      return MALFORMED;

    /* 1.234 is a fraction, except where the dot is the custom. */
    if (g_string_replace (digits, mark, "", 0) == 1 && *mark == '.' &&
        !g_str_equal (tromino_number_get_separator (), "."))
      return MALFORMED;
  }

  if (digits->len > MAX_DIGITS)
    return TOO_LONG;

  return mpz_set_str (value, digits->str, 10) == 0 ? PARSED : MALFORMED;
}

/* Leaves @value alone if @match has no such part. */
static Outcome
parse_part (const GMatchInfo *match, const char *name, mpz_ptr value)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  return text != NULL && *text != '\0' ? parse_digits (text, value) : PARSED;
}

static Outcome
parse_power (const GMatchInfo *match, mpz_ptr value)
{
  g_autofree char *whole = g_match_info_fetch_named (match, "whole");
  g_autofree char *fraction = g_match_info_fetch_named (match, "fraction");
  g_autofree char *factor = g_strconcat (whole, fraction, NULL);
  g_autofree char *exponent_text = g_match_info_fetch_named (match, "exponent");
  g_autofree char *sign = g_match_info_fetch_named (match, "sign");
  double exponent = g_ascii_strtod (exponent_text, NULL);
  g_auto (TrominoInteger) base, offset, power;
  Outcome outcome;

  mpz_init_set_ui (base, 10);
  mpz_inits (offset, power, NULL);
  if ((outcome = parse_part (match, "offset", offset)) != PARSED ||
      (outcome = parse_part (match, "base", base)) != PARSED ||
      (outcome = parse_digits (*factor != '\0' ? factor : "1", value)) != PARSED)
    return outcome;
  if (exponent > G_MAXINT || exponent * log10 (MAX (mpz_get_d (base), 1)) >= MAX_DIGITS)
    return TOO_LONG;

  mpz_pow_ui (power, base, exponent);
  mpz_mul (value, value, power);

  /* The factor was read without its point. 1.5e3 is a whole number, but 1.55e1 is not. */
  mpz_ui_pow_ui (power, 10, strlen (fraction));
  if (!mpz_divisible_p (value, power))
    return MALFORMED;

  mpz_divexact (value, value, power);
  (g_strcmp0 (sign, "-") == 0 ? mpz_sub : mpz_add) (value, value, offset);
  return PARSED;
}

static Outcome
parse (const char *text, mpz_ptr value)
{
  g_autofree char *folded = fold_to_ascii (text);
  const char *number = folded + (*folded == '+');
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (tromino_pattern_get (POWER), number, 0, &match)
             ? parse_power (match, value)
             : parse_digits (number, value);
}

/**
 * tromino_number_read_big:
 * @text: what the user typed: digits of any script, grouped or not, or a power such as 1e9, 10^9
 *   or 1e9+7
 * @name: the translated name of the field or argument, for the message
 * @max: (nullable): the largest value accepted
 * @value: (out): an initialized integer, which is left alone on failure
 *
 * Returns: whether @text is a whole number from @min to @max
 */
gboolean
tromino_number_read_big (const char *text,
                         const char *name,
                         guint64 min,
                         mpz_srcptr max,
                         mpz_ptr value,
                         GError **error)
{
  g_auto (TrominoInteger) parsed;
  g_auto (TrominoInteger) lowest;
  g_autofree char *quoted = NULL;
  g_autofree char *min_text = NULL;
  g_autofree char *max_text = NULL;
  Outcome outcome;
  TrominoError code;

  mpz_inits (parsed, lowest, NULL);
  tromino_integer_set_u64 (lowest, min);

  outcome = parse (text, parsed);
  if (outcome == PARSED && mpz_cmp (parsed, lowest) >= 0 && (!max || mpz_cmp (parsed, max) <= 0)) {
    mpz_swap (value, parsed);
    return TRUE;
  }

  code = outcome == MALFORMED ? TROMINO_ERROR_INVALID : TROMINO_ERROR_LIMIT;
  quoted = tromino_excerpt (text, -1);
  min_text = tromino_number_format (min);

  if (max != NULL) {
    max_text = tromino_number_format_big (max);
    /* Translators: a field's name, what was typed, the smallest and the largest value. */
    g_set_error (error, TROMINO_ERROR, code, _ ("%s: “%s” is not a whole number from %s to %s"),
                 name, quoted, min_text, max_text);
  } else if (outcome == TOO_LONG) {
    max_text = tromino_number_format (MAX_DIGITS);
    /* Translators: a field's name, what was typed, and 100,000. */
    g_set_error (error, TROMINO_ERROR, code, _ ("%s: “%s” has more than %s digits"), name, quoted,
                 max_text);
  } else {
    /* Translators: a field's name, what was typed, and the smallest value. */
    g_set_error (error, TROMINO_ERROR, code, _ ("%s: “%s” is not a whole number from %s up"), name,
                 quoted, min_text);
  }

  return FALSE;
}

/**
 * tromino_number_read:
 *
 * Like tromino_number_read_big(), for numbers that fit 64 bits.
 */
gboolean
tromino_number_read (const char *text,
                     const char *name,
                     guint64 min,
                     guint64 max,
                     guint64 *value,
                     GError **error)
{
  g_auto (TrominoInteger) parsed;
  g_auto (TrominoInteger) highest;

  mpz_inits (parsed, highest, NULL);
  tromino_integer_set_u64 (highest, max);

  if (!tromino_number_read_big (text, name, min, highest, parsed, error))
    return FALSE;

  *value = tromino_integer_get_u64 (parsed);
  return TRUE;
}

/**
 * tromino_number_is_separator:
 *
 * Returns: whether @character stands between the numbers of a list
 */
gboolean
tromino_number_is_separator (gunichar character)
{
  char folded = fold_character (character);

  return folded == ' ' || folded == ',' || folded == ';' || character == '\v' ||
         character == 0x3001 /* 、 */;
}

/**
 * tromino_number_split:
 *
 * Returns: the numbers of a list such as "3, 2, 5", not yet read
 */
GStrv
tromino_number_split (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const char *start = valid;

  for (const char *next = valid;; next = g_utf8_next_char (next)) {
    if (*next != '\0' && !tromino_number_is_separator (g_utf8_get_char (next)))
      continue;

    if (next > start) {
      g_autofree char *word = g_strndup (start, next - start);

      g_strv_builder_add (words, word);
    }
    if (*next == '\0')
      return g_strv_builder_end (words);

    start = g_utf8_next_char (next);
  }
}

/**
 * tromino_integer_set_u64:
 *
 * GMP's own setter takes a long, which may have only 32 bits.
 */
void
tromino_integer_set_u64 (mpz_ptr integer, guint64 value)
{
  mpz_import (integer, 1, 1, sizeof value, 0, 0, &value);
}

/**
 * tromino_integer_get_u64:
 *
 * @integer must fit. GMP's own getter has only 32 bits where a long has.
 */
guint64
tromino_integer_get_u64 (mpz_srcptr integer)
{
  guint64 value = 0;

  g_return_val_if_fail (mpz_sizeinbase (integer, 2) <= 64, 0);

  mpz_export (&value, NULL, 1, sizeof value, 0, 0, integer);
  return value;
}
