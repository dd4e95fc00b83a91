/* A libadwaita window of Tromino's size, with a header bar and nothing else. */

#include "bench-frames.h"

static GtkWidget *content;

static void
activate (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  content = g_object_new (ADW_TYPE_BIN, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (content, "view");
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), content);

  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", box, "default-width", 1020, "default-height", 740,
                                    NULL));
}

static void
animate (GtkWindow *window, int frame)
{
  if (frame % 2 == 0)
    gtk_widget_remove_css_class (content, "view");
  else
    gtk_widget_add_css_class (content, "view");
}

int
main (int argc, char **argv)
{
  AdwApplication *application = adw_application_new ("org.tromino.Empty", 0);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return bench_frames_run (application, argv[1], animate);
}
