app_sources += files(
  'tromino-board-export.c',
  'tromino-board-fields.c',
  'tromino-board-input.c',
  'tromino-board-mode.c',
  'tromino-board-model.c',
  'tromino-board-page.c',
  'tromino-board-text.c',
  'tromino-board-variant.c',
  'tromino-board-view.c',
  'tromino-export-options.c',
  'tromino-frame-pool.c',
  'tromino-legend.c',
  'tromino-look-fields.c',
  'tromino-status-bar.c',
  'tromino-tile-mode.c',
)
app_sources += gnome.compile_resources('board-resources', 'board.gresource.xml',
  c_name: 'board',
)
subdir('draw')
subdir('play')
subdir('print')
subdir('steps')
subdir('check')
