/* One call for what differs between the oldest toolkit (GTK 4.8, libadwaita 1.2) and the newest. */

#pragma once

#include <adwaita.h>

void
tromino_compat_show_dialog (AdwApplicationWindow *window, const char *title, GtkWidget *content);
void tromino_compat_show_about (AdwApplicationWindow *window,
                                const char *first_property,
                                ...) G_GNUC_NULL_TERMINATED;
GtkWidget *tromino_compat_create_keys_label (const char *accelerator);

double tromino_compat_get_density (GtkWidget *widget);
void tromino_compat_announce (GtkWidget *widget, const char *text);
void tromino_compat_start_maximized (GtkWindow *window);
gboolean tromino_compat_reduces_motion (GtkWidget *widget);
void tromino_compat_isolate_page (AdwViewStackPage *page);
