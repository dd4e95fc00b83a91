app_sources += files(
  'tromino-fill-bar-page.c',
)
