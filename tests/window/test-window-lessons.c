#include "app/common/tromino-settings.h"
#include "test-counting-tab.h"
#include "test-lesson.h"

static gboolean
clipboard_has (const char *part)
{
  g_autofree char *text = test_read_clipboard ();

  return text != NULL && strstr (text, part) != NULL;
}

static void
choose_item (const char *action, GVariant *parameter)
{
  g_assert_true (
      gtk_widget_activate_action_variant (test_find ("lesson_menu_button"), action, parameter));
}

static gboolean
remark_is (const char *remark)
{
  return g_strcmp0 (test_get_slide ()->remark, remark) == 0;
}

static void
test_board (void)
{
  test_keys ("ctrl+2");
  WAIT_UNTIL (test_slide_is ("problem", 0));
  test_keys ("Right");
  WAIT_UNTIL (test_slide_says ("Claim"));

  /* A choice with the pointer leaves the focus there. */
  test_choose_lesson ("lines");
  gtk_widget_grab_focus (test_find ("lesson_drop_down"));
  test_keys ("Right Right Right Right Right");
  WAIT_UNTIL (test_slide_says ("Tile 1 covers (3, 3)"));
  g_assert_cmpstr (test_get_slide ()->place.variables, ==, "tr=0 tc=0 dr=2 dc=5 size=8 t=1 s=4");

  choose_item ("stage.code-language", g_variant_new_uint32 (TROMINO_CODE_JAVA));
  choose_item ("stage.copy-code", NULL);
  WAIT_UNTIL (clipboard_has ("public static void main"));

  choose_item ("stage.lesson-panel", g_variant_new_uint32 (TROMINO_PANEL_TREE));
  test_click_target (TROMINO_TARGET_TILE, 7);
  WAIT_UNTIL (test_slide_says ("gets the number 7"));

  /* The story passes by the other kinds of step. */
  test_choose_lesson ("tiles");
  test_keys ("End Page_Down");
  WAIT_UNTIL (test_slide_is ("cost", 0));
  test_keys ("Page_Up");
  WAIT_UNTIL (test_slide_is ("tiles", 21));

  /* Another board has neither the code nor the induction. */
  test_activate ("board.show-rectangle((7, 7, true, 1, 1))");
  test_keys ("ctrl+2");
  WAIT_UNTIL (test_slide_is ("tiles", 0));
  g_assert_null (test_get_slide ()->place.program);
  g_assert_null (tromino_story_find (tromino_playback_get_story (test_get_playback ()), "idea"));
}

static void
test_click_keeps_the_special_square (void)
{
  g_settings_set_boolean (tromino_settings_get (), "step-follow", FALSE);
  test_keys ("ctrl+2");
  test_choose_lesson ("answer");
  test_wait_for_frame ();
  test_wait_for_frame ();
  test_click_square ((TrominoSquare){ 6, 1 });
  test_click_target (TROMINO_TARGET_TILE, 12);
  WAIT_UNTIL (test_slide_is ("tiles", 12));
  g_assert_true (
      tromino_square_equal (test_get_scene ()->tiling->board.special, (TrominoSquare){ 2, 5 }));
}

/* Even in a window that has opened on the lesson, and has never laid the board view out. */
static void
test_zoom_brings_out_the_board (void)
{
  test_keys ("ctrl+2");
  WAIT_UNTIL (!test_is_shown ("TrominoBoardView"));
  test_close_window ();
  test_open_window ();
  test_keys ("ctrl+plus");
  WAIT_UNTIL (test_is_shown ("TrominoBoardView"));
  test_wait_for_frame ();
  test_keys ("ctrl+0");
  WAIT_UNTIL (tromino_board_view_get_camera (test_get_view ())->fitted);
  test_keys ("Page_Down");
  WAIT_UNTIL (!test_is_shown ("TrominoBoardView"));
}

static void
test_keeps_stored_levels (void)
{
  g_settings_set_boolean (tromino_settings_get (), "step-by-levels", TRUE);
  g_settings_set (tromino_settings_get (), "step", "(tt)", (guint64) 2, (guint64) 3);
  test_keys ("ctrl+2");
  WAIT_UNTIL (test_slide_is ("levels", 2));

  /* The first release stored no step. */
  test_keys ("ctrl+1");
  WAIT_UNTIL (g_settings_get_uint (tromino_settings_get (), "step-unit") == 1);
  g_settings_reset (tromino_settings_get (), "step");
  test_keys ("ctrl+2");
  WAIT_UNTIL (test_slide_is ("levels", 0));
}

static void
test_questions (void)
{
  test_keys ("ctrl+2");
  test_choose_lesson ("tiles");
  gtk_widget_activate_action (test_find ("lesson_menu_button"), "stage.lesson-questions", NULL);
  test_keys ("Right");
  WAIT_UNTIL (test_slide_says ("Where does tile 1 go?"));
  g_assert_cmpuint (test_get_scene ()->step.count, ==, 0);

  test_keys ("b");
  WAIT_UNTIL (remark_is ("Right: Top right"));
  g_assert_true (test_slide_says ("taken square is in the top right"));

  /* Playing stops to ask. */
  test_keys ("space");
  WAIT_UNTIL (test_slide_says ("Where does tile 2 go?"));
  g_assert_false (tromino_playback_is_playing (test_get_playback ()));
  test_click_target (TROMINO_TARGET_CHOICE, 0);
  WAIT_UNTIL (remark_is ("No. The answer: Bottom right"));

  /* Neither a second try nor a question that is passed over counts. */
  test_keys ("Left Right 4");
  WAIT_UNTIL (remark_is ("Right: Bottom right"));
  test_keys ("Page_Down Page_Down");
  WAIT_UNTIL (remark_is ("Answer: Bottom right"));
  test_keys ("End End");
  WAIT_UNTIL (remark_is ("Score: 1 of 2"));
}

static void
open_lesson (const char *keys, const char *first_words)
{
  test_open_tab (keys);
  test_click ("lesson_button");
  WAIT_UNTIL (test_is_shown ("TrominoPlaybackBar") && test_slide_says (first_words));
}

static void
assert_export_has (const char *part)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "lesson.svg", NULL);
  g_autofree char *svg = NULL;

  test_keys ("ctrl+s");
  test_choose_file (path);
  WAIT_UNTIL (test_toast_has ("lesson.svg"));
  svg = test_read_file (path);
  g_assert_nonnull (strstr (svg, part));
}

/* The window opens on the lesson, so the board view has never had a size. */
static void
test_exports_the_unseen_board (void)
{
  g_settings_set_boolean (tromino_settings_get (), "export-visible-part", TRUE);
  test_activate ("board.show-step(uint64 17)");
  test_close_window ();
  test_open_window ();
  assert_export_has (">17<");
}

static void
test_partitions (void)
{
  open_lesson ("alt+2", "In how many ways can 6");
  test_choose_lesson ("recursion");
  test_keys ("Page_Down Page_Down");
  WAIT_UNTIL (test_slide_says ("q(6, 5) is called."));

  test_type_into ("n_field", "400");
  WAIT_UNTIL (test_slide_says ("up to 10"));
  test_choose_lesson ("table");
  g_assert_true (test_slide_says ("up to n = 20"));

  test_type_into ("n_field", "5");
  WAIT_UNTIL (test_get_slide ()->lesson->last == 25);
  test_click_target (TROMINO_TARGET_STEP, 25);
  WAIT_UNTIL (test_slide_is ("table", 25));
  assert_export_has (">q(5, 4)<");
}

/* A hidden field that kept the focus would take the arrow keys, and change n unseen. */
static void
test_keys_without_the_panel (void)
{
  open_lesson ("alt+2", "6");
  test_type_into ("n_field", "5");
  test_choose_lesson ("recursion");
  test_keys ("F9");
  WAIT_UNTIL (!GTK_IS_TEXT (gtk_window_get_focus (test_get_window ())));
  test_keys ("Right Right");
  WAIT_UNTIL (test_slide_says ("q(5, 4) is called."));

  /* The key of the tab gives it the focus again. */
  test_keys ("alt+2 Left");
  WAIT_UNTIL (test_slide_says ("q(5, 5) is called."));
}

static void
test_saves_slides (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *document = g_build_filename (folder, "part.pdf", NULL);
  g_autofree char *animation = g_build_filename (folder, "part.gif", NULL);
  g_autofree char *picture = g_build_filename (folder, "part.png", NULL);
  g_autofree char *bytes = NULL;

  open_lesson ("alt+3", "How many stacks");
  choose_item ("stage.save-slides", NULL);
  test_choose_file (document);
  WAIT_UNTIL (test_toast_has ("part.pdf"));
  g_assert_cmpint (test_count_pages (document), ==, 23);

  choose_item ("stage.save-slides", NULL);
  test_choose_file (animation);
  WAIT_UNTIL (test_toast_has ("part.gif"));
  bytes = test_read_file (animation);
  g_assert_true (g_str_has_prefix (bytes, "GIF89a"));

  choose_item ("stage.save-slides", NULL);
  test_choose_file (picture);
  WAIT_UNTIL (test_toast_has ("These endings can be used: .pdf, .gif"));
}

static void
test_presents_any_tab (void)
{
  static const char *const tabs[] = { "alt+1", "alt+2", "alt+3" };
  static GtkWindow *presenter;

  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++) {
    test_keys (tabs[i]);
    test_keys ("F12");
    g_set_weak_pointer (&presenter, test_wait_for_dialog ());
    WAIT_UNTIL (gtk_window_is_fullscreen (presenter));
    g_assert_true (test_slide_is ("problem", 0));

    /* A clicker works after the controls have gone. */
    if (i == 0)
      WAIT_UNTIL (
          gtk_widget_has_css_class (test_find_in (presenter, "TrominoPlaybackBar"), "faded"));
    test_keys ("Page_Down");
    WAIT_UNTIL (test_slide_is ("idea", 0));

    if (i + 1 < G_N_ELEMENTS (tabs)) {
      test_keys ("Escape");
      WAIT_UNTIL (presenter == NULL && gtk_window_is_active (test_get_window ()));
    }
  }

  test_close_window ();
  WAIT_UNTIL (presenter == NULL);
}

static void
test_bars_share_the_speed (void)
{
  GtkWindow *presenter;

  test_keys ("F12");
  presenter = test_wait_for_dialog ();
  g_assert_cmpuint (gtk_drop_down_get_selected (test_find ("speed_drop_down")), ==, 1);

  gtk_drop_down_set_selected (test_find_in (presenter, "speed_drop_down"), 3);
  g_assert_cmpfloat (g_settings_get_double (tromino_settings_get (), "step-speed"), ==, 4);
  WAIT_UNTIL (gtk_drop_down_get_selected (test_find ("speed_drop_down")) == 3);
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/lessons/board", test_board);
  test_driver_add ("/window/lessons/click", test_click_keeps_the_special_square);
  test_driver_add ("/window/lessons/zoom", test_zoom_brings_out_the_board);
  test_driver_add ("/window/lessons/stored-levels", test_keeps_stored_levels);
  test_driver_add ("/window/lessons/questions", test_questions);
  test_driver_add ("/window/lessons/unseen-board", test_exports_the_unseen_board);
  test_driver_add ("/window/lessons/partitions", test_partitions);
  test_driver_add ("/window/lessons/keys-without-panel", test_keys_without_the_panel);
  test_driver_add ("/window/lessons/slides", test_saves_slides);
  test_driver_add ("/window/lessons/present", test_presents_any_tab);
  test_driver_add ("/window/lessons/speed", test_bars_share_the_speed);

  return g_test_run ();
}
