#include "app/board/steps/tromino-steps-export.h"

#include "app/board/steps/tromino-slides-export.h"
#include "app/common/tromino-diagram-view.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-switch-row.h"
#include "app/common/tromino-widgets.h"
#include "core/tromino-i18n.h"
#include "render/diagrams/tromino-magnifier.h"
#include "render/lessons/tromino-recursion-tree.h"

struct _TrominoStepsExport {
  GtkBox parent_instance;

  GtkWidget *code_row;
  GtkWidget *export_tree_button;

  TrominoBoardView *view;
};

G_DEFINE_FINAL_TYPE (TrominoStepsExport, tromino_steps_export, GTK_TYPE_BOX)

static void
close_menu (TrominoStepsExport *self)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER)));
}

static void
export_activated (GtkWidget *widget, const char *name, GVariant *extension)
{
  TrominoFormat format;

  close_menu (TROMINO_STEPS_EXPORT (widget));
  if (tromino_format_from_path (g_variant_get_string (extension, NULL), &format, NULL))
    tromino_export_slides (TROMINO_STEPS_EXPORT (widget)->view, format);
}

static void
save_tree (GtkWidget *view, const char *path, TrominoFormat format)
{
  const TrominoScene *scene = tromino_board_view_get_scene (TROMINO_BOARD_VIEW (view));
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, FALSE);

  /* The board can change behind the dialog, if one is opened from outside. */
  if (tromino_sub_board_is_textbook (scene->tiling->root))
    tromino_save_picture (
        view, path,
        tromino_picture_magnify (
            &tromino_recursion_tree_new (&scene->step, scene->tiling->root, &style)->picture,
            TROMINO_DIAGRAM_MAGNIFICATION),
        format);
}

static void
tree_clicked (TrominoStepsExport *self)
{
  close_menu (self);
  /* Translators: a file's name. */
  tromino_ask_picture_path (GTK_WIDGET (self->view), _ ("recursion-tree"), TROMINO_DIAGRAM_FORMATS,
                            tromino_get_last_format (), save_tree);
}

static void
tromino_steps_export_class_init (TrominoStepsExportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "steps.export", "s", export_activated);

  g_type_ensure (TROMINO_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-steps-export"));
  gtk_widget_class_bind_template_child (widget_class, TrominoStepsExport, code_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoStepsExport, export_tree_button);
  gtk_widget_class_bind_template_callback (widget_class, tree_clicked);
}

static void
tromino_steps_export_init (TrominoStepsExport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_steps_export_follow:
 * @view: outlives the menu
 *
 * Offers what suits the scene that @view has now.
 */
void
tromino_steps_export_follow (TrominoStepsExport *self, TrominoBoardView *view)
{
  const TrominoScene *scene = tromino_board_view_get_scene (view);
  gboolean is_textbook = tromino_sub_board_is_textbook (scene->tiling->root);

  self->view = view;
  gtk_widget_set_visible (GTK_WIDGET (self), scene->step.unit != TROMINO_STEP_NONE);
  gtk_widget_set_visible (self->code_row, is_textbook);
  gtk_widget_set_visible (self->export_tree_button, is_textbook);
}
