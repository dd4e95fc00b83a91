core_sources += files(
  'tromino-board.c',
  'tromino-layout.c',
)

subdir('puzzle')

subdir('check')
