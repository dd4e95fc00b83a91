#include "app/board/check/tromino-fault-list.h"

#include "app/common/tromino-widgets.h"
#include "core/check/tromino-report-text.h"

/* A thousand rows would be slow to build, and bury what is below them. */
#define FIRST_ROWS 5
#define ROWS_AFTER_A_CAUSE 1
#define MORE_ROWS 25

#define NONE (-1)

struct _TrominoFaultList {
  AdwBin parent_instance;

  GtkListBox *fault_rows;
  GtkListBoxRow *more_row;
  GtkLabel *more_label;

  const TrominoReport *report;
  int first;
  int n_rows;
  int chosen;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (TrominoFaultList, tromino_fault_list, ADW_TYPE_BIN)

static GtkListBoxRow *
get_row (TrominoFaultList *self, int index)
{
  return gtk_list_box_get_row_at_index (self->fault_rows, index);
}

static void
describe_row (TrominoFaultList *self, int index)
{
  GtkListBoxRow *row = get_row (self, index);
  g_autofree char *text = tromino_report_describe_fault (self->report, index, self->first);

  gtk_label_set_text (GTK_LABEL (gtk_list_box_row_get_child (row)), text);
  tromino_set_accessible_label (row, text);
}

static void
grow_to (TrominoFaultList *self, int n_rows)
{
  int n_listed = self->report->faults->len;
  g_autofree char *more = NULL;

  while (self->n_rows < MIN (n_rows, n_listed)) {
    gtk_list_box_insert (self->fault_rows,
                         g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "margin-start", 10,
                                       "margin-end", 10, "margin-top", 7, "margin-bottom", 7, NULL),
                         self->n_rows);
    describe_row (self, self->n_rows++);
  }

  more = tromino_report_describe_rest (self->report, self->n_rows);
  gtk_label_set_text (self->more_label, more ? more : "");
  gtk_widget_set_visible (GTK_WIDGET (self->more_row), more != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->more_row), self->n_rows < n_listed);
}

static void
row_activated (TrominoFaultList *self, GtkListBoxRow *row)
{
  int index = gtk_list_box_row_get_index (row);

  tromino_fault_list_choose (self, index);
  gtk_widget_grab_focus (GTK_WIDGET (get_row (self, index)));
}

/* The arrow keys select without activating. */
static void
row_selected (TrominoFaultList *self, GtkListBoxRow *row)
{
  if (row != NULL && gtk_list_box_row_get_index (row) != self->chosen)
    tromino_fault_list_choose (self, gtk_list_box_row_get_index (row));
}

static void
tromino_fault_list_class_init (TrominoFaultListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", TROMINO_TYPE_FAULT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-fault-list"));
  gtk_widget_class_bind_template_child (widget_class, TrominoFaultList, fault_rows);
  gtk_widget_class_bind_template_child (widget_class, TrominoFaultList, more_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoFaultList, more_label);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
}

static void
tromino_fault_list_init (TrominoFaultList *self)
{
  self->chosen = NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_fault_list_set_report:
 * @report: (transfer none): must stay until it is replaced
 * @first: the number of the first row and column
 */
void
tromino_fault_list_set_report (TrominoFaultList *self, const TrominoReport *report, int first)
{
  guint n_rows = report->has_wrong_call || report->mistake != TROMINO_MISTAKE_NONE
                     ? ROWS_AFTER_A_CAUSE
                     : FIRST_ROWS;

  while (self->n_rows > 0)
    gtk_list_box_remove (self->fault_rows, GTK_WIDGET (get_row (self, --self->n_rows)));

  self->report = report;
  self->first = first;
  self->chosen = NONE;

  /* A row that says "1 more fault" might as well say which. */
  grow_to (self, report->n_faults == n_rows + 1 ? n_rows + 1 : n_rows);
  gtk_widget_set_visible (GTK_WIDGET (self), report->n_faults > 0);
}

/**
 * tromino_fault_list_choose:
 *
 * Selects fault @index, adding rows down to it if need be, and emits `chosen`.
 */
void
tromino_fault_list_choose (TrominoFaultList *self, guint index)
{
  g_return_if_fail (self->report != NULL && index < self->report->faults->len);

  self->chosen = index;
  if (self->chosen >= self->n_rows)
    grow_to (self, self->chosen + MORE_ROWS);

  gtk_list_box_select_row (self->fault_rows, get_row (self, self->chosen));
  g_signal_emit (self, chosen_signal, 0);
}

/**
 * tromino_fault_list_step:
 * @by: 1 for the next fault, -1 for the previous one
 *
 * After the last fault comes the first again.
 */
void
tromino_fault_list_step (TrominoFaultList *self, int by)
{
  if (self->n_rows > 0)
    tromino_fault_list_choose (self, MAX (self->chosen + by, 0) % self->report->faults->len);
}

/**
 * tromino_fault_list_get_chosen:
 *
 * Returns: the index of the chosen fault, or -1
 */
int
tromino_fault_list_get_chosen (TrominoFaultList *self)
{
  return self->chosen;
}
