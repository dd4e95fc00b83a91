#pragma once

#include <adwaita.h>

#include "render/diagrams/tromino-diagram.h"

/* For an export, so that a PNG is sharp on a slide. */
#define TROMINO_DIAGRAM_MAGNIFICATION 2

#define TROMINO_TYPE_DIAGRAM_VIEW (tromino_diagram_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (TrominoDiagramView,
                          tromino_diagram_view,
                          TROMINO,
                          DIAGRAM_VIEW,
                          GtkWidget)

/**
 * TrominoDiagramViewClass:
 * @create_picture: returns what there is to show, or %NULL
 * @get_focus: (nullable): returns the part to keep in view, measured from the view's corner, or an
 *   empty rectangle
 * @clicked: (nullable): gets a point, measured from the view's corner
 *
 * Shows a picture in its middle, and hands the same one out for export. Pictures are magnified
 * with the user's text size, so a subclass works in their units, not in pixels.
 */
struct _TrominoDiagramViewClass {
  GtkWidgetClass parent_class;

  TrominoPicture *(*create_picture) (TrominoDiagramView *self,
                                     const TrominoDiagramStyle *style,
                                     gboolean for_export);
  TrominoRect (*get_focus) (TrominoDiagramView *self);
  void (*clicked) (TrominoDiagramView *self, TrominoPoint point);
};

int tromino_diagram_view_get_width (gpointer self);
int tromino_diagram_view_get_height (gpointer self);
TrominoPoint tromino_diagram_view_get_corner (gpointer self, int width, int height);

void tromino_diagram_view_reveal_focus (gpointer self);
TrominoPicture *tromino_diagram_view_export (TrominoDiagramView *self);

void tromino_diagram_view_class_bind_arrows (gpointer klass, GtkShortcutFunc move);
