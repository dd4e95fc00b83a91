core_sources += files(
  'tromino-csv.c',
  'tromino-grid-writer.c',
  'tromino-style.c',
)
