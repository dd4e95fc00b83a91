support_library = static_library('test-support',
  'test-cancel.c',
  'test-files.c',
  'test-image.c',
  'test-plain-search.c',
  'test-plain-tiling.c',
  'test-programs.c',
  'test-run-cli.c',
  dependencies: render_dep,
)

support_dep = declare_dependency(
  link_with: support_library,
  link_args: ['-Wl,--wrap=g_cancellable_is_cancelled', '-Wl,-u,__wrap_g_cancellable_is_cancelled'],
  dependencies: render_dep,
  include_directories: include_directories('..'),
)
