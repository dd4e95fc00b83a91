#include "app/board/steps/tromino-step-panes.h"

#include "app/board/steps/tromino-call-stack.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "app/lessons/tromino-code-pane.h"
#include "app/lessons/tromino-figure-view.h"
#include "render/lessons/tromino-recursion-tree.h"

/* Of the window's height, in logical pixels. */
#define HEIGHT_PER_PANE 480

enum {
  CODE,
  TREE,
  STACK,
  N_PANES
};

static const char *const names[N_PANES] = { "code", "tree", "stack" };

struct _TrominoStepPanes {
  GtkBox parent_instance;

  TrominoCodePane *code_pane;
  GtkWidget *tree_scroller;
  TrominoFigureView *tree_view;
  TrominoCallStack *call_stack;
  GtkWidget *switcher;
  GtkWidget *code_button;
  GtkWidget *tree_button;
  GtkWidget *stack_button;

  const TrominoScene *scene;
  TrominoSubBoard tree_root;
  TrominoStep tree_step;
  int room;
};

static guint frame_chosen_signal, tile_chosen_signal;

G_DEFINE_FINAL_TYPE (TrominoStepPanes, tromino_step_panes, GTK_TYPE_BOX)

static GtkWidget *
get_pane (TrominoStepPanes *self, int pane)
{
  return (GtkWidget *[]){ GTK_WIDGET (self->code_pane), self->tree_scroller,
                          GTK_WIDGET (self->call_stack) }[pane];
}

static GtkWidget *
get_button (TrominoStepPanes *self, int pane)
{
  return (GtkWidget *[]){ self->code_button, self->tree_button, self->stack_button }[pane];
}

static int
measure_room (TrominoStepPanes *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  g_autoptr (GVariant) choice = g_settings_get_user_value (tromino_settings_get (), "step-panes");

  /* In a narrow window the board has all the room, until the user asks for more. */
  if (window == NULL ||
      (choice == NULL && tromino_is_narrow (window, gtk_widget_get_width (window))))
    return 0;

  return MAX (gtk_widget_get_height (window) / tromino_get_text_scale (window) / HEIGHT_PER_PANE,
              1);
}

static void
choose_panes (TrominoStepPanes *self)
{
  g_auto (GStrv) chosen = g_settings_get_strv (tromino_settings_get (), "step-panes");
  const TrominoSubBoard *root = self->scene->tiling->root;
  gboolean shown[N_PANES] = { FALSE };
  int n_shown = 0;

  self->room = measure_room (self);
  for (int pane = 0; pane < N_PANES; pane++)
    gtk_widget_set_sensitive (get_button (self, pane),
                              pane == STACK ? root != NULL : tromino_sub_board_is_textbook (root));

  for (GStrv name = chosen; *name != NULL && n_shown < self->room; name++)
    for (int pane = 0; pane < N_PANES; pane++)
      if (g_str_equal (*name, names[pane]) && gtk_widget_get_sensitive (get_button (self, pane)))
        n_shown += shown[pane] = TRUE;

  for (int pane = 0; pane < N_PANES; pane++) {
    gtk_widget_set_visible (get_pane (self, pane), shown[pane]);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (get_button (self, pane)), shown[pane]);
  }

  gtk_widget_set_hexpand (GTK_WIDGET (self), shown[CODE] || shown[TREE]);
  gtk_widget_set_visible (GTK_WIDGET (self), n_shown > 0);
}

static TrominoFigure *
draw_tree (gpointer owner, const TrominoDiagramStyle *style)
{
  TrominoStepPanes *self = owner;

  return tromino_recursion_tree_new (&self->tree_step, &self->tree_root, style);
}

static void
update (TrominoStepPanes *self)
{
  if (self->scene == NULL) {
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    return;
  }

  choose_panes (self);
  tromino_call_stack_show (self->call_stack, self->scene);

  if (gtk_widget_get_visible (get_pane (self, CODE))) {
    TrominoCodePlace place = tromino_scene_get_code_place (self->scene);

    tromino_code_pane_show (self->code_pane, &place);
  }

  if (gtk_widget_get_visible (get_pane (self, TREE))) {
    self->tree_root = *self->scene->tiling->root;
    self->tree_step = self->scene->step;
    tromino_figure_view_show (self->tree_view, draw_tree, self);
  }
}

/* The setting lists the latest choice first. What had no room is forgotten, so that closing a pane
 * does not open another. */
static void
button_clicked (TrominoStepPanes *self, GtkWidget *button)
{
  const char *chosen[N_PANES + 1] = { NULL };
  int n_chosen = 0;

  for (int pane = 0; pane < N_PANES; pane++)
    if (button == get_button (self, pane) && !gtk_widget_get_visible (get_pane (self, pane)))
      chosen[n_chosen++] = names[pane];
  for (int pane = 0; pane < N_PANES; pane++)
    if (button != get_button (self, pane) && gtk_widget_get_visible (get_pane (self, pane)))
      chosen[n_chosen++] = names[pane];

  g_settings_set_strv (tromino_settings_get (), "step-panes", chosen);
  update (self);
}

static void
frame_chosen (TrominoStepPanes *self, int frames_up)
{
  g_signal_emit (self, frame_chosen_signal, 0, frames_up);
}

static void
tile_chosen (TrominoStepPanes *self, guint64 number)
{
  g_signal_emit (self, tile_chosen_signal, 0, number);
}

static void
tromino_step_panes_class_init (TrominoStepPanesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  frame_chosen_signal = g_signal_new ("frame-chosen", TROMINO_TYPE_STEP_PANES, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  tile_chosen_signal = g_signal_new ("tile-chosen", TROMINO_TYPE_STEP_PANES, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);

  g_type_ensure (TROMINO_TYPE_CALL_STACK);
  g_type_ensure (TROMINO_TYPE_CODE_PANE);
  g_type_ensure (TROMINO_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-step-panes"));
  gtk_widget_class_bind_template_child (widget_class, TrominoStepPanes, code_pane);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepPanes, tree_scroller);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepPanes, tree_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepPanes, call_stack);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepPanes, switcher);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepPanes, code_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepPanes, tree_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepPanes, stack_button);
  gtk_widget_class_bind_template_callback (widget_class, button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, frame_chosen);
  gtk_widget_class_bind_template_callback (widget_class, tile_chosen);
}

static void
tromino_step_panes_init (TrominoStepPanes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int pane = 0; pane < N_PANES; pane++)
    gtk_label_set_ellipsize (
        GTK_LABEL (gtk_button_get_child (GTK_BUTTON (get_button (self, pane)))),
        PANGO_ELLIPSIZE_END);
}

/**
 * tromino_step_panes_get_switcher:
 *
 * Returns: (transfer none): the buttons that choose the panes, for the caller to place
 */
GtkWidget *
tromino_step_panes_get_switcher (TrominoStepPanes *self)
{
  return self->switcher;
}

/**
 * tromino_step_panes_show:
 * @scene: (nullable): borrowed until the next call. Without one, the panes are hidden
 */
void
tromino_step_panes_show (TrominoStepPanes *self, const TrominoScene *scene)
{
  self->scene = scene;
  update (self);
}

/**
 * tromino_step_panes_check_room:
 *
 * Follows the window's height.
 */
void
tromino_step_panes_check_room (TrominoStepPanes *self)
{
  if (measure_room (self) != self->room)
    update (self);
}
