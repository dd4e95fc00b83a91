bench_sources = files(
  'bench-board.c',
  'bench-counting.c',
  'bench-judge.c',
  'bench-lessons.c',
  'bench-run.c',
  'bench-window.c',
  'main.c',
)

# Peers are optional: a row whose peer is absent says so.
# Without has_headers: meson would remember that they were missing after FLINT is installed.
flint = cc.find_library('flint', required: false)

# The two windows that bench-window.c compares. The empty one links nothing of Tromino's.
bench_windows = [
  executable('full-window', 'bench-frames.c', 'full-window.c',
    dependencies: app_dep,
    build_by_default: false,
  ),
  executable('empty-window', 'bench-frames.c', 'empty-window.c',
    dependencies: dependency('libadwaita-1'),
    build_by_default: false,
  ),
]

executable('tromino-bench', bench_sources,
  c_args: [
    '-DBENCH_CLI_FOLDER="@0@"'.format(meson.project_build_root() / 'src' / 'cli'),
    '-DBENCH_FOLDER="@0@"'.format(meson.current_build_dir()),
    '-DHAVE_FLINT=@0@'.format(flint.found().to_int()),
  ],
  dependencies: [support_dep, flint],
  include_directories: include_directories('../core'),
  link_depends: [tromino_cli, bench_windows],
  build_by_default: false,
)
