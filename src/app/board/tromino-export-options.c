#include "app/board/tromino-export-options.h"

#include "app/board/base/tromino-board-export.h"
#include "app/common/tromino-actions.h"
#include "app/common/tromino-diagram-view.h"
#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/numbers/tromino-number-format.h"
#include "render/board/tromino-recursion-tree.h"
#include "render/export/tromino-recording.h"

struct _TrominoExportOptions {
  GtkPopover parent_instance;

  GtkBox *formats_box;
  TrominoNumberField *square_size_field;
  GtkLabel *outcome_label;
  GtkWidget *steps_box;
  GtkWidget *export_tree_button;

  TrominoBoardView *view;
};

G_DEFINE_FINAL_TYPE (TrominoExportOptions, tromino_export_options, GTK_TYPE_POPOVER)

/* Says what the options come to, or which limit they pass. */
static void
update (TrominoExportOptions *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TrominoPicture) picture = NULL;
  TrominoScene scene;
  TrominoFraming framing;

  tromino_board_export_describe (self->view, &scene, &framing);
  picture = tromino_board_picture_new (&scene, &framing, tromino_get_last_format (), &error);
  gtk_widget_set_visible (self->steps_box, scene.step.unit != TROMINO_STEP_NONE);
  gtk_widget_set_visible (self->export_tree_button,
                          tromino_sub_board_is_textbook (scene.tiling->root));

  if (picture != NULL) {
    g_autofree char *width = tromino_number_format (picture->width);
    g_autofree char *height = tromino_number_format (picture->height);
    /* Translators: a picture's width and height. */
    g_autofree char *size = g_strdup_printf (_ ("%s × %s pixels"), width, height);

    gtk_label_set_text (self->outcome_label, size);
    gtk_widget_remove_css_class (GTK_WIDGET (self->outcome_label), "error");
  } else {
    gtk_label_set_text (self->outcome_label, error->message);
    gtk_widget_add_css_class (GTK_WIDGET (self->outcome_label), "error");
  }
}

static void
square_size_changed (TrominoExportOptions *self)
{
  guint64 size = 0;

  tromino_number_field_get_value (self->square_size_field, &size);
  if (tromino_number_field_is_valid (self->square_size_field))
    g_settings_set_int (tromino_settings_get (), "export-square-size", size);
}

static void
export_steps_activated (TrominoExportOptions *self, GVariant *extension)
{
  TrominoRegion board = tromino_board_view_get_camera (self->view)->board;
  /* Translators: the name of a file or folder. The board's rows and columns. */
  g_autofree char *stem =
      g_strdup_printf (_ ("steps-%dx%d"), (int) board.height, (int) board.width);
  g_autoptr (GError) error = NULL;
  TrominoPages *pages = NULL;
  TrominoFormat format;
  TrominoScene scene;
  TrominoFraming framing;

  gtk_popover_popdown (GTK_POPOVER (self));
  tromino_board_export_describe (self->view, &scene, &framing);

  /* The mode can change under the open popover, if a file is opened from outside. */
  if (scene.step.unit != TROMINO_STEP_NONE &&
      tromino_format_from_path (g_variant_get_string (extension, NULL), &format, NULL))
    pages = tromino_board_steps_new (&scene, &framing, format, &error);

  if (pages != NULL)
    tromino_save_pages (GTK_WIDGET (self->view), stem, pages);
  else if (error != NULL)
    tromino_toast (self->view, error->message);
}

static void
export_tree_activated (TrominoExportOptions *self)
{
  const TrominoScene *scene = tromino_board_view_get_scene (self->view);
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, FALSE);
  TrominoPicture *tree;

  gtk_popover_popdown (GTK_POPOVER (self));
  if (!tromino_sub_board_is_textbook (scene->tiling->root))
    return;

  tree = tromino_recursion_tree_new (&scene->step, scene->tiling->root, &style);
  /* Translators: a file's name. */
  tromino_save_diagram (GTK_WIDGET (self->view), _ ("recursion-tree"),
                        tromino_picture_magnify (tree, TROMINO_DIAGRAM_MAGNIFICATION));
}

static void
add_format_buttons (TrominoExportOptions *self)
{
  for (TrominoFormat format = 0; format < TROMINO_N_STILL_FORMATS; format++) {
    GtkWidget *button = gtk_toggle_button_new_with_label (tromino_format_get_name (format));

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                      tromino_format_get_extension (format));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "options.export-format");
    gtk_box_append (self->formats_box, button);
  }
}

static void
tromino_export_options_dispose (GObject *object)
{
  TrominoExportOptions *self = TROMINO_EXPORT_OPTIONS (object);

  g_signal_handlers_disconnect_by_data (tromino_settings_get (), self);
  g_clear_object (&self->view);

  G_OBJECT_CLASS (tromino_export_options_parent_class)->dispose (object);
}

static void
tromino_export_options_class_init (TrominoExportOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_export_options_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-export-options"));
  gtk_widget_class_bind_template_child (widget_class, TrominoExportOptions, formats_box);
  gtk_widget_class_bind_template_child (widget_class, TrominoExportOptions, square_size_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoExportOptions, outcome_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoExportOptions, steps_box);
  gtk_widget_class_bind_template_child (widget_class, TrominoExportOptions, export_tree_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, square_size_changed);
}

static void
tromino_export_options_init (TrominoExportOptions *self)
{
  static const TrominoAction actions[] = {
    { "export-steps", G_CALLBACK (export_steps_activated), .parameter_type = "s" },
    { "export-tree", G_CALLBACK (export_tree_activated) },
    { NULL },
  };
  g_autoptr (GAction) format = g_settings_create_action (tromino_settings_get (), "export-format");
  int size = g_settings_get_int (tromino_settings_get (), "export-square-size");

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action (tromino_install_actions (self, "options", actions, self), format);
  add_format_buttons (self);

  tromino_number_field_set_range (self->square_size_field, 1, TROMINO_MAX_PNG_PIXELS);
  if (size > 0)
    tromino_number_field_set_value (self->square_size_field, size);
}

/**
 * tromino_export_options_new:
 *
 * Returns: the popover beside Export, which says what its options come to for @view
 */
GtkWidget *
tromino_export_options_new (TrominoBoardView *view)
{
  TrominoExportOptions *self = g_object_new (TROMINO_TYPE_EXPORT_OPTIONS, NULL);

  self->view = g_object_ref (view);
  g_signal_connect_swapped (tromino_settings_get (), "changed", G_CALLBACK (update), self);

  return GTK_WIDGET (self);
}
