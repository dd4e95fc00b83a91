core_sources += files(
  'tromino-number-format.c',
  'tromino-number.c',
)
