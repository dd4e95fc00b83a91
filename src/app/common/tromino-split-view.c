#include "app/common/tromino-split-view.h"

#include "app/common/tromino-widgets.h"

/* At the usual text size. */
#define PANEL_WIDTH 296

/* With large text even a wide window counts as narrow. The panel still stays beside the content if
 * it leaves that this much room. */
#define ROOMY_CONTENT_WIDTH 480

/* When folded, the panel takes at most this part of the height, or more if it is kept on view. */
#define MAX_PANEL_SHARE 0.4
#define MAX_KEPT_PANEL_SHARE 0.6

struct _TrominoSplitView {
  GtkWidget parent_instance;

  GtkWidget *content;
  GtkWidget *panel;
  GtkWidget *separator;
  gboolean show_panel;
  gboolean keep_panel;
  gboolean folded;
  guint notify_source;
};

enum {
  PROP_CONTENT = 1,
  PROP_PANEL,
  PROP_SHOW_PANEL,
  PROP_KEEP_PANEL,
  PROP_FOLDED,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (TrominoSplitView, tromino_split_view, GTK_TYPE_WIDGET)

static void
tromino_split_view_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  TrominoSplitView *self = TROMINO_SPLIT_VIEW (widget);
  int content = tromino_measure_minimum (self->content, orientation, -1);
  int panel = tromino_measure_minimum (self->panel, orientation, -1);

  /* Enough for the folded layout, which needs the least width and the most height. */
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (content, panel) : content + panel + 1;
  *natural = *minimum;
}

static GtkSizeRequestMode
tromino_split_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
allocate_side_by_side (TrominoSplitView *self, int width, int height, int panel)
{
  gboolean rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int content = width - panel - 1;

  place (self->panel, rtl ? content + 1 : 0, 0, panel, height);
  place (self->separator, rtl ? content : panel, 0, 1, height);
  place (self->content, rtl ? 0 : panel + 1, 0, content, height);
}

/* A scrolled window's own natural height takes no account of text that wraps at @width. */
static int
measure_wanted_height (GtkScrolledWindow *panel, int width)
{
  int limit = gtk_scrolled_window_get_max_content_height (panel);

  return MIN (tromino_measure_minimum (gtk_scrolled_window_get_child (panel),
                                       GTK_ORIENTATION_VERTICAL, width),
              limit < 0 ? G_MAXINT : limit);
}

static void
allocate_stacked (TrominoSplitView *self, int width, int height)
{
  int room = height - 1 - tromino_measure_minimum (self->content, GTK_ORIENTATION_VERTICAL, width);
  double share = self->keep_panel ? MAX_KEPT_PANEL_SHARE : MAX_PANEL_SHARE;
  int panel = MAX (MIN (measure_wanted_height (GTK_SCROLLED_WINDOW (self->panel), width),
                        MIN (height * share, room)),
                   tromino_measure_minimum (self->panel, GTK_ORIENTATION_VERTICAL, width));

  place (self->panel, 0, 0, width, panel);
  place (self->separator, 0, panel, width, 1);
  place (self->content, 0, panel + 1, width, height - panel - 1);
}

static void
notify_folded (gpointer user_data)
{
  TrominoSplitView *self = user_data;

  self->notify_source = 0;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FOLDED]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOW_PANEL]);
}

static void
tromino_split_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrominoSplitView *self = TROMINO_SPLIT_VIEW (widget);
  int panel = MAX (PANEL_WIDTH * tromino_get_text_scale (widget),
                   tromino_measure_minimum (self->panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int beside = width - panel - 1;
  gboolean folded =
      (tromino_is_narrow (widget, width) && beside < ROOMY_CONTENT_WIDTH) ||
      beside < tromino_measure_minimum (self->content, GTK_ORIENTATION_HORIZONTAL, -1);

  if (folded != self->folded) {
    self->folded = folded;
    self->show_panel = !folded || self->keep_panel;

    /* Listeners rearrange widgets, which must not happen during an allocation. */
    if (self->notify_source == 0)
      self->notify_source = g_idle_add_once (notify_folded, self);
  }

  gtk_widget_set_child_visible (self->panel, self->show_panel);
  gtk_widget_set_child_visible (self->separator, self->show_panel);
  tromino_measure_minimum (self->separator, GTK_ORIENTATION_HORIZONTAL, -1);

  if (!self->show_panel)
    place (self->content, 0, 0, width, height);
  else if (folded)
    allocate_stacked (self, width, height);
  else
    allocate_side_by_side (self, width, height, panel);
}

static void
tromino_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TrominoSplitView *self = TROMINO_SPLIT_VIEW (object);

  if (id == PROP_SHOW_PANEL)
    g_value_set_boolean (value, self->show_panel);
  else if (id == PROP_FOLDED)
    g_value_set_boolean (value, self->folded);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tromino_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TrominoSplitView *self = TROMINO_SPLIT_VIEW (object);

  switch (id) {
  case PROP_CONTENT:
    self->content = g_value_get_object (value);
    gtk_widget_insert_after (self->content, GTK_WIDGET (self), self->separator);
    break;
  case PROP_PANEL:
    self->panel = g_value_get_object (value);
    gtk_widget_add_css_class (self->panel, "panel");
    gtk_widget_insert_before (self->panel, GTK_WIDGET (self), self->separator);
    break;
  case PROP_SHOW_PANEL:
    self->show_panel = g_value_get_boolean (value);
    gtk_widget_queue_allocate (GTK_WIDGET (self));
    break;
  case PROP_KEEP_PANEL:
    self->keep_panel = g_value_get_boolean (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
tromino_split_view_dispose (GObject *object)
{
  TrominoSplitView *self = TROMINO_SPLIT_VIEW (object);

  g_clear_handle_id (&self->notify_source, g_source_remove);
  g_clear_pointer (&self->panel, gtk_widget_unparent);
  g_clear_pointer (&self->separator, gtk_widget_unparent);
  g_clear_pointer (&self->content, gtk_widget_unparent);

  G_OBJECT_CLASS (tromino_split_view_parent_class)->dispose (object);
}

static void
tromino_split_view_class_init (TrominoSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags set_once = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tromino_split_view_get_property;
  object_class->set_property = tromino_split_view_set_property;
  object_class->dispose = tromino_split_view_dispose;
  widget_class->measure = tromino_split_view_measure;
  widget_class->get_request_mode = tromino_split_view_get_request_mode;
  widget_class->size_allocate = tromino_split_view_size_allocate;

  props[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, set_once);
  props[PROP_PANEL] = g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_WIDGET, set_once);
  props[PROP_KEEP_PANEL] = g_param_spec_boolean ("keep-panel", NULL, NULL, FALSE, set_once);
  props[PROP_SHOW_PANEL] = g_param_spec_boolean ("show-panel", NULL, NULL, TRUE,
                                                 G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  props[PROP_FOLDED] =
      g_param_spec_boolean ("folded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
tromino_split_view_init (TrominoSplitView *self)
{
  self->show_panel = TRUE;
  self->separator = gtk_separator_new (GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_parent (self->separator, GTK_WIDGET (self));
}

gboolean
tromino_split_view_get_folded (TrominoSplitView *self)
{
  return self->folded;
}

gboolean
tromino_split_view_get_show_panel (TrominoSplitView *self)
{
  return self->show_panel;
}

/**
 * tromino_split_view_uncover:
 * @inside: a widget in a split view
 *
 * Puts the panel away if it takes room from the content, for a choice that is followed by work
 * there.
 */
void
tromino_split_view_uncover (GtkWidget *inside)
{
  GtkWidget *self = gtk_widget_get_ancestor (inside, TROMINO_TYPE_SPLIT_VIEW);

  if (TROMINO_SPLIT_VIEW (self)->folded)
    g_object_set (self, "show-panel", FALSE, NULL);
}

/**
 * tromino_split_view_rewind:
 * @inside: a widget in a split view
 *
 * Scrolls the panel to its start, as it has something new to show.
 */
void
tromino_split_view_rewind (GtkWidget *inside)
{
  TrominoSplitView *self =
      TROMINO_SPLIT_VIEW (gtk_widget_get_ancestor (inside, TROMINO_TYPE_SPLIT_VIEW));

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->panel)),
                            0);
}
