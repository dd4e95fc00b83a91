#include "app/common/tromino-settings.h"
#include "core/partitions/tromino-partitions.h"
#include "render/partitions/tromino-table-picture.h"
#include "test-counting-tab.h"

static void
choose_rule (const TrominoCountKind *rule)
{
  gboolean distinct = rule == TROMINO_COUNT_DISTINCT_PARTS, odd = rule == TROMINO_COUNT_ODD_PARTS;

  adw_combo_row_set_selected (test_find ("kind_row"),
                              distinct || odd ? 0 : rule - tromino_partition_kinds);
  g_settings_set_boolean (tromino_settings_get (), "partitions-distinct", distinct);
  g_settings_set_boolean (tromino_settings_get (), "partitions-odd", odd);
}

static void
open_tab (void)
{
  test_resize_window (1100, 760);
  test_open_tab ("alt+2");
}

static void
test_answers (void)
{
  static const struct {
    const char *n, *answer, *note;
  } cases[] = {
    { "0", "1", "" },
    { " 1e2 ", "190,569,292", "" },
    { "121", "2,056,148,051", "" },
    { "122", "2,291,320,912", "10 digits · Too large for a signed 32-bit integer" },
    { "406", "9,725,512,513,742,021,729", "19 digits · Too large for a signed 64-bit integer" },
    { "1,001", "25,032,297,938,763,929,621,013,218,349,796",
      "32 digits · Too large for any 64-bit integer" },
  };

  open_tab ();
  g_assert_true (test_answer_is ("11"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    test_type_into ("n_field", cases[i].n);
    WAIT_UNTIL (test_answer_is (cases[i].answer));
    g_assert_cmpstr (test_get_text ("note_label"), ==, cases[i].note);
  }

  test_type_into ("modulus_field", "1000");
  WAIT_UNTIL (test_answer_is ("796"));
  g_assert_cmpstr (test_get_text ("question_label"), ==, "Partitions of 1,001 (mod 1,000)");
}

static void
test_kinds (void)
{
  static const char *const lists[TROMINO_N_PARTITION_RULES] = {
    "4, 3+1, 2+2, 2+1+1, 1+1+1+1",
    "2+2, 2+1+1, 1+1+1+1",
    "4, 3+1, 2+2",
    "3+1, 2+2",
    "4, 3+1",
    "3+1, 1+1+1+1",
  };

  open_tab ();
  test_type_into ("n_field", "7");
  choose_rule (TROMINO_COUNT_MAX_PART);
  WAIT_UNTIL (test_answer_is ("8"));
  choose_rule (TROMINO_COUNT_EXACT_PARTS);
  WAIT_UNTIL (test_answer_is ("4"));
  test_type_into ("parameter_field", "1e30");
  WAIT_UNTIL (test_answer_is ("0") && test_is_shown ("message_label"));

  test_type_into ("n_field", "4");
  test_type_into ("parameter_field", "2");
  for (int kind = 0; kind < TROMINO_N_PARTITION_RULES; kind++) {
    g_auto (GStrv) sums = g_strsplit (lists[kind], ", ", -1);
    TrominoListingView *view = test_find ("listing_view");
    const TrominoListing *listing;
    g_auto (TrominoInteger) index;

    mpz_init (index);
    choose_rule (&tromino_partition_kinds[kind]);
    WAIT_UNTIL (tromino_listing_view_get_listing (view)->question.kind ==
                &tromino_partition_kinds[kind]);
    listing = tromino_listing_view_get_listing (view);
    g_assert_cmpuint (mpz_get_ui (listing->length), ==, g_strv_length (sums));

    for (int i = 0; sums[i] != NULL; i++, mpz_add_ui (index, index, 1)) {
      g_autofree char *sum = listing->describe (listing, index);

      g_assert_cmpstr (sum, ==, sums[i]);
    }
  }
}

static void
test_bad_input_shows_no_answer (void)
{
  open_tab ();
  test_type_into ("n_field", "6x");
  g_assert_true (test_answer_is ("—"));
  g_assert_true (test_text_has ("error_label", "from 0 to 100,000,000,000"));
  g_assert_false (test_is_shown ("listing_view"));
  test_keys ("ctrl+shift+c");
  WAIT_UNTIL (test_toast_has ("no answer"));
  test_keys ("ctrl+s");
  WAIT_UNTIL (test_toast_has ("no picture"));

  test_type_into ("n_field", "2e6");
  WAIT_UNTIL (test_text_has ("note_label", "digits"));
  g_assert_cmpstr (test_get_text ("message_label"), ==, "Lists go up to n = 2,000");
  choose_rule (TROMINO_COUNT_ODD_PARTS);
  WAIT_UNTIL (test_answer_is ("—") && test_text_has ("error_label", "from 0 to 1,000,000"));
}

static void
test_every_digit (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "answer.txt", NULL);
  g_autofree char *copied = NULL;
  g_autofree char *saved = NULL;

  open_tab ();
  test_type_into ("n_field", "11269");
  WAIT_UNTIL (test_text_has ("note_label", "114 digits"));
  g_assert_true (test_text_has ("answer_label", "…"));

  copied = test_copy_with ("copy_button");
  g_assert_cmpuint (strlen (copied), ==, 114);
  g_assert_true (g_str_has_suffix (copied, "33071850"));

  test_click_menu_item ("export_button", "Save Answer…");
  test_choose_file (path);
  WAIT_UNTIL (test_toast_has ("Saved"));
  saved = test_read_file (path);
  g_assert_cmpstr (g_strchomp (saved), ==, copied);
}

static void
test_wraps_between_groups (void)
{
  PangoLayout *layout;

  test_resize_window (360, 600);
  test_open_tab ("alt+2");
  test_type_into ("n_field", "1000");
  WAIT_UNTIL (test_answer_is ("24,061,467,864,032,622,473,692,149,727,991"));
  test_wait_for_frame ();

  layout = gtk_label_get_layout (test_find ("answer_label"));
  g_assert_cmpint (pango_layout_get_line_count (layout), >, 1);
  for (int i = 1; i < pango_layout_get_line_count (layout); i++) {
    int start = pango_layout_get_line_readonly (layout, i)->start_index;

    g_assert_true (pango_layout_get_text (layout)[start - 1] == ',');
  }
}

static void
test_numbers_are_not_mirrored (void)
{
  PangoRectangle first, last;
  PangoLayout *layout;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  open_tab ();
  test_type_into ("n_field", "10^4");
  WAIT_UNTIL (test_text_has ("answer_label", "…"));
  test_wait_for_frame ();

  layout = gtk_label_get_layout (test_find ("answer_label"));
  pango_layout_index_to_pos (layout, 0, &first);
  pango_layout_index_to_pos (layout, (int) strlen (pango_layout_get_text (layout)) - 1, &last);
  g_assert_cmpint (first.x, <, last.x);

  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
test_cancel (void)
{
  open_tab ();
  choose_rule (TROMINO_COUNT_MAX_PART);
  WAIT_UNTIL (test_answer_is ("7"));
  test_type_into ("parameter_field", "1000");
  test_type_into ("n_field", "1e6");
  test_click ("cancel_button");
  WAIT_UNTIL (test_text_has ("note_label", "Cancelled"));
  g_assert_true (test_answer_is ("—"));
  g_assert_false (test_is_shown ("copy_button"));

  test_click ("again_button");
  test_close_while_counting ();
}

/* The number of the entry at the top left, found as a user would: by clicking it. */
static void
find_top (mpz_ptr index)
{
  TrominoListingView *view = test_find ("listing_view");

  mpz_set (index, tromino_listing_view_get_selected (view));
  test_wait_for_frame ();
  test_click_at (view, (TrominoPoint){ 40, 20 }, GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (mpz_cmp (index, tromino_listing_view_get_selected (view)) != 0);
  mpz_set (index, tromino_listing_view_get_selected (view));
}

static void
test_jumps_and_scrolls (void)
{
  g_autofree char *sum = NULL;
  g_auto (GStrv) parts = NULL;
  g_auto (TrominoInteger) before;
  g_auto (TrominoInteger) after;
  GtkAdjustment *adjustment;
  guint64 total = 0;

  mpz_inits (before, after, NULL);
  open_tab ();
  test_choose_first_entry ();
  test_type_into ("jump_field", "6");
  test_assert_selected ("3+2+1");
  test_type_into ("jump_field", "12");
  WAIT_UNTIL (test_text_has ("error_label", "from 1 to 11"));

  test_type_into ("n_field", "1000");
  g_assert_cmpstr (test_get_text ("jump_field"), ==, "1");
  test_type_into ("jump_field", "10^20");
  sum = test_copy_with ("copy_entry_button");
  parts = g_strsplit (sum, "+", -1);
  for (int i = 0; parts[i] != NULL; i++)
    total += g_ascii_strtoull (parts[i], NULL, 10);
  g_assert_cmpuint (total, ==, 1000);

  /* The wheel moves by rows, even among 10^31 of them. */
  find_top (before);
  g_assert_true (test_text_has ("jump_field", "99,999,999,999,999,999,999"));
  g_free (test_run ("xdotool click --repeat 12 --delay 5 5"));
  find_top (after);
  mpz_sub (after, after, before);
  g_assert_cmpfloat (mpz_get_d (after), >, 0);
  g_assert_cmpfloat (mpz_get_d (after), <, 20);

  /* The scrollbar spans them all. */
  adjustment = gtk_scrollable_get_vadjustment (test_find ("listing_view"));
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment) / 2);
  find_top (after);
  g_assert_cmpfloat_with_epsilon (mpz_get_d (after) / 2.4061467864e31, 0.5, 1e-6);

  test_keys ("End");
  WAIT_UNTIL (test_text_has ("jump_field", "24,061,467,864,032,622,473,692,149,727,991"));
  test_keys ("Home Right");
  test_assert_selected ("999+1");
  test_click ("random_button");
  WAIT_UNTIL (strlen (test_get_text ("jump_field")) > 20);
}

static void
test_table (void)
{
  TrominoTableShape shape;
  TrominoPoint point, corner;
  GtkWidget *view;

  open_tab ();
  test_show_view (TEST_VIEW_DETAIL, "table_view");
  g_assert_cmpstr (test_get_text ("formula_label"), ==, "q(6, 6) = 1 + q(6, 5) = 1 + 10 = 11");

  view = test_find ("table_view");
  shape = tromino_table_shape_fit (6, gtk_widget_get_width (view), gtk_widget_get_height (view));
  corner = tromino_diagram_view_get_corner (view, shape.width, shape.height);
  point =
      tromino_rect_get_center (tromino_table_shape_get_rect (&shape, (TrominoTableCell){ 6, 3 }));
  test_click_at (view, (TrominoPoint){ corner.x + point.x, corner.y + point.y }, 1);
  WAIT_UNTIL (test_text_has ("formula_label", "q(6, 3) = q(6, 2) + q(3, 3) = 4 + 3 = 7"));
  g_assert_true (test_text_has ("case_label", "m < n"));

  test_keys ("Up Up Up Up");
  WAIT_UNTIL (test_text_has ("formula_label", "q(2, 3) = q(2, 2) = 2"));
  test_keys ("Up Up");
  WAIT_UNTIL (test_text_has ("formula_label", "q(1, 3) = 1"));

  /* The marked cell is always the one that was asked for. */
  choose_rule (TROMINO_COUNT_MAX_PART);
  test_type_into ("n_field", "20");
  WAIT_UNTIL (test_answer_is ("44") && g_str_has_suffix (test_get_text ("formula_label"), "= 44"));
  test_type_into ("n_field", "40");
  WAIT_UNTIL (test_answer_is ("154") && test_text_has ("formula_label", "not in the table"));
  test_type_into ("n_field", "6");
  choose_rule (TROMINO_COUNT_ODD_PARTS);
  WAIT_UNTIL (test_answer_is ("4") && test_text_has ("formula_label", "not in the table"));

  /* The explanation wraps on a phone, even while another view is shown. */
  test_show_view (TEST_VIEW_LIST, "listing_view");
  test_type_into ("n_field", "50");
  test_resize_window (360, 600);
}

static void
test_exports (void)
{
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, FALSE);
  g_autoptr (TestImage) png = NULL;
  g_autoptr (TestImage) svg = NULL;
  g_autoptr (TestImage) table = NULL;
  g_autoptr (TestImage) plot = NULL;

  open_tab ();
  png = test_export ("list.png");
  svg = test_export ("list.svg");
  g_assert_cmpint (test_count_patches (png, style.blue, 8), ==, 11 * 6);
  g_assert_cmpint (test_count_patches (svg, style.blue, 8), ==, 11 * 6);

  test_type_into ("n_field", "9");
  choose_rule (TROMINO_COUNT_MAX_PART);
  test_show_view (TEST_VIEW_DETAIL, "table_view");
  table = test_export ("table.png");

  /* A cell, and its term in the equation. */
  g_assert_cmpint (test_count_patches (table, style.orange, 30), ==, 2);
  g_assert_cmpint (test_count_patches (table, style.green, 30), ==, 2);

  test_show_view (TEST_VIEW_PLOT, "plot_view");
  plot = test_export ("plot.svg");
  g_assert_cmpint (test_count_patches (plot, style.accent, 300), ==, 1);
}

static gboolean
clipboard_ends_in (const char *end)
{
  g_autofree char *text = test_read_clipboard ();

  return text != NULL && g_str_has_suffix (text, end);
}

static void
test_more_limits (void)
{
  test_open_tab ("alt+2");
  test_type_into ("n_field", "50");
  choose_rule (TROMINO_COUNT_DISTINCT_PARTS);
  adw_expander_row_set_expanded (test_find ("more_row"), TRUE);
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("max_part_field")));
  test_type_into ("max_part_field", "20");
  WAIT_UNTIL (test_answer_is ("1,969"));

  test_close_window ();
  test_open_window ();
  test_open_tab ("alt+2");
  WAIT_UNTIL (test_answer_is ("1,969"));
  test_activate ("partitions.copy-table");
  WAIT_UNTIL (clipboard_ends_in ("\n1969\n"));

  /* A tighter limit gives a shorter list, which has no entry 1,969. */
  test_type_into ("jump_field", "1969");
  gtk_editable_set_text (test_find_in (test_find ("min_part_field"), "GtkText"), "11");
  WAIT_UNTIL (test_answer_is ("9"));
  test_choose_first_entry ();
  test_assert_selected ("20+19+11");
}

static void
test_table_past_its_limit (void)
{
  open_tab ();
  test_type_into ("n_field", "1e6");
  test_type_into ("modulus_field", "10^3000");
  WAIT_UNTIL (test_text_has ("question_label", "…"));
  test_activate ("partitions.copy-table");
  WAIT_UNTIL (test_toast_has ("n = 110,008"));
}

/* Its digits do not fit the field, and their beginning would be another modulus. */
static void
test_long_modulus_is_not_cut (void)
{
  open_tab ();
  test_activate ("partitions.modulus");
  test_type_into ("modulus_field", "10^99999");
  WAIT_UNTIL (test_text_has ("question_label", "…"));
  test_close_window ();
  test_open_window ();
  test_open_tab ("alt+2");
  g_assert_cmpstr (test_get_text ("modulus_field"), ==, "");
  g_assert_true (test_answer_is ("11"));
}

static void
test_stored_odd_rule (void)
{
  test_close_window ();
  g_settings_set_uint (tromino_settings_get (), "partitions-rule", 5);
  test_open_window ();
  test_open_tab ("alt+2");
  WAIT_UNTIL (test_answer_is ("4") && test_is_shown ("odd_row"));
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/partitions/answers", test_answers);
  test_driver_add ("/window/partitions/kinds", test_kinds);
  test_driver_add ("/window/partitions/bad-input", test_bad_input_shows_no_answer);
  test_driver_add ("/window/partitions/wraps-between-groups", test_wraps_between_groups);
  test_driver_add ("/window/partitions/not-mirrored", test_numbers_are_not_mirrored);
  test_driver_add ("/window/partitions/cancel", test_cancel);
  test_driver_add ("/window/partitions/jumps-and-scrolls", test_jumps_and_scrolls);
  test_driver_add ("/window/partitions/table", test_table);
  test_driver_add ("/window/partitions/every-digit", test_every_digit);
  test_driver_add ("/window/partitions/more-limits", test_more_limits);
  test_driver_add ("/window/partitions/table-limit", test_table_past_its_limit);
  test_driver_add ("/window/partitions/stored-odd-rule", test_stored_odd_rule);
  test_driver_add ("/window/partitions/long-modulus", test_long_modulus_is_not_cut);
  test_driver_add ("/window/partitions/exports", test_exports);

  return g_test_run ();
}
