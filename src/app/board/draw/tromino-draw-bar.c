#include "app/board/draw/tromino-draw-bar.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-actions.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-i18n.h"
#include "core/reading/tromino-shape-text.h"

struct _TrominoDrawBar {
  GtkBox parent_instance;

  GtkLabel *search_label;
  GtkWidget *stop_button;
  GtkWidget *again_button;

  TrominoDrawing *drawing;
  GActionMap *actions;
};

G_DEFINE_FINAL_TYPE (TrominoDrawBar, tromino_draw_bar, GTK_TYPE_BOX)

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

  tromino_set_action_enabled (self->actions, "undo", tromino_drawing_can_go (self->drawing, -1));
  tromino_set_action_enabled (self->actions, "redo", tromino_drawing_can_go (self->drawing, 1));
  gtk_widget_set_visible (self->stop_button, state == TROMINO_SEARCH_SLOW);
  gtk_widget_set_visible (self->again_button, state == TROMINO_SEARCH_CANCELLED);

  /* Most searches take a frame or two, and the sentence should not blink. */
  if (state == TROMINO_SEARCH_RUNNING ||
      g_str_equal (sentence, gtk_label_get_text (self->search_label)))
    return;

  gtk_label_set_text (self->search_label, sentence);
  tromino_compat_announce (GTK_WIDGET (self), sentence);
}

static void
undo_activated (TrominoDrawBar *self)
{
  tromino_drawing_go (self->drawing, -1);
}

static void
redo_activated (TrominoDrawBar *self)
{
  tromino_drawing_go (self->drawing, 1);
}

static void
restore_activated (TrominoDrawBar *self)
{
  const TrominoShape *shape = tromino_drawing_get_shape (self->drawing);

  tromino_drawing_replace (self->drawing, &(TrominoShape){ shape->height, shape->width });
}

static void
copy_activated (TrominoDrawBar *self)
{
  tromino_copy_string (GTK_WIDGET (self),
                       tromino_shape_write (tromino_drawing_get_shape (self->drawing)));
}

static void
save_activated (TrominoDrawBar *self)
{
  /* Translators: a file's name. */
  tromino_save_string (GTK_WIDGET (self), _ ("drawn-board"),
                       tromino_shape_write (tromino_drawing_get_shape (self->drawing)));
}

static void
tromino_draw_bar_class_init (TrominoDrawBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
 * @drawing: it belongs to the same tab, and lives as long
 */
GtkWidget *
tromino_draw_bar_new (TrominoDrawing *drawing)
{
  static const TrominoAction actions[] = {
    { "undo", G_CALLBACK (undo_activated), "<Control>z" },
    { "redo", G_CALLBACK (redo_activated), "<Shift><Control>z|<Control>y" },
    { "restore", G_CALLBACK (restore_activated) },
    { "copy", G_CALLBACK (copy_activated) },
    { "save", G_CALLBACK (save_activated) },
    { NULL },
  };
  static const TrominoAction search_actions[] = {
    { "stop", G_CALLBACK (tromino_drawing_cancel) },
    { "search", G_CALLBACK (tromino_drawing_search) },
    { NULL },
  };
  TrominoDrawBar *self = g_object_new (TROMINO_TYPE_DRAW_BAR, NULL);

  self->drawing = drawing;
  self->actions = tromino_install_actions (self, "draw", actions, self);
  tromino_add_actions (self->actions, search_actions, drawing);
  g_signal_connect_object (drawing, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
