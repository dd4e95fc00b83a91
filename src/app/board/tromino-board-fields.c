#include "app/board/tromino-board-fields.h"

#include "app/board/base/tromino-board-text.h"
#include "app/board/tromino-rectangle-fields.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-split-view.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-limits.h"

/* On a larger board it is hard to click just the square that is meant. */
#define MAX_SIDE_TO_CLICK 32

struct _TrominoBoardFields {
  AdwBin parent_instance;

  GtkWidget *k_list;
  TrominoNumberField *k_field;
  AdwBin *rectangle_holder;
  GtkLabel *size_label;
  GtkMenuButton *kind_button;
  GMenuModel *kind_menu;

  GSimpleAction *kind_action;
  TrominoBoardModel *model;
  TrominoBoardView *view;
  gboolean needs_special;
};

G_DEFINE_FINAL_TYPE (TrominoBoardFields, tromino_board_fields, ADW_TYPE_BIN)

/* Those fields are built when they are first needed. */
static void
update_rectangle_fields (TrominoBoardFields *self, TrominoBoardKind kind)
{
  const TrominoBoard *board = tromino_board_model_get_board (self->model);
  gboolean is_typed = self->needs_special ||
                      MAX (board->height, board->width) > MAX_SIDE_TO_CLICK ||
                      g_settings_get_boolean (tromino_settings_get (), "special-fields");
  gboolean shows_special = is_typed && board->has_special && kind != TROMINO_BOARD_DRAWN;
  gboolean is_needed = shows_special || kind != TROMINO_BOARD_POWER;
  GtkWidget *fields = adw_bin_get_child (self->rectangle_holder);

  gtk_widget_set_visible (GTK_WIDGET (self->rectangle_holder), is_needed);
  if (!is_needed)
    return;

  if (fields == NULL) {
    fields = tromino_rectangle_fields_new (self->model, self->view);
    adw_bin_set_child (self->rectangle_holder, fields);
  }
  tromino_rectangle_fields_update (TROMINO_RECTANGLE_FIELDS (fields), shows_special);
}

static void
update (TrominoBoardFields *self)
{
  const TrominoTiling *tiling = tromino_board_model_get_tiling (self->model);
  int k = tromino_board_get_k (tromino_board_model_get_board (self->model));
  TrominoBoardKind kind = tromino_board_model_get_kind (self->model);

  tromino_label_take_text (
      self->size_label,
      tromino_describe_size (tiling, tromino_board_model_is_known (self->model, tiling)));
  g_simple_action_set_state (self->kind_action, g_variant_new_int32 (kind));
  gtk_widget_set_visible (self->k_list, kind == TROMINO_BOARD_POWER);
  tromino_number_field_set_value (self->k_field, MAX (k, 0));
  update_rectangle_fields (self, kind);
}

static void
k_changed (TrominoBoardFields *self)
{
  guint64 k;

  if (tromino_number_field_get_value (self->k_field, &k))
    tromino_board_model_set_size (self->model, (gint64) 1 << k, (gint64) 1 << k);
}

static void
kind_chosen (TrominoBoardFields *self, GVariant *kind)
{
  tromino_board_model_set_kind (self->model, g_variant_get_int32 (kind));

  if (g_variant_get_int32 (kind) != TROMINO_BOARD_DRAWN)
    return;

  /* Only that mode draws. */
  gtk_widget_activate_action (GTK_WIDGET (self), "board.mode", "s", "tile");
  tromino_split_view_uncover (GTK_WIDGET (self));
}

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
tromino_board_fields_class_init (TrominoBoardFieldsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-board-fields"));
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, k_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, k_list);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, rectangle_holder);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, size_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, kind_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, kind_menu);
  gtk_widget_class_bind_template_callback (widget_class, k_changed);
}

static void
tromino_board_fields_init (TrominoBoardFields *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) kind =
      g_simple_action_new_stateful ("kind", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->kind_button, create_menu, self->kind_menu, NULL);
  self->kind_action = kind;
  g_signal_connect_object (kind, "change-state", G_CALLBACK (kind_chosen), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (kind));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "fields", G_ACTION_GROUP (actions));

  tromino_number_field_set_range (self->k_field, 0, TROMINO_MAX_K);
}

/**
 * tromino_board_fields_bind:
 * @model: it and @view belong to the same tab, and live as long
 */
void
tromino_board_fields_bind (TrominoBoardFields *self,
                           TrominoBoardModel *model,
                           TrominoBoardView *view)
{
  self->model = model;
  self->view = view;

  g_signal_connect_object (model, "board-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "look-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tromino_settings_get (), "changed::special-fields", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
}

/**
 * tromino_board_fields_arrange:
 * @needs_special: whether the special square's fields show on a small board too, unasked
 */
void
tromino_board_fields_arrange (TrominoBoardFields *self, gboolean needs_special)
{
  self->needs_special = needs_special;
  update (self);
}
