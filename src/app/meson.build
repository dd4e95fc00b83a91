# The toolkit goes first, as the loader searches the libraries in this order for each symbol.
app_dependencies = [
  dependency('libadwaita-1', version: '>= 1.2'),
  dependency('gtk4', version: '>= 4.8'),
  render_dep,
]

quoted_languages = []
foreach language : languages
  quoted_languages += '"@0@",'.format(language)
endforeach
configure_file(output: 'linguas.h', configuration: {'LINGUAS': ' '.join(quoted_languages)})

app_sources = files(
  'tromino-application.c',
  'tromino-fullscreen-exit.c',
  'tromino-help.c',
  'tromino-language.c',
  'tromino-options.c',
  'tromino-window.c',
)
app_sources += gnome.compile_resources('app-resources', 'app.gresource.xml',
  source_dir: [
    'board', 'board/check', 'board/draw', 'board/play', 'board/print', 'board/steps', 'common',
    'counting', 'fill-bar', 'judge', 'lessons', 'partitions', '../../data',
  ],
  c_name: 'app',
)

subdir('board')
subdir('common')
subdir('counting')
subdir('fill-bar')
subdir('judge')
subdir('lessons')
subdir('partitions')

# A library, so that the window tests run the real thing.
app_library = static_library('tromino-app', app_sources,
  dependencies: app_dependencies,
)

# Linked whole, or the resources would be left out: nothing refers to them by symbol.
app_dep = declare_dependency(
  link_whole: app_library,
  dependencies: app_dependencies,
)

tromino = executable('tromino', 'main.c', program_resources,
  dependencies: app_dep,
  win_subsystem: 'windows',
  install: true,
)

meson.add_devenv({
  'GSETTINGS_SCHEMA_DIR': schema_folder,
  'TROMINO_LOCALEDIR': meson.project_build_root() / 'po',
})
