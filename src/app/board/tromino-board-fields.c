#include "app/board/tromino-board-fields.h"

#include "app/board/base/tromino-board-text.h"
#include "app/board/tromino-typed-fields.h"
#include "app/common/tromino-actions.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-split-view.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-limits.h"

/* On a larger board it is hard to click just the square that is meant. */
#define MAX_SIDE_TO_CLICK 32

struct _TrominoBoardFields {
  GtkBox parent_instance;

  GtkWidget *larger_button;
  AdwBin *typed_holder;
  GtkLabel *size_label;
  GtkMenuButton *kind_button;
  GMenuModel *kind_menu;

  GActionMap *actions;
  TrominoBoardModel *model;
  TrominoBoardView *view;
  gboolean needs_typing;
};

G_DEFINE_FINAL_TYPE (TrominoBoardFields, tromino_board_fields, GTK_TYPE_BOX)

/* They are built when first needed, and stay while in use: "12" begins as a small board. */
static void
update_typed_fields (TrominoBoardFields *self, TrominoBoardKind kind)
{
  const TrominoBoard *board = tromino_board_model_get_board (self->model);
  gboolean is_typed = self->needs_typing || MAX (board->height, board->width) > MAX_SIDE_TO_CLICK ||
                      g_settings_get_boolean (tromino_settings_get (), "special-fields");
  gboolean is_needed = is_typed || kind != TROMINO_BOARD_POWER ||
                       gtk_widget_get_focus_child (GTK_WIDGET (self->typed_holder)) != NULL;
  GtkWidget *fields = adw_bin_get_child (self->typed_holder);

  gtk_widget_set_visible (GTK_WIDGET (self->typed_holder), is_needed);
  if (!is_needed)
    return;

  if (fields == NULL) {
    fields = tromino_typed_fields_new (self->model, self->view);
    adw_bin_set_child (self->typed_holder, fields);
  }
  tromino_typed_fields_update (TROMINO_TYPED_FIELDS (fields), is_typed);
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
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, "kind")),
                             g_variant_new_int32 (kind));
  gtk_widget_set_visible (self->larger_button, kind == TROMINO_BOARD_POWER);
  tromino_set_action_enabled (self->actions, "smaller", k > 0);
  tromino_set_action_enabled (self->actions, "larger", k < TROMINO_MAX_K);
  update_typed_fields (self, kind);
}

/* Whoever asks for the fields is about to type. */
static void
typing_toggled (TrominoBoardFields *self, const char *key, GSettings *settings)
{
  update (self);
  if (g_settings_get_boolean (settings, key))
    gtk_widget_child_focus (GTK_WIDGET (self->typed_holder), GTK_DIR_TAB_FORWARD);
}

static void
smaller_activated (TrominoBoardFields *self)
{
  gint64 side = tromino_board_model_get_board (self->model)->height / 2;

  tromino_board_model_set_size (self->model, side, side);
}

static void
larger_activated (TrominoBoardFields *self)
{
  gint64 side = tromino_board_model_get_board (self->model)->height * 2;

  tromino_board_model_set_size (self->model, side, side);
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
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, larger_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, typed_holder);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, size_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, kind_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardFields, kind_menu);
}

static void
tromino_board_fields_init (TrominoBoardFields *self)
{
  static const TrominoAction actions[] = {
    { "smaller", G_CALLBACK (smaller_activated) },
    { "larger", G_CALLBACK (larger_activated) },
    { NULL },
  };
  g_autoptr (GSimpleAction) kind =
      g_simple_action_new_stateful ("kind", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->kind_button, create_menu, self->kind_menu, NULL);
  self->actions = tromino_install_actions (self, "fields", actions, self);
  g_signal_connect_object (kind, "change-state", G_CALLBACK (kind_chosen), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (self->actions, G_ACTION (kind));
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
  g_signal_connect_object (tromino_settings_get (), "changed::special-fields",
                           G_CALLBACK (typing_toggled), self, G_CONNECT_SWAPPED);
}

/**
 * tromino_board_fields_arrange:
 * @needs_typing: whether the fields for k and the special square show on a small board too, unasked
 */
void
tromino_board_fields_arrange (TrominoBoardFields *self, gboolean needs_typing)
{
  self->needs_typing = needs_typing;
  update (self);
}
