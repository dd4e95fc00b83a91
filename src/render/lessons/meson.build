render_sources += files(
  'tromino-call-tree-lesson.c',
  'tromino-code-figure.c',
  'tromino-figure.c',
  'tromino-lesson.c',
  'tromino-partition-table-lesson.c',
  'tromino-recursion-tree.c',
  'tromino-stack-table-lesson.c',
)
