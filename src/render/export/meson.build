render_sources += files(
  'tromino-export.c',
  'tromino-format.c',
  'tromino-gif.c',
  'tromino-pdf.c',
  'tromino-picture.c',
  'tromino-png.c',
  'tromino-recording.c',
)
