render_sources += files(
  'tromino-breakdown-listing.c',
  'tromino-diagram.c',
  'tromino-gallery.c',
  'tromino-listing.c',
  'tromino-magnifier.c',
  'tromino-plot-picture.c',
  'tromino-stack-diagram.c',
  'tromino-table-picture.c',
  'tromino-young-diagram.c',
)
