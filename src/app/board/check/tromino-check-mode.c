#include "app/board/check/tromino-check-mode.h"

#include "app/board/check/tromino-findings.h"
#include "app/board/check/tromino-verdict-bar.h"
#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-widgets.h"
#include "app/common/tromino-worker-bar.h"
#include "core/base/tromino-i18n.h"
#include "core/check/tromino-report-text.h"
#include "render/board/marks/tromino-fault-marks.h"
#include "render/board/marks/tromino-step-marks.h"

/* In logical pixels. If the whole board is on view with squares this large, choosing a fault does
 * not zoom in: the parts of a broken tile can lie far apart. */
#define PLAIN_SQUARE 20

/* On a board with more squares a side, the view zooms in on the call that went wrong. */
#define SMALL_BOARD 32

struct _TrominoCheckMode {
  TrominoBoardMode parent_instance;

  TrominoFindings *findings;
  AdwComboRow *expected_row;
  TrominoWorkerBar *worker_bar;
  TrominoVerdictBar *verdict_bar;
  GtkLabel *cause_label;
  GtkWidget *comparison;
  TrominoBoardView *expected_view;

  TrominoCheckedText *checked;
  guint page;
};

G_DEFINE_FINAL_TYPE (TrominoCheckMode, tromino_check_mode, TROMINO_TYPE_BOARD_MODE)

static TrominoBoardView *
get_view (TrominoCheckMode *self)
{
  return tromino_board_mode_get_view (TROMINO_BOARD_MODE (self));
}

static TrominoBoardModel *
get_model (TrominoCheckMode *self)
{
  return tromino_board_mode_get_model (TROMINO_BOARD_MODE (self));
}

static const TrominoReport *
get_report (TrominoCheckMode *self)
{
  return self->checked ? self->checked->reports->pdata[self->page] : NULL;
}

static void
follow_view (TrominoCheckMode *self)
{
  if (gtk_widget_get_visible (self->comparison))
    tromino_board_view_follow (self->expected_view, get_view (self));
}

static void
show_comparison (TrominoCheckMode *self)
{
  gboolean compares = self->checked != NULL && tromino_verdict_bar_get_compares (self->verdict_bar);
  g_auto (TrominoScene) scene = { .look = *tromino_board_model_get_look (get_model (self)) };

  gtk_widget_set_visible (self->comparison, compares);
  if (!compares)
    return;

  scene.tiling = tromino_tiling_new (&get_report (self)->meant);
  tromino_board_view_set_scene (self->expected_view, &scene);
  follow_view (self);
}

/* Where the cause is known, the faults that follow from it are pale and get no cross. */
static void
show_scene (TrominoCheckMode *self)
{
  const TrominoReport *report = get_report (self);
  g_autoptr (GArray) flags = g_array_new (FALSE, FALSE, sizeof (TrominoSquare));
  TrominoScene scene = { tromino_board_model_get_tiling (get_model (self)) };

  if (report != NULL) {
    scene = (TrominoScene){ self->checked->tilings->pdata[self->page], flags };
    scene.mutes_faults = report->has_wrong_call || report->mistake != TROMINO_MISTAKE_NONE;

    for (guint i = 0; i < report->faults->len && (!scene.mutes_faults || report->n_faults == 1);
         i++)
      if (tromino_fault_has_square (tromino_report_get_fault (report, i)))
        g_array_append_vals (flags, &tromino_report_get_fault (report, i)->square, 1);
  }

  tromino_board_mode_show (TROMINO_BOARD_MODE (self), &scene);
}

/* Shows the sentences. They depend on the look, which says whether rows count from 0 or from 1. */
static void
show_words (TrominoCheckMode *self)
{
  int first = tromino_board_model_get_look (get_model (self))->first;

  if (self->checked == NULL)
    return;

  tromino_findings_show (self->findings, get_report (self), self->checked->name, first);
  tromino_verdict_bar_explain (self->verdict_bar, get_report (self), -1, first);
  tromino_label_take_text (self->cause_label,
                           tromino_report_describe_cause (get_report (self), first));
  show_comparison (self);
}

static void
show_page (TrominoCheckMode *self, guint page)
{
  const TrominoReport *report;

  /* The row with the focus may be about to go. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->findings)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (get_view (self)));

  self->page = page;
  report = get_report (self);
  show_scene (self);
  tromino_verdict_bar_show (self->verdict_bar, self->checked->reports, page);
  show_words (self);

  if (report->has_wrong_call && report->layout->width > SMALL_BOARD && report->wrong_call.depth > 0)
    tromino_board_view_fly_to (get_view (self), tromino_region_grow (report->wrong_call.region, 4));
  else
    tromino_board_view_fit (get_view (self));
}

static void
turn_page (TrominoCheckMode *self, int by)
{
  if (self->checked != NULL && self->page + by < self->checked->reports->len)
    show_page (self, self->page + by);
}

static void
arrow_pressed (TrominoCheckMode *self, int down, int across)
{
  if (across != 0 && self->checked != NULL && self->checked->reports->len > 1)
    turn_page (self, across);
  else
    tromino_board_view_pan (get_view (self), -across * TROMINO_KEY_PAN, -down * TROMINO_KEY_PAN);
}

static void
fault_chosen (TrominoCheckMode *self)
{
  int chosen = tromino_findings_get_chosen (self->findings);
  const TrominoFault *fault = tromino_report_get_fault (get_report (self), chosen);
  const TrominoCamera *camera = tromino_board_view_get_camera (get_view (self));

  if (!tromino_fault_has_square (fault))
    tromino_board_view_fit (get_view (self));
  else if (!camera->fitted || camera->viewport.scale < PLAIN_SQUARE * camera->viewport.density)
    tromino_board_view_go_to (get_view (self), fault->square);

  /* The mark moves even if the camera does not. */
  gtk_widget_queue_draw (GTK_WIDGET (get_view (self)));
  tromino_verdict_bar_explain (self->verdict_bar, get_report (self), chosen,
                               tromino_board_model_get_look (get_model (self))->first);
}

static void
square_clicked (TrominoCheckMode *self, const TrominoSquare *square, guint button)
{
  guint index;

  if (self->checked != NULL && tromino_report_find_fault (get_report (self), *square, &index))
    tromino_findings_choose (self->findings, index);
}

static void
paint_wrong_call (TrominoCheckMode *self, const TrominoPainter *painter)
{
  if (self->checked != NULL && get_report (self)->has_wrong_call)
    tromino_paint_call (painter, &get_report (self)->wrong_call);
}

static void
paint_chosen_fault (TrominoCheckMode *self, const TrominoPainter *painter)
{
  int index = tromino_findings_get_chosen (self->findings);
  const TrominoFault *fault =
      index >= 0 ? tromino_report_get_fault (get_report (self), index) : NULL;

  if (fault != NULL && tromino_fault_has_square (fault))
    tromino_paint_fault_outline (painter, fault->square);
}

static void
checked_again (gpointer self, gpointer checked, const GError *error)
{
  if (error != NULL)
    tromino_toast (self, error->message);
  else
    tromino_check_mode_take_result (self, checked);
}

static void
expectation_changed (TrominoCheckMode *self)
{
  static const TrominoJob job = { tromino_checked_text_run, tromino_checked_text_free,
                                  tromino_checked_text_free, checked_again };
  TrominoWorker *worker = tromino_worker_bar_get_worker (self->worker_bar);
  const TrominoCheckedText *checked = self->checked;
  TrominoGivenBoard board;
  gboolean has_board = tromino_board_model_get_expected (get_model (self), &board);

  tromino_worker_stop (worker);
  if (checked == NULL)
    show_scene (self);
  else if (!checked->is_test_case &&
           (has_board != checked->has_board ||
            (has_board && !tromino_given_board_equal (&board, &checked->board))))
    tromino_worker_start (
        worker, &job,
        tromino_checked_text_new (checked->text, checked->name, has_board ? &board : NULL), self);
}

static void
expectation_chosen (TrominoCheckMode *self)
{
  gboolean is_expected = adw_combo_row_get_selected (self->expected_row) == 1;

  g_object_set (self, "shows-fields", is_expected, NULL);
  tromino_board_model_set_is_expected (get_model (self), is_expected);
}

static void
tromino_check_mode_enter (TrominoBoardMode *mode)
{
  TrominoCheckMode *self = TROMINO_CHECK_MODE (mode);

  g_signal_connect_swapped (get_model (self), "board-changed", G_CALLBACK (expectation_changed),
                            self);
  g_signal_connect_swapped (get_model (self), "look-changed", G_CALLBACK (show_words), self);
  g_signal_connect_swapped (get_view (self), "changed", G_CALLBACK (follow_view), self);
  g_signal_connect_swapped (get_view (self), "clicked", G_CALLBACK (square_clicked), self);
  g_signal_connect_swapped (get_view (self), "arrow-pressed", G_CALLBACK (arrow_pressed), self);
  g_signal_connect_swapped (get_view (self), "paint", G_CALLBACK (paint_wrong_call), self);
  g_signal_connect_swapped (get_view (self), "paint", G_CALLBACK (paint_chosen_fault), self);

  tromino_board_mode_set_hint (mode, _ ("Paste, open or drop a grid to check it"));
  show_scene (self);
  show_words (self);
  expectation_changed (self);
}

static void
tromino_check_mode_leave (TrominoBoardMode *mode)
{
  TrominoCheckMode *self = TROMINO_CHECK_MODE (mode);

  tromino_worker_stop (tromino_worker_bar_get_worker (self->worker_bar));
  gtk_widget_set_visible (self->comparison, FALSE);
}

static void
tromino_check_mode_finalize (GObject *object)
{
  g_clear_pointer (&TROMINO_CHECK_MODE (object)->checked, tromino_checked_text_free);

  G_OBJECT_CLASS (tromino_check_mode_parent_class)->finalize (object);
}

static void
comparison_toggled (TrominoCheckMode *self)
{
  if (tromino_board_mode_is_active (TROMINO_BOARD_MODE (self)))
    show_comparison (self);
}

static void
tromino_check_mode_class_init (TrominoCheckModeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TrominoBoardModeClass *mode_class = TROMINO_BOARD_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tromino_check_mode_finalize;
  mode_class->enter = tromino_check_mode_enter;
  mode_class->leave = tromino_check_mode_leave;
  /* Translators: the heading of the user’s tiling, beside the expected one. */
  mode_class->view_title = N_ ("Printed");

  g_type_ensure (TROMINO_TYPE_FINDINGS);
  g_type_ensure (TROMINO_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-check-mode"));
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, findings);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, expected_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, worker_bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, cause_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, comparison);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, expected_view);
  gtk_widget_class_bind_template_callback (widget_class, fault_chosen);
  gtk_widget_class_bind_template_callback (widget_class, expectation_chosen);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
  gtk_widget_class_bind_template_callback (widget_class, tromino_findings_step);
  gtk_widget_class_bind_template_callback (widget_class, comparison_toggled);
}

static void
tromino_check_mode_init (TrominoCheckMode *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->expected_view, "paint", G_CALLBACK (paint_wrong_call), self,
                           G_CONNECT_SWAPPED);
}

/**
 * tromino_check_mode_is_empty:
 *
 * Returns: whether it has not been given a text yet
 */
gboolean
tromino_check_mode_is_empty (TrominoCheckMode *self)
{
  return self->checked == NULL;
}

/**
 * tromino_check_mode_take_result:
 * @checked: (transfer full): from tromino_checked_text_run()
 *
 * Shows the board that @checked is judged by, in place of the last text. The mode must be active.
 */
void
tromino_check_mode_take_result (TrominoCheckMode *self, TrominoCheckedText *checked)
{
  TrominoCheckedText *last = self->checked;

  tromino_worker_stop (tromino_worker_bar_get_worker (self->worker_bar));
  self->checked = checked;
  show_page (self, tromino_reports_find_decisive (checked->reports));
  g_clear_pointer (&last, tromino_checked_text_free);

  gtk_widget_set_visible (GTK_WIDGET (self->findings), TRUE);
}
