schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')

# For the tests, and for running from the build folder.
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
schema_folder = meson.current_build_dir()

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'data')

gnome.post_install(glib_compile_schemas: true)
