#include "app/common/tromino-settings.h"
#include "support/test-files.h"
#include "support/test-image.h"
#include "test-driver.h"

#define LAST ((1 << 30) - 1)

static gboolean
board_is (int k, gint64 row, gint64 column)
{
  return tromino_board_equal (&test_get_scene ()->tiling->board, TEST_BOARD (k, row, column));
}

static const TrominoCamera *
get_camera (void)
{
  return tromino_board_view_get_camera (test_get_view ());
}

/* Compares what the X server has on screen with the plain recursion. */
static void
assert_board_on_screen (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "screen.png", NULL);
  g_autoptr (TestImage) image = NULL;
  TrominoRegion whole = tromino_scene_get_region (test_get_scene ());
  GtkWidget *view = GTK_WIDGET (test_get_view ());
  graphene_point_t origin;
  TrominoRect place;
  double x, y;

  test_move (test_get_window (), (TrominoPoint){ 2, 60 });
  WAIT_UNTIL (test_text_has ("status_label", "Click a square"));
  test_wait_for_frame ();
  gdk_display_sync (gdk_display_get_default ());
  g_free (test_run ("import -window \"$(xdotool getactivewindow)\" PNG24:%s", path));

  g_assert_true (gtk_widget_compute_point (view, GTK_WIDGET (test_get_window ()),
                                           &GRAPHENE_POINT_INIT (0, 0), &origin));
  gtk_native_get_surface_transform (GTK_NATIVE (test_get_window ()), &x, &y);
  place = tromino_viewport_get_rect (&get_camera ()->viewport, whole);
  place.x += origin.x + x;
  place.y += origin.y + y;

  image = test_image_read (path);
  test_image_assert_board (image, test_get_scene (), whole, place);
}

static void
test_click_retiles (void)
{
  g_assert_true (board_is (3, 2, 5));
  g_assert_true (get_camera ()->fitted);
  g_assert_cmpstr (test_get_text ("size_label"), ==, "8 × 8 board, 21 tiles");

  test_click_square ((TrominoSquare){ 6, 1 });
  WAIT_UNTIL (board_is (3, 6, 1));
  g_assert_false (gtk_widget_get_mapped (test_find ("typed_holder")));
  test_activate ("board.special-fields");
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("row_field")));
  g_assert_cmpstr (test_get_text ("row_field"), ==, "6");
  g_assert_nonnull (gtk_widget_get_focus_child (test_find ("k_field")));
  assert_board_on_screen ();

  test_move (test_get_view (), test_locate_square ((TrominoSquare){ 3, 3 }));
  WAIT_UNTIL (test_text_has ("status_label", "Row 3, column 3: tile 1, depth 0"));
}

/* The pointer arrives, presses and lets go within a frame, as in a tap on a touchpad. */
static void
test_instant_clicks (void)
{
  int step = get_camera ()->viewport.scale;

  test_move (test_get_view (), test_locate_square ((TrominoSquare){ 0, 0 }));
  for (int i = 1; i <= 40; i++) {
    /* Every other pair has a frame between the press and the release. */
    g_free (test_run ("xdotool mousemove_relative -- %d 0 mousedown 1 %s", i % 2 ? step : -step,
                      i % 4 < 2 ? "mouseup 1" : ""));
    if (i % 4 >= 2) {
      test_wait_for_frame ();
      g_free (test_run ("xdotool mouseup 1"));
    }
    WAIT_UNTIL (board_is (3, 0, i % 2));
  }
}

static void
test_keys_and_fields (void)
{
  test_keys ("Down Left Left");
  WAIT_UNTIL (board_is (3, 3, 3));

  /* The fields come with a board that is too large to click on, and stay as "12" passes k = 1. */
  for (int k = 4; k <= 6; k++) {
    g_assert_false (gtk_widget_get_mapped (test_find ("typed_holder")));
    test_click ("larger_button");
    WAIT_UNTIL (board_is (k, 3 << (k - 3), 3 << (k - 3)));
  }
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("typed_holder")));
  test_type_into ("k_field", "12");
  WAIT_UNTIL (board_is (12, 3 << 9, 3 << 9));
  test_type_into ("row_field", "1e3");
  WAIT_UNTIL (board_is (12, 1000, 3 << 9));

  test_type_into ("column_field", "x");
  g_assert_true (test_text_has ("error_label", "from 0 to 4,095"));
  g_assert_true (board_is (12, 1000, 3 << 9));

  test_activate ("board.count-from-one");
  WAIT_UNTIL (g_str_equal (test_get_text ("row_field"), "1,001"));
  test_click ("random_button");
  WAIT_UNTIL (!board_is (12, 1000, 3 << 9));
}

static void
test_size_stops_at_its_limits (void)
{
  test_show_board (1, 1, 1);
  test_click ("smaller_button");
  WAIT_UNTIL (board_is (0, 0, 0));
  g_assert_false (gtk_widget_get_sensitive (test_find ("smaller_button")));

  test_show_board (29, 0, 0);
  test_click ("larger_button");
  WAIT_UNTIL (board_is (30, 0, 0));
  g_assert_false (gtk_widget_get_sensitive (test_find ("larger_button")));
  g_assert_true (gtk_widget_get_sensitive (test_find ("smaller_button")));

  /* The longest description wraps inside its button. */
  test_wait_for_frame ();
  g_assert_cmpint (gtk_widget_get_width (test_find ("size_label")), <,
                   gtk_widget_get_width (test_find ("kind_button")));
}

static void
drag (TrominoPoint from, TrominoPoint to)
{
  test_move (test_get_view (), from);
  g_free (test_run ("xdotool mousedown 1"));
  test_move (test_get_view (), to);
}

static void
release (void)
{
  g_free (test_run ("xdotool mouseup 1"));
  WAIT_UNTIL (gtk_widget_get_cursor (GTK_WIDGET (test_get_view ())) == NULL);
}

static void
test_dragging_the_special_square (void)
{
  drag (test_locate_square ((TrominoSquare){ 2, 5 }), test_locate_square ((TrominoSquare){ 7, 0 }));
  WAIT_UNTIL (board_is (3, 7, 0));
  release ();
}

static void
test_zoom_and_pan (void)
{
  TrominoPoint start = test_locate_square ((TrominoSquare){ 5, 2 });
  double fitted_scale = get_camera ()->viewport.scale;
  gint64 x;

  test_move (test_get_view (), start);
  g_free (test_run ("xdotool click --repeat 2 --delay 10 4"));
  WAIT_UNTIL (get_camera ()->viewport.scale > fitted_scale * 1.6);
  g_assert_cmpfloat_with_epsilon (test_locate_square ((TrominoSquare){ 5, 2 }).x, start.x, 3);
  g_assert_cmpfloat_with_epsilon (test_locate_square ((TrominoSquare){ 5, 2 }).y, start.y, 3);

  /* A drag is no click, even when it ends where it began. */
  x = get_camera ()->viewport.x;
  drag (start, (TrominoPoint){ start.x + 80, start.y });
  WAIT_UNTIL (get_camera ()->viewport.x == x - 80);
  test_move (test_get_view (), start);
  WAIT_UNTIL (get_camera ()->viewport.x == x);
  release ();
  g_assert_true (board_is (3, 2, 5));

  test_keys ("ctrl+0");
  WAIT_UNTIL (get_camera ()->fitted);
  test_keys ("ctrl+plus");
  WAIT_UNTIL (!get_camera ()->fitted);
  test_keys ("ctrl+minus");
  WAIT_UNTIL (get_camera ()->fitted);
}

static void
test_far_corner (void)
{
  test_show_board (30, 1073741823, 1073741823);
  g_assert_true (test_text_has ("scale_label", "stands for 16,777,216 × 16,777,216 squares"));

  test_wait_for_frame ();
  test_click_at (gtk_widget_get_last_child (test_find ("zoom_box")), (TrominoPoint){ 10, 10 }, 1);
  WAIT_UNTIL (get_camera ()->viewport.blocks.rows.level == 0);
  test_click_square ((TrominoSquare){ LAST - 2, LAST - 3 });
  WAIT_UNTIL (board_is (30, LAST - 2, LAST - 3));
}

static void
test_restores_its_state (void)
{
  int width, height;

  test_resize_window (900, 700);
  test_activate ("board.coordinates");
  WAIT_UNTIL (test_get_scene ()->look.coordinates);
  test_click_square ((TrominoSquare){ 7, 7 });
  WAIT_UNTIL (board_is (3, 7, 7));

  test_close_window ();
  test_open_window ();
  g_assert_true (board_is (3, 7, 7));
  g_assert_true (test_get_scene ()->look.coordinates);
  gtk_window_get_default_size (test_get_window (), &width, &height);
  g_assert_cmpfloat_with_epsilon (width, 900, 11);
  g_assert_cmpfloat_with_epsilon (height, 700, 11);
}

static void
test_restores_maximized (void)
{
  gtk_window_maximize (test_get_window ());
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (test_get_window ())) > 1200);

  test_close_window ();
  test_open_window ();
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (test_get_window ())) > 1200);
  g_assert_true (gtk_window_is_maximized (test_get_window ()));
}

static void
test_menu_follows_the_tab (void)
{
  GtkMenuButton *button = test_find ("menu_button");

  for (int round = 0; round < 2; round++) {
    test_keys ("F10");
    WAIT_UNTIL (gtk_menu_button_get_popover (button) != NULL &&
                gtk_widget_get_mapped (GTK_WIDGET (gtk_menu_button_get_popover (button))));
    test_keys ("Escape");
    WAIT_UNTIL (!gtk_widget_get_mapped (GTK_WIDGET (gtk_menu_button_get_popover (button))));

    test_keys ("alt+2");
    WAIT_UNTIL (!gtk_widget_get_mapped (GTK_WIDGET (test_get_view ())));
    test_keys ("alt+1");
    WAIT_UNTIL (gtk_widget_get_mapped (GTK_WIDGET (test_get_view ())));
  }
}

static gboolean
has_label (GtkWidget *widget, const char *text)
{
  gboolean found =
      GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !found;
       child = gtk_widget_get_next_sibling (child))
    found = has_label (child, text);

  return found;
}

/* Another program can ask for a tab at any time. */
static void
test_tab_changes_under_the_menu (void)
{
  GtkMenuButton *button = test_find ("menu_button");

  for (int round = 0; round < 4; round++) {
    GtkWidget *menu;

    gtk_menu_button_popup (button);
    menu = GTK_WIDGET (gtk_menu_button_get_popover (button));
    g_assert_cmpint (has_label (menu, "Appearance"), ==, round % 2 == 0);
    test_wait_for_frame ();

    test_activate (round % 2 ? "win.show-page::board" : "win.show-page::partitions");
    g_assert_false (gtk_widget_get_visible (menu));
    test_wait_for_frame ();
  }
}

static void
test_export_options_go_with_their_tab (void)
{
  test_activate ("win.export-options");
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("transparent_row")));
  test_activate ("win.show-page::partitions");
  test_activate ("win.export-options");
  g_assert_false (gtk_widget_get_mapped (test_find ("transparent_row")));
}

static void
test_survives_nonsense_settings (void)
{
  GSettings *settings = tromino_settings_get ();

  test_close_window ();
  g_settings_set (settings, "board", "(iii)", 99, -4, 7);
  g_settings_set (settings, "window-size", "(ii)", -5, G_MAXINT);
  g_settings_set_string (settings, "board-mode", "none");
  g_settings_set_string (settings, "export-format", "bmp");
  g_settings_set_string (settings, "text-style", "none");

  test_open_window ();
  g_assert_true (board_is (3, 2, 5));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (test_get_window ())), >, 900);
  test_keys ("ctrl+shift+c");
  WAIT_UNTIL (test_toast_has ("Copied"));
}

static void
test_narrow_window (void)
{
  test_resize_window (600, 600);
  test_resize_window (370, 600);
  WAIT_UNTIL (!gtk_widget_get_mapped (test_find ("kind_button")));

  test_click_square ((TrominoSquare){ 0, 0 });
  WAIT_UNTIL (board_is (3, 0, 0));
  test_keys ("F9");
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("kind_button")));
}

/* Presses @key until the focus is back where it was, and returns how often that was. */
static int
count_stops (const char *key)
{
  GtkWidget *start = gtk_window_get_focus (test_get_window ());
  GtkWidget *focus = start;
  int n_stops = 0;

  do {
    test_keys (key);
    WAIT_UNTIL (gtk_window_get_focus (test_get_window ()) != focus);
    focus = gtk_window_get_focus (test_get_window ());
    n_stops++;
    g_assert_cmpint (n_stops, <, 60);
  } while (focus != start);

  return n_stops;
}

static void
test_tab_goes_round (void)
{
  static const char *const tabs[] = { "alt+1", "alt+3" };

  test_resize_window (1100, 760);
  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++) {
    int n_stops;

    test_keys (tabs[i]);
    WAIT_UNTIL (test_find_in (test_get_window (), i == 0 ? "kind_button" : "n_field") != NULL);
    test_wait_for_frame ();

    n_stops = count_stops ("Tab");
    g_assert_cmpint (n_stops, >, 5);
    g_assert_cmpint (count_stops ("shift+Tab"), ==, n_stops);
  }
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/board/click-retiles", test_click_retiles);
  test_driver_add ("/window/board/instant-clicks", test_instant_clicks);
  test_driver_add ("/window/board/keys-and-fields", test_keys_and_fields);
  test_driver_add ("/window/board/size-limits", test_size_stops_at_its_limits);
  test_driver_add ("/window/board/dragging-the-special-square", test_dragging_the_special_square);
  test_driver_add ("/window/board/zoom-and-pan", test_zoom_and_pan);
  test_driver_add ("/window/board/far-corner", test_far_corner);
  test_driver_add ("/window/board/restores-its-state", test_restores_its_state);
  test_driver_add ("/window/board/restores-maximized", test_restores_maximized);
  test_driver_add ("/window/board/menu-follows-the-tab", test_menu_follows_the_tab);
  test_driver_add ("/window/board/tab-changes-under-the-menu", test_tab_changes_under_the_menu);
  test_driver_add ("/window/board/export-options", test_export_options_go_with_their_tab);
  test_driver_add ("/window/board/nonsense-settings", test_survives_nonsense_settings);
  test_driver_add ("/window/board/tab-goes-round", test_tab_goes_round);
  test_driver_add ("/window/board/narrow", test_narrow_window);

  return g_test_run ();
}
