/* Saves and prints as in a sandbox, through a stand-in for the desktop's portal. */

#include "support/test-files.h"
#include "test-driver.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"

#define INTERFACE(name, method, arguments)                                                         \
  "<interface name='org.freedesktop.portal." name "'>"                                             \
  "<property name='version' type='u' access='read'/>"                                              \
  "<method name='" method "'><arg type='s'/><arg type='s'/>" arguments                             \
  "<arg type='a{sv}'/><arg type='o' direction='out'/></method></interface>"

/* Newer versions of GTK warn if they cannot watch for the end of the session. */
#define INHIBIT_INTERFACE                                                                          \
  "<interface name='org.freedesktop.portal.Inhibit'><method name='CreateMonitor'>"                 \
  "<arg type='s'/><arg type='a{sv}'/><arg type='o' direction='out'/></method></interface>"

/* What the user "chooses" in the save dialog; without one, the dialog gives no file. */
static char *chosen_uri;

static void
answer_save (GDBusConnection *bus,
             const char *sender,
             GVariant *parameters,
             GDBusMethodInvocation *invocation)
{
  g_autoptr (GVariant) options = g_variant_get_child_value (parameters, 2);
  g_autofree char *caller = g_strdelimit (g_strdup (sender + 1), ".", '_');
  g_autofree char *handle = NULL;
  const char *uris[] = { g_atomic_pointer_get (&chosen_uri), NULL };
  const char *token;

  g_assert_true (g_variant_lookup (options, "handle_token", "&s", &token));
  handle = g_strconcat (PORTAL_PATH "/request/", caller, "/", token, NULL);
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(o)", handle));
  g_dbus_connection_emit_signal (bus, sender, handle, "org.freedesktop.portal.Request", "Response",
                                 g_variant_new_parsed ("(uint32 0, {'uris': <%^as>})", uris), NULL);
}

static void
method_called (GDBusConnection *bus,
               const char *sender,
               const char *path,
               const char *interface,
               const char *method,
               GVariant *parameters,
               GDBusMethodInvocation *invocation,
               gpointer user_data)
{
  if (g_str_equal (method, "SaveFile"))
    answer_save (bus, sender, parameters, invocation);
  else if (g_str_equal (method, "CreateMonitor"))
    g_dbus_method_invocation_return_value (invocation,
                                           g_variant_new ("(o)", PORTAL_PATH "/request/monitor"));
  else
    g_dbus_method_invocation_return_dbus_error (
        invocation, "org.freedesktop.portal.Error.NotAllowed", "Printing is switched off");
}

static GVariant *
get_version (GDBusConnection *bus,
             const char *sender,
             const char *path,
             const char *interface,
             const char *property,
             GError **error,
             gpointer user_data)
{
  return g_variant_new_uint32 (4);
}

/* It has a thread of its own, because GTK waits for some of its answers. */
static gpointer
serve (gpointer ready)
{
  static const GDBusInterfaceVTable vtable = { method_called, get_version };
  GMainContext *context = g_main_context_new ();
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (
      "<node>" INHIBIT_INTERFACE INTERFACE ("FileChooser", "SaveFile", "")
          INTERFACE ("Print", "PreparePrint", "<arg type='a{sv}'/><arg type='a{sv}'/>") "</node>",
      NULL);
  g_autoptr (GDBusConnection) bus = NULL;

  g_main_context_push_thread_default (context);
  bus = g_dbus_connection_new_for_address_sync (g_getenv ("DBUS_SESSION_BUS_ADDRESS"),
                                                G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                    G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                NULL, NULL, NULL);
  for (int i = 0; node->interfaces[i] != NULL; i++)
    g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[i], &vtable, NULL, NULL,
                                       NULL);
  g_variant_unref (g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", PORTAL_NAME, 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL));

  g_async_queue_push (ready, ready);
  for (;;)
    g_main_context_iteration (context, TRUE);

  return NULL;
}

static void
save_as (const char *uri, const char *answer)
{
  g_atomic_pointer_set (&chosen_uri, (char *) uri);
  test_activate ("win.export");
  WAIT_UNTIL (test_toast_has (answer));
}

static void
test_saves (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "doc", "1", NULL);
  g_autofree char *jpeg = g_strconcat ("file://", folder, "/figure.jpg", NULL);
  g_autofree char *svg = g_strconcat ("file://", folder, "/figure.svg", NULL);
  g_autofree char *names = NULL;

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  save_as (NULL, "Nothing was saved");
  save_as (jpeg, "“figure.jpg” was not saved");
  save_as ("unknown:///figure.png", "Nothing was saved");
  save_as (svg, "Saved “figure.svg”");

  names = test_folder_list (folder);
  g_assert_cmpstr (names, ==, "figure.svg");
}

static void
test_failed_print (void)
{
  test_activate ("board.print");
  gtk_widget_activate (
      gtk_widget_get_last_child (test_find_in (test_wait_for_dialog (), "buttons")));
  WAIT_UNTIL (test_toast_has ("Could not print: Printing is switched off"));
}

int
main (int argc, char **argv)
{
  g_autoptr (GAsyncQueue) ready = g_async_queue_new ();

  g_setenv ("GDK_DEBUG", gtk_get_minor_version () < 16 ? "gl-disable,portals" : "portals", TRUE);
  g_thread_unref (g_thread_new ("portal", serve, ready));
  g_async_queue_pop (ready);
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/portal/saves", test_saves);
  test_driver_add ("/window/portal/failed-print", test_failed_print);

  return g_test_run ();
}
