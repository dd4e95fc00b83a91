#include "app/board/check/tromino-check-mode.h"

#include "app/board/check/tromino-fault-list.h"
#include "app/common/tromino-compat.h"
#include "app/common/tromino-widgets.h"
#include "core/text/tromino-number-format.h"
#include "core/tromino-i18n.h"
#include "render/board/marks/tromino-fault-marks.h"

/* In logical pixels. A whole board with squares this large stays put, which keeps every part of a
 * scattered piece on view. */
#define PLAIN_SQUARE 28

struct _TrominoCheckMode {
  TrominoBoardMode parent_instance;

  GtkWidget *welcome;
  GtkWidget *findings;
  GtkImage *verdict_icon;
  GtkLabel *verdict_label;
  GtkLabel *name_label;
  GtkLabel *source_label;
  GtkLabel *special_label;
  GtkLabel *mix_up_label;
  TrominoFaultList *fault_list;
  GtkWidget *compare_button;
  GtkLabel *detail_label;

  TrominoReport *report;
  TrominoTiling *tiling; /* of the report */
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

static int
get_first (TrominoCheckMode *self)
{
  return tromino_board_model_get_look (get_model (self))->first;
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* The bar has room for one thing more than the verdict. */
static char *
describe_detail (TrominoCheckMode *self)
{
  const TrominoFault *fault = tromino_fault_list_get_chosen (self->fault_list);
  guint64 n_faults = self->report->n_faults;
  g_autofree char *count = tromino_number_format (n_faults);

  if (fault != NULL)
    return tromino_fault_describe (fault, get_first (self));
  if (n_faults > 0)
    /* Translators: %s is a count of things that are wrong with a tiling. */
    return g_strdup_printf (ngettext ("%s fault", "%s faults", tromino_number_plural (n_faults)),
                            count);
  if (*gtk_label_get_text (self->mix_up_label) != '\0')
    return g_strjoin ("\n", gtk_label_get_text (self->special_label),
                      gtk_label_get_text (self->mix_up_label), NULL);

  return g_strdup (gtk_label_get_text (self->special_label));
}

static void
update_detail (TrominoCheckMode *self)
{
  g_autofree char *detail = describe_detail (self);

  gtk_label_set_text (self->detail_label, detail);
}

/* All that depends on the computed board, or on where counting starts. */
static void
update_places (TrominoCheckMode *self)
{
  const TrominoBoard *meant = tromino_board_model_get_board (get_model (self));
  g_autofree char *special = NULL;

  if (self->report == NULL)
    return;

  special = tromino_report_describe_special (self->report, get_first (self));
  show_text (self->special_label, special);
  show_text (self->mix_up_label,
             tromino_mix_up_describe (tromino_report_find_mix_up (self->report, meant)));

  /* Without faults, the bar says these two. */
  if (self->report->n_faults == 0) {
    gtk_widget_set_visible (GTK_WIDGET (self->special_label), FALSE);
    gtk_widget_set_visible (GTK_WIDGET (self->mix_up_label), FALSE);
  }

  tromino_fault_list_set_first (self->fault_list, get_first (self));
  update_detail (self);
}

static void
show_scene (TrominoCheckMode *self)
{
  const TrominoReport *report = self->report;
  g_autoptr (GArray) flags = g_array_new (FALSE, FALSE, sizeof (TrominoSquare));
  TrominoScene scene = { tromino_board_model_get_tiling (get_model (self)) };

  if (report != NULL) {
    for (guint i = 0; i < report->faults->len; i++)
      if (tromino_fault_has_square (tromino_report_get_fault (report, i)))
        g_array_append_vals (flags, &tromino_report_get_fault (report, i)->square, 1);

    scene = (TrominoScene){ self->tiling, flags };
  }

  tromino_board_mode_show (TROMINO_BOARD_MODE (self), &scene);
  update_places (self);
}

static void
show_whole_board (TrominoCheckMode *self)
{
  TrominoBoardView *view = get_view (self);

  if (!tromino_board_view_get_camera (view)->fitted)
    tromino_board_view_fly_to (view,
                               tromino_scene_get_region (tromino_board_view_get_scene (view)));
}

static void
fault_chosen (TrominoCheckMode *self)
{
  const TrominoFault *fault = tromino_fault_list_get_chosen (self->fault_list);
  const TrominoCamera *camera = tromino_board_view_get_camera (get_view (self));

  if (!tromino_fault_has_square (fault))
    show_whole_board (self);
  else if (!camera->fitted || camera->viewport.scale < PLAIN_SQUARE * camera->viewport.density)
    tromino_board_view_go_to (get_view (self), fault->square);

  /* The mark moves even if the camera does not. */
  gtk_widget_queue_draw (GTK_WIDGET (get_view (self)));
  update_detail (self);
  tromino_compat_announce (GTK_WIDGET (get_view (self)), gtk_label_get_text (self->detail_label));
}

static void
previous_clicked (TrominoCheckMode *self)
{
  tromino_fault_list_step (self->fault_list, -1);
}

static void
next_clicked (TrominoCheckMode *self)
{
  tromino_fault_list_step (self->fault_list, 1);
}

static void
square_clicked (TrominoCheckMode *self, const TrominoSquare *square, guint button)
{
  guint index;

  if (self->report != NULL && tromino_report_find_fault (self->report, *square, &index))
    tromino_fault_list_choose (self->fault_list, index);
}

static void
paint_chosen_fault (TrominoCheckMode *self, const TrominoPainter *painter)
{
  const TrominoFault *fault = tromino_fault_list_get_chosen (self->fault_list);

  if (fault != NULL && tromino_fault_has_square (fault))
    tromino_paint_fault_outline (painter, fault->square);
}

static void
tromino_check_mode_enter (TrominoBoardMode *mode)
{
  TrominoCheckMode *self = TROMINO_CHECK_MODE (mode);

  g_signal_connect_swapped (get_model (self), "board-changed", G_CALLBACK (show_scene), self);
  g_signal_connect_swapped (get_model (self), "look-changed", G_CALLBACK (update_places), self);
  g_signal_connect_swapped (get_view (self), "clicked", G_CALLBACK (square_clicked), self);
  g_signal_connect_swapped (get_view (self), "paint", G_CALLBACK (paint_chosen_fault), self);

  tromino_board_mode_set_hint (mode, _ ("Paste, open or drop a grid to check it"));
  show_scene (self);
}

static void
tromino_check_mode_finalize (GObject *object)
{
  g_clear_pointer (&TROMINO_CHECK_MODE (object)->report, tromino_report_free);
  g_clear_pointer (&TROMINO_CHECK_MODE (object)->tiling, tromino_tiling_unref);

  G_OBJECT_CLASS (tromino_check_mode_parent_class)->finalize (object);
}

static void
tromino_check_mode_class_init (TrominoCheckModeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tromino_check_mode_finalize;
  TROMINO_BOARD_MODE_CLASS (klass)->enter = tromino_check_mode_enter;

  g_type_ensure (TROMINO_TYPE_FAULT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-check-mode"));
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, welcome);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, findings);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, verdict_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, name_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, source_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, special_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, mix_up_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, fault_list);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, compare_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoCheckMode, detail_label);
  gtk_widget_class_bind_template_callback (widget_class, fault_chosen);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked);
}

static void
tromino_check_mode_init (TrominoCheckMode *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_verdict (TrominoCheckMode *self)
{
  gboolean wrong = self->report->verdict == TROMINO_VERDICT_WRONG;
  const char *classes[] = { wrong ? "error" : "success", NULL };
  const char *verdict = tromino_verdict_describe (self->report->verdict);

  gtk_image_set_from_icon_name (self->verdict_icon,
                                wrong ? "dialog-error-symbolic" : "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict_icon), classes);
  gtk_label_set_text (self->verdict_label, verdict);
  tromino_compat_announce (GTK_WIDGET (get_view (self)), verdict);
}

static void
offer_comparison (TrominoCheckMode *self)
{
  TrominoBoard board;
  gboolean wanted = self->report->verdict != TROMINO_VERDICT_RECURSIVE &&
                    tromino_report_get_board (self->report, &board);

  gtk_widget_set_visible (self->compare_button, wanted);
  if (wanted)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->compare_button), "(iii)",
                                      tromino_board_get_k (&board), (int) board.special.row,
                                      (int) board.special.column);
}

/**
 * tromino_check_mode_take_report:
 *
 * Shows the report of @imported in place of the last. The mode must be active.
 */
void
tromino_check_mode_take_report (TrominoCheckMode *self, TrominoImported *imported)
{
  TrominoReport *report = g_steal_pointer (&imported->report);
  g_autofree char *source = tromino_report_describe_source (report);

  /* The row with the focus may be about to go. */
  gtk_widget_grab_focus (GTK_WIDGET (get_view (self)));
  tromino_fault_list_set_report (self->fault_list, report, get_first (self));
  g_clear_pointer (&self->report, tromino_report_free);
  g_clear_pointer (&self->tiling, tromino_tiling_unref);
  self->report = report;
  self->tiling = tromino_tiling_ref (imported->tiling);

  show_verdict (self);
  show_text (self->name_label, imported->name);
  show_text (self->source_label, source);
  offer_comparison (self);
  gtk_widget_set_visible (self->welcome, FALSE);
  gtk_widget_set_visible (self->findings, TRUE);

  show_scene (self);
  show_whole_board (self);
}
