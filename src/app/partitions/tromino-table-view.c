#include "app/partitions/tromino-table-view.h"

#include <math.h>

#include "app/common/tromino-widgets.h"
#include "render/partitions/tromino-table-picture.h"

struct _TrominoTableView {
  TrominoDiagramView parent_instance;

  guint size;
  TrominoTableCell selected;
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE (TrominoTableView, tromino_table_view, TROMINO_TYPE_DIAGRAM_VIEW)

static TrominoTableShape
get_shape (TrominoTableView *self)
{
  return tromino_table_shape_fit (self->size, tromino_diagram_view_get_width (self),
                                  tromino_diagram_view_get_height (self));
}

static TrominoRect
tromino_table_view_get_focus (TrominoDiagramView *view)
{
  TrominoTableView *self = TROMINO_TABLE_VIEW (view);
  TrominoTableShape shape = get_shape (self);
  TrominoRect rect = tromino_table_shape_get_rect (&shape, self->selected);

  /* With its neighbors, which at the edge are the headings. */
  return (TrominoRect){ rect.x - rect.width, rect.y - rect.height, 2.5 * rect.width,
                        2.5 * rect.height };
}

static void
select_cell (TrominoTableView *self, TrominoTableCell cell)
{
  self->selected = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static gboolean
move_by_cells (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  TrominoTableView *self = TROMINO_TABLE_VIEW (widget);
  int columns, rows;

  g_variant_get (arguments, "(ii)", &columns, &rows);
  select_cell (self,
               (TrominoTableCell){ CLAMP ((int) self->selected.n + rows, 1, (int) self->size),
                                   CLAMP ((int) self->selected.m + columns, 1, (int) self->size) });
  tromino_diagram_view_reveal_focus (self);
  return TRUE;
}

static void
tromino_table_view_clicked (TrominoDiagramView *view, TrominoPoint point)
{
  TrominoTableShape shape = get_shape (TROMINO_TABLE_VIEW (view));
  TrominoPoint corner = tromino_diagram_view_get_corner (view, shape.width, shape.height);
  TrominoTableCell cell;

  if (tromino_table_shape_find_cell (
          &shape, (TrominoPoint){ point.x - corner.x, point.y - corner.y }, &cell))
    select_cell (TROMINO_TABLE_VIEW (view), cell);
}

static TrominoPicture *
tromino_table_view_create_picture (TrominoDiagramView *view,
                                   const TrominoDiagramStyle *style,
                                   gboolean for_export)
{
  TrominoTableView *self = TROMINO_TABLE_VIEW (view);
  TrominoTableShape shape = get_shape (self);

  return tromino_table_picture_new (&shape, self->selected, for_export, style);
}

static void
tromino_table_view_class_init (TrominoTableViewClass *klass)
{
  TROMINO_DIAGRAM_VIEW_CLASS (klass)->get_focus = tromino_table_view_get_focus;
  TROMINO_DIAGRAM_VIEW_CLASS (klass)->create_picture = tromino_table_view_create_picture;
  TROMINO_DIAGRAM_VIEW_CLASS (klass)->clicked = tromino_table_view_clicked;

  moved_signal = g_signal_new ("moved", TROMINO_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  tromino_diagram_view_class_bind_arrows (klass, move_by_cells);
}

static void
tromino_table_view_init (TrominoTableView *self)
{
}

/**
 * tromino_table_view_show:
 * @size: the largest n and m
 * @selected: zeros for no cell
 */
void
tromino_table_view_show (TrominoTableView *self, guint size, TrominoTableCell selected)
{
  TrominoTableShape least = tromino_table_shape_fit (size, 0, 0);
  double scale = tromino_get_text_scale (GTK_WIDGET (self));

  self->size = size;
  gtk_widget_set_size_request (GTK_WIDGET (self), ceil (least.width * scale),
                               ceil (least.height * scale));
  select_cell (self, selected);
  tromino_diagram_view_reveal_focus (self);
}

TrominoTableCell
tromino_table_view_get_selected (TrominoTableView *self)
{
  return self->selected;
}
