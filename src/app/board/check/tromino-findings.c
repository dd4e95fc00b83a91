#include "app/board/check/tromino-findings.h"

#include "app/common/tromino-widgets.h"
#include "core/check/tromino-report-text.h"

struct _TrominoFindings {
  GtkBox parent_instance;

  GtkLabel *call_label;
  GtkLabel *mistake_label;
  GtkLabel *special_label;
  GtkLabel *meaning_label;
  GtkLabel *name_label;
  GtkLabel *source_label;
  TrominoFaultList *fault_list;
};

static guint fault_chosen_signal;

G_DEFINE_FINAL_TYPE (TrominoFindings, tromino_findings, GTK_TYPE_BOX)

static void
fault_chosen (TrominoFindings *self)
{
  g_signal_emit (self, fault_chosen_signal, 0);
}

static void
tromino_findings_class_init (TrominoFindingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  fault_chosen_signal = g_signal_new ("fault-chosen", TROMINO_TYPE_FINDINGS, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TROMINO_TYPE_FAULT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-findings"));
  gtk_widget_class_bind_template_child (widget_class, TrominoFindings, call_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoFindings, mistake_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoFindings, special_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoFindings, meaning_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoFindings, name_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoFindings, source_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoFindings, fault_list);
  gtk_widget_class_bind_template_callback (widget_class, fault_chosen);
}

static void
tromino_findings_init (TrominoFindings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_findings_show:
 * @report: (transfer none): must stay until it is replaced
 * @name: (nullable): where the text is from
 * @first: the number of the first row and column
 */
void
tromino_findings_show (TrominoFindings *self,
                       const TrominoReport *report,
                       const char *name,
                       int first)
{
  /* Without faults, the bar gives the special square. */
  tromino_label_take_text (self->special_label,
                           report->n_faults > 0 ? tromino_report_describe_special (report, first)
                                                : NULL);
  tromino_label_take_text (self->call_label, tromino_report_describe_wrong_call (report, first));
  tromino_label_take_text (self->mistake_label, tromino_report_describe_mistake (report));
  tromino_label_take_text (self->meaning_label,
                           g_strdup (tromino_report_describe_meaning (report)));
  tromino_label_take_text (self->name_label, g_strdup (name));
  tromino_label_take_text (self->source_label, tromino_report_describe_source (report));
  tromino_fault_list_set_report (self->fault_list, report, first);
}

TrominoFaultList *
tromino_findings_get_faults (TrominoFindings *self)
{
  return self->fault_list;
}
