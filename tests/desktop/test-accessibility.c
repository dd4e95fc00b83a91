/* Reads the window as a screen reader does: from the AT-SPI registry, over a connection of its own.
 * It speaks the protocol directly, as the newest toolkit's environment has no libatspi. */

#include "test-views.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define ACCESSIBLE "org.a11y.atspi.Accessible"

/* Of AtspiStateType. */
#define STATE_FOCUSABLE 11

/* Without the window's own buttons. */
#define MAX_FIRST_CONTROLS 16

typedef struct {
  char *path; /* the roles and names of its ancestors, to find it by */
  char *role;
  char *name;
  char *description;
  gboolean is_control;
} Node;

static GDBusConnection *bus;

static void
node_free (gpointer data)
{
  Node *node = data;

  g_free (node->path);
  g_free (node->role);
  g_free (node->name);
  g_free (node->description);
  g_free (node);
}

static void
keep_reply (GObject *source, GAsyncResult *result, gpointer replies)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) values = g_dbus_connection_call_finish (bus, result, &error);

  g_assert_no_error (error);
  g_queue_push_tail (replies, g_variant_get_child_value (values, 0));
}

/* The app answers from this same thread, so the call must not block. */
static GVariant *
call (GVariant *object, const char *interface, const char *method, GVariant *arguments)
{
  const char *owner, *path;
  GQueue replies = G_QUEUE_INIT;

  g_variant_get (object, "(&s&o)", &owner, &path);
  g_dbus_connection_call (bus, owner, path, interface, method, arguments, NULL,
                          G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, keep_reply, &replies);
  WAIT_UNTIL (!g_queue_is_empty (&replies));

  return g_queue_pop_head (&replies);
}

static char *
read_property (GVariant *object, const char *name)
{
  g_autoptr (GVariant) reply = call (object, "org.freedesktop.DBus.Properties", "Get",
                                     g_variant_new ("(ss)", ACCESSIBLE, name));
  g_autoptr (GVariant) value = g_variant_get_variant (reply);

  return g_variant_dup_string (value, NULL);
}

/* GTK lets lists and scrolled areas take the focus, but it is their contents that are read. */
static gboolean
is_control (GVariant *object, const char *role)
{
  static const char *const containers[] = { "generic", "grid", "group", "list", NULL };
  static const char *const controls[] = {
    "button",      "checkbox", "combo box", "progress bar", "radio", "slider",
    "spin button", "switch",   "tab",       "text box",     NULL,
  };
  g_autoptr (GVariant) states = call (object, ACCESSIBLE, "GetState", NULL);
  guint32 first_states;

  g_variant_get_child (states, 0, "u", &first_states);
  if ((first_states & (1u << STATE_FOCUSABLE)) != 0)
    return !g_strv_contains (containers, role);

  return g_strv_contains (controls, role);
}

static void
read_children (GVariant *parent, const char *path, GPtrArray *nodes)
{
  g_autoptr (GVariant) children = call (parent, ACCESSIBLE, "GetChildren", NULL);

  for (gsize i = 0; i < g_variant_n_children (children); i++) {
    g_autoptr (GVariant) object = g_variant_get_child_value (children, i);
    g_autoptr (GVariant) role = call (object, ACCESSIBLE, "GetRoleName", NULL);
    Node *node = g_new (Node, 1);

    node->role = g_variant_dup_string (role, NULL);
    node->name = read_property (object, "Name");
    node->description = read_property (object, "Description");
    node->is_control = is_control (object, node->role);
    node->path = g_strdup_printf ("%s/%s “%s”", path, node->role, node->name);
    g_ptr_array_add (nodes, node);

    /* Its parts are the toolkit's own. */
    if (!g_str_equal (node->role, "combo box"))
      read_children (object, node->path, nodes);
  }
}

static GPtrArray *
read_desktop (void)
{
  g_autoptr (GVariant) root =
      g_variant_ref_sink (g_variant_new ("(so)", REGISTRY, "/org/a11y/atspi/accessible/root"));
  GPtrArray *nodes = g_ptr_array_new_with_free_func (node_free);

  read_children (root, "", nodes);
  return nodes;
}

/* Where a control has no name, the older toolkit gives that of its type. It can also leave in
 * the mark of a mnemonic. */
static gboolean
has_name (const Node *node)
{
  return *node->name != '\0' && g_type_from_name (node->name) == G_TYPE_INVALID &&
         strchr (node->name, '_') == NULL;
}

static void
assert_controls_have_names (const char *view)
{
  g_autoptr (GPtrArray) nodes = read_desktop ();
  int n_controls = 0;

  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = g_ptr_array_index (nodes, i);

    n_controls += node->is_control;
    if (node->is_control && !has_name (node)) {
      g_test_message ("No name in %s: %s", view, node->path);
      g_test_fail ();
    }
  }

  g_assert_cmpint (n_controls, >, 0);
}

static void
test_controls_have_names (void)
{
  test_visit_views (assert_controls_have_names);
}

static void
assert_screen_is_quiet (void)
{
  g_autoptr (GPtrArray) nodes = NULL;
  const Node *outer = NULL;
  int n_controls = 0;

  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":", NULL);
  test_wait_for_frame ();
  nodes = read_desktop ();
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-decoration-layout");

  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = g_ptr_array_index (nodes, i);

    /* A menu button is a shell around the button that gets the focus. */
    if (!node->is_control || (outer != NULL && g_str_has_prefix (node->path, outer->path) &&
                              g_str_equal (node->name, outer->name)))
      continue;

    outer = node;
    g_test_message ("%d. %s “%s”", ++n_controls, node->role, node->name);
  }

  g_assert_cmpint (n_controls, >, MAX_FIRST_CONTROLS / 2);
  g_assert_cmpint (n_controls, <=, MAX_FIRST_CONTROLS);
}

/* What another tab or mode has built must not be counted once it is put away. */
static void
test_first_screens_are_quiet (void)
{
  static const char *const actions[] = { "board.mode::check", "board.mode::tile",
                                         "win.show-page::partitions", "win.show-page::fill-bar",
                                         "win.show-page::board" };

  assert_screen_is_quiet ();
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    test_activate (actions[i]);
    assert_screen_is_quiet ();
  }
}

static gboolean
desktop_has (const char *name, const char *description)
{
  g_autoptr (GPtrArray) nodes = read_desktop ();

  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = g_ptr_array_index (nodes, i);

    if (node->is_control && g_str_equal (node->name, name) &&
        g_str_has_prefix (node->description, description))
      return TRUE;
  }

  return FALSE;
}

static void
test_board_describes_itself (void)
{
  test_show_board (2, 0, 1);
  test_move (test_get_view (), test_locate_square ((TrominoSquare){ 3, 3 }));
  WAIT_UNTIL (
      desktop_has ("4 × 4 board, special square at row 0, column 1", "Row 3, column 3: tile 5"));

  test_keys ("Down");
  WAIT_UNTIL (desktop_has ("4 × 4 board, special square at row 1, column 1", ""));
}

static void
test_menu_items_are_named_by_their_text (void)
{
  test_keys ("F10");
  WAIT_UNTIL (desktop_has ("Keyboard Shortcuts", ""));
  test_keys ("Escape");
}

int
main (int argc, char **argv)
{
  const char *address = g_getenv ("DBUS_SESSION_BUS_ADDRESS");
  g_autoptr (GSubprocess) registry = NULL;
  int status;

  /* The test's own session bus serves as the accessibility bus too. */
  g_setenv ("AT_SPI_BUS_ADDRESS", address, TRUE);
  g_setenv ("GTK_A11Y", "atspi", TRUE);
  registry = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, REGISTRY_PROGRAM, NULL);
  g_assert_nonnull (registry);

  test_driver_init (&argc, &argv);
  g_free (test_run ("gdbus wait --session " REGISTRY));
  bus = g_dbus_connection_new_for_address_sync (address,
                                                G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                    G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                NULL, NULL, NULL);
  g_assert_nonnull (bus);

  test_driver_add ("/accessibility/first-screens", test_first_screens_are_quiet);
  test_driver_add ("/accessibility/board-describes-itself", test_board_describes_itself);
  test_driver_add ("/accessibility/menu-items", test_menu_items_are_named_by_their_text);
  test_driver_add ("/accessibility/controls-have-names", test_controls_have_names);

  status = g_test_run ();
  g_subprocess_force_exit (registry);
  return status;
}
