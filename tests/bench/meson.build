bench_sources = files(
  'bench-counting.c',
  'bench-run.c',
  'main.c',
)

# Peers are optional: a row whose peer is absent says so.
flint = cc.find_library('flint', has_headers: 'flint/arith.h', required: false)

executable('tromino-bench', bench_sources,
  c_args: [
    '-DBENCH_CLI_FOLDER="@0@"'.format(meson.project_build_root() / 'src' / 'cli'),
    '-DHAVE_FLINT=@0@'.format(flint.found().to_int()),
  ],
  dependencies: [support_dep, flint],
  include_directories: include_directories('../core'),
  link_depends: tromino_cli,
  build_by_default: false,
)
