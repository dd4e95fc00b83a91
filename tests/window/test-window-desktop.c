#include "app/common/tromino-settings.h"
#include "app/tromino-language.h"
#include "support/test-files.h"
#include "test-driver.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 600

static GtkWidget *
find_label_in (GtkWidget *root, const char *part)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (root))
    return NULL;
  if (GTK_IS_LABEL (root) && strstr (gtk_label_get_text (GTK_LABEL (root)), part) != NULL)
    return root;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label_in (child, part);

  return found;
}

/* A dialog is a window of its own on the older toolkit, and part of ours on the newer. */
static GtkWidget *
find_label (const char *part)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWidget *found = NULL;

  for (GList *link = windows; link != NULL && found == NULL; link = link->next)
    if (gtk_window_is_active (link->data))
      found = find_label_in (link->data, part);

  return found;
}

static void
choose (const char *item)
{
  WAIT_UNTIL (find_label (item) != NULL && gtk_widget_get_width (find_label (item)) > 0);
  test_wait_for_frame ();
  test_click_at (find_label (item), (TrominoPoint){ 4, 4 }, GDK_BUTTON_PRIMARY);
}

static void
read_and_close_dialog (const char *part, const char *key)
{
  GtkWidget *root;

  WAIT_UNTIL (find_label (part) != NULL && gtk_widget_get_width (find_label (part)) > 0);
  root = GTK_WIDGET (gtk_widget_get_root (find_label (part)));
  g_assert_cmpint (gtk_widget_get_width (root), <=, PHONE_WIDTH);
  g_assert_cmpint (gtk_widget_get_height (root), <=, PHONE_HEIGHT);

  test_keys (key);
  WAIT_UNTIL (gtk_window_is_active (test_get_window ()) && find_label (part) == NULL);
}

static void
test_dialogs_fit_a_phone (void)
{
  /* Without a compositor, GTK draws a border of 5 pixels around the window. */
  test_resize_window (PHONE_WIDTH + 10, PHONE_HEIGHT);

  test_keys ("F1");
  read_and_close_dialog ("four sub-boards", "Escape");
  test_keys ("ctrl+question");
  read_and_close_dialog ("Switch Tabs", "ctrl+w");
  test_keys ("F10");
  choose ("About Tromino");
  read_and_close_dialog ("Legal", "Escape");
}

static void
test_closes_under_a_dialog (void)
{
  test_keys ("F1");
  WAIT_UNTIL (find_label ("four sub-boards") != NULL);
  test_keys ("ctrl+q");
  WAIT_UNTIL (test_get_window () == NULL);
  WAIT_UNTIL (g_list_model_get_n_items (gtk_window_get_toplevels ()) == 0);
}

static void
test_language_offers_restart (void)
{
  g_autofree char *stored = NULL;

  test_keys ("F10");
  choose ("Language");
  choose ("English");
  WAIT_UNTIL (test_toast_has ("next start"));
  stored = g_settings_get_string (tromino_settings_get (), "language");
  g_assert_cmpstr (stored, ==, "en");

  /* The keyboard still works after a submenu. */
  WAIT_UNTIL (gtk_window_is_active (test_get_window ()) && find_label ("English") == NULL);
  test_wait_for_frame ();
  test_keys ("F1");
  WAIT_UNTIL (find_label ("four sub-boards") != NULL);
  test_keys ("ctrl+q");
  WAIT_UNTIL (test_get_window () == NULL);
}

/* The menu falls back on a catalog's code, such as zh_CN, when it knows no name for it. */
static void
test_languages_have_names (void)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  tromino_language_fill_menu (menu);
  g_assert_cmpint (g_menu_model_get_n_items (G_MENU_MODEL (menu)), >, 0);

  for (int i = 0; i < g_menu_model_get_n_items (G_MENU_MODEL (menu)); i++) {
    g_autofree char *name = NULL;
    g_autofree char *code = NULL;

    g_menu_model_get_item_attribute (G_MENU_MODEL (menu), i, "label", "s", &name);
    g_menu_model_get_item_attribute (G_MENU_MODEL (menu), i, "target", "s", &code);
    g_assert_cmpstr (name, !=, code);
  }
}

static void
test_pointer_leaves_fullscreen (void)
{
  GtkWidget *button = test_find ("leave_fullscreen_button");

  g_assert_false (gtk_widget_get_mapped (button));
  test_keys ("F11");
  WAIT_UNTIL (gtk_widget_get_mapped (button));
  WAIT_UNTIL (!gtk_widget_get_mapped (button));

  test_move (test_get_view (), (TrominoPoint){ 50, 50 });
  test_click ("leave_fullscreen_button");
  WAIT_UNTIL (!gtk_window_is_fullscreen (test_get_window ()));
  g_assert_false (gtk_widget_get_mapped (button));
}

/* The second start hands the file to this process. */
static void
test_opens_a_file_argument (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *built = g_test_build_filename (G_TEST_BUILT, "../../src/app/tromino", NULL);
  g_autofree char *program = g_canonicalize_filename (built, NULL);

  test_activate ("win.show-page::partitions");
  g_free (test_run ("cd '%s' && printf '1 1\\n0 1\\n' >'棋盘 #1.txt' && '%s' '棋盘 #1.txt'", folder,
                    program));

  WAIT_UNTIL (test_get_scene ()->tiling->root == NULL);
  g_assert_true (gtk_widget_get_mapped (test_find ("TrominoBoardView")));
  g_assert_cmpstr (adw_view_stack_get_visible_child_name (test_find ("mode_stack")), ==, "check");
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/desktop/dialogs-fit-a-phone", test_dialogs_fit_a_phone);
  test_driver_add ("/desktop/closes-under-a-dialog", test_closes_under_a_dialog);
  test_driver_add ("/desktop/language-offers-restart", test_language_offers_restart);
  test_driver_add ("/desktop/pointer-leaves-fullscreen", test_pointer_leaves_fullscreen);
  test_driver_add ("/desktop/opens-a-file-argument", test_opens_a_file_argument);
  g_test_add_func ("/desktop/languages-have-names", test_languages_have_names);

  return g_test_run ();
}
