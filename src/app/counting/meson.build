app_sources += files(
  'tromino-answer-view.c',
  'tromino-counting-page.c',
  'tromino-listing-pane.c',
  'tromino-listing-view.c',
  'tromino-long-scroll.c',
  'tromino-stored-fields.c',
)
