/* Small things that several widgets need. */

#pragma once

#include <adwaita.h>

#define TROMINO_UI(name) "/org/tromino/Tromino/" name ".ui"

/**
 * TrominoStackEntry:
 * @title: marked with N_()
 * @icon_name: (nullable): for a switcher that has icons
 *
 * A page of a stack whose widget is built only when it is first needed.
 */
typedef struct {
  const char *name;
  const char *title;
  GType (*get_type) (void);
  const char *icon_name;
} TrominoStackEntry;

void tromino_stack_fill (AdwViewStack *stack, const TrominoStackEntry *entries, gsize n_entries);
GType tromino_stack_get_type (AdwBin *holder);
GtkWidget *
tromino_add_view_button (GtkBox *box, const char *title, const char *action, const char *name);

double tromino_get_text_scale (GtkWidget *widget);
gboolean tromino_is_narrow (GtkWidget *widget, int width);
int tromino_measure_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size);

void tromino_label_take_text (GtkLabel *label, char *text);
void tromino_set_accessible_label (gpointer accessible, const char *label);
void tromino_set_action_enabled (gpointer action_map, const char *name, gboolean enabled);
gboolean tromino_row_pass_focus (GtkWidget *row, GtkDirectionType direction);
AdwAnimation *tromino_animation_new (GtkWidget *widget, double from, double to, guint milliseconds);

typedef void (*TrominoPointerFunc) (gpointer owner, graphene_point_t position);

void tromino_watch_pointer (GtkWindow *window, TrominoPointerFunc func, gpointer owner);
