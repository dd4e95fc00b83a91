render_sources += files(
  'tromino-slides.c',
  'tromino-worksheet.c',
)
