core_sources += files(
  'tromino-census.c',
  'tromino-check-grid.c',
  'tromino-check-list.c',
  'tromino-check-whole.c',
  'tromino-check.c',
  'tromino-report.c',
)
