core_sources += files(
  'tromino-board.c',
  'tromino-coloring.c',
  'tromino-layout.c',
  'tromino-step.c',
)

subdir('puzzle')

subdir('check')
