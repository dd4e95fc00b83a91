#include "app/counting/tromino-answer.h"

#include "core/counting/tromino-digits.h"
#include "core/numbers/tromino-number-format.h"
#include "core/numbers/tromino-number.h"
#include "core/tromino-i18n.h"
#include "render/diagrams/tromino-diagram.h"

#define MAX_SHOWN_DIGITS 48

/* Roughly; the rest of the time goes into writing the count in decimal. */
#define COUNTING_SHARE 0.7

/**
 * tromino_answer_new:
 * @modulus: (nullable): a positive number to reduce the count by
 *
 * It can take seconds.
 */
TrominoAnswer *
tromino_answer_new (const TrominoQuestion *question,
                    mpz_srcptr modulus,
                    TrominoProgress *progress,
                    GError **error)
{
  double share = modulus == NULL && question->kind == TROMINO_COUNT_FILL_BAR ? COUNTING_SHARE : 1;
  g_autoptr (TrominoProgress) counting = tromino_progress_new_part (progress, 0, share);
  g_autoptr (TrominoProgress) writing = tromino_progress_new_part (progress, share, 1);
  g_auto (TrominoInteger) count;
  TrominoAnswer answer = { 0 };

  mpz_init (count);
  if (!tromino_question_count (question, modulus, count, counting, error))
    return NULL;

  answer.digits = tromino_digits_from_integer (count, writing, error);
  if (answer.digits == NULL)
    return NULL;

  answer.n_digits = strlen (answer.digits);
  if (modulus == NULL)
    answer.overflow = tromino_count_get_overflow (count);

  return g_atomic_rc_box_dup (sizeof answer, &answer);
}

/**
 * tromino_answer_ref:
 *
 * Returns: (transfer full): @self. Any thread may call this
 */
TrominoAnswer *
tromino_answer_ref (TrominoAnswer *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
answer_clear (gpointer data)
{
  g_free (((TrominoAnswer *) data)->digits);
}

/**
 * tromino_answer_unref:
 *
 * Drops a reference. It takes a #gpointer to suit a #TrominoJob.
 */
void
tromino_answer_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, answer_clear);
}

/**
 * tromino_answer_abridge:
 *
 * Returns: the count with its digits grouped or, if it is long, only its two ends
 */
char *
tromino_answer_abridge (const TrominoAnswer *self)
{
  return tromino_abridge_digits (self->digits, self->n_digits, MAX_SHOWN_DIGITS);
}

/**
 * tromino_answer_describe_size:
 *
 * Returns: its length and the integers that it overflows; "" if it is small
 */
char *
tromino_answer_describe_size (const TrominoAnswer *self)
{
  static const char *const overflows[] = {
    [TROMINO_OVERFLOW_INT32] = N_ ("Too large for a signed 32-bit integer"),
    [TROMINO_OVERFLOW_UINT32] = N_ ("Too large for any 32-bit integer"),
    [TROMINO_OVERFLOW_INT64] = N_ ("Too large for a signed 64-bit integer"),
    [TROMINO_OVERFLOW_UINT64] = N_ ("Too large for any 64-bit integer"),
  };
  g_autofree char *number = tromino_number_format (self->n_digits);
  g_autofree char *length = g_strdup_printf (
      /* Translators: the length of a number. */
      ngettext ("%s digit", "%s digits", tromino_number_plural (self->n_digits)), number);

  if (self->overflow != TROMINO_OVERFLOW_NONE)
    return g_strconcat (length, " · ", _ (overflows[self->overflow]), NULL);

  return g_strdup (self->n_digits > MAX_SHOWN_DIGITS ? length : "");
}
