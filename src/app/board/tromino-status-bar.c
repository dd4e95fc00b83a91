#include "app/board/tromino-status-bar.h"

#include "app/board/base/tromino-board-text.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-i18n.h"

/* A board up to this size is seen well enough as a whole. */
#define MAX_SIDE_WITHOUT_ZOOM 16

struct _TrominoStatusBar {
  GtkBox parent_instance;

  GtkWidget *text_box;
  GtkLabel *status_label;
  GtkLabel *scale_label;
  GtkWidget *zoom_box;
  GtkButton *panel_button;

  TrominoBoardModel *model;
  TrominoBoardView *view;
  char *hint;
  gboolean shows_size;
};

enum {
  PROP_HINT = 1,
};

G_DEFINE_FINAL_TYPE (TrominoStatusBar, tromino_status_bar, GTK_TYPE_BOX)

static void
update_status (TrominoStatusBar *self)
{
  const char *status = self->hint;
  g_autofree char *hovered = NULL;
  TrominoSquare square;

  if (tromino_board_view_get_hover (self->view, &square)) {
    g_autofree char *place =
        tromino_describe_square (tromino_board_view_get_scene (self->view), square);
    gboolean is_legend = status != NULL && g_str_has_prefix (status, TROMINO_CROSS);

    hovered = g_strjoin (" · ", place, is_legend ? status : NULL, NULL);
    status = hovered;
  }

  if (status == NULL || g_str_equal (status, gtk_label_get_text (self->status_label)))
    return;

  gtk_label_set_text (self->status_label, status);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  status, -1);
}

static void
add_zoom_buttons (GtkWidget *box)
{
  static const struct {
    const char *action, *icon_name, *tooltip;
  } buttons[] = {
    { "board.zoom-out", "zoom-out-symbolic", N_ ("Zoom Out") },
    { "board.zoom-in", "zoom-in-symbolic", N_ ("Zoom In") },
    { "board.fit", "zoom-fit-best-symbolic", N_ ("Fit") },
    { "board.go-to-special", "tromino-special-symbolic", N_ ("Go to Special Square") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_BUTTON, "action-name", buttons[i].action, "icon-name",
                                  buttons[i].icon_name, "tooltip-text", _ (buttons[i].tooltip),
                                  "has-frame", FALSE, "focus-on-click", FALSE, NULL));
}

static void
update_scale (TrominoStatusBar *self)
{
  const TrominoScene *scene = tromino_board_view_get_scene (self->view);
  const TrominoViewport *viewport = &tromino_board_view_get_camera (self->view)->viewport;
  gboolean zoomed_out =
      gtk_widget_get_visible (GTK_WIDGET (self->view)) && tromino_viewport_is_zoomed_out (viewport);
  gboolean is_known = tromino_board_model_is_known (self->model, scene->tiling);
  g_autofree char *scale = zoomed_out ? tromino_describe_zoom (&viewport->blocks)
                                      : tromino_describe_size (scene->tiling, is_known);
  g_autofree char *name = tromino_describe_board (scene, is_known);
  gboolean can_zoom =
      !tromino_board_view_get_camera (self->view)->fitted ||
      MAX (scene->tiling->board.height, scene->tiling->board.width) > MAX_SIDE_WITHOUT_ZOOM;

  if (can_zoom && gtk_widget_get_first_child (self->zoom_box) == NULL)
    add_zoom_buttons (self->zoom_box);
  gtk_widget_set_visible (self->zoom_box, can_zoom);
  gtk_label_set_text (self->scale_label, scale);
  gtk_widget_set_visible (GTK_WIDGET (self->scale_label), zoomed_out || self->shows_size);
  tromino_set_accessible_label (self->view, name);
}

static void
tromino_status_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TrominoStatusBar *self = TROMINO_STATUS_BAR (object);

  g_assert (id == PROP_HINT);
  g_free (self->hint);
  self->hint = g_value_dup_string (value);
  update_status (self);
}

static void
tromino_status_bar_finalize (GObject *object)
{
  g_free (TROMINO_STATUS_BAR (object)->hint);

  G_OBJECT_CLASS (tromino_status_bar_parent_class)->finalize (object);
}

static void
tromino_status_bar_class_init (TrominoStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = tromino_status_bar_set_property;
  G_OBJECT_CLASS (klass)->finalize = tromino_status_bar_finalize;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_HINT,
      g_param_spec_string ("hint", NULL, NULL, NULL, G_PARAM_WRITABLE));

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-status-bar"));
  gtk_widget_class_bind_template_child (widget_class, TrominoStatusBar, status_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoStatusBar, scale_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoStatusBar, text_box);
  gtk_widget_class_bind_template_child (widget_class, TrominoStatusBar, zoom_box);
  gtk_widget_class_bind_template_child (widget_class, TrominoStatusBar, panel_button);
}

static void
tromino_status_bar_init (TrominoStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_status_bar_bind:
 * @model: it and @view belong to the same tab, and live as long
 */
void
tromino_status_bar_bind (TrominoStatusBar *self, TrominoBoardModel *model, TrominoBoardView *view)
{
  self->model = model;
  self->view = view;

  g_signal_connect_object (view, "hover-changed", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "changed", G_CALLBACK (update_scale), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "notify::visible", G_CALLBACK (update_scale), self,
                           G_CONNECT_SWAPPED);
}

/**
 * tromino_status_bar_arrange:
 * @narrow: whether the buttons go below the text, and the panel's button has to name itself
 * @shows_size: whether to give the board's size, which the panel may be giving already
 */
void
tromino_status_bar_arrange (TrominoStatusBar *self,
                            gboolean narrow,
                            gboolean has_panel,
                            gboolean shows_size)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (self->text_box, !(narrow && has_panel));
  gtk_widget_set_visible (GTK_WIDGET (self->panel_button), narrow || !has_panel);
  gtk_button_set_has_frame (self->panel_button, narrow);

  if (narrow)
    gtk_button_set_label (self->panel_button, _ ("Controls"));
  else
    gtk_button_set_icon_name (self->panel_button, "sidebar-show-symbolic");

  self->shows_size = shows_size;
  update_scale (self);
}
