#include "app/common/tromino-settings.h"

#include "config.h"

static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = usual ? g_settings_schema_source_lookup (usual, APP_ID, TRUE) : NULL;
  g_autoptr (GSettingsSchemaSource) installed = NULL;

  if (schema != NULL)
    return schema;

  /* The prefix may be one that XDG_DATA_DIRS does not name. */
  installed =
      g_settings_schema_source_new_from_directory (DATADIR "/glib-2.0/schemas", NULL, FALSE, NULL);

  return installed ? g_settings_schema_source_lookup (installed, APP_ID, FALSE) : NULL;
}

/**
 * tromino_settings_get:
 *
 * Anything may have been stored, so whoever reads a value checks it.
 *
 * Returns: (transfer none): the app's settings
 */
GSettings *
tromino_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL) {
    g_autoptr (GSettingsSchema) schema = find_schema ();

    if (schema == NULL)
      g_error ("The settings schema " APP_ID " is not installed; from a checkout, use ./run");

    settings = g_settings_new_full (schema, NULL, NULL);
  }

  return settings;
}

/**
 * tromino_settings_are_kept:
 *
 * dconf writes through the session bus, and without one it only logs a warning.
 *
 * Returns: whether what is stored now will be there at the next start
 */
gboolean
tromino_settings_are_kept (GApplication *application)
{
  g_autoptr (GObject) backend = NULL;

  g_object_get (tromino_settings_get (), "backend", &backend, NULL);
  return g_application_get_dbus_connection (application) != NULL ||
         !g_str_equal (G_OBJECT_TYPE_NAME (backend), "DConfSettingsBackend");
}
