datadir = get_option('prefix') / get_option('datadir')
screenshots_folder = datadir / meson.project_name() / 'screenshots'

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# For the tests, and for running from the build folder.
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
schema_folder = meson.current_build_dir()

# The whole path, as a desktop's PATH often lacks the prefix.
command = get_option('prefix') / get_option('bindir') / 'tromino'
desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in.in',
    output: '@BASENAME@',
    configuration: {'command': command.contains(' ') ? '"@0@"'.format(command) : command},
  ),
  output: '@BASENAME@',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

# A screenshot needs a URL and the project has no website, so the URLs name the installed files.
metainfo_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in.in',
    output: '@BASENAME@',
    configuration: {'screenshots': screenshots_folder.replace(' ', '%20')},
  ),
  output: '@BASENAME@',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
install_subdir('screenshots',
  exclude_files: ['take', 'tiling.gif'],
  install_dir: screenshots_folder,
  strip_directory: true,
)

app_icons = files('icons' / app_id + '.svg', 'icons' / app_id + '-symbolic.svg')
install_data(app_icons[0], install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_icons[1], install_dir: datadir / 'icons/hicolor/symbolic/apps')

install_man('tromino.1', 'tromino-cli.1')

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)

programs_resources = gnome.compile_resources('programs-resources', 'programs/programs.gresource.xml',
  source_dir: 'programs',
  c_name: 'tromino_programs',
)

# What a program has linked into it for the system to read.
program_resources = []
if host_machine.system() == 'windows'
  subdir('windows')
endif
