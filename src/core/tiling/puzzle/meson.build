core_sources += files(
  '../tromino-coloring.c',
  'tromino-history-variant.c',
  'tromino-history.c',
  'tromino-position.c',
  'tromino-solver.c',
)
