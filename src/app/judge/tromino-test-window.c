#include "app/judge/tromino-test-window.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/toolkit/tromino-confirmation.h"
#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-widgets.h"
#include "app/common/tromino-worker-bar.h"
#include "app/judge/tromino-class-view.h"
#include "app/judge/tromino-exam-form.h"
#include "app/judge/tromino-result-view.h"
#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/judge/tromino-result-text.h"
#include "core/judge/tromino-sheets.h"
#include "core/os/tromino-process.h"
#include "render/report/tromino-report-folder.h"

struct _TrominoTestWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkButton *run_button;
  GtkLabel *program_label;
  TrominoExamForm *form;
  TrominoClassView *class_view; /* it also holds the result of a lone program */
  GtkWidget *row_bar;
  GtkWidget *class_button;
  TrominoResultView *result_view;
  TrominoWorkerBar *worker_bar;

  char *path;
  gboolean is_class;
  gboolean is_complete; /* whether every submission has its row */
  gboolean wants_one;   /* whether the run that is asked for is of the open row alone */
  GAsyncQueue *rows;    /* the results of the last run of a class that are yet to be shown */
};

typedef struct {
  TrominoJudging judging;
  char *handed_in[2];
} Request;

static guint output_chosen_signal;

G_DEFINE_FINAL_TYPE (TrominoTestWindow, tromino_test_window, ADW_TYPE_WINDOW)

static char *
get_name (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return tromino_make_printable (name);
}

static void
update_actions (TrominoTestWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_rules = tromino_exam_form_get_rules (self->form) != NULL;

  gtk_widget_action_set_enabled (widget, "test.run", has_rules && self->path != NULL);
  gtk_widget_action_set_enabled (widget, "test.run-one",
                                 has_rules && self->is_complete &&
                                     gtk_widget_get_visible (self->row_bar));
  gtk_widget_action_set_enabled (widget, "test.save-report", self->is_complete);
  gtk_widget_action_set_enabled (widget, "test.save-marks", self->is_complete);
  gtk_widget_action_set_enabled (widget, "test.save-cases", has_rules);
}

/* With no result, it shows the class. */
static void
show_result (TrominoTestWindow *self, TrominoResult *result)
{
  if (result != NULL)
    tromino_result_view_show (self->result_view, result);

  tromino_label_take_text (self->program_label, get_name (result ? result->name : self->path));
  gtk_widget_set_visible (GTK_WIDGET (self->result_view), result != NULL);
  gtk_widget_set_visible (self->row_bar, result != NULL && self->is_class);
  gtk_widget_set_visible (GTK_WIDGET (self->class_view), result == NULL && self->is_class);
  update_actions (self);
}

static void
show_class (TrominoTestWindow *self)
{
  show_result (self, NULL);
}

static void
result_chosen (TrominoTestWindow *self, TrominoResult *result)
{
  show_result (self, result);
  gtk_widget_grab_focus (self->class_button);
}

static void
case_chosen (TrominoTestWindow *self, guint index)
{
  const TrominoResult *result = tromino_result_view_get_result (self->result_view);
  TrominoAnswer answer = tromino_result_get_answer (result, index);
  g_autofree char *file = get_name (result->name);
  g_autofree char *test = tromino_exam_describe_case (result->exam, index);
  g_autofree char *name = g_strdup_printf ("%s ← %s", file, test);

  if (answer.output != NULL && result->outcomes[index].mark.grade <= TROMINO_GRADE_WRONG)
    g_signal_emit (self, output_chosen_signal, 0,
                   &(TrominoChosenOutput){ answer.output, name, answer.test, answer.form });
}

static void
add_result (TrominoTestWindow *self, TrominoResult *result, gboolean is_of_class)
{
  tromino_class_view_put (self->class_view, result);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self->form), FALSE);

  if (!is_of_class || self->wants_one) {
    show_result (self, result);
  } else if (!self->is_class) {
    self->is_class = TRUE;
    show_class (self);
  }
}

/* Called at each tick of the worker, and when it stops. */
static void
add_waiting_rows (TrominoTestWindow *self)
{
  TrominoResult *result;

  while (self->rows != NULL && (result = g_async_queue_try_pop (self->rows)) != NULL) {
    add_result (self, result, TRUE);
    tromino_result_unref (result);
  }
}

static void
send_row (TrominoResult *result, gboolean is_of_class, gpointer rows)
{
  if (is_of_class)
    g_async_queue_push (rows, tromino_result_ref (result));
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_async_queue_unref (request->judging.user_data);
  g_free ((char *) request->judging.only);
  g_free (request->handed_in[0]);
  g_free (request);
}

/* A class is read afresh each time, as late homework arrives. */
static gpointer
run_request (gpointer data, TrominoProgress *progress, GError **error)
{
  return tromino_judge (&((Request *) data)->judging, progress, error);
}

static void
judged (gpointer owner, gpointer outcome, const GError *error)
{
  TrominoTestWindow *self = owner;
  g_autoptr (GPtrArray) results = outcome;
  g_autofree char *summary = NULL;

  if (error != NULL) {
    tromino_toast (self->form, error->message);
    return;
  }

  for (guint i = 0; i < results->len; i++)
    add_result (self, results->pdata[i], results->len > 1);

  self->is_complete = TRUE;
  update_actions (self);
  gtk_button_set_label (self->run_button, _ ("_Run Again"));

  summary = results->len > 1 ? tromino_results_summarize (results)
                             : tromino_result_describe (results->pdata[0]);
  tromino_compat_announce (GTK_WIDGET (self), summary);
}

static void
forget_results (TrominoTestWindow *self)
{
  /* What has the focus may be about to go. */
  gtk_widget_grab_focus (GTK_WIDGET (self->run_button));
  self->is_class = self->is_complete = FALSE;
  tromino_class_view_clear (self->class_view);
  show_result (self, NULL);
}

static void
start_testing (TrominoTestWindow *self, gboolean is_unconfined)
{
  static const TrominoJob job = { run_request, request_free, (GDestroyNotify) g_ptr_array_unref,
                                  judged };
  Request *request = g_new0 (Request, 1);

  /* A new queue, since an earlier run may still be adding to its own. */
  g_clear_pointer (&self->rows, g_async_queue_unref);
  self->rows = g_async_queue_new_full ((GDestroyNotify) tromino_result_unref);

  request->handed_in[0] = g_strdup (self->path);
  request->judging = (TrominoJudging){
    *tromino_exam_form_get_rules (self->form),
    (const char *const *) request->handed_in,
    self->wants_one ? g_strdup (tromino_result_view_get_result (self->result_view)->name) : NULL,
    is_unconfined,
    TRUE,
    send_row,
    g_async_queue_ref (self->rows)
  };

  if (!self->wants_one)
    forget_results (self);

  tromino_worker_start (tromino_worker_bar_get_worker (self->worker_bar), &job, request, self);
}

static void
risk_accepted (TrominoTestWindow *self)
{
  start_testing (self, TRUE);
}

static void
stop_testing (TrominoTestWindow *self)
{
  tromino_worker_stop (tromino_worker_bar_get_worker (self->worker_bar));
}

/* The question is asked for every run, since a folder may have new programs in it by then. */
static void
run_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrominoTestWindow *self = TROMINO_TEST_WINDOW (widget);

  stop_testing (self);
  self->wants_one = g_str_equal (action, "test.run-one");
  if (tromino_can_confine ())
    start_testing (self, FALSE);
  else
    tromino_ask_to_confirm (
        GTK_WINDOW (widget), _ ("Run Without Protection?"),
        _ ("This system cannot confine programs. They could read and change your files, and reach the network. Run only those that you trust."),
        _ ("_Run Anyway"), G_CALLBACK (risk_accepted));
}

static void
path_chosen (GtkWidget *form, GFile *file, int kind, gpointer user_data)
{
  if (file != NULL && g_file_peek_path (file) != NULL)
    tromino_test_window_set_path (TROMINO_TEST_WINDOW (gtk_widget_get_root (form)),
                                  g_file_peek_path (file));
  else
    tromino_toast (form, _ ("Nothing was opened. Choose a file on this computer."));
}

static void
file_clicked (TrominoTestWindow *self)
{
  tromino_file_dialog_open (GTK_WIDGET (self->form), path_chosen);
}

static void
folder_clicked (TrominoTestWindow *self)
{
  tromino_file_dialog_select_folder (GTK_WIDGET (self->form), path_chosen, NULL, NULL);
}

static gboolean
save_cases (gpointer rules, const char *folder, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoExam) exam = tromino_exam_new (rules, progress, error);

  return exam != NULL && tromino_exam_save_cases (exam, folder, progress, error);
}

static void
save_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrominoTestWindow *self = TROMINO_TEST_WINDOW (widget);
  g_autofree char *name = self->path ? get_name (self->path) : NULL;
  /* Translators: the name of a new folder; %s is that of a class's folder or archive. */
  g_autofree char *report_name = name ? g_strdup_printf (_ ("%s report"), name) : NULL;
  GtkWidget *owner = GTK_WIDGET (self->form);

  if (g_str_equal (action, "test.save-report")) {
    tromino_save_folder (owner, report_name, tromino_results_save_report,
                         tromino_class_view_list (self->class_view),
                         (GDestroyNotify) g_ptr_array_unref);
  } else if (g_str_equal (action, "test.save-marks")) {
    tromino_save_text (owner, name, &(TrominoFileKind){ "CSV", "csv" }, tromino_results_write_marks,
                       tromino_class_view_list (self->class_view),
                       (GDestroyNotify) g_ptr_array_unref);
  } else {
    TrominoExamRules *rules = g_memdup2 (tromino_exam_form_get_rules (self->form), sizeof *rules);

    if (rules->form.pattern == NULL)
      rules->form.pattern = rules->problem->patterns[0];
    tromino_save_folder (owner, rules->problem->name, save_cases, rules, g_free);
  }
}

static void
tromino_test_window_dispose (GObject *object)
{
  TrominoTestWindow *self = TROMINO_TEST_WINDOW (object);

  g_clear_pointer (&self->rows, g_async_queue_unref);
  g_clear_pointer (&self->path, g_free);

  G_OBJECT_CLASS (tromino_test_window_parent_class)->dispose (object);
}

static void
tromino_test_window_class_init (TrominoTestWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_test_window_dispose;
  output_chosen_signal = g_signal_new ("output-chosen", TROMINO_TYPE_TEST_WINDOW, G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "test.run", NULL, run_activated);
  gtk_widget_class_install_action (widget_class, "test.run-one", NULL, run_activated);
  gtk_widget_class_install_action (widget_class, "test.save-report", NULL, save_activated);
  gtk_widget_class_install_action (widget_class, "test.save-marks", NULL, save_activated);
  gtk_widget_class_install_action (widget_class, "test.save-cases", NULL, save_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F5, 0, "test.run", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  g_type_ensure (TROMINO_TYPE_CLASS_VIEW);
  g_type_ensure (TROMINO_TYPE_EXAM_FORM);
  g_type_ensure (TROMINO_TYPE_RESULT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-test-window"));
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, run_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, program_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, form);
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, class_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, row_bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, class_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, result_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoTestWindow, worker_bar);
  gtk_widget_class_bind_template_callback (widget_class, stop_testing);
  gtk_widget_class_bind_template_callback (widget_class, file_clicked);
  gtk_widget_class_bind_template_callback (widget_class, folder_clicked);
  gtk_widget_class_bind_template_callback (widget_class, update_actions);
  gtk_widget_class_bind_template_callback (widget_class, result_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_class);
  gtk_widget_class_bind_template_callback (widget_class, case_chosen);
}

static void
tromino_test_window_init (TrominoTestWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tromino_worker_bar_set_title (self->worker_bar, _ ("Testing…"));
  g_signal_connect_object (tromino_worker_bar_get_worker (self->worker_bar), "changed",
                           G_CALLBACK (add_waiting_rows), self, G_CONNECT_SWAPPED);
}

/**
 * tromino_test_window_new:
 *
 * Returns: a hidden window for programs that solve @problem
 */
TrominoTestWindow *
tromino_test_window_new (GtkApplication *application, const TrominoProblem *problem)
{
  TrominoTestWindow *self =
      g_object_new (TROMINO_TYPE_TEST_WINDOW, "application", application, NULL);

  adw_window_title_set_subtitle (self->window_title, _ (problem->title));
  tromino_exam_form_set_problem (self->form, problem);
  return self;
}

/**
 * tromino_test_window_set_path:
 *
 * Chooses what Run will test, and runs nothing.
 */
void
tromino_test_window_set_path (TrominoTestWindow *self, const char *path)
{
  stop_testing (self);
  g_free (self->path);
  self->path = g_strdup (path);

  gtk_widget_add_css_class (GTK_WIDGET (self->program_label), "heading");
  gtk_button_set_label (self->run_button, _ ("_Run"));
  update_actions (self);
  forget_results (self);
}
