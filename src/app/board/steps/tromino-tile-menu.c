/* The context menu of a tile of the computed board, which leads to the tile's step. */

#include "app/board/steps/tromino-tile-menu.h"

#include "app/board/steps/tromino-steps-mode.h"
#include "core/tromino-i18n.h"

#define POPOVER_KEY "tromino-tile-menu"

static void
show_step_activated (GSimpleAction *action, GVariant *number, gpointer page)
{
  tromino_board_page_set_mode (page, "steps");
  tromino_steps_mode_show_tile (TROMINO_STEPS_MODE (tromino_board_page_get_mode (page, "steps")),
                                g_variant_get_uint64 (number));
}

/* It hangs from the view's box, which shows it and disposes of it. */
static GtkWidget *
ensure_popover (GtkWidget *box)
{
  GtkWidget *popover = g_object_get_data (G_OBJECT (box), POPOVER_KEY);

  if (popover == NULL) {
    popover = gtk_popover_menu_new_from_model (NULL);
    gtk_widget_set_parent (popover, box);
    g_object_set_data (G_OBJECT (box), POPOVER_KEY, popover);
  }

  return popover;
}

static void
square_clicked (TrominoBoardView *view, const TrominoSquare *square, guint button)
{
  const TrominoScene *scene = tromino_board_view_get_scene (view);
  const TrominoViewport *viewport = &tromino_board_view_get_camera (view)->viewport;
  TrominoPoint center =
      tromino_rect_get_center (tromino_viewport_get_square_rect (viewport, *square));
  g_autoptr (GMenu) menu = NULL;
  g_autofree char *action = NULL;
  GtkWidget *popover;
  TrominoTile tile;

  if (button != GDK_BUTTON_SECONDARY || scene->layout != NULL ||
      !tromino_board_find_tile (&scene->board, *square, &tile))
    return;

  menu = g_menu_new ();
  action = g_strdup_printf ("board.show-step(uint64 %" G_GUINT64_FORMAT ")", tile.number);
  g_menu_append (menu, _ ("Show When This Tile Was Placed"), action);

  popover = ensure_popover (gtk_widget_get_parent (GTK_WIDGET (view)));
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (popover), G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (
      GTK_POPOVER (popover),
      &(GdkRectangle){
          CLAMP (center.x / viewport->density, 0, gtk_widget_get_width (GTK_WIDGET (view)) - 1),
          CLAMP (center.y / viewport->density, 0, gtk_widget_get_height (GTK_WIDGET (view)) - 1), 1,
          1 });
  gtk_popover_popup (GTK_POPOVER (popover));
}

void
tromino_tile_menu_attach (TrominoBoardPage *page)
{
  static const GActionEntry actions[] = { { "show-step", show_step_activated, "t" } };

  g_action_map_add_action_entries (tromino_page_get_actions (TROMINO_PAGE (page)), actions,
                                   G_N_ELEMENTS (actions), page);
  g_signal_connect (tromino_board_page_get_view (page), "clicked", G_CALLBACK (square_clicked),
                    NULL);
}
