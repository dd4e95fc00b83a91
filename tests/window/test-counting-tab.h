/* What the tests of the two counting tabs share. */

#pragma once

#include "app/counting/tromino-listing-view.h"
#include "core/numbers/tromino-number.h"
#include "support/test-files.h"
#include "support/test-image.h"
#include "test-driver.h"

typedef enum {
  TEST_VIEW_LIST,
  TEST_VIEW_DETAIL,
  TEST_VIEW_PLOT,
  TEST_VIEW_LESSON,
} TestView;

static inline void
test_open_tab (const char *keys)
{
  test_keys (keys);
  WAIT_UNTIL (test_find_in (test_get_window (), "answer_label") != NULL);
  test_wait_for_frame ();
}

static inline gboolean
test_answer_is (const char *text)
{
  return g_str_equal (test_get_text ("answer_label"), text);
}

static inline gboolean
test_is_shown (const char *id)
{
  return gtk_widget_get_mapped (test_find (id));
}

static inline void
test_click_child (const char *id, int place)
{
  GtkWidget *child = gtk_widget_get_first_child (test_find (id));

  while (place-- > 0)
    child = gtk_widget_get_next_sibling (child);

  test_wait_for_frame ();
  test_click_at (child, (TrominoPoint){ 20, gtk_widget_get_height (child) / 2.0 }, 1);
}

static inline void
test_show_view (TestView view, const char *id)
{
  if (view == TEST_VIEW_LESSON)
    test_click ("lesson_button");
  else
    test_click_child ("view_switcher", view);
  WAIT_UNTIL (test_is_shown (id));
  test_wait_for_frame ();
}

/* Clicks a button, and returns what it copied. */
static inline char *
test_copy_with (const char *id)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (test_get_window ()));

  gdk_clipboard_set_content (clipboard, NULL);
  test_click (id);
  WAIT_UNTIL (gdk_clipboard_get_content (clipboard) != NULL);

  return test_read_clipboard ();
}

/* A short list has no bar until an entry is chosen. */
static inline void
test_choose_first_entry (void)
{
  g_assert_false (test_is_shown ("jump_bar"));
  gtk_widget_grab_focus (test_find ("listing_view"));
  test_keys ("Home");
  WAIT_UNTIL (test_is_shown ("jump_bar"));
  test_wait_for_frame ();
}

static inline void
test_assert_selected (const char *text)
{
  g_autofree char *copied = test_copy_with ("copy_entry_button");

  g_assert_cmpstr (copied, ==, text);
}

static inline TestImage *
test_export (const char *name)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, name, NULL);

  test_keys ("ctrl+s");
  test_choose_file (path);
  WAIT_UNTIL (test_toast_has (name));

  return test_image_read (path);
}

/* Counts the separate patches of @color that are at least @side pixels wide and high. */
static inline int
test_count_patches (const TestImage *image, TrominoColor color, int side)
{
  int width = image->width;
  int n_pixels = width * image->height;
  g_autofree gboolean *seen = g_new0 (gboolean, n_pixels);
  g_autofree int *queue = g_new (int, n_pixels);
  int n_patches = 0;

  for (int start = 0; start < n_pixels; start++) {
    int length = 0, left = width, right = 0, bottom = 0;

    if (seen[start] || image->pixels[start] != color)
      continue;

    seen[start] = TRUE;
    queue[length++] = start;
    for (int done = 0; done < length; done++) {
      int at = queue[done];
      int around[] = { at - 1, at + 1, at - width, at + width };

      left = MIN (left, at % width);
      right = MAX (right, at % width);
      bottom = MAX (bottom, at / width);

      for (int i = 0; i < 4; i++) {
        if (around[i] >= 0 && around[i] < n_pixels && !seen[around[i]] &&
            image->pixels[around[i]] == color) {
          seen[around[i]] = TRUE;
          queue[length++] = around[i];
        }
      }
    }

    n_patches += MIN (right - left, bottom - start / width) + 1 >= side;
  }

  return n_patches;
}

/* The sanitizers do not see a leaked widget. */
static inline void
test_close_while_counting (void)
{
  static gpointer view;

  view = test_find ("answer_view");
  WAIT_UNTIL (test_is_shown ("count_bar"));
  g_object_add_weak_pointer (view, &view);
  test_close_window ();
  WAIT_UNTIL (view == NULL);
}
