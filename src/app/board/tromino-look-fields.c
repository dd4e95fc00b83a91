#include "app/board/tromino-look-fields.h"

#include "app/board/tromino-legend.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-switch-row.h"
#include "app/common/tromino-widgets.h"

struct _TrominoLookFields {
  AdwBin parent_instance;

  AdwComboRow *colors_row;
  TrominoLegend *legend;
};

G_DEFINE_FINAL_TYPE (TrominoLookFields, tromino_look_fields, ADW_TYPE_BIN)

static gboolean
scheme_from_setting (GValue *selected, GVariant *name, gpointer user_data)
{
  TrominoScheme scheme;

  if (!tromino_scheme_read (&scheme, g_variant_get_string (name, NULL), NULL))
    return FALSE;

  g_value_set_uint (selected, scheme);
  return TRUE;
}

static GVariant *
scheme_to_setting (const GValue *selected, const GVariantType *type, gpointer user_data)
{
  guint scheme = g_value_get_uint (selected);

  return scheme < TROMINO_N_SCHEMES ? g_variant_new_string (tromino_scheme_get_name (scheme))
                                    : NULL;
}

static void
tromino_look_fields_class_init (TrominoLookFieldsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TROMINO_TYPE_LEGEND);
  g_type_ensure (TROMINO_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-look-fields"));
  gtk_widget_class_bind_template_child (widget_class, TrominoLookFields, colors_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoLookFields, legend);
}

static void
tromino_look_fields_init (TrominoLookFields *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind_with_mapping (tromino_settings_get (), "colors", self->colors_row, "selected",
                                G_SETTINGS_BIND_DEFAULT, scheme_from_setting, scheme_to_setting,
                                NULL, NULL);
}

/**
 * tromino_look_fields_bind:
 *
 * Keeps the legend in step with @view.
 */
void
tromino_look_fields_bind (TrominoLookFields *self, TrominoBoardView *view)
{
  g_signal_connect_object (view, "changed", G_CALLBACK (tromino_legend_update), self->legend,
                           G_CONNECT_SWAPPED);
}
