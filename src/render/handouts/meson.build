render_sources += files(
  'tromino-slides.c',
  'tromino-worksheet-pages.c',
  'tromino-worksheet.c',
)
