core_sources += files(
  'tromino-call-tree.c',
  'tromino-example.c',
  'tromino-stack-table.c',
)
core_sources += programs_resources
