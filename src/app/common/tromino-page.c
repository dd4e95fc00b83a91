#include "app/common/tromino-page.h"

typedef struct {
  GSimpleActionGroup *actions;
} TrominoPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TrominoPage, tromino_page, ADW_TYPE_BIN)

/* By default Tab would go to where a tab's `grab_focus` points: past the panel, or in a circle. */
static gboolean
tromino_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

/* GTK can keep the group for longer, and its actions point back at the tab. */
static void
tromino_page_dispose (GObject *object)
{
  GActionMap *actions = tromino_page_get_actions (TROMINO_PAGE (object));
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (actions));

  for (int i = 0; names[i] != NULL; i++)
    g_action_map_remove_action (actions, names[i]);

  G_OBJECT_CLASS (tromino_page_parent_class)->dispose (object);
}

static void
tromino_page_finalize (GObject *object)
{
  TrominoPagePrivate *priv = tromino_page_get_instance_private (TROMINO_PAGE (object));

  g_object_unref (priv->actions);

  G_OBJECT_CLASS (tromino_page_parent_class)->finalize (object);
}

static void
tromino_page_class_init (TrominoPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tromino_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = tromino_page_finalize;
  GTK_WIDGET_CLASS (klass)->focus = tromino_page_focus;
}

static void
tromino_page_init (TrominoPage *self)
{
  TrominoPagePrivate *priv = tromino_page_get_instance_private (self);

  priv->actions = g_simple_action_group_new ();
}

/**
 * tromino_page_get_actions:
 *
 * The window offers these with the tab's name for a prefix, so that its menu can reach them.
 *
 * Returns: (transfer none): the tab's actions
 */
GActionMap *
tromino_page_get_actions (TrominoPage *self)
{
  TrominoPagePrivate *priv = tromino_page_get_instance_private (self);

  return G_ACTION_MAP (priv->actions);
}
