/* What is on the screen, where, and how often. */

#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-settings.h"
#include "core/partitions/tromino-partitions.h"
#include "test-counting-tab.h"

static guint
count_labels (GtkWidget *widget, const char *text)
{
  guint count =
      GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);

  if (!gtk_widget_get_mapped (widget))
    return 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_labels (child, text);

  return count;
}

static gboolean
is_said_once (const char *text)
{
  return count_labels (GTK_WIDGET (test_get_window ()), text) == 1;
}

static void
test_says_things_once (void)
{
  WAIT_UNTIL (is_said_once ("8 × 8 board, 21 tiles"));
  test_keys ("F9");
  WAIT_UNTIL (!test_is_shown ("size_label") && is_said_once ("8 × 8 board, 21 tiles"));
  test_keys ("ctrl+3");
  WAIT_UNTIL (is_said_once ("8 × 8 board"));
  test_keys ("ctrl+1");
  WAIT_UNTIL (is_said_once ("8 × 8 board, 21 tiles"));
  test_keys ("F9");
  WAIT_UNTIL (test_is_shown ("size_label") && is_said_once ("8 × 8 board, 21 tiles"));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (test_get_view ())), "0 1\n1 1\n");
  test_keys ("ctrl+v");
  WAIT_UNTIL (is_said_once ("Special square: row 0, column 0"));
  g_assert_true (is_said_once (test_get_text ("verdict_label")));

  /* Only the last of the modes is marked. */
  for (GtkWidget *mode = gtk_widget_get_first_child (test_find ("mode_switcher")); mode != NULL;
       mode = gtk_widget_get_next_sibling (mode))
    g_assert_cmpint (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (mode)), ==,
                     gtk_widget_get_next_sibling (mode) == NULL);
}

static graphene_rect_t
get_bounds (const char *id)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (test_find (id), GTK_WIDGET (test_get_window ()), &bounds));
  return bounds;
}

static void
assert_toast_is_above (const char *id)
{
  graphene_rect_t toast;

  tromino_toast (test_find ("feedback"), "Copied");
  test_wait_for_frame ();
  test_wait_for_frame ();

  toast = get_bounds ("AdwToastWidget");
  g_assert_cmpfloat (toast.size.height, >, 0);
  g_assert_cmpfloat (toast.origin.y + toast.size.height, <=, get_bounds (id).origin.y);
}

static void
test_toasts_cover_no_text (void)
{
  test_keys ("ctrl+2");
  assert_toast_is_above ("TrominoPlaybackBar");

  test_activate ("board.mode::play");
  assert_toast_is_above ("state_label");

  test_open_tab ("alt+2");
  test_show_view (TEST_VIEW_DETAIL, "table_view");
  assert_toast_is_above ("formula_label");
}

static void
test_phone (void)
{
  test_resize_window (370, 700);
  WAIT_UNTIL (is_said_once ("Steps") && is_said_once ("Controls"));

  test_keys ("ctrl+2");
  test_click ("panel_button");
  WAIT_UNTIL (test_is_shown ("follow_row"));
  test_wait_for_frame ();
  g_assert_cmpint (gtk_widget_get_height (test_find ("TrominoSlideView")), >, 220);

  /* Each mode shows what it is worked with: Play its bar, and Check its panel. */
  test_keys ("ctrl+3");
  WAIT_UNTIL (test_is_shown ("state_label"));
  test_keys ("ctrl+4");
  WAIT_UNTIL (test_is_shown ("TrominoCheckMode"));

  test_open_tab ("alt+2");
  WAIT_UNTIL (test_is_shown ("kind_row"));
  adw_combo_row_set_selected (test_find ("kind_row"),
                              TROMINO_COUNT_EXACT_PARTS - tromino_partition_kinds);
  WAIT_UNTIL (test_answer_is ("3"));

  test_open_tab ("alt+3");
  test_activate ("fill-bar.modulus");
  test_type_into ("modulus_field", "x");
  test_wait_for_frame ();
  g_assert_cmpfloat (get_bounds ("fields_list").origin.y + get_bounds ("fields_list").size.height,
                     <=, get_bounds ("answer_view").origin.y);
}

/* A button that moved would leave the next click to the board. */
static void
test_size_buttons_stay_in_place (void)
{
  float top;

  test_resize_window (370, 700);
  WAIT_UNTIL (test_is_shown ("panel_button"));
  test_click ("panel_button");
  WAIT_UNTIL (test_is_shown ("larger_button"));
  test_wait_for_frame ();
  top = get_bounds ("larger_button").origin.y;

  for (int k = 4; k <= 8; k++) {
    test_click ("larger_button");
    WAIT_UNTIL (tromino_board_get_k (&test_get_scene ()->tiling->board) == k);
    test_wait_for_frame ();
    g_assert_cmpfloat (get_bounds ("larger_button").origin.y, ==, top);
  }
}

static void
test_phone_shows_the_map_with_its_question (void)
{
  test_resize_window (370, 700);
  WAIT_UNTIL (test_is_shown ("panel_button"));
  test_keys ("ctrl+3 F9");
  WAIT_UNTIL (test_is_shown ("new_button"));

  gtk_widget_activate_action (test_find ("new_button"), "play.map", "i", 5);
  WAIT_UNTIL (test_is_shown ("map_view") && test_is_shown ("state_label"));
  gtk_widget_activate_action (test_find ("state_label"), "play.answer", "b", TRUE);
  WAIT_UNTIL (gtk_widget_get_sensitive (test_find ("clear_map_button")));
  g_assert_true (test_is_shown ("map_view"));
}

static void
test_restart_keeps_the_place (void)
{
  test_keys ("ctrl+2 Right Right Right Right");
  test_open_tab ("alt+3");
  test_type_into ("n_field", "100");
  test_type_into ("parameter_field", "10");
  test_show_view (TEST_VIEW_PLOT, "plot_view");
  test_open_tab ("alt+2");
  adw_combo_row_set_selected (test_find ("kind_row"), 1);
  test_type_into ("n_field", "40");
  test_activate ("partitions.modulus");
  test_type_into ("modulus_field", "1e2");
  test_show_view (TEST_VIEW_DETAIL, "table_view");

  test_close_window ();
  test_open_window ();
  WAIT_UNTIL (test_is_shown ("table_view") && test_answer_is ("54"));
  test_open_tab ("alt+3");
  WAIT_UNTIL (test_is_shown ("plot_view") && test_answer_is ("1,275,872"));
  test_keys ("alt+1");
  WAIT_UNTIL (test_find_in (test_get_window (), "step_field") != NULL);
  g_assert_cmpstr (test_get_text ("step_field"), ==, "3");
}

static void
test_long_paste_is_refused (void)
{
  g_autofree char *digits = g_strnfill (1000000, '7');

  test_open_tab ("alt+2");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (test_get_view ())), digits);
  test_keys ("End ctrl+v");
  WAIT_UNTIL (is_said_once ("That text is too long; a field takes up to 10,000 digits"));
  g_assert_cmpstr (test_get_text ("n_field"), ==, "6");

  test_type_into ("n_field", "7");
  WAIT_UNTIL (test_answer_is ("15"));
}

static void
test_tabs_lead_to_their_lessons (void)
{
  static const char *const tabs[][3] = {
    { "win.show-page::board", "board-mode", "steps" },
    { "win.show-page::partitions", "partitions-view", "lesson" },
    { "win.show-page::fill-bar", "fill-bar-view", "lesson" },
  };

  test_resize_window (370, 700);
  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++) {
    g_autofree char *shown = NULL;

    test_activate (tabs[i][0]);
    WAIT_UNTIL (test_is_shown ("problem_label") && test_is_shown ("test_button"));
    g_assert_true (gtk_widget_is_sensitive (test_find ("test_button")));
    test_click ("lesson_button");
    WAIT_UNTIL (!test_is_shown ("problem_label"));
    shown = g_settings_get_string (tromino_settings_get (), tabs[i][1]);
    g_assert_cmpstr (shown, ==, tabs[i][2]);
  }
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/layout/says-things-once", test_says_things_once);
  test_driver_add ("/window/layout/toasts", test_toasts_cover_no_text);
  test_driver_add ("/window/layout/statements", test_tabs_lead_to_their_lessons);
  test_driver_add ("/window/layout/phone", test_phone);
  test_driver_add ("/window/layout/size-buttons", test_size_buttons_stay_in_place);
  test_driver_add ("/window/layout/phone-map", test_phone_shows_the_map_with_its_question);
  test_driver_add ("/window/layout/restart", test_restart_keeps_the_place);
  test_driver_add ("/window/layout/long-paste", test_long_paste_is_refused);

  return g_test_run ();
}
