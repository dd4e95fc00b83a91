#include <sys/stat.h>

#include "app/common/tromino-settings.h"
#include "support/test-files.h"
#include "test-driver.h"

#define RECURSIVE "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"
#define TWO_FAULTS "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 4 5\n"

/* From another program, as a user's text comes. */
static void
copy_output_of (const char *command)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (test_get_window ()));

  gdk_clipboard_set_text (clipboard, "");
  gdk_display_sync (gdk_display_get_default ());
  g_free (test_run ("%s | xclip -selection clipboard >/dev/null 2>&1", command));
  WAIT_UNTIL (!gdk_clipboard_is_local (clipboard));
}

static void
copy (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);
  g_autofree char *command = g_strconcat ("printf %s ", quoted, NULL);

  copy_output_of (command);
}

static void
wait_for_verdict (const char *part)
{
  WAIT_UNTIL (test_get_scene ()->tiling->root == NULL && test_text_has ("verdict_label", part));
}

static void
paste (const char *text, const char *verdict)
{
  copy (text);
  test_keys ("ctrl+v");
  wait_for_verdict (verdict);
}

static void
open_file (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  gtk_widget_activate_action (GTK_WIDGET (test_get_window ()), "board.open-file", "s", uri);
}

static void
test_verdicts (void)
{
  test_show_board (2, 1, 0);
  paste (RECURSIVE, "same order");
  g_assert_true (test_text_has ("verdict_label", "4 × 4"));
  g_assert_cmpstr (test_get_text ("detail_label"), ==, "Special square: row 0, column 1");
  g_assert_false (gtk_widget_get_visible (test_find ("mistake_label")));

  g_settings_set_boolean (tromino_settings_get (), "count-from-one", TRUE);
  WAIT_UNTIL (test_text_has ("detail_label", "row 1, column 2"));

  adw_combo_row_set_selected (test_find ("expected_row"), 1);
  wait_for_verdict ("another board");
  g_assert_true (test_text_has ("mistake_label", "swapped"));
  g_assert_true (gtk_widget_get_visible (test_find ("board_fields")));

  test_type_into ("row_field", "1");
  test_type_into ("column_field", "2");
  wait_for_verdict ("same order");

  test_click ("back_button");
  WAIT_UNTIL (test_get_scene ()->tiling->root != NULL);
}

static void
test_shows_the_cause (void)
{
  TrominoBoardView *expected;

  paste (TWO_FAULTS, "Wrong");
  expected = test_find ("expected_view");
  WAIT_UNTIL (gtk_widget_get_mapped (GTK_WIDGET (expected)));
  g_assert_true (test_text_has ("call_label", "ChessBoard(2, 2, 2, 2, 2)"));
  g_assert_true (test_get_scene ()->mutes_faults);
  g_assert_cmpint (tromino_board_view_get_scene (expected)->tiling->board.special.column, ==, 1);

  test_activate ("board.zoom-in");
  WAIT_UNTIL (!tromino_board_view_get_camera (expected)->fitted);

  test_click ("compare_button");
  WAIT_UNTIL (!gtk_widget_get_mapped (GTK_WIDGET (expected)));
  test_click ("compare_button");
  test_activate ("board.mode::tile");
  WAIT_UNTIL (!gtk_widget_get_mapped (GTK_WIDGET (expected)));
}

static void
test_pages (void)
{
  paste ("0 0\n0 -1\n\n1 1\n1 -1\n", "Correct");
  g_assert_cmpstr (test_get_text ("page_label"), ==, "2 / 2");
  test_click ("earlier_button");
  wait_for_verdict ("A step");
  g_assert_cmpuint (test_get_scene ()->tiling->n_tiles, ==, 0);

  paste (TWO_FAULTS "\n" RECURSIVE, "Wrong");
  g_assert_cmpstr (test_get_text ("summary_label"), ==, "Wrong cases: 1 of 2");
  test_keys ("Right");
  wait_for_verdict ("Correct");
}

static void
test_unreadable_changes_nothing (void)
{
  const TrominoTiling *tiling;

  copy ("2 0 3 3\n2 2 1\n4 1 1 5\n4 4 5 5\n");
  test_keys ("ctrl+v");
  WAIT_UNTIL (test_toast_has ("ine 2"));
  g_assert_cmpstr (adw_view_stack_get_visible_child_name (test_find ("mode_stack")), ==, "tile");

  paste (RECURSIVE, "Correct");
  tiling = test_get_scene ()->tiling;
  open_file ("/no such folder/<b>.txt");
  WAIT_UNTIL (test_toast_has ("“<b>.txt”"));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (test_get_view ())), NULL);
  test_keys ("ctrl+v");
  WAIT_UNTIL (test_toast_has ("no text"));
  g_assert_true (test_get_scene ()->tiling == tiling);
}

static void
test_field_keeps_its_paste (void)
{
  GtkEditable *entry;

  test_activate ("board.special-fields");
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("typed_holder")));
  entry = test_find_in (test_find ("k_field"), "GtkText");
  copy ("5");
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  test_keys ("ctrl+a ctrl+v");
  WAIT_UNTIL (tromino_board_get_k (&test_get_scene ()->tiling->board) == 5);
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "5");
  g_assert_null (test_find_in (test_find ("TrominoBoardPage"), "TrominoWorkerBar"));
}

static void
test_steps_through_faults (void)
{
  test_resize_window (360, 600);
  test_activate ("board.mode::check");
  test_wait_for_frame ();
  g_assert_false (gtk_widget_get_mapped (test_find ("verdict_bar")));

  paste (TWO_FAULTS, "Wrong");
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("verdict_label")));
  g_assert_cmpstr (test_get_text ("detail_label"), ==, "2 faults");
  WAIT_UNTIL (test_text_has ("cause_label", "The first call that went wrong"));

  /* The open panel gives the cause itself. */
  test_activate ("board.show-panel");
  WAIT_UNTIL (!gtk_widget_is_visible (test_find ("cause_label")));
  test_activate ("board.show-panel");
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("cause_label")));

  test_click ("next_button");
  WAIT_UNTIL (test_text_has ("detail_label", "“4” has 4 squares"));
  test_click ("next_button");
  WAIT_UNTIL (test_text_has ("detail_label", "“5” has 2 squares"));
  test_click ("previous_button");
  WAIT_UNTIL (test_text_has ("detail_label", "“4”"));
  test_click_square ((TrominoSquare){ 3, 3 });
  WAIT_UNTIL (test_text_has ("detail_label", "“5”"));
}

/* Every square has a label of its own, and the text is too long to come in one piece. */
static void
test_goes_to_a_fault (void)
{
  const TrominoCamera *camera = tromino_board_view_get_camera (test_get_view ());

  test_resize_window (1000, 800);
  copy_output_of ("seq 0 262143 | awk '{ printf \"%d%s\", $1, NR % 512 ? \" \" : \"\\n\" }'");
  test_keys ("ctrl+v");
  wait_for_verdict ("Wrong");
  g_assert_true (camera->fitted);

  test_click ("more_row");
  WAIT_UNTIL (!camera->fitted && test_text_has ("detail_label", "Row 0, column 6:"));
  g_assert_true (tromino_camera_shows (camera, (TrominoRegion){ 0, 6, 1, 1 }));
  test_keys ("Down");
  WAIT_UNTIL (test_text_has ("detail_label", "Row 0, column 7:"));

  paste (RECURSIVE, "Correct");
  g_assert_false (gtk_widget_get_visible (test_find ("fault_list")));
}

static gboolean
drop (const GValue *value)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (test_find ("TrominoBoardPage"));
  gboolean taken = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_DROP_TARGET (controller))
      g_signal_emit_by_name (controller, "drop", value, 0.0, 0.0, &taken);
  }

  return taken;
}

static void
test_opens_and_drops (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "答案 <i>.txt", NULL);
  g_auto (GValue) text = G_VALUE_INIT;
  g_auto (GValue) file = G_VALUE_INIT;

  g_assert_true (g_file_set_contents (path, TWO_FAULTS, -1, NULL));
  test_activate ("board.mode::check");
  test_click ("open_button");
  test_choose_file (path);
  wait_for_verdict ("Wrong");
  g_assert_cmpstr (test_get_text ("name_label"), ==, "答案 <i>.txt");

  g_value_set_string (g_value_init (&text, G_TYPE_STRING), RECURSIVE);
  g_assert_true (drop (&text));
  wait_for_verdict ("Correct");

  g_value_take_object (g_value_init (&file, G_TYPE_FILE), g_file_new_for_path (path));
  g_assert_true (drop (&file));
  wait_for_verdict ("Wrong");

  g_free (test_run ("truncate --size 300M %s/huge", folder));
  g_free (path);
  path = g_build_filename (folder, "huge", NULL);
  test_keys ("ctrl+o");
  test_choose_file (path);
  WAIT_UNTIL (test_toast_has ("256 MB"));
}

/* A pipe that nobody writes to stands for any source that has stalled. */
static void
test_cancels_and_closes (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "pipe", NULL);
  GtkWidget *bar;

  g_assert_no_errno (mkfifo (path, 0600));
  open_file (path);
  bar = test_find_in (test_find ("TrominoBoardPage"), "TrominoWorkerBar");
  WAIT_UNTIL (gtk_widget_get_mapped (bar));
  test_click ("cancel_button");
  WAIT_UNTIL (!gtk_widget_get_mapped (bar));
  g_assert_nonnull (test_get_scene ()->tiling->root);

  open_file (path);
  WAIT_UNTIL (gtk_widget_get_mapped (bar));
  test_close_window ();
  g_free (test_run (": >%s", path));
}

static void
test_exports_labels_as_text (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  const char *names[] = { "a.png", "a.pdf", "a.tex", "a.svg" };
  g_autofree char *numbers = NULL;
  g_autofree char *svg = NULL;

  paste ("< 0 % %\n< < 1 %\n\ufffe 1 1 5\n\ufffe \ufffe 5 5\n", "Correct");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_build_filename (folder, names[i], NULL);

    test_keys ("ctrl+s");
    test_choose_file (path);
    WAIT_UNTIL (test_toast_has ("Saved") && test_toast_has (names[i]));
  }

  svg = test_run ("cat %s/a.svg", folder);
  g_assert_nonnull (strstr (svg, ">&lt;<"));

  test_keys ("ctrl+shift+c");
  WAIT_UNTIL (test_toast_has ("Copied"));
  numbers = test_read_clipboard ();
  g_assert_cmpstr (numbers, ==, "4 0 1 1\n4 4 2 1\n5 2 2 3\n5 5 3 3\n");

  /* The window's own clipboard is read by another route than a stranger's. */
  test_activate ("board.mode::tile");
  test_keys ("ctrl+v");
  wait_for_verdict ("Correct");
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/check/cancel", test_cancels_and_closes);
  test_driver_add ("/window/check/verdicts", test_verdicts);
  test_driver_add ("/window/check/cause", test_shows_the_cause);
  test_driver_add ("/window/check/pages", test_pages);
  test_driver_add ("/window/check/unreadable", test_unreadable_changes_nothing);
  test_driver_add ("/window/check/field-keeps-paste", test_field_keeps_its_paste);
  test_driver_add ("/window/check/steps", test_steps_through_faults);
  test_driver_add ("/window/check/goes-to-fault", test_goes_to_a_fault);
  test_driver_add ("/window/check/open-and-drop", test_opens_and_drops);
  test_driver_add ("/window/check/exports", test_exports_labels_as_text);

  return g_test_run ();
}
