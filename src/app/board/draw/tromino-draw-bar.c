#include "app/board/draw/tromino-draw-bar.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-widgets.h"
#include "core/reading/tromino-shape-text.h"
#include "core/tromino-i18n.h"

struct _TrominoDrawBar {
  AdwBin parent_instance;

  GtkLabel *search_label;
  GtkWidget *stop_button;
  GtkWidget *again_button;

  TrominoDrawing *drawing;
};

G_DEFINE_FINAL_TYPE (TrominoDrawBar, tromino_draw_bar, ADW_TYPE_BIN)

static char *
describe (TrominoDrawing *drawing)
{
  const TrominoObstacle *obstacle = &tromino_drawing_get_tiling (drawing)->obstacle;

  switch (tromino_drawing_get_state (drawing)) {
  case TROMINO_SEARCH_SLOW:
    return g_strdup (_ ("Searching for a tiling…"));
  case TROMINO_SEARCH_CANCELLED:
    return g_strdup (_ ("The search was cancelled. There may still be a tiling."));
  case TROMINO_SEARCH_TIMED_OUT:
    return g_strdup (_ ("The search ran out of time. There may still be a tiling."));
  default:
    return obstacle->kind != TROMINO_OBSTACLE_NONE
               ? tromino_obstacle_describe (obstacle)
               : g_strdup (_ ("Click or drag to remove squares, or to put them back."));
  }
}

static void
update (TrominoDrawBar *self)
{
  TrominoSearchState state = tromino_drawing_get_state (self->drawing);
  g_autofree char *sentence = describe (self->drawing);
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "draw.undo", tromino_drawing_can_go (self->drawing, -1));
  gtk_widget_action_set_enabled (widget, "draw.redo", tromino_drawing_can_go (self->drawing, 1));
  gtk_widget_set_visible (self->stop_button, state == TROMINO_SEARCH_SLOW);
  gtk_widget_set_visible (self->again_button, state == TROMINO_SEARCH_CANCELLED);

  /* Most searches take a frame or two, and the sentence should not blink. */
  if (state == TROMINO_SEARCH_RUNNING ||
      g_str_equal (sentence, gtk_label_get_text (self->search_label)))
    return;

  gtk_label_set_text (self->search_label, sentence);
  tromino_compat_announce (widget, sentence);
}

static TrominoDrawing *
get_drawing (GtkWidget *widget)
{
  return TROMINO_DRAW_BAR (widget)->drawing;
}

static void
undo_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tromino_drawing_go (get_drawing (widget), -1);
}

static void
redo_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tromino_drawing_go (get_drawing (widget), 1);
}

static void
stop_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tromino_drawing_cancel (get_drawing (widget));
}

static void
search_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tromino_drawing_search (get_drawing (widget));
}

static void
restore_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const TrominoShape *shape = tromino_drawing_get_shape (get_drawing (widget));

  tromino_drawing_replace (get_drawing (widget), &(TrominoShape){ shape->height, shape->width });
}

static char *
get_text (GtkWidget *widget)
{
  return tromino_shape_write (tromino_drawing_get_shape (get_drawing (widget)));
}

static void
copy_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tromino_copy_string (widget, get_text (widget));
}

static void
save_to (GtkWidget *widget, const char *path)
{
  tromino_save_string (widget, path, get_text (widget));
}

static void
save_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  /* Translators: a file's name. */
  tromino_ask_text_path (widget, _ ("drawn-board"), NULL, save_to);
}

static void
tromino_draw_bar_dispose (GObject *object)
{
  TrominoDrawBar *self = TROMINO_DRAW_BAR (object);

  if (self->drawing != NULL)
    g_signal_handlers_disconnect_by_data (self->drawing, self);
  g_clear_object (&self->drawing);

  G_OBJECT_CLASS (tromino_draw_bar_parent_class)->dispose (object);
}

static void
tromino_draw_bar_class_init (TrominoDrawBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_draw_bar_dispose;

  gtk_widget_class_install_action (widget_class, "draw.undo", NULL, undo_activated);
  gtk_widget_class_install_action (widget_class, "draw.redo", NULL, redo_activated);
  gtk_widget_class_install_action (widget_class, "draw.stop", NULL, stop_activated);
  gtk_widget_class_install_action (widget_class, "draw.search", NULL, search_activated);
  gtk_widget_class_install_action (widget_class, "draw.restore", NULL, restore_activated);
  gtk_widget_class_install_action (widget_class, "draw.copy", NULL, copy_activated);
  gtk_widget_class_install_action (widget_class, "draw.save", NULL, save_activated);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-draw-bar"));
  gtk_widget_class_bind_template_child (widget_class, TrominoDrawBar, search_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoDrawBar, stop_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoDrawBar, again_button);
}

static void
tromino_draw_bar_init (TrominoDrawBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_draw_bar_new:
 *
 * Returns: a bar that follows @drawing, and keeps it alive
 */
GtkWidget *
tromino_draw_bar_new (TrominoDrawing *drawing)
{
  TrominoDrawBar *self = g_object_new (TROMINO_TYPE_DRAW_BAR, NULL);

  self->drawing = g_object_ref (drawing);
  g_signal_connect_swapped (drawing, "changed", G_CALLBACK (update), self);
  update (self);

  return GTK_WIDGET (self);
}
