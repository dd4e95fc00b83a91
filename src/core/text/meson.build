core_sources += files(
  'tromino-grid-writer.c',
  'tromino-layout-writer.c',
  'tromino-number-format.c',
  'tromino-number.c',
  'tromino-style.c',
)
