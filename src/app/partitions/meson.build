app_sources += files(
  'tromino-partitions-page.c',
  'tromino-table-view.c',
)
