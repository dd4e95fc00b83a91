#include "app/lessons/tromino-figure-view.h"

#include <math.h>

#include "app/common/tromino-widgets.h"
#include "render/diagrams/tromino-magnifier.h"

#define MIN_SCALE_TO_FIT_HEIGHT 0.85
#define MAX_SCALE 2.5

/* What is kept in view around the focus, in the figure's units. */
#define SURROUNDINGS 40

struct _TrominoFigureView {
  TrominoDiagramView parent_instance;

  TrominoFigureFunc draw;
  gpointer owner;
  TrominoFigure *figure; /* for its size, focus and targets, which no style changes */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (TrominoFigureView, tromino_figure_view, TROMINO_TYPE_DIAGRAM_VIEW)

static double
get_scale (TrominoFigureView *self)
{
  const TrominoPicture *picture = &self->figure->picture;
  double scale = MIN ((double) tromino_diagram_view_get_width (self) / picture->width,
                      (double) tromino_diagram_view_get_height (self) / picture->height);

  return CLAMP (scale, self->figure->min_scale, MAX_SCALE);
}

static TrominoPoint
get_corner (TrominoFigureView *self)
{
  return tromino_diagram_view_get_corner (self, self->figure->picture.width * get_scale (self),
                                          self->figure->picture.height * get_scale (self));
}

static TrominoPicture *
tromino_figure_view_create_picture (TrominoDiagramView *view,
                                    const TrominoDiagramStyle *style,
                                    gboolean for_export)
{
  TrominoFigureView *self = TROMINO_FIGURE_VIEW (view);

  if (self->figure == NULL)
    return NULL;

  return tromino_picture_magnify (&self->draw (self->owner, style)->picture,
                                  for_export ? 1 : get_scale (self));
}

static void
tromino_figure_view_clicked (TrominoDiagramView *view, TrominoPoint point)
{
  TrominoFigureView *self = TROMINO_FIGURE_VIEW (view);
  guint64 value;

  if (self->figure == NULL)
    return;

  point = (TrominoPoint){ (point.x - get_corner (self).x) / get_scale (self),
                          (point.y - get_corner (self).y) / get_scale (self) };
  if (tromino_figure_find_target (self->figure, point, &value))
    g_signal_emit (self, chosen_signal, 0, value);
}

static GtkSizeRequestMode
tromino_figure_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tromino_figure_view_measure (GtkWidget *widget,
                             GtkOrientation orientation,
                             int for_size,
                             int *minimum,
                             int *natural,
                             int *minimum_baseline,
                             int *natural_baseline)
{
  const TrominoFigure *figure = TROMINO_FIGURE_VIEW (widget)->figure;
  double text_scale = tromino_get_text_scale (widget);

  if (figure == NULL)
    *minimum = 0;
  else if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = ceil (figure->picture.width * figure->min_scale * text_scale);
  else
    *minimum =
        ceil (figure->picture.height * text_scale *
              MAX (MIN (for_size / text_scale / figure->picture.width, MIN_SCALE_TO_FIT_HEIGHT),
                   figure->min_scale));

  *natural = *minimum;
}

static TrominoRect
tromino_figure_view_get_focus (TrominoDiagramView *view)
{
  TrominoFigureView *self = TROMINO_FIGURE_VIEW (view);
  TrominoRect rect = tromino_rect_inset (self->figure->focus, -SURROUNDINGS);
  double scale = get_scale (self);
  TrominoPoint corner = get_corner (self);

  if (self->figure->focus.width == 0)
    return self->figure->focus;

  return (TrominoRect){ corner.x + rect.x * scale, corner.y + rect.y * scale, rect.width * scale,
                        rect.height * scale };
}

static void
tromino_figure_view_finalize (GObject *object)
{
  g_clear_pointer (&TROMINO_FIGURE_VIEW (object)->figure, tromino_figure_free);

  G_OBJECT_CLASS (tromino_figure_view_parent_class)->finalize (object);
}

static void
tromino_figure_view_class_init (TrominoFigureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tromino_figure_view_finalize;
  GTK_WIDGET_CLASS (klass)->get_request_mode = tromino_figure_view_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = tromino_figure_view_measure;
  TROMINO_DIAGRAM_VIEW_CLASS (klass)->get_focus = tromino_figure_view_get_focus;
  TROMINO_DIAGRAM_VIEW_CLASS (klass)->create_picture = tromino_figure_view_create_picture;
  TROMINO_DIAGRAM_VIEW_CLASS (klass)->clicked = tromino_figure_view_clicked;

  chosen_signal = g_signal_new ("chosen", TROMINO_TYPE_FIGURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
}

static void
tromino_figure_view_init (TrominoFigureView *self)
{
}

/**
 * tromino_figure_view_show:
 * @draw: makes the figure, now and whenever it is painted
 * @owner: is handed to @draw, and outlives the view
 */
void
tromino_figure_view_show (TrominoFigureView *self, TrominoFigureFunc draw, gpointer owner)
{
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, FALSE);

  g_clear_pointer (&self->figure, tromino_figure_free);
  self->draw = draw;
  self->owner = owner;
  self->figure = draw (owner, &style);
  tromino_diagram_view_reveal_focus (self);

  gtk_widget_queue_resize (GTK_WIDGET (self));
}
