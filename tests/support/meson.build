support_library = static_library('test-support',
  'test-files.c',
  'test-image.c',
  'test-plain-tiling.c',
  'test-run-cli.c',
  dependencies: render_dep,
)

support_dep = declare_dependency(
  link_with: support_library,
  dependencies: render_dep,
  include_directories: include_directories('..'),
)
