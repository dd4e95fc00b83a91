core_dependencies = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('gmp'),
  dependency('mpfr', version: '>= 4.2'),
  cc.find_library('m', required: false),
]

core_sources = files(
  'tromino-draft.c',
  'tromino-error.c',
  'tromino-i18n.c',
  'tromino-output.c',
  'tromino-progress.c',
)

subdir('counting')
subdir('text')
subdir('tiling')

core_library = static_library('tromino-core', core_sources,
  dependencies: core_dependencies,
  include_directories: project_includes,
)

core_dep = declare_dependency(
  link_with: core_library,
  dependencies: core_dependencies,
  include_directories: project_includes,
)
