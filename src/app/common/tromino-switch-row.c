#include "app/common/tromino-switch-row.h"

#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"

struct _TrominoSwitchRow {
  AdwActionRow parent_instance;

  GtkWidget *toggle;
};

enum {
  PROP_KEY = 1,
};

G_DEFINE_FINAL_TYPE (TrominoSwitchRow, tromino_switch_row, ADW_TYPE_ACTION_ROW)

static void
tromino_switch_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_KEY)
    g_settings_bind (tromino_settings_get (), g_value_get_string (value),
                     TROMINO_SWITCH_ROW (object)->toggle, "active", G_SETTINGS_BIND_DEFAULT);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static gboolean
tromino_switch_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TROMINO_SWITCH_ROW (widget)->toggle);
}

static void
tromino_switch_row_class_init (TrominoSwitchRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = tromino_switch_row_set_property;
  GTK_WIDGET_CLASS (klass)->grab_focus = tromino_switch_row_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = tromino_row_pass_focus;

  g_object_class_install_property (
      object_class, PROP_KEY,
      g_param_spec_string ("key", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
tromino_switch_row_init (TrominoSwitchRow *self)
{
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->toggle);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), self->toggle);
}
