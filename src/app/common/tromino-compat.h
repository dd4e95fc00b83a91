/* Every difference between the oldest toolkit (GTK 4.8, libadwaita 1.2) and the newest. */

#pragma once

#include <adwaita.h>

/**
 * TrominoFileKind:
 * @name: for people, already translated
 * @extension: without the dot
 */
typedef struct {
  const char *name;
  const char *extension;
} TrominoFileKind;

/**
 * TrominoFileFunc:
 * @file: (nullable): %NULL if the dialog failed, or gave no file although the user chose one
 * @kind: the index of the kind that the dialog had selected
 *
 * Not called if the user cancels, or if @owner has left its window by then.
 */
typedef void (*TrominoFileFunc) (GtkWidget *owner, GFile *file, int kind, gpointer user_data);

void tromino_compat_ask_save (GtkWidget *owner,
                              const char *stem,
                              const TrominoFileKind *kinds,
                              int n_kinds,
                              int first_kind,
                              TrominoFileFunc func,
                              gpointer user_data,
                              GDestroyNotify free_user_data);
void tromino_compat_ask_open (GtkWidget *owner, TrominoFileFunc func);
void tromino_compat_ask_folder (GtkWidget *owner, TrominoFileFunc func, gpointer user_data);
gboolean tromino_file_is_from_portal (GFile *file);

void
tromino_compat_show_dialog (AdwApplicationWindow *window, const char *title, GtkWidget *content);
void tromino_compat_show_about (AdwApplicationWindow *window,
                                const char *first_property,
                                ...) G_GNUC_NULL_TERMINATED;
GtkWidget *tromino_compat_create_keys_label (const char *accelerator);

void tromino_compat_init (GApplication *application);
double tromino_compat_get_density (GtkWidget *widget);
void tromino_compat_announce (GtkWidget *widget, const char *text);
void tromino_compat_start_maximized (GtkWindow *window);
gboolean tromino_compat_reduces_motion (GtkWidget *widget);
