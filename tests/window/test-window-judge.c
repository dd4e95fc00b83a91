#include "app/judge/tromino-test-window.h"
#include "support/test-files.h"
#include "support/test-programs.h"
#include "test-driver.h"

static GtkWindow *
open_tester (const char *action)
{
  GtkWindow *tester;

  test_activate (action);
  tester = test_wait_for_dialog ();
  g_assert_true (TROMINO_IS_TEST_WINDOW (tester));

  return tester;
}

static gboolean
says (GtkWindow *tester, const char *id, const char *part)
{
  return gtk_widget_get_mapped (test_find_in (tester, id)) &&
         strstr (gtk_label_get_text (test_find_in (tester, id)), part) != NULL;
}

static void
test_edit_and_try (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = test_write_tiler (folder, "<b> 作业.c", TEST_FLAW_QUADRANT);
  GtkWindow *tester = open_tester ("board.test-program");
  GtkWidget *map;

  g_assert_false (gtk_widget_is_sensitive (test_find_in (tester, "run_button")));
  tromino_test_window_set_path (TROMINO_TEST_WINDOW (tester), path, FALSE);
  g_assert_true (says (tester, "program_label", "<b> 作业.c"));

  test_keys ("F5");
  WAIT_UNTIL (says (tester, "grade_label", "104 of 108"));
  g_assert_true (says (tester, "cause_label", "3 4 0"));

  map =
      test_find_in (gtk_flow_box_get_child_at_index (test_find_in (tester, "maps"), 2), "GtkGrid");
  g_assert_true (gtk_widget_has_css_class (gtk_grid_get_child_at (GTK_GRID (map), 4, 4), "passed"));
  g_assert_true (gtk_widget_has_css_class (gtk_grid_get_child_at (GTK_GRID (map), 3, 4), "failed"));
  g_signal_emit_by_name (gtk_grid_get_child_at (GTK_GRID (map), 3, 4), "clicked");
  WAIT_UNTIL (test_get_scene ()->tiling->root == NULL &&
              test_text_has ("call_label", "(0, 0, 4, 3, 8)"));

  g_free (test_write_tiler (folder, "<b> 作业.c", TEST_FLAW_NONE));
  WAIT_UNTIL (gtk_window_is_active (test_get_window ()));
  test_keys ("F5");
  WAIT_UNTIL (says (tester, "grade_label", "108 of 108"));
}

static void
test_class (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *marker = g_build_filename (folder, "ran", NULL);
  g_autofree char *source = g_strdup_printf ("#!/bin/sh\n: >%s; echo 1\n", marker);
  g_autofree char *sheet_path = g_build_filename (folder, "marks.csv", NULL);
  g_autofree char *sheet = NULL;
  GtkWindow *tester;
  GtkListBox *list;

  g_free (test_write_program (folder, "a & b", source));
  g_free (test_write_tiler (folder, "c.c", TEST_FLAW_SYNTAX));
  test_keys ("alt+2");
  WAIT_UNTIL (test_find_in (test_get_window (), "TrominoPartitionsPage") != NULL);
  tester = open_tester ("partitions.test-program");
  list = test_find_in (tester, "class_list");

  tromino_test_window_set_path (TROMINO_TEST_WINDOW (tester), folder, TRUE);
  WAIT_UNTIL (says (tester, "risk_label", "not a sandbox"));
  g_assert_false (g_file_test (marker, G_FILE_TEST_EXISTS));

  test_keys ("F5");
  WAIT_UNTIL (gtk_list_box_get_row_at_index (list, 1) != NULL);

  g_signal_emit_by_name (test_find_in (tester, "save_button"), "clicked");
  test_choose_file (sheet_path);
  WAIT_UNTIL (g_file_get_contents (sheet_path, &sheet, NULL, NULL));
  g_assert_true (g_regex_match_simple ("a & b,wrong,.*\n.*c\\.c,", sheet, 0, 0));

  g_signal_emit_by_name (gtk_list_box_get_row_at_index (list, 0), "activate");
  WAIT_UNTIL (says (tester, "cause_label", "printed 1 in place of 2"));
}

/* The reader of the pipe ends only when the program has. */
static void
test_closing_ends_the_program (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *source = g_strdup_printf ("#!/bin/sh\nexec sleep 1000 >%s/held\n", folder);
  g_autofree char *path = test_write_program (folder, "wait", source);
  g_autofree char *started = g_build_filename (folder, "started", NULL);
  g_autofree char *ended = g_build_filename (folder, "ended", NULL);
  GtkWindow *tester = open_tester ("board.test-program");

  g_free (test_run ("cd %s; mkfifo held; ({ : >started; cat; } <held; : >ended) >/dev/null 2>&1 &",
                    folder));
  tromino_test_window_set_path (TROMINO_TEST_WINDOW (tester), path, FALSE);
  gtk_editable_set_text (test_find_in (test_find_in (tester, "seconds_field"), "GtkText"), "600");
  test_keys ("F5");
  WAIT_UNTIL (g_file_test (started, G_FILE_TEST_EXISTS));

  test_close_window ();
  WAIT_UNTIL (g_file_test (ended, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/judge/edit-and-try", test_edit_and_try);
  test_driver_add ("/window/judge/class", test_class);
  test_driver_add ("/window/judge/closing", test_closing_ends_the_program);

  return g_test_run ();
}
