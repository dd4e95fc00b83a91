core_sources += files(
  'tromino-board.c',
  'tromino-coloring.c',
  'tromino-constructed-tiling.c',
  'tromino-label-order.c',
  'tromino-layout.c',
  'tromino-step.c',
  'tromino-stored-tiling.c',
  'tromino-sub-board.c',
  'tromino-tiling.c',
)

subdir('puzzle')

subdir('check')
