#include "test-counting-tab.h"

#define BLOCK_BLACK 0xff17151c

static void
ask (const char *n, const char *k)
{
  test_type_into ("parameter_field", k);
  test_type_into ("n_field", n);
}

static void
test_answers (void)
{
  static const char *const cases[][3] = {
    { "1", "2", "1" },
    { "100", "2", "3,626,169,232,670" },
    { "100", "10", "1,275,872" },
    { "9", "1e40", "5" },
    { "0", "2", "0" },
  };

  test_open_tab ("alt+3");
  g_assert_true (test_answer_is ("6"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    ask (cases[i][0], cases[i][1]);
    WAIT_UNTIL (test_answer_is (cases[i][2]));
  }

  ask ("5", "1");
  g_assert_true (test_answer_is ("—"));
  g_assert_true (test_text_has ("error_label", "from 2 up"));
}

static void
test_gallery (void)
{
  static const char *const stacks[] = { "1", "1 1 1", "1 1 1 1 1", "1 1 3", "3", "3 1 1" };

  test_open_tab ("alt+3");
  test_choose_first_entry ();
  for (gsize i = 0; i < G_N_ELEMENTS (stacks); i++) {
    test_assert_selected (stacks[i]);
    gtk_widget_grab_focus (test_find ("listing_view"));
    test_keys ("Right");
  }
  g_assert_cmpstr (test_get_text ("jump_field"), ==, "6");

  ask ("2000", "2");
  test_type_into ("jump_field", "3");
  test_assert_selected ("1 1 1 1 1");
  test_click ("random_button");
  WAIT_UNTIL (strlen (test_get_text ("jump_field")) > 200);
}

static void
test_breakdown (void)
{
  test_open_tab ("alt+3");
  test_show_view (TEST_VIEW_DETAIL, "breakdown_pane");
  test_choose_first_entry ();
  test_type_into ("jump_field", "5");
  test_assert_selected ("C(2, 1) = 2");
  g_assert_cmpstr (tromino_listing_view_get_listing (test_find ("listing_view"))->footer, ==, "6");

  /* A binomial of millions of digits is only estimated. */
  g_assert_false (test_is_shown ("modulus_field"));
  test_activate ("fill-bar.modulus");
  test_type_into ("modulus_field", "7");
  ask ("1e8", "2");
  test_type_into ("jump_field", "4e14");
  test_assert_selected ("C(20638408, 9296324) ≈ 6.15 × 10^6168669");
}

static void
forbid_long_answer (void)
{
  g_assert_cmpuint (strlen (test_get_text ("answer_label")), <, 4);
}

static void
test_no_stale_answer (void)
{
  GtkWidget *label;

  test_open_tab ("alt+3");
  ask ("1e8", "2");
  g_assert_true (test_answer_is ("—"));

  /* Each of these is still being counted when the next is asked. */
  label = test_find ("answer_label");
  g_signal_connect (label, "notify::label", G_CALLBACK (forbid_long_answer), NULL);
  test_type_into ("modulus_field", "2");
  test_type_into ("parameter_field", "1e9");
  test_type_into ("modulus_field", "7");

  /* With no long block, there is a stack for each odd height: 50,000,000 in all. */
  WAIT_UNTIL (test_answer_is ("1"));
  g_assert_true (test_text_has ("question_label", "(mod 7)"));
  g_assert_false (test_is_shown ("count_bar"));
}

static void
test_closing (void)
{
  test_open_tab ("alt+3");
  ask ("1e8", "30");
  test_close_while_counting ();
}

static void
test_exports (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "pasted.png", NULL);
  g_autoptr (TestImage) svg = NULL;
  g_autoptr (TestImage) pasted = NULL;

  test_open_tab ("alt+3");
  gtk_widget_grab_focus (test_find ("listing_view"));
  test_keys ("ctrl+c");
  WAIT_UNTIL (test_toast_has ("Copied"));
  g_free (test_run ("xclip -out -selection clipboard -target image/png >%s", path));
  pasted = test_image_read (path);
  svg = test_export ("stacks.svg");

  g_assert_cmpint (test_count_patches (pasted, BLOCK_BLACK, 40), ==, 1 + 2 + 3 + 2 + 1 + 2);
  g_assert_cmpint (test_count_patches (svg, BLOCK_BLACK, 40), ==, 1 + 2 + 3 + 2 + 1 + 2);
}

static void
test_narrow (void)
{
  test_open_tab ("alt+3");
  test_resize_window (360, 600);
  test_type_into ("n_field", "7");
  WAIT_UNTIL (test_answer_is ("11"));
  g_assert_true (test_is_shown ("n_field") && test_is_shown ("listing_view"));
  g_assert_cmpint (gtk_widget_get_height (test_find ("listing_view")), >, 100);
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/fill-bar/answers", test_answers);
  test_driver_add ("/window/fill-bar/gallery", test_gallery);
  test_driver_add ("/window/fill-bar/breakdown", test_breakdown);
  test_driver_add ("/window/fill-bar/no-stale-answer", test_no_stale_answer);
  test_driver_add ("/window/fill-bar/closing", test_closing);
  test_driver_add ("/window/fill-bar/narrow", test_narrow);
  test_driver_add ("/window/fill-bar/exports", test_exports);

  return g_test_run ();
}
