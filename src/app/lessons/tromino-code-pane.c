#include "app/lessons/tromino-code-pane.h"

#include "app/common/tromino-saving.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "app/lessons/tromino-figure-view.h"
#include "render/lessons/tromino-code-figure.h"

struct _TrominoCodePane {
  GtkBox parent_instance;

  GtkDropDown *language_drop_down;
  TrominoFigureView *code_view;
  GtkLabel *variables_label;

  TrominoCodePlace place;
};

G_DEFINE_FINAL_TYPE (TrominoCodePane, tromino_code_pane, GTK_TYPE_BOX)

static TrominoCodeLanguage
get_language (TrominoCodePane *self)
{
  return gtk_drop_down_get_selected (self->language_drop_down);
}

static TrominoFigure *
draw_code (gpointer owner, const TrominoDiagramStyle *style)
{
  TrominoCodePane *self = owner;

  return tromino_code_figure_new (&self->place, get_language (self), FALSE, style);
}

static void
update (TrominoCodePane *self)
{
  g_auto (GStrv) lines = tromino_example_get_function (self->place.program, get_language (self));
  int line = tromino_function_find_line (lines, self->place.statement);

  tromino_figure_view_show (self->code_view, draw_code, self);
  tromino_set_accessible_label (self->code_view, lines[MAX (line, 0)]);
  gtk_label_set_text (self->variables_label, self->place.variables);
}

static void
copy_clicked (TrominoCodePane *self)
{
  tromino_copy_string (GTK_WIDGET (self),
                       tromino_example_get_text (self->place.program, get_language (self)));
}

static void
tromino_code_pane_class_init (TrominoCodePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TROMINO_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-code-pane"));
  gtk_widget_class_bind_template_child (widget_class, TrominoCodePane, language_drop_down);
  gtk_widget_class_bind_template_child (widget_class, TrominoCodePane, code_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoCodePane, variables_label);
  gtk_widget_class_bind_template_callback (widget_class, copy_clicked);
}

static void
tromino_code_pane_init (TrominoCodePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (tromino_settings_get (), "code-language", self->language_drop_down, "selected",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->language_drop_down, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

/**
 * tromino_code_pane_show:
 *
 * Shows the program of @place, and marks its line.
 */
void
tromino_code_pane_show (TrominoCodePane *self, const TrominoCodePlace *place)
{
  self->place = *place;
  update (self);
}
