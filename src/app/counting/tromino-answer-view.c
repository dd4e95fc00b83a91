#include "app/counting/tromino-answer-view.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-widgets.h"
#include "app/common/tromino-worker-bar.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/counting/tromino-count-table.h"
#include "core/numbers/tromino-number-format.h"
#include "render/diagrams/tromino-diagram.h"

/* Longer answers are set smaller, and still longer ones show only their two ends. */
#define MAX_LARGE_DIGITS 18
#define MAX_SHOWN_DIGITS 48

/* A shorter answer is read off the screen. */
#define MIN_LONG_DIGITS 7

/* Up to here counting takes less than a frame, and doing it at once saves a flicker. */
#define MAX_INSTANT_N TROMINO_MAX_BROWSE_N

typedef struct {
  TrominoQuestion question;
  mpz_t modulus; /* 0 for none */
} Request;

struct _TrominoAnswerView {
  AdwBin parent_instance;

  GtkLabel *question_label;
  GtkLabel *answer_label;
  GtkLabel *note_label;
  GtkWidget *again_button;
  GtkWidget *copy_button;
  TrominoWorkerBar *count_bar;

  Request request;
  char *answer; /* every digit, or NULL */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TrominoAnswerView, tromino_answer_view, ADW_TYPE_BIN)

static void
request_free (gpointer data)
{
  mpz_clear (((Request *) data)->modulus);
  g_free (data);
}

static Request *
request_copy (const Request *request)
{
  Request *copy = g_new (Request, 1);

  copy->question = request->question;
  mpz_init_set (copy->modulus, request->modulus);

  return copy;
}

static mpz_srcptr
get_modulus (const Request *request)
{
  return mpz_sgn (request->modulus) > 0 ? request->modulus : NULL;
}

static gpointer
run_count (gpointer input, TrominoProgress *progress, GError **error)
{
  const Request *request = input;

  return tromino_question_answer (&request->question, get_modulus (request), progress, error);
}

/* Makes a word of each group of digits, so that a line ends between two of them. Unlike a
 * zero-width space, that leaves nothing in copied text. */
static void
set_digits (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  gsize start = 0;

  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  while (text[start] != '\0') {
    PangoAttribute *word = pango_attr_word_new ();

    word->start_index = start;
    word->end_index = start + strspn (text + start, G_CSET_DIGITS);
    start = word->end_index + strcspn (text + word->end_index, G_CSET_DIGITS);
    pango_attr_list_insert (attributes, word);
  }

  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}

/* Takes @answer, which may be %NULL. */
static void
show (TrominoAnswerView *self, char *answer, const char *note)
{
  g_autofree char *text =
      answer ? tromino_abridge_digits (answer, MAX_SHOWN_DIGITS) : g_strdup ("—");
  gboolean large = answer == NULL || strlen (answer) <= MAX_LARGE_DIGITS;

  g_free (self->answer);
  self->answer = answer;

  set_digits (self->answer_label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->answer_label),
                              (const char *[]){ "numeric", large ? "title-1" : "title-3",
                                                answer ? NULL : "dim-label", NULL });
  gtk_label_set_text (self->note_label, note);
  gtk_widget_set_visible (self->copy_button, tromino_answer_view_is_long (self));
  gtk_widget_set_visible (self->again_button, FALSE);

  g_signal_emit (self, changed_signal, 0);
}

/* Says how long a large answer is, and unless it is a remainder, which integers it overflows. */
static char *
describe_size (const char *answer, gboolean is_remainder)
{
  gsize n_digits = strlen (answer);
  const char *overflow = is_remainder ? NULL : tromino_count_describe_overflow (answer);
  g_autofree char *number = tromino_number_format (n_digits);
  g_autofree char *length = g_strdup_printf (
      /* Translators: the length of a number. */
      ngettext ("%s digit", "%s digits", tromino_number_plural (n_digits)), number);

  if (overflow != NULL)
    return g_strconcat (length, " · ", overflow, NULL);

  return g_strdup (n_digits > MAX_SHOWN_DIGITS ? length : "");
}

static void
count_done (gpointer owner, gpointer answer, const GError *error)
{
  TrominoAnswerView *self = owner;
  g_autofree char *size =
      answer ? describe_size (answer, get_modulus (&self->request) != NULL) : NULL;

  show (self, answer, answer ? size : error->message);
  tromino_compat_announce (owner,
                           answer ? gtk_label_get_text (self->answer_label) : error->message);
}

static void
start_counting (TrominoAnswerView *self)
{
  static const TrominoJob job = { run_count, request_free, g_free, count_done };
  TrominoWorker *worker = tromino_worker_bar_get_worker (self->count_bar);
  g_autoptr (GError) error = NULL;

  if (self->request.question.n <= MAX_INSTANT_N) {
    char *answer = run_count (&self->request, NULL, &error);

    tromino_worker_stop (worker);
    count_done (self, answer, error);
    return;
  }

  show (self, NULL, _ ("Counting…"));
  tromino_worker_start (worker, &job, request_copy (&self->request), self);
}

static void
count_cancelled (TrominoAnswerView *self)
{
  show (self, NULL, _ ("Cancelled, so there is no answer"));
  gtk_widget_set_visible (self->again_button, TRUE);
  gtk_widget_grab_focus (self->again_button);
}

static void
tromino_answer_view_finalize (GObject *object)
{
  TrominoAnswerView *self = TROMINO_ANSWER_VIEW (object);

  g_free (self->answer);
  mpz_clear (self->request.modulus);

  G_OBJECT_CLASS (tromino_answer_view_parent_class)->finalize (object);
}

static void
tromino_answer_view_dispose (GObject *object)
{
  TrominoAnswerView *self = TROMINO_ANSWER_VIEW (object);

  if (self->count_bar != NULL)
    tromino_worker_stop (tromino_worker_bar_get_worker (self->count_bar));
  gtk_widget_dispose_template (GTK_WIDGET (self), TROMINO_TYPE_ANSWER_VIEW);

  G_OBJECT_CLASS (tromino_answer_view_parent_class)->dispose (object);
}

static void
tromino_answer_view_class_init (TrominoAnswerViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_answer_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = tromino_answer_view_finalize;

  changed_signal = g_signal_new ("changed", TROMINO_TYPE_ANSWER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TROMINO_TYPE_WORKER_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-answer-view"));
  gtk_widget_class_bind_template_child (widget_class, TrominoAnswerView, question_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoAnswerView, answer_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoAnswerView, note_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoAnswerView, again_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoAnswerView, copy_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoAnswerView, count_bar);
  gtk_widget_class_bind_template_callback (widget_class, start_counting);
}

static void
tromino_answer_view_init (TrominoAnswerView *self)
{
  mpz_init (self->request.modulus);
  gtk_widget_init_template (GTK_WIDGET (self));

  /* From right to left, the two ends of an abridged number would change places. */
  gtk_widget_set_direction (GTK_WIDGET (self->answer_label), GTK_TEXT_DIR_LTR);
  g_signal_connect_object (tromino_worker_bar_get_worker (self->count_bar), "cancelled",
                           G_CALLBACK (count_cancelled), self, G_CONNECT_SWAPPED);
}

/**
 * tromino_answer_view_ask:
 * @modulus: (nullable): a positive number to reduce the count by
 * @title: the question in words
 */
void
tromino_answer_view_ask (TrominoAnswerView *self,
                         const TrominoQuestion *question,
                         mpz_srcptr modulus,
                         const char *title)
{
  self->request.question = *question;
  mpz_set_ui (self->request.modulus, 0);
  if (modulus != NULL)
    mpz_set (self->request.modulus, modulus);

  gtk_label_set_text (self->question_label, title);
  start_counting (self);
}

/**
 * tromino_answer_view_clear:
 *
 * For when the fields hold no question.
 */
void
tromino_answer_view_clear (TrominoAnswerView *self)
{
  tromino_worker_stop (tromino_worker_bar_get_worker (self->count_bar));
  gtk_label_set_text (self->question_label, "");
  show (self, NULL, _ ("Correct the marked field to see the answer"));
}

/**
 * tromino_answer_view_is_long:
 *
 * Returns: whether there is an answer, with more digits than one would copy by hand
 */
gboolean
tromino_answer_view_is_long (TrominoAnswerView *self)
{
  return self->answer != NULL && strlen (self->answer) >= MIN_LONG_DIGITS;
}

/**
 * tromino_answer_view_abridge:
 *
 * Returns: (nullable): the answer as it is shown, if there is one
 */
char *
tromino_answer_view_abridge (TrominoAnswerView *self)
{
  return self->answer ? tromino_abridge_digits (self->answer, MAX_SHOWN_DIGITS) : NULL;
}

static gboolean
check_answer (TrominoAnswerView *self)
{
  if (self->answer == NULL)
    tromino_toast (self, _ ("There is no answer yet"));

  return self->answer != NULL;
}

/**
 * tromino_answer_view_copy:
 *
 * Copies every digit of the answer, or says that there is none yet.
 */
void
tromino_answer_view_copy (TrominoAnswerView *self)
{
  if (check_answer (self))
    tromino_copy_string (GTK_WIDGET (self), g_strdup (self->answer));
}

/**
 * tromino_answer_view_save:
 * @stem: the suggested name, without an extension
 */
void
tromino_answer_view_save (TrominoAnswerView *self, const char *stem)
{
  if (check_answer (self))
    tromino_save_string (GTK_WIDGET (self), stem, g_strconcat (self->answer, "\n", NULL));
}

static gboolean
write_table (gpointer input, TrominoOutput *output, TrominoProgress *progress, GError **error)
{
  const Request *request = input;

  return tromino_count_table_write (&request->question, get_modulus (request), output, progress,
                                    error);
}

/**
 * tromino_answer_view_copy_table:
 *
 * Copies the answers for every n up to that of the last question.
 */
void
tromino_answer_view_copy_table (TrominoAnswerView *self)
{
  tromino_copy_text (GTK_WIDGET (self), write_table, request_copy (&self->request), request_free);
}
