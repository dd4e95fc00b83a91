core_sources += files(
  'tromino-blocks.c',
  'tromino-board.c',
  'tromino-coloring.c',
  'tromino-label-order.c',
  'tromino-layout.c',
  'tromino-obstacle.c',
  'tromino-overview.c',
  'tromino-stored-tiling.c',
  'tromino-tiling.c',
  'construction/tromino-constructed-tiling.c',
  'construction/tromino-rules.c',
  'construction/tromino-small-boards.c',
  'construction/tromino-step.c',
  'construction/tromino-sub-board.c',
)

subdir('puzzle')

subdir('check')
