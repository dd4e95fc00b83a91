core_sources += files(
  'tromino-history-variant.c',
  'tromino-history.c',
  'tromino-position.c',
  'tromino-solver.c',
)
