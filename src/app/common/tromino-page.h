#pragma once

#include <adwaita.h>

#define TROMINO_TYPE_PAGE (tromino_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TrominoPage, tromino_page, TROMINO, PAGE, AdwBin)

/**
 * TrominoPageClass:
 * @export_picture: asks for a file, and saves what is on view
 * @fill_menus: adds the tab's items to its sections of the Export menu and the main menu
 * @create_export_options: (nullable): returns the popover of `win.export-options`
 * @help: "How It Works", marked with N_(): paragraphs of plain text
 *
 * A tab of the window.
 */
struct _TrominoPageClass {
  AdwBinClass parent_class;

  void (*export_picture) (TrominoPage *self);
  void (*copy_picture) (TrominoPage *self);
  void (*copy_text) (TrominoPage *self);
  void (*fill_menus) (TrominoPage *self, GMenu *export, GMenu *view);
  GtkWidget *(*create_export_options) (TrominoPage *self);

  const char *help;
};

GActionMap *tromino_page_get_actions (TrominoPage *self);
