/* Runs once for each language. */

#include "test-views.h"

/* Without a compositor, GTK draws a border of 5 pixels around the window. */
#define BORDERS 10

#define PHONE_WIDTH 360
#define NETBOOK_WIDTH 1024
#define HEIGHT 600

static int allowed_width;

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
  }
}

static void
test_fits (int width)
{
  allowed_width = width;
  test_resize_window (width + BORDERS, HEIGHT);
  test_visit_views (assert_fits);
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

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/fit/phone", test_fits_a_phone);
  test_driver_add ("/fit/netbook", test_fits_a_netbook);

  return g_test_run ();
}
