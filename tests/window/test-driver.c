#include "test-driver.h"

#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-settings.h"
#include "app/tromino-application.h"
#include "core/base/tromino-i18n.h"

/* Only a test that has failed waits this long. */
#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_MILLISECONDS 20

static GApplication *application;
static GtkWindow *window;
static char *window_id;

gint64
test_get_deadline (void)
{
  return g_get_monotonic_time () + PATIENCE;
}

/* Returns @deadline. */
gint64
test_iterate (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Waited in vain at %s", awaited);

  g_main_context_iteration (NULL, TRUE);
  return deadline;
}

static gboolean
keep_polling (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

void
test_driver_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (argc, argv, NULL);
  tromino_i18n_init ();

  application = G_APPLICATION (tromino_application_new ());
  g_application_register (application, NULL, &error);
  g_assert_no_error (error);
  g_application_hold (application);

  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, "gtk-recent-files-enabled",
                FALSE, NULL);

  /* Some conditions, such as a file appearing, wake no main loop. */
  g_timeout_add (POLL_MILLISECONDS, keep_polling, NULL);
}

static void
reset_settings (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (tromino_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (int i = 0; keys[i] != NULL; i++)
    g_settings_reset (tromino_settings_get (), keys[i]);
}

static void
run_in_new_window (gconstpointer test)
{
  reset_settings ();
  test_set_animations (FALSE);
  test_open_window ();
  ((GTestFunc) test) ();
  if (window != NULL)
    test_close_window ();
}

/* Each test gets a window as a new user would see it. */
void
test_driver_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_in_new_window);
}

GtkWindow *
test_get_window (void)
{
  return window;
}

void
test_open_window (void)
{
  g_free (window_id);
  g_free (test_run ("xdotool mousemove 0 0"));
  g_application_activate (application);
  g_set_weak_pointer (&window, gtk_application_get_active_window (GTK_APPLICATION (application)));
  WAIT_UNTIL (gtk_window_is_active (window));

  /* The window manager may still be naming a window or a dialog that is gone. */
  window_id = g_strstrip (test_run (
      "until id=$(xdotool getactivewindow) && xdotool getwindowgeometry $id >&2; do :; done 2>/dev/null; echo $id"));
  test_wait_for_frame ();
}

/* The sanitizers do not see a leaked widget, so this waits for the window and a tab to go. */
void
test_close_window (void)
{
  gpointer view = test_find ("TrominoSplitView");

  g_object_add_weak_pointer (view, &view);
  g_action_group_activate_action (G_ACTION_GROUP (application), "force-quit", NULL);
  WAIT_UNTIL (window == NULL);
  WAIT_UNTIL (view == NULL);
}

/* GTK 4.8 cannot open a menu whose button is off the screen. */
void
test_keep_window_on_screen (void)
{
  g_free (test_run ("xdotool windowmove %s 0 0", window_id));
}

void
test_resize_window (int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  g_free (test_run ("xdotool windowmove %s 0 0 windowsize %s %d %d", window_id, window_id, width,
                    height));
  WAIT_UNTIL (gdk_surface_get_width (surface) == width &&
              gdk_surface_get_height (surface) == height);
  test_wait_for_frame ();
  test_wait_for_frame ();
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

/* After this, every widget is where it will be clicked. */
void
test_wait_for_frame (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_UNTIL (painted);
  g_signal_handler_disconnect (clock, handler);
}

/* Finds a widget by its id in a .ui file, or by its type's name. One on view wins. */
gpointer
test_find_in (gpointer root, const char *id)
{
  GtkWidget *hidden = NULL;

  if (g_strcmp0 (gtk_buildable_get_buildable_id (root), id) == 0 ||
      g_str_equal (G_OBJECT_TYPE_NAME (root), id))
    return root;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = test_find_in (child, id);

    if (found != NULL && gtk_widget_get_mapped (found))
      return found;
    if (hidden == NULL)
      hidden = found;
  }

  return hidden;
}

gpointer
test_find (const char *id)
{
  gpointer found = test_find_in (window, id);

  if (found == NULL)
    g_error ("There is no widget “%s”", id);

  return found;
}

/* The text of a label, or of the entry in a widget. */
const char *
test_get_text (const char *id)
{
  GtkWidget *widget = test_find (id);

  if (GTK_IS_LABEL (widget))
    return gtk_label_get_text (GTK_LABEL (widget));

  return gtk_editable_get_text (test_find_in (widget, "GtkText"));
}

gboolean
test_text_has (const char *id, const char *part)
{
  return strstr (test_get_text (id), part) != NULL;
}

gboolean
test_toast_has (const char *part)
{
  return strstr (tromino_feedback_overlay_get_toast_text (test_find ("feedback")), part) != NULL;
}

/* As another program gets it. */
char *
test_read_clipboard (void)
{
  return test_run ("xclip -out -selection clipboard");
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

/* Runs a shell command while the app goes on, and returns what it printed. */
char *
test_run (const char *format, ...)
{
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *command = NULL;
  char *printed = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "sh", "-c", command, NULL);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8_async (process, NULL, NULL, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  g_subprocess_communicate_utf8_finish (process, result, &printed, NULL, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_successful (process))
    g_error ("“%s” failed", command);

  /* Take in the events that the command caused. */
  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 100 && g_main_context_iteration (NULL, FALSE); i++)
    continue;

  return printed;
}

/* @keys are xdotool's names, with spaces between. */
void
test_keys (const char *keys)
{
  g_free (test_run ("xdotool key %s", keys));
}

/* As when a key is held down. */
void
test_repeat_key (const char *key, int n_times)
{
  g_free (test_run ("xdotool key --delay 30 --repeat %d %s", n_times, key));
}

/* Users have them on. The other tests leave them off, so that widgets are where they will stay. */
void
test_set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}

void
test_move (gpointer widget, TrominoPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_point_t in_native;
  double x, y;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT (point.x, point.y), &in_native));
  gtk_native_get_surface_transform (native, &x, &y);
  if (GTK_IS_POPOVER (native)) {
    x += gdk_popup_get_position_x (GDK_POPUP (gtk_native_get_surface (native)));
    y += gdk_popup_get_position_y (GDK_POPUP (gtk_native_get_surface (native)));
  }

  g_free (test_run ("xdotool mousemove --window %s -- %d %d", window_id,
                    (int) ((in_native.x + x) * scale), (int) ((in_native.y + y) * scale)));
}

void
test_click_at (gpointer widget, TrominoPoint point, int button)
{
  test_move (widget, point);

  /* GTK's own buttons can miss a click that falls within one frame. */
  test_wait_for_frame ();
  g_free (test_run ("xdotool mousedown %d", button));
  test_wait_for_frame ();
  g_free (test_run ("xdotool mouseup %d", button));
}

void
test_click (const char *id)
{
  GtkWidget *widget = test_find (id);

  WAIT_UNTIL (gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget) &&
              gtk_widget_get_width (widget) > 0);
  test_wait_for_frame ();
  test_click_at (
      widget,
      (TrominoPoint){ gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 },
      GDK_BUTTON_PRIMARY);
}

static GtkWidget *
find_label (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (GTK_IS_LABEL (widget) && gtk_widget_get_width (widget) > 0 &&
      gtk_widget_get_mapped (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, text);

  return found;
}

/* Opens the menu of a button, and clicks the item that says @text. */
void
test_click_menu_item (const char *id, const char *text)
{
  test_click (id);
  WAIT_UNTIL (find_label (test_find (id), text) != NULL);
  test_wait_for_frame ();
  test_click_at (find_label (test_find (id), text), (TrominoPoint){ 5, 5 }, GDK_BUTTON_PRIMARY);
}

/* Replaces the text of the entry in a widget. */
void
test_type_into (const char *id, const char *text)
{
  GtkWidget *entry = test_find_in (test_find (id), "GtkText");
  g_autofree char *quoted = g_shell_quote (text);

  g_assert_true (gtk_widget_grab_focus (entry));
  test_keys (*text != '\0' ? "ctrl+a" : "ctrl+a BackSpace");
  if (*text != '\0')
    g_free (test_run ("xdotool type -- %s", quoted));
  WAIT_UNTIL (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), text));
}

/* As a menu item would. */
void
test_activate (const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target));
}

static GtkWindow *
find_active_dialog (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++) {
    g_autoptr (GtkWindow) other = g_list_model_get_item (toplevels, i);

    if (other != window && gtk_widget_get_mapped (GTK_WIDGET (other)) &&
        gtk_window_is_active (other))
      return other;
  }

  return NULL;
}

GtkWindow *
test_wait_for_dialog (void)
{
  WAIT_UNTIL (find_active_dialog () != NULL);
  return find_active_dialog ();
}

/* Answers the file dialog that is opening. */
void
test_choose_file (const char *path)
{
  GtkWindow *dialog, *parent;

  WAIT_UNTIL (find_active_dialog () != NULL &&
              gtk_window_get_transient_for (find_active_dialog ()) != NULL);
  dialog = find_active_dialog ();
  parent = gtk_window_get_transient_for (dialog);

  if (!GTK_IS_TEXT (gtk_window_get_focus (dialog)))
    test_keys ("ctrl+l");
  WAIT_UNTIL (GTK_IS_TEXT (gtk_window_get_focus (dialog)));

  /* Typed letter by letter, the path would race with the dialog's completion. */
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (dialog)), path);
  WAIT_UNTIL (gtk_widget_is_sensitive (gtk_window_get_default_widget (dialog)));
  test_keys ("Return");
  WAIT_UNTIL (find_active_dialog () != dialog && gtk_window_is_active (parent));
}

TrominoBoardView *
test_get_view (void)
{
  return test_find ("TrominoBoardView");
}

const TrominoScene *
test_get_scene (void)
{
  return tromino_board_view_get_scene (test_get_view ());
}

/* The middle of @square, in the view's coordinates. */
TrominoPoint
test_locate_square (TrominoSquare square)
{
  const TrominoViewport *viewport = &tromino_board_view_get_camera (test_get_view ())->viewport;
  TrominoPoint center;

  test_wait_for_frame ();
  center = tromino_rect_get_center (tromino_viewport_get_square_rect (viewport, square));

  return (TrominoPoint){ center.x / viewport->density, center.y / viewport->density };
}

void
test_click_square (TrominoSquare square)
{
  test_click_at (test_get_view (), test_locate_square (square), GDK_BUTTON_PRIMARY);
}

/* As `tromino --board K,ROW,COLUMN` does. */
void
test_show_board (int k, int row, int column)
{
  g_action_group_activate_action (G_ACTION_GROUP (application), "show-rectangle",
                                  g_variant_new ("(iibii)", 1 << k, 1 << k, TRUE, row, column));
}
