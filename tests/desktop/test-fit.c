/* Runs once for each language. */

#include "test-views.h"

/* Without a compositor, GTK draws a border of 5 pixels around the window. */
#define BORDERS 10

#define PHONE_WIDTH 360
#define NETBOOK_WIDTH 1024
#define HEIGHT 600

static int allowed_width;

static void
assert_label_keeps_words (GtkLabel *label, const char *view)
{
  PangoLayout *layout = gtk_label_get_layout (label);
  const char *text = pango_layout_get_text (layout);
  const PangoLogAttr *places = pango_layout_get_log_attrs_readonly (layout, NULL);

  for (int i = 1; i < pango_layout_get_line_count (layout); i++) {
    const char *start = text + pango_layout_get_line_readonly (layout, i)->start_index;

    if (!places[g_utf8_pointer_to_offset (text, start)].is_line_break)
      g_test_fail_printf ("In %s, “%s” breaks before “%s”", view, text, start);
  }
}

static void
assert_words_are_whole (GtkWidget *widget, const char *view)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget))
    assert_label_keeps_words (GTK_LABEL (widget), view);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_words_are_whole (child, view);
}

static void
assert_fits (const char *view)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next) {
    int width, height;

    gtk_widget_measure (gtk_window_get_child (link->data), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                        NULL, NULL, NULL);
    gtk_widget_measure (gtk_window_get_child (link->data), GTK_ORIENTATION_VERTICAL,
                        MAX (width, allowed_width), &height, NULL, NULL, NULL);
    if (width > allowed_width || height > HEIGHT)
      g_test_fail_printf ("%s needs %d × %d pixels", view, width, height);
    assert_words_are_whole (link->data, view);
  }
}

static void
test_fits (int width)
{
  /* GNOME's font, and the much wider one that other desktops fall back on. */
  static const char *const fonts[] = { "Cantarell 11", "DejaVu Sans 10" };

  allowed_width = width;
  for (gsize i = 0; i < G_N_ELEMENTS (fonts); i++) {
    g_object_set (gtk_settings_get_default (), "gtk-font-name", fonts[i], NULL);
    if (test_get_window () == NULL)
      test_open_window ();

    test_activate ("win.show-page('board')");
    test_resize_window (width + BORDERS, HEIGHT);
    test_visit_views (assert_fits);
  }
}

static void
test_fits_a_phone (void)
{
  test_fits (PHONE_WIDTH);
}

static void
test_fits_a_netbook (void)
{
  test_fits (NETBOOK_WIDTH);
}

static GtkLabel *
find_tooltip (void)
{
  GtkWidget *tooltip = test_find_in (test_get_window (), "GtkTooltipWindow");

  return tooltip && gtk_widget_get_width (tooltip) > 0 ? test_find_in (tooltip, "GtkLabel") : NULL;
}

static void
test_tooltip_is_one_line (void)
{
  test_move (test_find ("menu_button"), (TrominoPoint){ 10, 10 });
  WAIT_UNTIL (find_tooltip () != NULL);
  WAIT_UNTIL (pango_layout_get_line_count (gtk_label_get_layout (find_tooltip ())) == 1);
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/fit/phone", test_fits_a_phone);
  test_driver_add ("/fit/netbook", test_fits_a_netbook);
  test_driver_add ("/fit/tooltip", test_tooltip_is_one_line);

  return g_test_run ();
}
