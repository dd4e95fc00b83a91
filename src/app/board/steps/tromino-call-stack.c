#include "app/board/steps/tromino-call-stack.h"

#include "app/common/tromino-widgets.h"

/* The list keeps one size for all steps, so that the board beside it does not jump. */
#define ROW_HEIGHT 30
#define MAX_VISIBLE_ROWS 5

struct _TrominoCallStack {
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *calls_list;
};

static guint frame_chosen_signal;

G_DEFINE_FINAL_TYPE (TrominoCallStack, tromino_call_stack, GTK_TYPE_BOX)

static void
row_activated (TrominoCallStack *self, GtkListBoxRow *row)
{
  g_signal_emit (self, frame_chosen_signal, 0, gtk_list_box_row_get_index (row));
}

static void
tromino_call_stack_class_init (TrominoCallStackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  frame_chosen_signal = g_signal_new ("frame-chosen", TROMINO_TYPE_CALL_STACK, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-call-stack"));
  gtk_widget_class_bind_template_child (widget_class, TrominoCallStack, scroller);
  gtk_widget_class_bind_template_child (widget_class, TrominoCallStack, calls_list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
tromino_call_stack_init (TrominoCallStack *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkListBoxRow *
ensure_row (TrominoCallStack *self, int index)
{
  if (gtk_list_box_get_row_at_index (self->calls_list, index) == NULL) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);

    gtk_widget_add_css_class (label, "numeric");
    gtk_list_box_append (self->calls_list, label);
  }

  return gtk_list_box_get_row_at_index (self->calls_list, index);
}

/**
 * tromino_call_stack_show:
 *
 * Lists the calls of the scene's step, the innermost on top.
 */
void
tromino_call_stack_show (TrominoCallStack *self, const TrominoScene *scene)
{
  TrominoSubBoard calls[TROMINO_MAX_CALLS];
  int n_calls = tromino_scene_trace_calls (scene, calls);
  GtkListBoxRow *row;

  for (int i = 0; i < n_calls; i++) {
    g_autofree char *text =
        tromino_sub_board_format_call (&calls[n_calls - 1 - i], scene->look.first);

    row = ensure_row (self, i);
    gtk_label_set_text (GTK_LABEL (gtk_list_box_row_get_child (row)), text);
    tromino_set_accessible_label (row, text);
  }

  while ((row = gtk_list_box_get_row_at_index (self->calls_list, n_calls)) != NULL)
    gtk_list_box_remove (self->calls_list, GTK_WIDGET (row));

  gtk_list_box_select_row (self->calls_list,
                           gtk_list_box_get_row_at_index (self->calls_list, scene->frames_up));
  gtk_scrolled_window_set_min_content_height (
      self->scroller, CLAMP (scene->tiling->n_levels, 2, MAX_VISIBLE_ROWS) * ROW_HEIGHT *
                          tromino_get_text_scale (GTK_WIDGET (self)));
}
