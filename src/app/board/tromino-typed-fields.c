#include "app/board/tromino-typed-fields.h"

#include "app/common/tromino-number-field.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-limits.h"

struct _TrominoTypedFields {
  GtkBox parent_instance;

  TrominoNumberField *k_field;
  TrominoNumberField *height_field;
  TrominoNumberField *width_field;
  GtkWidget *special_heading;
  TrominoNumberField *row_field;
  TrominoNumberField *column_field;

  TrominoBoardModel *model;
  TrominoBoardView *view;
};

G_DEFINE_FINAL_TYPE (TrominoTypedFields, tromino_typed_fields, GTK_TYPE_BOX)

static void
k_changed (TrominoTypedFields *self)
{
  guint64 k;

  if (tromino_number_field_get_value (self->k_field, &k))
    tromino_board_model_set_size (self->model, (gint64) 1 << k, (gint64) 1 << k);
}

static void
size_changed (TrominoTypedFields *self)
{
  guint64 height, width;

  if (tromino_number_field_get_value (self->height_field, &height) &&
      tromino_number_field_get_value (self->width_field, &width))
    tromino_board_model_set_size (self->model, height, width);
}

static void
move_special (TrominoTypedFields *self, TrominoSquare square)
{
  tromino_board_model_set_special (self->model, square);
  tromino_board_view_reveal (self->view, square);
}

static void
square_changed (TrominoTypedFields *self, TrominoNumberField *field)
{
  TrominoSquare square = tromino_board_model_get_board (self->model)->special;
  int first = tromino_board_model_get_look (self->model)->first;
  guint64 value;

  if (!tromino_number_field_get_value (field, &value))
    return;

  *(field == self->row_field ? &square.row : &square.column) = value - first;
  move_special (self, square);
}

/* Always another square, so that the button is seen to work on small boards too. */
static void
random_clicked (TrominoTypedFields *self)
{
  const TrominoBoard *board = tromino_board_model_get_board (self->model);
  TrominoSquare square;

  do
    square = (TrominoSquare){ g_random_int_range (0, board->height),
                              g_random_int_range (0, board->width) };
  while (board->height * board->width > 1 && tromino_square_equal (square, board->special));

  move_special (self, square);
}

static void
tromino_typed_fields_class_init (TrominoTypedFieldsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-typed-fields"));
  gtk_widget_class_bind_template_child (widget_class, TrominoTypedFields, k_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoTypedFields, height_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoTypedFields, width_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoTypedFields, special_heading);
  gtk_widget_class_bind_template_child (widget_class, TrominoTypedFields, row_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoTypedFields, column_field);
  gtk_widget_class_bind_template_callback (widget_class, k_changed);
  gtk_widget_class_bind_template_callback (widget_class, size_changed);
  gtk_widget_class_bind_template_callback (widget_class, square_changed);
  gtk_widget_class_bind_template_callback (widget_class, random_clicked);
}

static void
tromino_typed_fields_init (TrominoTypedFields *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tromino_number_field_set_range (self->k_field, 0, TROMINO_MAX_K);
}

/**
 * tromino_typed_fields_new:
 * @model: it and @view belong to the same tab, and live as long
 */
GtkWidget *
tromino_typed_fields_new (TrominoBoardModel *model, TrominoBoardView *view)
{
  TrominoTypedFields *self = g_object_new (TROMINO_TYPE_TYPED_FIELDS, NULL);

  self->model = model;
  self->view = view;
  return GTK_WIDGET (self);
}

/**
 * tromino_typed_fields_update:
 * @shows_special: whether to offer the special square too, if the board has one to choose
 *
 * Shows the model's board, by k or by its sides.
 */
void
tromino_typed_fields_update (TrominoTypedFields *self, gboolean shows_special)
{
  const TrominoBoard *board = tromino_board_model_get_board (self->model);
  int first = tromino_board_model_get_look (self->model)->first;
  TrominoBoardKind kind = tromino_board_model_get_kind (self->model);
  guint64 max_side = kind == TROMINO_BOARD_DRAWN ? TROMINO_MAX_SHAPE_SIDE : TROMINO_MAX_SIDE;

  gtk_widget_set_visible (GTK_WIDGET (self->k_field), kind == TROMINO_BOARD_POWER);
  gtk_widget_set_visible (self->special_heading,
                          shows_special && board->has_special && kind != TROMINO_BOARD_DRAWN);

  tromino_number_field_set_value (self->k_field, MAX (tromino_board_get_k (board), 0));
  tromino_number_field_set_range (self->height_field, 1, max_side);
  tromino_number_field_set_range (self->width_field, 1, max_side);
  tromino_number_field_set_value (self->height_field, board->height);
  tromino_number_field_set_value (self->width_field, board->width);
  tromino_number_field_set_range (self->row_field, first, board->height - 1 + first);
  tromino_number_field_set_range (self->column_field, first, board->width - 1 + first);
  tromino_number_field_set_value (self->row_field, board->special.row + first);
  tromino_number_field_set_value (self->column_field, board->special.column + first);
}
